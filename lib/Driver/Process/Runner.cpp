//===- Runner.cpp - Runs jobs that begin alike ----------------------------===//
//
// A worker that waits at a checkpoint answers each message once:
//
//   (none, at first)   the outcome of the job that it was started for
//   a file's options   an empty message to accept them, and then the outcome
//   an empty message   nothing more than that outcome, which it cuts short
//
// It refuses options by ending. If it finds no checkpoint, it does the job
// itself, closes the channel, and ends as any other worker.
//
//===----------------------------------------------------------------------===//

#include "launchlint/Driver/Runner.h"
#include "Archive.h"
#include "Questions.h"
#include "launchlint/Driver/MemoryLimit.h"
#include "launchlint/Frontend/Checkpoint.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/Path.h"
#include <csignal>
#include <poll.h>
#include <sys/prctl.h>
#include <unistd.h>

using namespace llvm;

namespace launchlint {

/// Runs \p J in a worker. \p Questions may be null.
static Expected<JobResult>
work(const Job &J, const Channel *Questions,
     function_ref<Expected<ParseSummary>(UnitUser)> Parse) {
  if (!Questions)
    return runJob(J, Parse, /*Program=*/nullptr);
  RemoteFiles Parent(*Questions);
  QuestionLog Program(Parent);
  Expected<JobResult> Result = runJob(J, Parse, &Program);
  if (Result)
    Program.recordIn(*Result);
  return Result;
}

/// Finishes the job that \p Paused has accepted, in a copy of this process, and
/// sends the outcome.
static void runCopy(const Job &J, Checkpoint &Paused, const Channel &Line,
                    const Channel *Questions, WorkerLimits Limits) {
  auto Copy = Worker::start(
      [&] {
        // The copy ends with the waiting worker, and must not keep the channel
        // open after it.
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        close(Line.descriptor());
        return work(J, Questions,
                    [&](UnitUser Use) { return Paused.finish(Use); });
      },
      Limits);
  if (!Copy)
    return Line.send(serialize(Copy.takeError()));
  pollfd Events[] = {{(*Copy)->descriptor(), POLLIN, 0},
                     {Line.descriptor(), POLLIN, 0}};
  sys::RetryAfterSignal(-1, poll, std::data(Events), std::size(Events), -1);
  Line.send(serialize(Events[1].revents
                          ? createStringError("the check was cancelled")
                          : (*Copy)->take()));
}

[[noreturn]] static void serve(Job J, Checkpoint &Paused, const Channel &Line,
                               const Channel *Questions, WorkerLimits Limits) {
  Worker::stopTimer();
  while (true) {
    runCopy(J, Paused, Line, Questions, Limits);
    std::optional<std::string> Message = Line.receive();
    while (Message && Message->empty())
      Message = Line.receive();
    std::optional<ParseOptions> Next =
        Message ? fromBytes<ParseOptions>(*Message) : std::nullopt;
    if (!Next || !Paused.serves(*Next))
      _exit(0);
    // Other configurations are parsed whole, and need the new text too.
    J.Parse = *Next;
    Line.send("");
  }
}

/// What a checkpoint takes for granted of a job, resources apart.
static std::string settingsOf(Job J) {
  J.Parse.File = sys::path::parent_path(J.Parse.File).str();
  J.Parse.Buffers.clear();
  return serialize(J);
}

std::string checkpointKey(const Job &J) {
  std::string Text = expectedToOptional(readSource(J.Parse)).value_or("");
  StringRef Preamble = headOf(Text);
  return Preamble.empty() ? "" : settingsOf(J) + Preamble.str();
}

Runner::Runner(std::chrono::milliseconds Timeout, size_t Workers)
    : Timeout(Timeout), DefaultMemory(defaultMemoryLimit(Workers)) {}
Runner::~Runner() = default;

void Runner::dismiss() {
  Line.reset();
  Process.reset();
  Questions = {};
}

bool Runner::offer(const Job &J) {
  const auto &Old = First.Check.Resources, &New = J.Check.Resources;
  if (!Line || settingsOf(J) != settingsOf(First) ||
      J.MemoryLimit != First.MemoryLimit ||
      !(Old == New || (Old && New && *Old == *New)))
    return false;
  Line->send(toBytes(J.Parse));
  return Line->receive().has_value();
}

int Runner::questions() const {
  return Questions[0] ? Questions[0]->descriptor() : -1;
}

void Runner::answer(OtherFiles &Program) {
  HasAsked = true;
  answerQuestions(*Questions[0], Program);
}

Error Runner::start(const Job &J, bool MoreToCome) {
  const bool MayAsk = J.Purpose == Job::CheckInProgram;
  HasAsked = false;
  if (MayAsk == bool(Questions[0]) && offer(J))
    return Error::success();
  dismiss();
  if (MayAsk)
    if (Error E = Channel::createPair().moveInto(Questions))
      return E;
  const WorkerLimits Limits = {Timeout, J.MemoryLimit.value_or(DefaultMemory)};
  auto Whole = [&] {
    return work(J, Questions[1].get(),
                [&](UnitUser Use) { return parse(J.Parse, Use); });
  };
  if (!MoreToCome || !J.Parse.Shortcuts ||
      checkpointKey(J) == KeyWithoutCheckpoint)
    return Worker::start(Whole, Limits).moveInto(Process);

  auto Ends = Channel::createPair();
  if (!Ends)
    return Ends.takeError();
  auto Work = [&] {
    Ends->front().reset();
    parseToCheckpoint(J.Parse, [&](Checkpoint &Paused) {
      serve(J, Paused, *Ends->back(), Questions[1].get(), Limits);
    });
    Expected<JobResult> Result = Whole();
    Ends->back().reset();
    return Result;
  };
  if (Error E = Worker::start(Work, Limits).moveInto(Process))
    return E;
  Line = std::move(Ends->front());
  First = J;
  HasAnswered = false;
  return Error::success();
}

int Runner::descriptor() const {
  return Line ? Line->descriptor() : Process->descriptor();
}

Expected<JobResult> Runner::take() {
  if (std::optional<std::string> Answer =
          Line ? Line->receive() : std::nullopt) {
    HasAnswered = true;
    return deserializeOutcome(*Answer);
  }
  if (Line && !HasAnswered)
    KeyWithoutCheckpoint = checkpointKey(First);
  Expected<JobResult> Result = Process->take();
  dismiss();
  return Result;
}

void Runner::cancel() {
  // A worker that has not answered yet may still be parsing the headers.
  if (!Line || !HasAnswered)
    return dismiss();
  Line->send("");
  consumeError(take().takeError());
  // A question or an answer may have been cut short.
  if (pollfd Pending = {questions(), POLLIN, 0};
      HasAsked || poll(&Pending, 1, 0) != 0)
    dismiss();
}

} // namespace launchlint
