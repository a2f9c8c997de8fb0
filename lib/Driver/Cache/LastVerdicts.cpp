//===- LastVerdicts.cpp - Verdicts that an edit leaves true ---------------===//

#include "LastVerdicts.h"
#include "Process/Archive.h"
#include "launchlint/Facts/FactDigest.h"
#include "launchlint/Facts/OtherFiles.h"
#include "launchlint/Support/DiskCache.h"

using namespace llvm;

namespace launchlint {

namespace {

/// Notes each question in JobResult::Asked.
class RecordedProgram : public OtherFiles {
public:
  RecordedProgram(OtherFiles &Program, JobResult &Into)
      : Program(Program), Into(Into) {}

  std::vector<Answer> ask(ArrayRef<Question> Questions) override {
    std::vector<Answer> Answers = Program.ask(Questions);
    for (const auto &[Q, A] : zip_equal(Questions, Answers))
      Into.Asked.emplace_back(toBytes(Q), digestOf(A, /*WithPositions=*/true));
    return Answers;
  }

private:
  OtherFiles &Program;
  JobResult &Into;
};

} // namespace

static bool answersHold(const JobResult &Old, OtherFiles &Program) {
  return Old.Asked.empty() || equal(make_second_range(Old.Asked),
                                    Program.ask(questionsOf(Old)), standsFor);
}

UnitResult recallOrJudge(const DiskCache &Cache, Job J, const FactDigest &Facts,
                         OtherFiles &Program,
                         function_ref<UnitResult(OtherFiles &)> Judge) {
  // Each edit takes the place of the last.
  J.Parse.Buffers.clear();
  const std::string Key = serialize(J);
  if (auto Found = Cache.load("verdicts", Key);
      Found && Found->Bytes.consume_front(Facts.text()))
    if (std::optional<JobResult> Old = deserializeResult(
            Found->Bytes, [&](Location &Where) { Facts.updateOffset(Where); });
        Old && answersHold(*Old, Program))
      return std::move(Old->Unit);

  JobResult New;
  RecordedProgram Recorded(Program, New);
  New.Unit = Judge(Recorded);
  Cache.save("verdicts", Key, Facts.text().str() + toBytes(New));
  return std::move(New.Unit);
}

} // namespace launchlint
