//===- LastVerdicts.cpp - Verdicts that an edit leaves true ---------------===//

#include "LastVerdicts.h"
#include "Process/Archive.h"
#include "launchlint/Facts/FactDigest.h"
#include "launchlint/Facts/OtherFiles.h"
#include "launchlint/Support/DiskCache.h"

using namespace llvm;

namespace launchlint {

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
  QuestionLog Log(Program);
  New.Unit = Judge(Log);
  Log.recordIn(New);
  Cache.save("verdicts", Key, Facts.text().str() + toBytes(New));
  return std::move(New.Unit);
}

} // namespace launchlint
