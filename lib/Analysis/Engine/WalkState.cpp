//===- WalkState.cpp - Where the walk from an entry point stands ----------===//

#include "WalkState.h"
#include "AST/Syntax.h"
#include "launchlint/Policy/Budgets.h"

using namespace clang;

namespace launchlint {

WalkState::WalkState(UnitContext &Shared, const Entry &Start, uint64_t Steps)
    : Domain(Shared.Unit.context(), Shared.Facts.Terms), Unit(Shared.Unit),
      Facts(Shared.Facts), Prog(Shared.Prog), Convention(Shared.Convention),
      Libraries(Shared.Libraries), Kernels(Shared.Kernels),
      Streams(Shared.Streams), Reach(Shared.Reach),
      Signatures(Shared.Signatures), Uses(Shared.Uses), Start(Start),
      Meter(Steps) {
  Mem.Shared.GlobalsOutlive = Start.IsSummarized;
}

bool WalkState::tick() {
  Mem.Shared.escapeForgotten();
  Meter.spend(1 + Mem.States.takeWriteCount() +
              Values.takeWork() / ValuesPerStep);
  return isRunning();
}

void WalkState::noteUnfollowedCall(const FunctionDecl *F) {
  if (Prog.info(F).Launches)
    Reach.Escaped.insert(representative(F));
}

} // namespace launchlint
