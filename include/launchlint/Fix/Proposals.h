//===- Proposals.h - Edits that may mend a finding --------------*- C++ -*-===//

#ifndef LAUNCHLINT_FIX_PROPOSALS_H
#define LAUNCHLINT_FIX_PROPOSALS_H

#include "launchlint/Report/Sources.h"
#include "launchlint/Rules/Finding.h"

namespace launchlint {

class Index;

/// A fix that has not been checked yet.
struct Proposal {
  Fix Change;
  /// The other launches that it edits.
  std::vector<Location> Launches = {};
  /// It lifts a limit to a higher one, and does not remove it.
  bool LeavesLimit = false;
  /// It moves another size to the axis of the finding.
  bool MovesSize = false;
  /// What it calls of a library whose headers may be absent.
  std::vector<std::string> LibraryNames = {};
};

/// Works out fixes from the text alone. It reads each file once.
class Proposer {
public:
  /// \p Launches tell namesakes among kernels apart.
  Proposer(Index &Lexed, Sources &Files, llvm::ArrayRef<LaunchResult> Launches);
  ~Proposer();

  /// The best first. With \p SharesCause, other launches take the same size
  /// from the same variable.
  std::vector<Proposal> propose(const Finding &F, bool SharesCause);

private:
  struct Impl;
  std::unique_ptr<Impl> Self;
};

} // namespace launchlint

#endif // LAUNCHLINT_FIX_PROPOSALS_H
