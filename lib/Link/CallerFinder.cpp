//===- CallerFinder.cpp - Extends a path by the calls of its entry --------===//

#include "CallerFinder.h"
#include "launchlint/Policy/Budgets.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace launchlint {

Question CallerFinder::questionFor(LaunchPath &P) {
  auto Forwards = [&](LaunchPath &Path) {
    return Links.withSizes(Path).From.Forwarded.has_value();
  };
  Question Q = {Question::Callers, P.entry().Of, P.entry().Values.File};
  // A forwarder has no verdict without its callers.
  if (!Forwards(P))
    Q.MaxFiles = P.Callee && !Forwards(*P.Callee) ? MaxFilesFurtherUp
                 : Links.dependenceOf(P) == Linker::Dependence::Direct
                     ? MaxCallingFiles
                     : MaxIndirectCallingFiles;
  return Q;
}

void CallerFinder::prefetch(ArrayRef<LaunchPath *> Paths) {
  std::vector<Question> Questions;
  for (LaunchPath *P : Paths)
    Questions.push_back(questionFor(*P));
  Table.prefetch(Questions);
}

/// Sorts \p Calls by how deep they are inlined, and fills in their Through.
static void findInlined(MutableArrayRef<FoundCallers::Call> Calls) {
  auto StackOf = [](const FoundCallers::Call &C) {
    return ArrayRef(C.Path->Caller->Values.Calls[C.Path->Call].Stack);
  };
  std::multimap<size_t, FoundCallers::Call> ByDepth;
  for (const FoundCallers::Call &C : Calls)
    ByDepth.emplace(StackOf(C).size(), C);
  copy(make_second_range(ByDepth), Calls.begin());
  std::map<std::pair<StringRef, std::vector<Location>>, std::vector<size_t>>
      ByStack;
  for (auto [I, C] : enumerate(Calls)) {
    const FunctionSummary &Caller = *C.Path->Caller;
    std::vector<Location> Stack;
    for (const CallFrame &Frame : StackOf(C)) {
      append_range(C.Through, ByStack[{Caller.Values.File, Stack}]);
      Stack.push_back(Frame.Where);
    }
    if (Caller.Callers.IsExported)
      ByStack[{Caller.Values.File, Stack}].push_back(I);
  }
}

static bool passesThrough(const LaunchPath &P, const FunctionSummary &F) {
  return (P.entry().Values.File == F.Values.File &&
          P.entry().Of.matches(F.Of)) ||
         (P.Callee && passesThrough(*P.Callee, F));
}

FoundCallers CallerFinder::callersOf(LaunchPath &P) {
  const FunctionSummary &Entry = P.entry();
  if (!Entry.Callers.IsExported)
    return {};
  const Question Q = questionFor(P);
  const SummaryTable::Found &Found = Table.find(Q);
  FoundCallers Result;
  bool IsComplete = Found.IsComplete, Recurses = false;
  for (const auto &[Caller, IsSample] : Found.Functions) {
    if (passesThrough(P, *Caller)) {
      Recurses = true;
      continue;
    }
    for (const auto &[Index, Call] : enumerate(Caller->Values.Calls)) {
      if (!Call.Callee.matches(Entry.Of))
        continue;
      if (Q.MaxFiles != UINT_MAX &&
          (isTooLarge(Call.Reach.Path) ||
           isTooLarge(Call.Reach.EarlierCallsReturned)))
        IsComplete = false;
      else
        Result.Calls.push_back({&Longer.emplace_back(LaunchPath{
                                    nullptr, &P, Caller, SummaryIndex(Index)}),
                                {},
                                IsSample});
    }
  }
  findInlined(Result.Calls);

  KnownCallers &Known = Result.Known;
  Known.HasAnyCaller = Entry.Callers.HasCallerInFile || Found.IsNamed;
  Known.EveryCallerIsKnown =
      IsComplete && !Recurses && !Entry.Callers.MayBeCalledUnseen &&
      (Entry.Callers.HasCallerInFile || !Found.Functions.empty());
  Known.HasNoActiveCall = IsComplete && Result.Calls.empty();
  Known.HasHiddenCall = Found.HasHiddenCall;
  Known.IsUsedElsewhere =
      Found.IsNamed &&
      (Result.Calls.empty() ||
       !all_of(Result.Calls, std::mem_fn(&FoundCallers::Call::IsInSample)));
  return Result;
}

} // namespace launchlint
