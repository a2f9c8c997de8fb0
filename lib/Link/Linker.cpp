//===- Linker.cpp - Fills other files into a launch -----------------------===//

#include "Linker.h"
#include "AddCaller.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace launchlint {

const LaunchFact &Linker::keep(LaunchFact Fact) {
  for (StringRef File : Fact.From.Files)
    addNew(Fact.Supposed.Macros, Table.macrosOf(File));
  return Made.emplace_back(std::move(Fact));
}

Rewriter &Linker::argumentsOf(LaunchPath &P) {
  assert(P.Callee && "the unit's own fact has no caller");
  return Values.binding(P.Callee->entry().Values, P.Caller->Values, P.Call,
                        /*Merge=*/false);
}

/// Returns \p Fact itself if \p Resolve knows none of its symbols.
const LaunchFact *Linker::replace(const LaunchFact *Fact, Depth D,
                                  ResolveFn Resolve) {
  SmallVector<const Term *, 12> Roots = sizesOf(*Fact);
  if (D == Guards) {
    Roots.push_back(Fact->Reach.Path);
    for (const Quantity &Q : make_second_range(Fact->Work.Arguments))
      Roots.push_back(Q.Value);
  }
  // Each path of a long function begins with the one before it.
  DenseSet<const Term *> &Known = Final[Resolve == &Resolver::resolveField];
  TermSet Symbols;
  walk(Roots, [&](const Term *T) {
    if (T->Unknown)
      Symbols.insert(T);
    return T->Kind != Op::And || !Known.contains(T);
  });
  // The bound of a loop limits its turns.
  for (unsigned I = 0; I < Symbols.size(); ++I)
    if (Symbols[I]->Unknown->Source == Symbol::Turn &&
        Symbols[I]->Unknown->Constraint)
      Symbols.set_union(symbolsOf(Symbols[I]->Unknown->Constraint));
  Symbols.remove_if([&](const Term *S) { return !(Values.*Resolve)(S); });
  if (Symbols.empty()) {
    Known.insert(Roots.begin(), Roots.end());
    return Fact;
  }
  LaunchFact New = *Fact;
  Rewriter(Facts, [&](const Term *S) {
    return Symbols.contains(S) ? (Values.*Resolve)(S) : std::nullopt;
  }).rewrite(New);
  for (const Term *S : Symbols)
    Values.addFilesOf(S, New.From.Files);
  return &keep(std::move(New));
}

/// Adds to the path that the calls which may check the sizes have returned.
const LaunchFact *Linker::addChecksOfCallees(const LaunchFact *Fact) {
  auto [Returned, Known] =
      Values.whenReturned(Fact->Reach.EarlierCallsReturned, Fact->testers());
  if (Returned->is(1))
    return Fact;
  LaunchFact New = *Fact;
  New.Reach.KnownPath = Facts.Terms.both(New.Reach.KnownPath, Known);
  New.Reach.Path = Facts.Terms.both(New.Reach.Path, Returned);
  for (const Term *S : symbolsOf(New.Reach.EarlierCallsReturned))
    Values.addFilesOf(S, New.From.Files);
  return &keep(std::move(New));
}

const LaunchFact &Linker::forCallers(LaunchPath &P, Depth D) {
  if (P.ForCallers[D])
    return *P.ForCallers[D];
  const LaunchFact *Fact = P.Own;
  if (D == Guards && (!P.Callee || &forCallers(*P.Callee, Guards) ==
                                       &forCallers(*P.Callee, Sizes))) {
    Fact = &forCallers(P, Sizes);
  } else if (P.Callee) {
    LaunchFact Called = forCallers(*P.Callee, D);
    argumentsOf(P).rewrite(Called);
    addCaller(Called, *P.Caller, P.Call, Facts.Terms);
    Kernels.apply(Called);
    Fact = &keep(std::move(Called));
  } else if (Kernels.bearsOn(*Fact)) {
    LaunchFact Own = *Fact;
    Kernels.apply(Own);
    Fact = &keep(std::move(Own));
  }
  // The sizes come first, since they tell which calls may check them.
  Fact = replace(Fact, Sizes, &Resolver::resolve);
  if (D == Guards)
    Fact = replace(addChecksOfCallees(Fact), Guards, &Resolver::resolve);
  return *(P.ForCallers[D] = Fact);
}

const LaunchFact &Linker::resolved(LaunchPath &P, Depth D) {
  if (P.Resolved[D])
    return *P.Resolved[D];
  const LaunchFact *Fact = &forCallers(P, D);
  if (D == Guards && Fact == &forCallers(P, Sizes))
    Fact = &resolved(P, Sizes);
  Fact = replace(Fact, D, &Resolver::resolveField);
  // If the caller only passes its own parameter on as the shared size, make
  // that opaque. As an input it would always give a warning.
  if (const Term *Bytes = unwrapped(Fact->Shared.Value);
      P.Callee && !Bytes->Opaque &&
      SummaryTable::parameterOf(Table.ownerOf(Bytes))) {
    LaunchFact New = *Fact;
    Symbol Choice = *Bytes->Unknown;
    Choice.Source = Symbol::Foreign;
    Choice.Why = Reason::CallersChoice;
    New.Shared.Value =
        Facts.Terms.symbol(Choice, UnsignedType.range(), UnsignedType);
    Fact = &keep(std::move(New));
  }
  assert(Fact->From.Entry == &P.entry() && "a fact has lost its entry point");
  return *(P.Resolved[D] = Fact);
}

const LaunchFact &Linker::withSizes(LaunchPath &P) {
  Values.renewBudget();
  return resolved(P, Sizes);
}

const Term *Linker::preconditionsOf(LaunchPath &P) {
  const Term *Own =
      Values.preconditionsOf(forCallers(P, Sizes).Reach.EarlierCallsReturned);
  return P.Callee ? Facts.Terms.both(
                        Own, argumentsOf(P).term(preconditionsOf(*P.Callee)))
                  : Own;
}

const LaunchFact &Linker::withCalleePreconditions(LaunchPath &P) {
  const Term *Preconditions = preconditionsOf(P);
  if (Preconditions->is(1))
    return withGuards(P);
  LaunchFact Fact = withGuards(P);
  Fact.Reach.NoTrapOrHangBefore =
      Facts.Terms.both(Fact.Reach.NoTrapOrHangBefore, Preconditions);
  return keep(std::move(Fact));
}

Linker::Dependence Linker::dependenceOf(LaunchPath &P) {
  Dependence Most = Dependence::None;
  TermSet Symbols = symbolsOf(sizesOf(forCallers(P, Sizes)));
  if (any_of(Symbols, [&](const Term *S) { return Values.isFreeSize(S); }))
    return Dependence::FreeSize;
  for (const Term *S : Symbols) {
    SummaryTable::Owner U = Table.ownerOf(S);
    if (Kernels.mayBeOptedIn(S))
      return Dependence::Direct;
    if (U.In != &P.entry().Values || !SummaryTable::parameterOf(U)) {
      // Callers further out could not decide it either.
      if (P.Callee && S->Opaque && !S->Unknown->IsFlag)
        return Dependence::None;
      continue;
    }
    while (U && !U->IsGetter && U->Link != StandsFor::Field &&
           !U->Meaning.IsPersistent)
      U = U.parent();
    Most = std::max(Most, U ? Dependence::Indirect : Dependence::Direct);
  }
  return Most;
}

bool Linker::onlyRenames(LaunchPath &P) {
  return P.Callee &&
         all_of(symbolsOf(sizesOf(forCallers(*P.Callee, Sizes))),
                [&](const Term *S) {
                  const Term *Passed = unwrapped(argumentsOf(P).term(S));
                  return Passed->Unknown &&
                         Passed->Unknown->Source == S->Unknown->Source &&
                         !Values.resolve(Passed) &&
                         !Values.resolveField(Passed);
                });
}

} // namespace launchlint
