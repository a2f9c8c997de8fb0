//===- MemoryLimit.cpp - How much memory a worker may take ----------------===//
//
// The process looks at its own resident size on a timer. RLIMIT_AS would count
// the address space that stacks and sanitizers reserve and never touch, and
// Linux ignores RLIMIT_RSS.
//
//===----------------------------------------------------------------------===//

#include "launchlint/Driver/MemoryLimit.h"
#include "launchlint/Support/Spaces.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <cmath>
#include <csignal>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

using namespace llvm;

namespace launchlint {

Expected<unsigned> parseMemoryLimit(StringRef Text) {
  StringRef Number = Text.take_until(isAlpha);
  std::string Unit = Text.drop_front(Number.size()).lower();
  double Amount = 0;
  bool IsMiB = is_contained({"", "m", "mb", "mib"}, StringRef(Unit));
  bool IsGiB = is_contained({"g", "gb", "gib"}, StringRef(Unit));
  if ((!IsMiB && !IsGiB) ||
      StringRef(withPlainSpaces(Number)).trim().getAsDouble(Amount) ||
      Amount < 0)
    return createStringError("expected a size such as 512M or 4G, not '" +
                             Text + "'");
  Amount *= IsGiB ? 1024 : 1;
  // So large a number was meant as bytes, and would turn the limit off.
  if (Amount > 1 << 24)
    return createStringError("'" + Text +
                             "' is over 16 TiB; a plain number counts MiB");
  return unsigned(std::ceil(Amount));
}

unsigned defaultMemoryLimit(size_t Workers) {
  int64_t Machine = int64_t(sysconf(_SC_PHYS_PAGES)) * getpagesize() >> 20;
  return std::clamp<int64_t>(Machine / int64_t(Workers), 1024, 4096);
}

static long LimitInKiB;
static int StatusOverLimit;

static long residentKiB() {
  rusage Used = {};
  getrusage(RUSAGE_SELF, &Used);
  return Used.ru_maxrss;
}

static void checkResidentSize(int) {
  if (residentKiB() > LimitInKiB)
    _exit(StatusOverLimit);
}

void enforceMemoryLimit(unsigned Limit, int Status) {
  if (Limit == 0)
    return;
  // The copies of a waiting worker inherit this number, and so are charged for
  // the headers that it has parsed.
  static const long SharedKiB = residentKiB();
  LimitInKiB = SharedKiB + Limit * 1024L;
  StatusOverLimit = Status;
  struct sigaction Action = {};
  Action.sa_handler = checkResidentSize;
  Action.sa_flags = SA_RESTART;
  sigaction(SIGPROF, &Action, nullptr);
  // This timer counts processor time, without which no memory is touched.
  constexpr timeval Period = {0, 10'000};
  itimerval Timer = {Period, Period};
  setitimer(ITIMER_PROF, &Timer, nullptr);
}

} // namespace launchlint
