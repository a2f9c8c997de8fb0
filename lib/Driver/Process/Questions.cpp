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
  return std::move(*Given);
}

void answerQuestions(const Channel &Line, OtherFiles &Program) {
  if (auto Questions =
          fromBytes<std::vector<Question>>(Line.receive().value_or("")))
    Line.send(toBytes(Program.ask(*Questions)));
}

} // namespace launchlint
