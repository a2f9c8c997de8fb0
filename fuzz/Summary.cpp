//===- Summary.cpp - Fuzzes the making and reading back of summaries ------===//
//
// The cache checks a summary's bytes before they are read, so the input is the
// code to summarise and not those bytes.
//
//===----------------------------------------------------------------------===//

#include "Fuzzer.h"
#include "Source.h"
#include "launchlint/Driver/Pipeline.h"
#include "launchlint/Facts/UnitFacts.h"
#include <cstdlib>

using namespace launchlint;

static void require(bool Condition) {
  if (!Condition)
    std::abort();
}

static bool isIn(SummaryIndex I, size_t Size) {
  return I == NoIndex || I < Size;
}

/// Requires that each index of \p F leads into its table.
static void checkIndices(const Evaluation &F) {
  for (const UnknownValue &U : F.Unknowns)
    require(isIn(U.Parent, F.Unknowns.size()) && isIn(U.Call, F.Calls.size()) &&
            isIn(U.Earlier, F.Shapes.size()));
  for (const Shape &S : F.Shapes)
    require(S.What == Shape::Unknown ? S.First < F.Unknowns.size()
                                     : isIn(S.First, F.Shapes.size()) &&
                                           isIn(S.Second, F.Shapes.size()));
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
  std::optional<UnitSummary> Unit = fromBytes<UnitSummary>(Result->Bytes);
  require(Unit && toBytes(*Unit) == Result->Bytes);

  UnitFacts Facts;
  unsigned Families = 0;
  for (const PackedSummary &Packed : Unit->Summaries) {
    std::vector<std::string> Macros;
    const Summary S = unpack(Packed.Bytes, Macros, Facts, Families);
    if (const auto *F = std::get_if<FunctionSummary>(&S)) {
      require(F->Of.matches(Packed.Of) &&
              (!F->End || isIn(F->End->Result, F->Values.Shapes.size())));
      checkIndices(F->Values);
    } else if (const auto *V = std::get_if<VariableSummary>(&S)) {
      require(isIn(V->Initial, V->Values.Shapes.size()));
      checkIndices(V->Values);
    }
  }
}
