//===- DroppedCode.cpp - Code that Clang left out of the AST --------------===//

#include "DroppedCode.h"
#include "Engine.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

void applyDropped(Engine &E, const DroppedCode *Dropped) {
  if (!Dropped || !E.isRunning())
    return;
  const char *Why = "is named in code that did not parse";
  SmallVector<Value> Named;
  bool MayCheck = Dropped->MayJump;
  for (const IdentifierInfo *Id : Dropped->Names) {
    StringRef Name = Id->getName();
    MayCheck |= Conventions::mayValidate(Name) || Conventions::mayFail(Name);
    if (Name.ends_with("FuncSetAttribute"))
      E.Kernels.anyKernelEscapes();
    if (Value Place = E.Vars.lookUp(Name, Dropped->Where))
      Named.push_back(Place);
    else if (Value This = E.Stack.Top->Variables->This;
             This && E.Mem.load(This)->is(Datum::Aggregate))
      Named.push_back(E.Values.select(This, Id));
    append_range(Named, E.Globals.named(Id));
    for (const FunctionDecl *F : E.Prog.functions())
      if (F->getIdentifier() == Id) {
        MayCheck |= E.Prog.info(F).MayLeave;
        E.Globals.invalidateGlobals(Why, /*StaticLocalsToo=*/false);
        if (E.Prog.info(F).Launches)
          E.Reach.Escaped.insert(F);
      }
  }
  if (MayCheck) {
    SmallVector<Value> Tested(Named);
    append_range(Tested, E.Flow.Deciding);
    E.Flow.requireOpaque(Tested, "code that did not parse", /*Deep=*/true);
    // A jump that needs no variable may be taken every time.
    if (Dropped->MayJump && Named.empty())
      E.Flow.require(
          E.Values.truth(E.Values.lost("code that did not parse", "may jump")));
  }
  for (Value Place : Named)
    E.Mem.invalidate(Place, Symbol::Lost, Why);
}

} // namespace launchlint
