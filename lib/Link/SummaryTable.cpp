//===- SummaryTable.cpp - The summaries that one unit has loaded ----------===//

#include "SummaryTable.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace launchlint {

SummaryTable::SummaryTable(StringRef File, UnitFacts &Facts,
                           OtherFiles &Program)
    : Facts(Facts), Program(Program) {
  for (FunctionSummary &Entry : Facts.Entries)
    add(Entry.Values, File);
}

void SummaryTable::noteSymbols(Owner U) {
  Owner Linked = U;
  while (Linked && Linked->Link == StandsFor::None)
    Linked = Linked.parent();
  for (const Term *S : {U->Scalar, U->IsNull})
    if (S && Linked)
      Owners[S] = U;
}

void SummaryTable::add(Evaluation &F, StringRef File) {
  F.File = File;
  for (const auto &[Index, U] : enumerate(F.Unknowns)) {
    noteSymbols({&F, SummaryIndex(Index)});
    if (U.Parent != NoIndex && !U.Index)
      Parts[{&F, U.Parent, U.Step}] = Index;
  }
}

Summary &SummaryTable::load(const Answer::Found &Packed) {
  auto [It, IsNew] = Loaded.try_emplace((Packed.File + Packed.Bytes).str());
  Summary &S = It->second;
  if (!IsNew)
    return S;
  S = unpack(Packed.Bytes, Macros[Packed.File], Facts, Families);
  if (auto *F = std::get_if<FunctionSummary>(&S))
    add(F->Values, Packed.File);
  else if (auto *V = std::get_if<VariableSummary>(&S))
    add(V->Values, Packed.File);
  return S;
}

void SummaryTable::prefetch(ArrayRef<Question> Questions) {
  std::vector<Question> New;
  copy_if(Questions, std::back_inserter(New), [&](const Question &Q) {
    return Answers.try_emplace(toBytes(Q)).second;
  });
  if (New.empty())
    return;
  for (const auto &[Q, A] : zip_equal(New, Program.ask(New))) {
    Found &Result = Answers[toBytes(Q)];
    static_cast<Answer &>(Result) = A;
    for (const Answer::Found &Packed : A.Summaries) {
      Summary &S = load(Packed);
      if (auto *F = std::get_if<FunctionSummary>(&S))
        Result.Functions.emplace_back(F, Packed.IsSample);
      else if (auto *V = std::get_if<VariableSummary>(&S))
        Result.Variables.push_back(V);
      else if (const KernelSummary &K = std::get<KernelSummary>(S))
        Result.Kernel = &*K;
      Result.Files.push_back(Packed.File);
    }
  }
}

const SummaryTable::Found &SummaryTable::find(const Question &Q) {
  prefetch(Q);
  return Answers[toBytes(Q)];
}

FunctionSummary *SummaryTable::definitionOf(const Signature &Callee,
                                            const Evaluation &Caller) {
  const Found &Result = find({Question::Definition, Callee, Caller.File});
  return Result.Functions.empty() ? nullptr : Result.Functions.front().first;
}

SummaryTable::Owner SummaryTable::findPart(Owner Whole, StringRef Step) const {
  auto It = Parts.find({Whole.In, Whole.Index, Step.str()});
  return It == Parts.end() ? Owner() : Owner{Whole.In, It->second};
}

SummaryTable::Owner SummaryTable::addPart(Owner Whole, UnknownValue Part) {
  Owner Added = {Whole.In, SummaryIndex(Whole.In->Unknowns.size())};
  Part.Parent = Whole.Index;
  Parts[{Whole.In, Whole.Index, Part.Step}] = Added.Index;
  Whole.In->Unknowns.push_back(std::move(Part));
  return Added;
}

SummaryTable::Owner SummaryTable::parameterOf(Owner U) {
  while (U && U->Link != StandsFor::Parameter)
    U = U.parent();
  return U;
}

const DenseSet<unsigned> &SummaryTable::testersOf(Evaluation &F) {
  auto [It, IsNew] = Testers.try_emplace(&F);
  if (IsNew)
    for (const auto &[Index, U] : enumerate(F.Unknowns))
      if (parameterOf({&F, SummaryIndex(Index)}))
        It->second.insert(U.TestedBy.begin(), U.TestedBy.end());
  return It->second;
}

} // namespace launchlint
