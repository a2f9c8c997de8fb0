//===- DetachedFrame.cpp - Runs code apart from the current call ----------===//

#include "DetachedFrame.h"
#include "Engine.h"

namespace launchlint {

DetachedFrame::DetachedFrame(Engine &E, bool IsLibrary, bool KeepState)
    : E(E), Top(E.Stack.Top, &Own), IsDetached(E.Flow.IsDetached, true),
      DryRuns(E.Flow.DryRuns, 0), TryDepth(E.Flow.TryDepth, 0),
      Deciding(E.Flow.Deciding, {}), Endings(E.Flow.Endings) {
  Own.Call = &Nobody;
  Own.Variables = E.Stack.keep(std::make_unique<Scope>());
  Own.Depth = Top.get() ? Top.get()->Depth + 1 : 0;
  Own.IsLibrary = IsLibrary;
  if (!KeepState)
    Before = std::exchange(E.Mem.Now, State());
}

DetachedFrame::~DetachedFrame() {
  if (!Before)
    return;
  E.Mem.Now = *Before;
  E.Flow.Endings = Endings;
}

} // namespace launchlint
