//===- CollectOffsets.cpp - How far the 32-bit offsets go -----------------===//

#include "AST/Syntax.h"
#include "IndexingCollector.h"
#include "launchlint/Policy/Budgets.h"
#include "clang/AST/ASTContext.h"
#include "clang/Lex/Lexer.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

/// The indices of the last block of the grid.
static Substitution lastBlockOf(const KernelIndexing &Kernel,
                                TermFactory &Terms) {
  Substitution At;
  for (auto [Index, Count] : zip(Kernel.BlockIdx, Kernel.GridDim))
    At[Index] = Terms.sub(Count, Terms.constant(1));
  return At;
}

const Term *IndexingCollector::inLastBlock(const Term *T) {
  Substitution At = lastBlockOf(Found, Terms);
  for (const Term *S : symbolsOf(T))
    if (S->has(Symbol::Turn))
      At.try_emplace(S, Terms.constant(0));
  return substitute(Terms, T, At);
}

void IndexingCollector::noteCounter(Conditions Path, NarrowResult Counter,
                                    const Term *Step, SourceLocation Where) {
  Counter.Where = Where;
  if (!IsMuted && any_of(Found.GridDim, [&](const Term *Count) {
        return occursIn(Count, Step);
      }))
    noteOffset(Path, Counter, Step, {Counter.Value, false, false});
}

void IndexingCollector::noteOffset(Conditions Path, const NarrowResult &R,
                                   const Term *Step, const Work &W) {
  const size_t Rank =
      partition_point(Degrees, [&](int Other) { return Other >= R.Degree; }) -
      Degrees.begin();
  if (R.Value->Opaque || Rank >= MaxKernelOffsets.Limit)
    return;
  // Each index that is kept below a bound goes up to it, if the grid does.
  NarrowOffset New;
  Substitution Last;
  SmallVector<const Term *> Tests;
  for (const Term *Test : Path) {
    if (Test->Opaque)
      continue;
    const auto Bounded = asBound(Test, /*OfThread=*/false);
    if (!Bounded || !occursIn(Bounded->first, R.Value)) {
      Tests.push_back(Test);
      continue;
    }
    const Term *Index = Bounded->first, *Bound = Bounded->second;
    if (Last.count(Index)) {
      Tests.push_back(Test);
      continue;
    }
    Last[Index] = Terms.sub(Bound, Terms.constant(1));
    Tests.push_back(Terms.less(Terms.constant(0), Bound));
    if (!slides(Index) && neverFalls(Index)) {
      Substitution InLast = lastBlockOf(Found, Terms);
      Tests.push_back(Terms.lessEqual(
          Last[Index],
          substitute(Terms, furthest(Index, Terms.constant(1)), InLast)));
    }
    New.HasWideBound |= any_of(symbolsOf(Bound), [&](const Term *S) {
      return WideParameters.contains(S);
    });
    if (Index == R.Value)
      New.LoopBound = Step ? Bound : nullptr;
  }
  if (Step && !New.LoopBound)
    return;
  auto Furthest = [&](const Term *T) {
    return inLastBlock(substitute(Terms, T, Last));
  };
  New.Value = Furthest(Step ? Terms.add(R.Value, Step) : R.Value);
  New.When = Furthest(Terms.all(Tests));
  New.IsSigned = R.IsSigned;
  const Arithmetic Type = R.IsSigned ? IntType : UnsignedType;
  if (New.Value->Bounds.Hi <= Type.range().Hi || New.When->is(0) ||
      any_of(Found.Offsets, [&](const NarrowOffset &Other) {
        return Other.Value == New.Value;
      }))
    return;
  New.Where = Unit.locate(R.Where.isValid() ? R.Where : W.Where);
  New.IsWidened = R.IsWidened;
  New.ElementBytes = W.ElementBytes;
  auto SpanOf = [&](SourceRange Each) { return spanOf(Each, Unit); };
  append_range(New.Operands, map_range(R.Operands, SpanOf));
  append_range(New.Types, map_range(R.Types, SpanOf));
  Found.Offsets.insert(Found.Offsets.begin() + Rank, std::move(New));
  Degrees.insert(Degrees.begin() + Rank, R.Degree);
  Found.Offsets.resize(MaxKernelOffsets.clamp(Degrees.size()));
  Degrees.resize(Found.Offsets.size());
}

} // namespace launchlint
