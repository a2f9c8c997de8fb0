//===- Questions.cpp - A worker asks about other files --------------------===//

#include "Questions.h"
#include "Archive.h"
#include "llvm/ADT/STLExtras.h"
#include <csignal>
#include <sys/prctl.h>
#include <sys/time.h>
#include <unistd.h>

using namespace llvm;

namespace launchlint {

std::vector<Answer> RemoteFiles::ask(ArrayRef<Question> Questions) {
  // The time that other files take is no fault of this one. Without its timer,
  // the worker must end with its parent.
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  itimerval Stopped = {}, Left = {};
  setitimer(ITIMER_REAL, &Stopped, &Left);
  Line.send(toBytes(Questions.vec()));
  auto Given = fromBytes<std::vector<Answer>>(
      Messages.emplace_back(Line.receive().value_or("")));
  if (!Given)
    _exit(1);
  setitimer(ITIMER_REAL, &Left, nullptr);
  for (const auto &[Q, A] : zip_equal(Questions, *Given))
    Answers[toBytes(Q)] = A;
  return std::move(*Given);
}

/// Most edits move code. That matters only if the result points into it.
void RemoteFiles::recordIn(JobResult &Result) const {
  std::set<std::string> Cited = filesCitedBy(Result.Unit);
  for (const std::string &File : Result.Parse.Read)
    Cited.erase(File);
  auto IsCited = [&](const Answer::Found &Each) {
    return any_of(Cited,
                  [&](StringRef File) { return Each.Bytes.contains(File); });
  };
  for (const auto &[Asked, A] : Answers)
    Result.Asked.emplace_back(Asked, digestOf(A, any_of(A.Summaries, IsCited)));
}

void answerQuestions(const Channel &Line, OtherFiles &Program) {
  if (auto Questions =
          fromBytes<std::vector<Question>>(Line.receive().value_or("")))
    Line.send(toBytes(Program.ask(*Questions)));
}

} // namespace launchlint
