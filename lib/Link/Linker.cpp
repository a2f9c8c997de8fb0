//===- Linker.cpp - Joins launch facts to other files ---------------------===//

#include "launchlint/Link/Linker.h"
#include "Caller.h"
#include "KernelLinker.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace launchlint {

/// A function that more files use is judged on its inputs alone, like a
/// library's. Few callers know the fields of an object, and each further level
/// multiplies the files to parse.
static constexpr unsigned MaxFilesForDirect = 16, MaxFilesForIndirect = 8,
                          MaxFilesFurtherUp = 4;

/// A fact at some stage: as it came, or resolved.
using FactPointer = const LaunchFact *;

struct Linker::Context {
  /// Either the unit's own fact, or the call Call of Caller and what it leads
  /// to.
  FactPointer Own = nullptr;
  Context *Callee = nullptr;
  FunctionSummary *Caller = nullptr;
  SummaryIndex Call = NoIndex;

  // Each has one for the sizes alone, and one with the guards.
  std::array<FactPointer, 2> Open =
      {}; ///< Still in terms of the entry's fields.
  std::array<FactPointer, 2> Closed = {}; ///< With what their class stores.
};

struct Linker::Impl {
  Impl(StringRef File, LaunchFacts &Facts, UnitLinks &Links,
       OtherFiles &Program)
      : Facts(Facts), Table(Facts, Program), Values(Facts, Table),
        Kernels(File, Facts, Links, Table, Values) {}

  FactPointer keep(LaunchFact Fact) {
    for (StringRef File : Fact.Files)
      for (const std::string &Macro : Table.macrosOf(File))
        if (!is_contained(Fact.Macros, Macro))
          Fact.Macros.push_back(Macro);
    return &Made.emplace_back(std::move(Fact));
  }
  FactPointer
  replace(FactPointer Fact, bool WithGuards,
          std::optional<Quantity> (Resolver::*Resolve)(const Term *));
  FactPointer addReturns(FactPointer Fact);
  FactPointer open(Context &C, bool WithGuards);
  FactPointer closed(Context &C, bool WithGuards);
  const Term *neededBy(Context &C);
  Dependence dependenceOf(Context &C);
  std::optional<Question> callersQuestion(Context &C);

  LaunchFacts &Facts;
  SummaryTable Table;
  Resolver Values;
  KernelLinker Kernels;
  std::deque<Context> Contexts;
  std::deque<LaunchFact> Made;
};

/// Returns \p Fact itself if \p Resolve knows none of its symbols.
FactPointer Linker::Impl::replace(
    FactPointer Fact, bool WithGuards,
    std::optional<Quantity> (Resolver::*Resolve)(const Term *)) {
  SmallVector<const Term *, 12> Roots = sizesOf(*Fact);
  if (WithGuards) {
    Roots.push_back(Fact->Path);
    for (const Quantity &Q : make_second_range(Fact->KernelArguments))
      Roots.push_back(Q.Value);
  }
  TermSet Symbols = symbolsIn(Roots);
  // The bound of a loop limits its turns.
  for (unsigned I = 0; I < Symbols.size(); ++I)
    if (Symbols[I]->Unknown->Source == Symbol::Turn)
      Symbols.set_union(symbolsIn(Symbols[I]->Unknown->Constraint));
  Symbols.remove_if([&](const Term *S) { return !(Values.*Resolve)(S); });
  if (Symbols.empty())
    return Fact;
  LaunchFact New = *Fact;
  Rewriter(Facts, [&](const Term *S) {
    return Symbols.contains(S) ? (Values.*Resolve)(S) : std::nullopt;
  }).rewrite(New);
  for (const Term *S : Symbols)
    Values.addFilesOf(S, New.Files);
  return keep(std::move(New));
}

/// Adds to the path that the calls which may check the sizes have returned.
FactPointer Linker::Impl::addReturns(FactPointer Fact) {
  auto [Returned, Known] =
      Values.whenReturned(Fact->Returned, [&](unsigned Family) {
        return any_of(Fact->sizes(), [&](const Quantity &Q) {
          return is_contained(Q.TestedBy, Family);
        });
      });
  if (Returned->is(1))
    return Fact;
  LaunchFact New = *Fact;
  if (New.KnownPath || Known != Returned)
    New.KnownPath =
        Facts.Terms.both(New.KnownPath ? New.KnownPath : New.Path, Known);
  New.Path = Facts.Terms.both(New.Path, Returned);
  for (const Term *S : symbolsOf(New.Returned))
    Values.addFilesOf(S, New.Files);
  return keep(std::move(New));
}

FactPointer Linker::Impl::open(Context &C, bool WithGuards) {
  FactPointer &Result = C.Open[WithGuards];
  if (Result)
    return Result;
  FactPointer Fact = C.Own;
  if (WithGuards &&
      (!C.Callee || open(*C.Callee, true) == open(*C.Callee, false))) {
    Fact = open(C, /*WithGuards=*/false);
  } else if (C.Callee) {
    LaunchFact Called = *open(*C.Callee, WithGuards);
    Values.binding(*Called.Entry, *C.Caller, C.Call, /*Merge=*/false)
        .rewrite(Called);
    addCaller(Called, *C.Caller, C.Call, Facts.Terms);
    Kernels.applyOptIns(Called);
    Fact = keep(std::move(Called));
  } else if (LaunchFact Own = *Fact;
             Kernels.applyOptIns(Own),
             !Own.Files.empty() || Own.SharedLimit != Fact->SharedLimit) {
    Fact = keep(std::move(Own));
  }
  // The sizes come first, since they tell which calls may check them.
  Fact = replace(Fact, /*WithGuards=*/false, &Resolver::resolve);
  if (WithGuards)
    Fact = replace(addReturns(Fact), WithGuards, &Resolver::resolve);
  return Result = Fact;
}

FactPointer Linker::Impl::closed(Context &C, bool WithGuards) {
  FactPointer &Result = C.Closed[WithGuards];
  if (Result)
    return Result;
  FactPointer Fact = open(C, WithGuards);
  if (WithGuards && Fact == open(C, false))
    Fact = closed(C, /*WithGuards=*/false);
  Fact = replace(Fact, WithGuards, &Resolver::resolveField);
  // Bytes that the caller too has from outside are no input to put to the test.
  if (const Term *Bytes = unwrapped(Fact->Shared.Value);
      C.Callee && !Bytes->Opaque &&
      SummaryTable::parameterOf(Table.ownerOf(Bytes))) {
    LaunchFact New = *Fact;
    Symbol Choice = *Bytes->Unknown;
    Choice.Source = Symbol::Foreign;
    Choice.Why = Reason::CallersChoice;
    New.Shared.Value =
        Facts.Terms.symbol(Choice, UnsignedType.range(), UnsignedType);
    Fact = keep(std::move(New));
  }
  return Result = Fact;
}

const Term *Linker::Impl::neededBy(Context &C) {
  const Term *Own = Values.neededBy(open(C, /*WithGuards=*/false)->Returned);
  if (!C.Callee)
    return Own;
  Rewriter &Bind = Values.binding(*open(*C.Callee, /*WithGuards=*/false)->Entry,
                                  *C.Caller, C.Call, /*Merge=*/false);
  return Facts.Terms.both(Own, Bind.term(neededBy(*C.Callee)));
}

Linker::Dependence Linker::Impl::dependenceOf(Context &C) {
  FactPointer Fact = open(C, /*WithGuards=*/false);
  Dependence Most = Dependence::None;
  TermSet Symbols = symbolsIn(sizesOf(*Fact));
  if (any_of(Symbols, [&](const Term *S) { return Values.isFreeSize(S); }))
    return Dependence::FreeSize;
  for (const Term *S : Symbols) {
    SummaryTable::Owner U = Table.ownerOf(S);
    if (Kernels.mayBeOptedIn(S))
      return Dependence::Direct;
    if (!U || U.In != Fact->Entry || !SummaryTable::parameterOf(U)) {
      // Callers further out could not decide it either.
      if (C.Callee && S->Opaque && !S->Unknown->IsFlag)
        return Dependence::None;
      continue;
    }
    while (U && !U->IsGetter && U->Link != Linkage::Field &&
           !U->Meaning.IsPersistent)
      U = U.parent();
    Most = std::max(Most, U ? Dependence::Indirect : Dependence::Direct);
  }
  return Most;
}

std::optional<Question> Linker::Impl::callersQuestion(Context &C) {
  FactPointer Fact = open(C, /*WithGuards=*/false);
  if (!Fact->Entry || !Fact->Entry->IsExported)
    return std::nullopt;
  unsigned MaxFiles =
      Fact->Forwarded                                  ? UINT_MAX
      : C.Callee && !open(*C.Callee, false)->Forwarded ? MaxFilesFurtherUp
      : dependenceOf(C) == Dependence::Direct          ? MaxFilesForDirect
                                                       : MaxFilesForIndirect;
  return Question{Question::Callers, Fact->Entry->Of, Fact->Entry->File,
                  MaxFiles};
}

Linker::Linker(StringRef File, LaunchFacts &Facts, UnitLinks &Links,
               OtherFiles &Program)
    : Self(std::make_unique<Impl>(File, Facts, Links, Program)) {
  for (FunctionSummary &Entry : Links.Entries) {
    Entry.File = File;
    Self->Table.add(Entry);
  }
}

Linker::~Linker() = default;

Linker::Context &Linker::contextOf(const LaunchFact &Fact) {
  return Self->Contexts.emplace_back(Context{&Fact});
}

const LaunchFact &Linker::withSizes(Context &C) {
  Self->Values.renewBudget();
  return *Self->closed(C, /*WithGuards=*/false);
}

const LaunchFact &Linker::withGuards(Context &C) {
  return *Self->closed(C, /*WithGuards=*/true);
}

const LaunchFact &Linker::withNeeds(Context &C) {
  const Term *Needed = Self->neededBy(C);
  if (Needed->is(1))
    return withGuards(C);
  LaunchFact Fact = withGuards(C);
  Fact.Needed =
      Fact.Needed ? Self->Facts.Terms.both(Fact.Needed, Needed) : Needed;
  return *Self->keep(std::move(Fact));
}

Linker::Dependence Linker::dependenceOf(Context &C) {
  return Self->dependenceOf(C);
}

bool Linker::onlyRenames(Context &C) {
  if (!C.Callee)
    return false;
  FactPointer Called = Self->open(*C.Callee, /*WithGuards=*/false);
  Rewriter &Bind =
      Self->Values.binding(*Called->Entry, *C.Caller, C.Call, /*Merge=*/false);
  return all_of(symbolsIn(sizesOf(*Called)), [&](const Term *S) {
    const Term *Passed = unwrapped(Bind.term(S));
    return Passed->Unknown && Passed->Unknown->Source == S->Unknown->Source &&
           !Self->Values.resolve(Passed) && !Self->Values.resolveField(Passed);
  });
}

void Linker::prefetchCallers(ArrayRef<Context *> Contexts) {
  std::vector<Question> Questions;
  for (Context *C : Contexts)
    if (std::optional<Question> Q = Self->callersQuestion(*C))
      Questions.push_back(std::move(*Q));
  Self->Table.prefetch(Questions);
}

/// A file's summaries inline its own functions, also those that have summaries
/// of their own.
static void findInlined(Linker::Callers &Found) {
  auto StackOf = [](const Linker::Context *C) {
    return ArrayRef(C->Caller->Calls[C->Call].Stack);
  };
  std::multimap<size_t, Linker::Context *> ByDepth;
  for (Linker::Context *C : Found.Contexts)
    ByDepth.emplace(StackOf(C).size(), C);
  copy(make_second_range(ByDepth), Found.Contexts.begin());
  std::map<std::pair<StringRef, std::vector<Location>>, std::vector<size_t>>
      ByStack;
  for (const auto &[I, C] : enumerate(Found.Contexts)) {
    std::vector<size_t> &Through = Found.Through.emplace_back();
    std::vector<Location> Calls;
    for (const CallFrame &Frame : StackOf(C)) {
      append_range(Through, ByStack[{C->Caller->File, Calls}]);
      Calls.push_back(Frame.Where);
    }
    if (C->Caller->IsExported)
      ByStack[{C->Caller->File, Calls}].push_back(I);
  }
}

Linker::Callers Linker::callersOf(Context &C) {
  std::optional<Question> Q = Self->callersQuestion(C);
  if (!Q)
    return {};
  const FunctionSummary &Entry = *Self->open(C, /*WithGuards=*/false)->Entry;
  const SummaryTable::Found &Found = Self->Table.find(*Q);
  const bool Forwards = Q->MaxFiles == UINT_MAX;
  Callers Result;
  Result.IsComplete = Found.IsComplete;
  Result.HasHiddenCall = Found.HasHiddenCall;
  Result.AreAny = Entry.HasCallerInFile || Found.IsNamed;
  Result.AreAll = Found.IsComplete && !Entry.MayBeCalledUnseen &&
                  (Entry.HasCallerInFile || !Found.Summaries.empty());
  for (FunctionSummary *Caller : Found.Summaries) {
    bool Recurses = false;
    for (const Context *Below = &C; Below; Below = Below->Callee) {
      const FunctionSummary &Running =
          Below->Own ? *Below->Own->Entry : *Below->Caller;
      Recurses |=
          Running.File == Caller->File && Running.Of.matches(Caller->Of);
    }
    Result.AreAll &= !Recurses;
    for (const auto &[Index, Call] : enumerate(Caller->Calls)) {
      if (Recurses || !Call.Callee.matches(Entry.Of))
        continue;
      if (!Forwards && (isTooLarge(Call.Path) || isTooLarge(Call.Returned)))
        Result.AreAll = Result.IsComplete = false;
      else
        Result.Contexts.push_back(&Self->Contexts.emplace_back(
            Context{nullptr, &C, Caller, SummaryIndex(Index)}));
    }
  }
  findInlined(Result);
  return Result;
}

} // namespace launchlint
