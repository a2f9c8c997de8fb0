//===- Proposals.cpp - Edits that may mend a finding ----------------------===//

#include "AxisRewrite.h"

namespace launchlint {

struct Proposer::Impl : Workbench {
  using Workbench::Workbench;
};

Proposer::Proposer(Index &Lexed, Sources &Files,
                   llvm::ArrayRef<LaunchResult> Launches)
    : Self(std::make_unique<Impl>(Lexed, Files, Launches)) {}

Proposer::~Proposer() = default;

/// Whether the axis is so long that it must be a negative number that wrapped.
/// Running that many blocks would mend nothing.
static bool hasWrapped(const Finding &F) {
  return F.Example && F.Example->Launch.Grid[F.Offending->Axis] >= 1 << 22 &&
         F.Example->LargestNeeded <= F.Offending->Limit;
}

static void proposeLifts(Workbench &W, const Finding &F,
                         std::vector<Proposal> &Out) {
  const std::optional<KernelUses> Kernel = KernelUses::find(W, F);
  if (!Kernel)
    return;
  const KernelBody Body(W, *Kernel);
  if (std::optional<Fix> Made =
          makeExchange(W, *Kernel, Body, F.Offending->Axis))
    Out.push_back({std::move(*Made), Kernel->sites(W), /*LeavesLimit=*/false,
                   /*MovesSize=*/true});
  for (auto *Make : {makeStrideLoop, makeChunks})
    if (std::optional<Fix> Made = Make(W, *Kernel, Body, *F.Offending))
      return Out.push_back({std::move(*Made), Kernel->sites(W)});
}

std::vector<Proposal> Proposer::propose(const Finding &F, bool SharesCause) {
  std::vector<Proposal> Out;
  if (!F.Offending)
    return Out;
  switch (F.Offending->What) {
  case OffendingSize::GridAxis:
    if (F.Offending->Axis > 0 && !hasWrapped(F))
      proposeLifts(*Self, F, Out);
    break;
  case OffendingSize::SharedDefault:
    proposeOptIn(*Self, F, Out);
    break;
  case OffendingSize::RoundedDown:
    proposeRoundUp(*Self, F, Out);
    return Out;
  case OffendingSize::NarrowOffset:
    proposeWidening(*Self, F, Out);
    return Out;
  case OffendingSize::ExtraThreads:
    proposeEarlyReturn(*Self, F, Out);
    return Out;
  case OffendingSize::DefaultStream:
    proposeStream(*Self, F, Out);
    return Out;
  default:
    break;
  }
  // A check would stop every run that gets to an error.
  if (F.Level == Severity::Warning)
    proposeChecks(*Self, F, SharesCause, Out);
  return Out;
}

} // namespace launchlint
