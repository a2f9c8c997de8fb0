//===- Worker.cpp - A job in a process of its own -------------------------===//

#include "launchlint/Driver/Worker.h"
#include "Archive.h"
#include "launchlint/Driver/MemoryLimit.h"
#include "launchlint/Support/Text.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <malloc.h>
#include <new>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace launchlint {

/// The exit statuses of a worker that could not even write why it failed.
static constexpr int RanOutOfMemory = 71, PassedMemoryLimit = 72;

static void raiseLimit(int Resource, rlim_t Wanted) {
  if (rlimit Limit; getrlimit(Resource, &Limit) == 0) {
    Limit.rlim_cur = std::clamp(Wanted, Limit.rlim_cur, Limit.rlim_max);
    setrlimit(Resource, &Limit);
  }
}

static void limitSelf(WorkerLimits Limits) {
  // The worker times itself, so that it ends even if its parent was killed.
  std::signal(SIGALRM, SIG_DFL);
  sigset_t None;
  sigemptyset(&None);
  sigprocmask(SIG_SETMASK, &None, nullptr);
  itimerval Timer = {};
  Timer.it_value.tv_sec = Limits.Time.count() / 1000;
  Timer.it_value.tv_usec = Limits.Time.count() % 1000 * 1000;
  setitimer(ITIMER_REAL, &Timer, nullptr);
  enforceMemoryLimit(Limits.Memory, PassedMemoryLimit);

  raiseLimit(RLIMIT_STACK, Worker::StackBytes);
  // The pipes of the other workers may have used up what the parent is allowed.
  raiseLimit(RLIMIT_NOFILE, RLIM_INFINITY);
#ifdef __GLIBC__
  // One heap that grows in large steps takes far fewer system calls.
  mallopt(M_ARENA_MAX, 1);
  mallopt(M_TOP_PAD, 16 << 20);
  // Otherwise each of Z3's contexts would map its tables afresh.
  mallopt(M_MMAP_THRESHOLD, 16 << 20);
  mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
  std::set_new_handler([] { _exit(RanOutOfMemory); });
  install_bad_alloc_error_handler(
      [](void *, const char *, bool) { _exit(RanOutOfMemory); });
}

void Worker::stopTimer() { std::signal(SIGALRM, SIG_IGN); }

[[noreturn]] static void work(Worker::Task Work, int Pipe,
                              WorkerLimits Limits) {
  // Standard output belongs to the report or the editor's protocol.
  dup2(STDERR_FILENO, STDOUT_FILENO);
  limitSelf(Limits);
  std::string Outcome = serialize(Work());
  // Waiting for a busy parent to read is no fault of this file.
  Worker::stopTimer();
  raw_fd_ostream(Pipe, /*shouldClose=*/true, /*unbuffered=*/true) << Outcome;
  _exit(0);
}

Expected<std::unique_ptr<Worker>> Worker::start(Task Work,
                                                WorkerLimits Limits) {
  auto Refuse = [](int Code) {
    return createStringError("cannot start a worker: " + sys::StrError(Code));
  };
  int Ends[2];
  if (pipe2(Ends, O_CLOEXEC) != 0)
    return Refuse(errno);
  pid_t Process = fork();
  int Code = errno;
  if (Process == 0) {
    close(Ends[0]);
    work(Work, Ends[1], Limits);
  }
  close(Ends[1]);
  if (Process < 0) {
    close(Ends[0]);
    return Refuse(Code);
  }
  return std::unique_ptr<Worker>(new Worker(Process, Ends[0], Limits));
}

Worker::~Worker() {
  close(Pipe);
  if (Process == 0)
    return;
  kill(Process, SIGKILL);
  sys::RetryAfterSignal(-1, waitpid, Process, nullptr, 0);
}

Expected<JobResult> Worker::take() {
  SmallString<0> Bytes;
  if (Error E = sys::fs::readNativeFileToEOF(Pipe, Bytes))
    return E;
  // Freeing its memory takes the process a while, and need not be waited for.
  if (!Bytes.empty())
    return deserializeOutcome(Bytes);
  int Status = 0;
  sys::RetryAfterSignal(-1, waitpid, std::exchange(Process, 0), &Status, 0);

  if (WIFSIGNALED(Status) && WTERMSIG(Status) == SIGALRM)
    return createStringError(
        "the check timed out after " +
        formatv("{0} s", format("%g", Limits.Time.count() / 1000.0)).str() +
        " (--timeout sets that)");
  if (WIFSIGNALED(Status))
    return createStringError("the check crashed (" +
                             Twine(strsignal(WTERMSIG(Status))) + ")");
  if (WEXITSTATUS(Status) == PassedMemoryLimit)
    return createStringError("the check took more than its " +
                             withCommas(Limits.Memory) +
                             " MiB of memory (--memory-limit sets that)");
  if (WEXITSTATUS(Status) == RanOutOfMemory)
    return createStringError("the check ran out of memory");
  return createStringError("the check crashed (exit status " +
                           Twine(WEXITSTATUS(Status)) + ")");
}

} // namespace launchlint
