//===- BoundKernel.cpp - A kernel as one launch runs it -------------------===//

#include "BoundKernel.h"
#include "Inputs.h"

using namespace llvm;

namespace launchlint {

BoundKernel::BoundKernel(const Launch &L)
    : L(L), Indexing(L.Fact.Of->Indexing) {
  for (unsigned I = 0; I < 3; ++I) {
    Given[Indexing.BlockDim[I]] = L.Block[I];
    Given[Indexing.GridDim[I]] = L.Grid[I];
  }
  for (const auto &[Parameter, Part] : Indexing.Parameters) {
    auto Passed =
        find_if(L.Fact.Work.Arguments,
                [&, &Part = Part](const auto &A) { return A.first == Part; });
    if (Passed != L.Fact.Work.Arguments.end()) {
      Given[Parameter] =
          L.Terms.wrap(L.On.bind(Passed->second.Value), Parameter->Type);
      continue;
    }
    Symbol Unseen;
    Unseen.Source = Symbol::Lost;
    Given[Parameter] = L.Terms.symbol(Unseen, Parameter->Bounds);
  }
}

const Term *BoundKernel::bind(const Term *T, Substitution At) {
  At.insert(Given.begin(), Given.end());
  return substitute(L.Terms, T, At);
}

Substitution BoundKernel::first(const Term *T) const {
  Substitution At;
  for (const Term *S : symbolsOfKind(T, Symbol::Turn))
    At[S] = L.constant(0);
  return At;
}

Substitution BoundKernel::last(const Term *T) const {
  Substitution At;
  for (const Term *S : symbolsOfKind(T, Symbol::Turn))
    At[S] = L.constant(S->Bounds.Hi);
  for (unsigned I = 0; I < 3; ++I) {
    At[Indexing.ThreadIdx[I]] = L.Terms.sub(L.Block[I], L.constant(1));
    At[Indexing.BlockIdx[I]] = L.Terms.sub(L.Grid[I], L.constant(1));
  }
  return At;
}

const Term *BoundKernel::stepOf(const Term *T, const Term *Symbol) {
  Substitution At = first(T);
  const Term *Start = bind(T, At);
  At[Symbol] = L.constant(1);
  return L.Terms.sub(bind(T, At), Start);
}

const Term *BoundKernel::isThread(ArrayRef<const Term *> Users) const {
  const Term *Holds = L.constant(1);
  for (unsigned I = 0; I < 3; ++I)
    for (auto [Index, Count] : {std::pair(Indexing.ThreadIdx[I], L.Block[I]),
                                std::pair(Indexing.BlockIdx[I], L.Grid[I])})
      if (any_of(Users,
                 [Index = Index](const Term *T) { return occursIn(Index, T); }))
        Holds = L.Terms.both(Holds, L.Terms.less(Index, Count));
  return Holds;
}

bool BoundKernel::follows(const Term *T, ArrayRef<const Term *> Sizes) {
  TermSet Known;
  for (const Term *Size : Sizes)
    Known.set_union(symbolsOf(Size));
  bool Follows = all_of(operandSymbols(T), [&](const Term *S) {
    return S->has(Symbol::Turn) || S->has(Symbol::Device) || Known.contains(S);
  });
  NeedsCaller |= !Follows;
  return Follows;
}

} // namespace launchlint
