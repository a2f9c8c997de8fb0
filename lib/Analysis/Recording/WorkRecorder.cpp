//===- WorkRecorder.cpp - What a launch is asked to cover -----------------===//

#include "WorkRecorder.h"
#include "Describe.h"
#include "launchlint/Policy/Budgets.h"
#include <set>

using namespace clang;
using namespace llvm;

namespace launchlint {

WorkRecorder::Passed WorkRecorder::argumentsFor(const KernelFact *K,
                                                ArrayRef<Value> Arguments) {
  Passed All;
  auto Add = [&](const ParameterPart &Part, Value V) {
    if (V->is(Datum::Number) && !V->Type.Real)
      All.emplace_back(Part, describeNumber(E, V, V->Type));
  };
  // Which parameters matter is known only once the other file is asked.
  if (!E.Kernels.read(K))
    for (const auto &[I, V] : enumerate(Arguments))
      Add({unsigned(I), ""}, V);

  for (const auto &[Symbol, Part] : K->Indexing.Parameters) {
    if (Part.Index >= Arguments.size())
      continue;
    Value V = Arguments[Part.Index];
    for (StringRef Field : drop_begin(split(Part.Fields, '.')))
      V = Values.field(V, Field);
    Add(Part, V->is(Datum::Number) ? V : Values.toNumber(V, Symbol->Type));
  }
  return All;
}

void WorkRecorder::pass(ArrayRef<Value> Arguments) {
  for (LaunchFact *Fact : std::exchange(Pending, {})) {
    if (!Fact->Of || !E.Kernels.ReadsBodies)
      continue;
    Passed Now = argumentsFor(Fact->Of, Arguments);
    Series &S = Launches[{Fact->At.Site, Fact->Of, Stack.Top->Id}];
    S.Frame = Stack.Top->Id;
    // A loop that launches on other arguments each time works in chunks.
    const Passed &First =
        S.Facts.empty() ? Now : S.Facts.front()->Work.Arguments;
    for (const auto &[A, B] : zip(First, Now))
      S.ArgumentsVary |=
          A.second.Value != B.second.Value || B.second.Value->has(Symbol::Turn);
    if (Fact->Work.Arguments.empty())
      Fact->Work.Arguments = std::move(Now);
    if (S.Facts.empty() || S.Facts.back() != Fact)
      S.Facts.push_back(Fact);
  }
}

void WorkRecorder::noteArithmetic(const BinaryOperator *Ex,
                                  BinaryOperatorKind Opcode, Value A, Value B) {
  if (E.Start.IsSummarized || !E.Kernels.ReadsBodies || !A->is(Datum::Number) ||
      !B->is(Datum::Number) || A->Type.Real || B->Type.Real)
    return;
  const Term *X = unwrapped(A->Scalar), *Y = unwrapped(B->Scalar);
  auto Note = [](SetVector<Operands> &Into, Operands Pair) {
    if (!MaxRecordedOperations.isUsedUpBy(Into.size()))
      Into.insert(Pair);
  };
  if (Opcode == BO_Rem) {
    Note(Remainders, {X, Y});
  } else if (Opcode == BO_And && Y->isConstant()) {
    // `n & 255` is the tail, and `n & ~255` is where it begins.
    auto Mask = int32_t(Y->value());
    if (uint32_t Unit = Mask < 0 ? -uint32_t(Mask) : uint32_t(Mask) + 1;
        isPowerOf2_32(Unit))
      Note(Remainders, {X, Terms.constant(Unit)});
  } else if (Opcode == BO_Mul || Opcode == BO_Shl) {
    Note(Products, {X, Opcode == BO_Mul ? Y : Terms.make(Op::Pow2, Y)});
  } else if (Opcode == BO_Div && !Ex->isAssignmentOp() && !Y->is(0)) {
    if (auto &Same = Quotients[Terms.div(X, Y)];
        !MaxRecordedOperations.isUsedUpBy(Same.size()))
      Same.push_back({{X, Y}, {Ex, Stack.Top->Id}});
  }
}

/// Code that works out the remainder of a size, or where the grid ends, has
/// thought of the tail. It may launch again, loop on the host, or assert.
const Term *WorkRecorder::remainderIsUnhandled(const LaunchFact &Fact) {
  SmallVector<const Term *> Own = {Fact.Reach.Path};
  TermSet Sizes;
  for (const auto &[Grid, Block] : zip(Fact.Grid, Fact.Block)) {
    Own.push_back(Grid.Value);
    Sizes.set_union(symbolsOf(Grid.Value));
    const Term *Blocks = unwrapped(Grid.Value), *Width = unwrapped(Block.Value);
    auto IsSpan = [&](const Term *Count, const Term *Each) {
      return Count == Blocks && !Count->is(1) && !Width->is(1) &&
             (Each == Width ||
              (Each->isConstant() && Width->isConstant() &&
               Width->value() > 0 && Each->value() % Width->value() == 0));
    };
    if (any_of(Products, [&](Operands P) {
          return IsSpan(P.first, P.second) || IsSpan(P.second, P.first);
        }))
      return Terms.constant(0);
  }
  for (const Quantity &Q : make_second_range(Fact.Work.Arguments))
    Sizes.insert(unwrapped(Q.Value));

  SmallVector<Operands> OfSizes;
  for (const auto &[Size, Unit] : Remainders)
    if (!Size->Opaque && !Unit->Opaque && !Size->has(Symbol::Turn) &&
        (Sizes.contains(Size) || any_of(symbolsOf(Size), [&](const Term *S) {
           return Sizes.contains(S);
         })))
      OfSizes.emplace_back(Size, Unit);
  // A remainder that rounds the grid up, or chooses the launch, takes no tail.
  walk(Own, [&](const Term *T) {
    if (T->Kind == Op::Rem || T->Kind == Op::BitAnd)
      erase_if(OfSizes,
               [&](Operands P) { return P.first == unwrapped((*T)[0]); });
    return !OfSizes.empty();
  });
  const Term *Even = Terms.constant(1);
  for (const auto &[Size, Unit] : OfSizes)
    Even = Terms.both(
        Even, Terms.negate(Terms.truth(Terms.make(Op::Rem, {Size, Unit}))));
  return Even;
}

void WorkRecorder::addDivisions(LaunchFact &Fact, unsigned Frame) {
  for (const Quantity &Axis : Fact.Grid) {
    auto Found = Quotients.lookup(unwrapped(Axis.Value));
    erase_if(Found,
             [&](const auto &Each) { return Each.second.Frame != Frame; });
    // Of two with one value, it is not known which the grid came from.
    if (Found.size() != 1 || Found[0].second.Written->HasSideEffects(Context))
      continue;
    const auto &[Pair, Source] = Found[0];
    Fact.Written.GridDivisions.push_back(
        {Pair.first, Pair.second, describeArgument(E, Source.Written->getLHS()),
         describeArgument(E, Source.Written->getRHS())});
  }
}

void WorkRecorder::finish() {
  std::map<const KernelFact *, std::set<std::array<const Term *, 3>>> Grids;
  for (const Series &S : make_second_range(Launches))
    for (const LaunchFact *Fact : S.Facts)
      Grids[Fact->Of].insert(
          {Fact->Grid[0].Value, Fact->Grid[1].Value, Fact->Grid[2].Value});

  for (const Series &S : make_second_range(Launches))
    for (LaunchFact *Fact : S.Facts) {
      if (Fact->Work.Arguments.empty() && Fact->Of->Indexing.isEmpty())
        continue;
      Fact->Work.HasOtherGrids = Grids[Fact->Of].size() > 1;
      Fact->Work.RemainderIsUnhandled =
          S.ArgumentsVary ? Terms.constant(0) : remainderIsUnhandled(*Fact);
      addDivisions(*Fact, S.Frame);
    }
}

} // namespace launchlint
