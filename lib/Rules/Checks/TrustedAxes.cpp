//===- TrustedAxes.cpp - Grids of kernels that test no bound --------------===//
//
// Such a kernel does not say how much work there is. But the launch can be at
// odds with itself, or with the layout of what the kernel writes, as it is when
// a fix is made on the host alone.
//
//===----------------------------------------------------------------------===//

#include "Engine/BoundKernel.h"
#include "Engine/Inputs.h"
#include "llvm/ADT/SetOperations.h"

using namespace llvm;

namespace launchlint {

namespace {

class TrustedAxis {
public:
  TrustedAxis(BoundKernel &K, unsigned Axis)
      : K(K), L(K.L), Terms(L.Terms), Store(K.Indexing.Store), Axis(Axis),
        Subject(std::string("grid.") + AxisLetters[Axis]) {}

  std::optional<Limit> clampWithoutLoop();
  std::optional<Limit> exchangeWith(unsigned Other);

private:
  /// How far the store moves from one block of axis \p I to the next.
  const Term *stepOf(unsigned I) {
    return K.stepOf(Store.Offset, K.Indexing.BlockIdx[I]);
  }
  /// The axis has fewer blocks than \p Needed.
  Limit fewerThan(const Term *Needed);

  BoundKernel &K;
  const Launch &L;
  TermFactory &Terms;
  const BlockStore &Store;
  const unsigned Axis;
  const std::string Subject;
};

} // namespace

static TermSet inputsOf(const Term *T) {
  return symbolsOfKind(T, Symbol::Input);
}

static bool shareInputs(const Term *A, const Term *B) {
  return any_of(inputsOf(A), [&](const Term *S) { return occursIn(S, B); });
}

Limit TrustedAxis::fewerThan(const Term *Needed) {
  Limit Each = L.atMost(Needed, L.Grid[Axis]);
  Each.Broken = Terms.all({Each.Broken, K.bind(Store.When, K.first(Store.When)),
                           L.On.bind(L.Fact.Work.RemainderIsUnhandled)});
  Each.About = LaunchPart::Grid;
  Each.Sources = {&L.Fact.Grid[Axis]};
  Each.Subject = Subject;
  Each.Can = Each.Is =
      Subject + " leaves indices of " + L.kernelName() + " with no thread";
  return Each;
}

std::optional<Limit> TrustedAxis::clampWithoutLoop() {
  const Term *Count = unwrapped(L.Grid[Axis]);
  if (Count->Kind != Op::Min || L.Fact.Work.HasOtherGrids)
    return std::nullopt;
  // A lower cap may be a capacity, and one at the GPU's limit is not.
  const unsigned IsSecond = (*Count)[1]->isConstant();
  const Term *Cap = (*Count)[IsSecond], *Asked = (*Count)[1 - IsSecond];
  if (!Cap->isConstant() || Cap->value() < L.GPU.MaxGrid[1] / 2 ||
      Cap->value() > L.GPU.MaxGrid[1] || Asked->has(Symbol::Turn))
    return std::nullopt;
  // The rest may be folded into another axis.
  for (unsigned I = 0; I < 3; ++I)
    if (I != Axis && shareInputs(Asked, L.Grid[I]))
      return std::nullopt;
  // A kernel that is told where to start is made to take a part of the work.
  Substitution First = K.first(Store.Offset);
  if (!substitute(Terms, Store.Offset, First)->isConstant())
    return std::nullopt;
  Limit Each = fewerThan(Asked);
  Each.Notes = {{Store.Where, "each block writes its own part here, and " +
                                  Subject +
                                  " is clamped to {limit} of {value}"}};
  Each.Advice = "loop in the kernel with a stride of gridDim." +
                std::string(AxisLetters[Axis]) + ", or launch in chunks";
  return Each;
}

std::optional<Limit> TrustedAxis::exchangeWith(unsigned Other) {
  const Term *Own = L.Grid[Axis], *Theirs = L.Grid[Other];
  if (!Store.trusts(Other) || inputsOf(Theirs).empty() ||
      shareInputs(Own, Theirs))
    return std::nullopt;
  const std::string OtherName = std::string("grid.") + AxisLetters[Other];
  Limit Each = fewerThan(Theirs);
  Each.Advice = "exchange " + Subject + " and " + OtherName +
                " in both the launch and the kernel, or in neither";
  if (!occursIn(K.Indexing.BlockIdx[Other], Store.Offset)) {
    Each.Notes = {{Store.Where, "this goes by blockIdx." +
                                    std::string(AxisLetters[Axis]) +
                                    ", which is always 0, so the blocks of " +
                                    OtherName + " all write the same place"}};
    return Own->is(1) ? std::optional(Each) : std::nullopt;
  }
  // The blocks of this axis lie side by side within a step of the other, and it
  // is the other that is sized from that step.
  const Term *Row = K.Indexing.ThreadIdx[Other];
  const Term *Inner = stepOf(Axis), *Outer = occursIn(Row, Store.Offset)
                                                 ? K.stepOf(Store.Offset, Row)
                                                 : stepOf(Other);
  if (inputsOf(Own).empty() || shareInputs(Own, Outer) ||
      shareInputs(Theirs, Inner) ||
      !set_is_subset(inputsOf(Theirs), inputsOf(Outer)) ||
      !K.follows(Outer, {Theirs, Inner}))
    return std::nullopt;
  Each.Broken =
      Terms.all({Each.Broken, Terms.less(Terms.mul(Own, Inner), Outer),
                 Terms.lessEqual(Outer, Terms.mul(Theirs, Inner))});
  Each.Notes = {{Store.Where, "a step along " +
                                  std::string(AxisLetters[Other]) +
                                  " here takes {value} blocks of " + Subject +
                                  ", which is the size given to " + OtherName}};
  return Each;
}

void addTrustedAxes(BoundKernel &K, std::vector<Limit> &Limits) {
  const BlockStore &Store = K.Indexing.Store;
  for (unsigned Axis = 0; Axis < 3; ++Axis) {
    if (!Store.trusts(Axis) ||
        !occursIn(K.Indexing.BlockIdx[Axis], Store.Offset))
      continue;
    TrustedAxis Check(K, Axis);
    std::optional<Limit> Found = Check.clampWithoutLoop();
    for (unsigned Other = 0; Other < 3 && !Found; ++Other)
      if (Other != Axis)
        Found = Check.exchangeWith(Other);
    if (Found)
      Limits.push_back(std::move(*Found));
  }
}

} // namespace launchlint
