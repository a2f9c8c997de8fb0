//===- SummaryTable.cpp - The summaries that one unit has loaded ----------===//

#include "SummaryTable.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace launchlint {

void SummaryTable::noteSymbols(Owner U) {
  for (const Term *S : {U->Scalar, U->IsNull})
    if (S)
      Owners[S] = U;
}

void SummaryTable::add(FunctionSummary &F) {
  for (const auto &[Index, U] : enumerate(F.Unknowns)) {
    noteSymbols({&F, SummaryIndex(Index)});
    if (U.Parent != NoIndex)
      Parts[{&F, U.Parent, U.Step}] = Index;
  }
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
    Result.IsComplete = A.IsComplete;
    Result.IsNamed = A.IsNamed;
    Result.HasHiddenCall = A.HasHiddenCall;
    for (const Answer::Found &Packed : A.Summaries) {
      auto [It, IsNew] = Loaded.try_emplace((Packed.File + Packed.Bytes).str());
      FunctionSummary &F = It->second;
      if (IsNew) {
        unpack(Packed.Bytes, F, Facts, Families);
        F.File = Packed.File;
        Macros[F.File] = F.Macros;
        add(F);
      }
      F.IsSample |= Packed.IsSample;
      Result.Summaries.push_back(&F);
    }
  }
}

const SummaryTable::Found &SummaryTable::find(const Question &Q) {
  prefetch(Q);
  return Answers[toBytes(Q)];
}

FunctionSummary *SummaryTable::definitionOf(const Signature &Callee,
                                            const FunctionSummary &Caller) {
  const Found &Result = find({Question::Definition, Callee, Caller.File});
  return Result.Summaries.empty() ? nullptr : Result.Summaries.front();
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
  while (U && U->Link != Linkage::Parameter)
    U = U.parent();
  return U;
}

const DenseSet<unsigned> &SummaryTable::testersOf(FunctionSummary &F) {
  auto [It, IsNew] = Testers.try_emplace(&F);
  if (IsNew)
    for (const auto &[Index, U] : enumerate(F.Unknowns))
      if (parameterOf({&F, SummaryIndex(Index)}))
        It->second.insert(U.TestedBy.begin(), U.TestedBy.end());
  return It->second;
}

} // namespace launchlint
