//===- Summary.cpp - Fuzzes the making and reading back of summaries ------===//
//
// The cache checks a summary's bytes before they are read, so the input is the
// code to summarise and not those bytes.
//
//===----------------------------------------------------------------------===//

#include "launchlint/Facts/Summary.h"
#include "Fuzzer.h"
#include "Source.h"
#include "launchlint/Driver/Pipeline.h"
#include <cstdlib>

using namespace launchlint;

static void require(bool Condition) {
  if (!Condition)
    std::abort();
}

/// Requires that each index of \p F leads into its table.
static void checkIndices(const FunctionSummary &F) {
  auto IsIn = [](SummaryIndex I, const auto &Table) {
    return I == NoIndex || I < Table.size();
  };
  require(IsIn(F.Result, F.Shapes) && IsIn(F.Stores.Initial, F.Shapes));
  for (const UnknownValue &U : F.Unknowns)
    require(IsIn(U.Parent, F.Unknowns) && IsIn(U.Call, F.Calls) &&
            IsIn(U.Earlier, F.Shapes));
  for (const Shape &S : F.Shapes)
    require(S.What == Shape::Unknown
                ? S.First < F.Unknowns.size()
                : IsIn(S.First, F.Shapes) && IsIn(S.Second, F.Shapes));
  for (const ExternalCall &Call : F.Calls)
    for (const PassedValue &Passed : Call.Arguments)
      require(Passed.Value < F.Shapes.size());
}

void fuzz(llvm::StringRef Input) {
  std::optional<ParseOptions> Options = asSource(Input);
  if (!Options)
    return;
  Job J;
  J.Parse = std::move(*Options);
  J.Purpose = Job::Summarize;
  std::optional<JobResult> Result = llvm::expectedToOptional(runJob(J));
  if (!Result)
    return;
  std::optional<UnitSummary> Unit = fromBytes<UnitSummary>(Result->Summaries);
  require(Unit && toBytes(*Unit) == Result->Summaries);

  LaunchFacts Facts;
  unsigned Families = 0;
  for (const PackedSummary &Packed : Unit->Summaries) {
    FunctionSummary F;
    unpack(Packed.Bytes, F, Facts, Families);
    require(F.Of.matches(Packed.Of));
    checkIndices(F);
  }
}
