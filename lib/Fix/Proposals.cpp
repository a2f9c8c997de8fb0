//===- Proposals.cpp - Edits that may mend a finding ----------------------===//

#include "Workbench.h"

namespace launchlint {

struct Proposer::Impl : Workbench {
  using Workbench::Workbench;
};

Proposer::Proposer(Index &Lexed, Sources &Files,
                   llvm::ArrayRef<LaunchResult> Launches)
    : Self(std::make_unique<Impl>(Lexed, Files, Launches)) {}

Proposer::~Proposer() = default;

std::vector<Proposal> Proposer::propose(const Finding &F, bool SharesCause) {
  std::vector<Proposal> Out;
  if (!F.Offending)
    return Out;
  if (F.Offending->What == OffendingSize::GridAxis && F.Offending->Axis > 0) {
    proposeExchange(*Self, F, Out);
    proposeStrideLoop(*Self, F, Out);
  }
  if (F.Offending->What == OffendingSize::SharedDefault)
    proposeOptIn(*Self, F, Out);
  // A check would stop every run that gets to an error.
  if (F.Level == Severity::Warning)
    proposeChecks(*Self, F, SharesCause, Out);
  return Out;
}

} // namespace launchlint
