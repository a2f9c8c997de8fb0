//===- Injection.cpp - The entry point, and CUPTI's callback --------------===//
//
// The driver loads the library that CUDA_INJECTION64_PATH names while it starts
// up. Nothing here has a destructor, because a program may launch kernels until
// its very end.
//
//===----------------------------------------------------------------------===//

#include "Library/Cupti.h"
#include "Library/PathCache.h"
#include "Library/Recorder.h"
#include "Shared/Channel.h"
#include <cerrno>
#include <cstdio>
#include <stdexcept>
#include <unistd.h>
#include <utility>

using namespace launchlint::record;

namespace {
/// A launch by the runtime is recorded once, when the runtime returns. The
/// driver's call under it, if it gets that far, gives the kernel's handle.
struct RuntimeCall {
  bool IsInProgress = false;
  void *DriverHandle = nullptr;
};
} // namespace

static std::optional<Table> Records;
static std::optional<Subscription> Callbacks;
static pid_t SubscribedProcess;
static thread_local RuntimeCall Outer;

static std::string aboutThisProcess(const std::string &Text) {
  return "'" + std::string(program_invocation_short_name) + "' " + Text;
}

static void reportProblem(const std::string &Text) {
  Records->intern(RecordKind::Problem, aboutThisProcess(Text));
}

static void onRuntimeCall(const WatchedCall &Watched, const cuda::Call &Call) {
  auto [WasInProgress, DriverHandle] =
      std::exchange(Outer, {/*IsInProgress=*/!Call.HasReturned});
  if (!Call.HasReturned || !WasInProgress)
    return;
  std::optional<Launch> Seen = readLaunch(Watched, Call);
  if (!Seen)
    return;
  if (DriverHandle) {
    Seen->Kernel = DriverHandle;
    Seen->HasDriverHandle = true;
  }
  recordLaunch(*Records, *Seen, Watched.Domain, Call);
}

static void onDriverReturn(const WatchedCall &Watched, const cuda::Call &Call) {
  if (Watched.Form == CallForm::Unload)
    return PathCache::invalidateAll();
  if (Watched.Form == CallForm::Deprecated)
    return reportProblem("launched with the deprecated " +
                         std::string(Call.Name) + ", which is not recorded");
  std::optional<Launch> Seen = readLaunch(Watched, Call);
  if (!Seen)
    return;
  if (Outer.IsInProgress)
    Outer.DriverHandle = Seen->Kernel;
  else
    recordLaunch(*Records, *Seen, Watched.Domain, Call);
}

static void dispatch(cuda::Domain Domain, uint32_t Id, const void *Data) {
  if (Domain == cuda::Domain::State)
    return reportProblem("was recorded only until CUPTI had a fatal error");
  const WatchedCall *Watched = findWatchedCall(Domain, Id);
  if (!Watched)
    return;
  const auto &Call = *static_cast<const cuda::Call *>(Data);
  if (Domain == cuda::Domain::Runtime)
    onRuntimeCall(*Watched, Call);
  else if (Call.HasReturned)
    onDriverReturn(*Watched, Call);
}

static void onCallback(void *, cuda::Domain Domain, uint32_t Id,
                       const void *Data) {
  int ProgramsError = errno;
  try {
    dispatch(Domain, Id, Data);
  } catch (const std::exception &) {
    Records->intern(RecordKind::Problem,
                    "a process ran out of memory while recording a launch");
  }
  errno = ProgramsError;
}

static void checkSubscriptionAtExit() {
  if (getpid() == SubscribedProcess && !Callbacks->isActive())
    reportProblem("was recorded only until another profiler shut CUPTI down");
}

// NOLINTNEXTLINE(readability-identifier-naming): the driver asks for this name.
extern "C" __attribute__((visibility("default"))) int InitializeInjection() {
  if (Records)
    return 1;
  const char *Address = std::getenv(ChannelVariable);
  try {
    if (!Address)
      throw std::runtime_error(std::string(ChannelVariable) + " is not set");
    Records = joinChannel(Address);
    ++Records->totals().Processes;
    Callbacks.emplace(onCallback);
    SubscribedProcess = getpid();
    std::atexit(checkSubscriptionAtExit);
  } catch (const std::exception &Error) {
    std::string Text = std::string("was not recorded: ") + Error.what();
    if (Records)
      reportProblem(Text);
    else if (!Address || !sendComplaint(Address, aboutThisProcess(Text)))
      std::fprintf(stderr, "launchlint-record: error: %s\n",
                   aboutThisProcess(Text).c_str());
  }
  // The program runs on in any case.
  return 1;
}
