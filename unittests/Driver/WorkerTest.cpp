//===- WorkerTest.cpp - Tests of a job in a process of its own ------------===//

#include "launchlint/Driver/Worker.h"
#include "llvm/Support/xxhash.h"
#include "gtest/gtest.h"

using namespace launchlint;

namespace {

constexpr unsigned LimitInMiB = 100;
constexpr size_t OverLimit = size_t(2 * LimitInMiB) << 20;

/// Reads \p Memory for long enough that the worker's size is looked at.
JobResult dwellOn(llvm::StringRef Memory) {
  JobResult Result;
  for (const clock_t End = clock() + CLOCKS_PER_SEC / 10; clock() < End;)
    Result.Bytes = std::to_string(llvm::xxh3_64bits(Memory));
  return Result;
}

std::string errorOf(Worker::Task Work) {
  auto Started = llvm::cantFail(Worker::start(Work, {{}, LimitInMiB}));
  return toString(Started->take().takeError());
}

TEST(Worker, IsChargedForItsOwnMemory) {
  EXPECT_EQ(errorOf([] { return dwellOn(std::string(OverLimit, 'x')); }),
            "the check took more than its 100 MiB of memory (--memory-limit "
            "sets that)");
}

TEST(Worker, IsNotChargedForItsParentsMemory) {
  const std::string Shared(OverLimit, 'x');
  EXPECT_EQ(errorOf([&] { return dwellOn(Shared); }), "");
}

} // namespace
