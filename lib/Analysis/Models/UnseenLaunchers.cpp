//===- UnseenLaunchers.cpp - A launch by a library that is absent ---------===//

#include "Calls/ModelCalls.h"
#include "Models.h"
#include "launchlint/Policy/Conventions.h"
#include "launchlint/Policy/Roles.h"
#include "clang/AST/Attr.h"

using namespace clang;
using namespace llvm;

namespace launchlint {
namespace {

/// An argument of a launcher, or a part of one.
struct Given {
  Value V;
  std::string Name;
  const Expr *Written = nullptr; ///< Null for a part.
  bool IsDim3 = false;
};

} // namespace

static bool hasAxes(ModelContext &C, Value V) {
  return any_of(V->parts(), [&](const Datum::Part &P) {
    return P.first == C.Values.key("z");
  });
}

/// Adds \p Each, or its parts if it is a struct or a list that holds the sizes.
static void flatten(ModelContext &C, Given Each, SmallVectorImpl<Given> &Into) {
  Value Whole = openList(C.Values, Each.V);
  while (Whole->origin() && Whole->Source->Contents)
    Whole = Whole->Source->Contents;
  Each.IsDim3 |= hasAxes(C, Whole);
  if (Each.IsDim3 || !Whole->is(Datum::Aggregate))
    return Into.push_back(std::move(Each));
  for (const auto &[K, Part] : Whole->parts()) {
    const auto *Field = dyn_cast<const IdentifierInfo *>(K);
    flatten(C, {Part, Field ? Field->getName().str() : ""}, Into);
  }
}

static bool isKernel(Value V) {
  V = sampleOf(V);
  return V->is(Datum::Function) && V->Callee->hasAttr<CUDAGlobalAttr>();
}

/// The grid and the block: two `dim3` in that order, or else what is named so,
/// or else the two numbers after the kernel. Null if there are none.
static std::pair<const Given *, const Given *> findSizes(ArrayRef<Given> All) {
  auto Find = [&](const Given *From, function_ref<bool(const Given &)> Fits) {
    const Given *It = std::find_if(From, All.end(), Fits);
    return It == All.end() ? nullptr : It;
  };
  auto IsDim3 = [](const Given &G) { return G.IsDim3; };
  auto Named = [&](Role R) {
    return Find(All.begin(),
                [&](const Given &G) { return roleOf(G.Name) == R; });
  };
  const Given *First = Find(All.begin(), IsDim3),
              *Second = First ? Find(First + 1, IsDim3) : nullptr;
  if (Second)
    return roleOf(Second->Name) == Role::Grid &&
                   roleOf(First->Name) != Role::Grid
               ? std::pair(Second, First)
               : std::pair(First, Second);
  if (Named(Role::Grid) && Named(Role::Block))
    return {Named(Role::Grid), Named(Role::Block)};
  // One sign of which is which is enough there.
  if (const Given *K =
          Find(All.begin(), [](const Given &G) { return isKernel(G.V); });
      K && All.end() - K > 2 &&
      (K[1].IsDim3 || K[2].IsDim3 || roleOf(K[1].Name) == Role::Grid ||
       roleOf(K[2].Name) == Role::Block))
    return {K + 1, K + 2};
  return {};
}

Operand launchOutOfSight(ModelContext &C, const Invocation &Call) {
  SmallVector<Given> All;
  for (const auto &[Argument, Written] : zip(Call.Arguments, Call.Written))
    flatten(C,
            {C.valueOf(Argument),
             lastIdentifier(describe(C.Context, Written, "")).str(), Written,
             isGlobalClass(asWritten(Written)->getType(), "dim3")},
            All);
  auto Hidden = [&](StringRef What) {
    return C.Values.unknown(Symbol::Foreign, What,
                            {Reason::HiddenInArguments, Call.Name});
  };
  auto AxesOf = [&](const Given *G, StringRef What) {
    Axes Result = axesOf(C, !G          ? Hidden(What)
                            : G->IsDim3 ? G->V
                                        : C.Ops.makeDim3(G->V));
    for (Value &Axis : Result)
      Axis = C.Values.guessed(Axis);
    return Result;
  };
  const auto [Grid, Block] = findSizes(All);
  const Given *Kernel =
      find_if(All, [](const Given &G) { return isKernel(G.V); });
  LaunchRequest R;
  R.Site = Call.NameLoc;
  R.Launcher = Call.Name;
  R.ErrorIsRead = true;
  R.Kernel = Kernel == All.end() ? Hidden("the kernel") : Kernel->V;
  R.Grid = AxesOf(Grid, "grid");
  R.Block = AxesOf(Block, "block");
  R.Shared = C.Values.zero();
  if (Grid && Grid->Written && Block->Written)
    std::tie(R.GridWritten, R.BlockWritten) =
        std::pair(Grid->Written, Block->Written);
  // A cluster or a stream may stand between. Later ones are the kernel's.
  if (Grid)
    for (const Given &G :
         ArrayRef(All)
             .drop_front(std::max(Grid, Block) + 1 - All.begin())
             .take_front(2))
      if (namesSharedBytes(G.Name) && isUsedAsNumber(G.V))
        R.Shared = C.Values.guessed(G.V);
  // The launcher may opt it in.
  if (R.Kernel->is(Datum::Function))
    C.Kernels.kernelEscapes(R.Kernel->Callee, Call.Name);
  C.launch(R);
  C.passToKernel({});
  for (Operand Argument : Call.Arguments)
    C.Mem.invalidateReachable(C.valueOf(Argument), Symbol::Foreign,
                              {Reason::SetByCall, Call.Name});
  return unknownStatus(C, Call);
}

} // namespace launchlint
