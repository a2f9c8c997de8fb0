//===- FixDriver.cpp - Runs a program of test/Fix/Inputs/kernels ----------===//
//
// `PROGRAM 37x300 1x1` calls run_program with each pair of sizes, and prints a
// line for each: `@right DIGEST`, `@wrong DIGEST` or `@failed ERROR`.
// `PROGRAM --time 37x300` prints `@time MICROSECONDS` for the launcher alone.
//
//===----------------------------------------------------------------------===//

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cuda_runtime.h>
#include <functional>
#include <string_view>
#include <vector>

void run_program(int, int);

namespace {

struct Run {
  std::vector<void *> Allocations;
  std::vector<cudaEvent_t> Marks;
  cudaError_t Error = cudaSuccess;
  uint64_t Random = 1;
  uint64_t Digest = 0;
  long Wrong = 0;
  bool HasLaunched = false;
};

} // namespace

constexpr size_t WarmUps = 10, TimedCalls = 41;

static Run Current;
static bool IsTimed;

static void note(cudaError_t Error) {
  if (Current.Error == cudaSuccess)
    Current.Error = Error;
}

/// A GPU that cannot be used must not pass for a launch that was refused.
static void require(cudaError_t Error) {
  if (Error == cudaSuccess)
    return;
  printf("@broken %s\n", cudaGetErrorName(Error));
  exit(2);
}

void *copyToDevice(const void *Host, size_t Bytes) {
  void *Device = nullptr;
  require(cudaMalloc(&Device, Bytes));
  require(cudaMemcpy(Device, Host, Bytes, cudaMemcpyHostToDevice));
  Current.Allocations.push_back(Device);
  return Device;
}

void copyToHost(void *Host, const void *Device, size_t Bytes) {
  note(cudaMemcpy(Host, Device, Bytes, cudaMemcpyDeviceToHost));
}

unsigned nextRandom() {
  Current.Random = Current.Random * 6364136223846793005u + 1442695040888963407u;
  return Current.Random >> 33;
}

void recordOutput(const void *Host, size_t Bytes, long WrongElements) {
  const std::string_view Output(static_cast<const char *>(Host), Bytes);
  Current.Digest = Current.Digest * 31 + std::hash<std::string_view>()(Output);
  Current.Wrong += WrongElements;
}

static float medianMicroseconds() {
  std::vector<float> Times(TimedCalls);
  for (size_t I = 0; I < TimedCalls; ++I)
    require(cudaEventElapsedTime(&Times[I], Current.Marks[WarmUps + I],
                                 Current.Marks[WarmUps + I + 1]));
  std::sort(Times.begin(), Times.end());
  return 1000 * Times[TimedCalls / 2];
}

bool again() {
  note(cudaGetLastError());
  if (!IsTimed) {
    note(cudaDeviceSynchronize());
    return Current.HasLaunched = !Current.HasLaunched;
  }
  require(cudaEventCreate(&Current.Marks.emplace_back()));
  require(cudaEventRecord(Current.Marks.back()));
  if (Current.Marks.size() <= WarmUps + TimedCalls)
    return true;
  require(cudaDeviceSynchronize());
  require(Current.Error);
  printf("@time %.2f\n", medianMicroseconds());
  exit(0);
}

int main(int Count, char **Arguments) {
  setvbuf(stdout, nullptr, _IOLBF, 0);
  IsTimed = Count > 1 && std::string_view(Arguments[1]) == "--time";
  for (int I = 1 + IsTimed; I < Count; ++I) {
    int First, Second;
    if (sscanf(Arguments[I], "%dx%d", &First, &Second) != 2)
      return 2;
    Current = Run();
    run_program(First, Second);
    if (Current.Error != cudaSuccess)
      printf("@failed %s\n", cudaGetErrorName(Current.Error));
    else
      printf("@%s %016llx\n", Current.Wrong ? "wrong" : "right",
             static_cast<unsigned long long>(Current.Digest));
    for (void *Each : Current.Allocations)
      cudaFree(Each);
  }
}
