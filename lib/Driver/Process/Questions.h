//===- Questions.h - A worker asks about other files ------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_DRIVER_PROCESS_QUESTIONS_H
#define LAUNCHLINT_LIB_DRIVER_PROCESS_QUESTIONS_H

#include "Channel.h"
#include "launchlint/Driver/Pipeline.h"
#include "launchlint/Facts/OtherFiles.h"

namespace launchlint {

/// The other files as a worker sees them: through the process that started it,
/// which knows them.
class RemoteFiles : public OtherFiles {
public:
  explicit RemoteFiles(const Channel &Line) : Line(Line) {}

  std::vector<Answer> ask(llvm::ArrayRef<Question> Questions) override;

private:
  const Channel &Line;
  std::deque<std::string> Messages; ///< Which the answers point into.
};

/// The other end. It reads one message from \p Line and answers it.
void answerQuestions(const Channel &Line, OtherFiles &Program);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_DRIVER_PROCESS_QUESTIONS_H
