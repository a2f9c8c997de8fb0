//===- OutsideUses.h - What other files may do to this one ------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_EXPORT_OUTSIDEUSES_H
#define LAUNCHLINT_LIB_ANALYSIS_EXPORT_OUTSIDEUSES_H

#include "AST/Program.h"
#include "Signatures.h"
#include "launchlint/Facts/OutsideUse.h"

namespace launchlint {

/// Whether \p F has callers in its own file, and is not meant for others to
/// call: the file has `main`, or F is a member that is not public.
bool isForOwnFile(const Program &Prog, const clang::FunctionDecl *F);

/// The uses by other files that would change how a unit is evaluated.
class OutsideUses {
public:
  void collect(const Program &Prog, SignatureTable &Signatures);
  llvm::MutableArrayRef<OutsideUse> all() { return Uses; }

  /// A write that was not listed may happen, and a call may not.
  bool mayHappen(OutsideUse::Kind What, const clang::Decl *D) const {
    auto It = Positions.find({What, D->getCanonicalDecl()});
    return It == Positions.end() ? What == OutsideUse::Write
                                 : Uses[It->second].MayHappen;
  }

private:
  std::vector<OutsideUse> Uses;
  llvm::DenseMap<std::pair<unsigned, const clang::Decl *>, size_t> Positions;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_EXPORT_OUTSIDEUSES_H
