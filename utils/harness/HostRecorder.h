//===- HostRecorder.h - Runs generated programs on the host -----*- C++ -*-===//

#ifndef LAUNCHLINT_UTILS_HARNESS_HOSTRECORDER_H
#define LAUNCHLINT_UTILS_HARNESS_HOSTRECORDER_H

// Arithmetic that gives C++'s own results and notes on the side where it
// overflows, since launchlint's `ok` says nothing of such runs.

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <limits>
#include <map>
#include <memory>
#include <mutex>
#include <numeric>
#include <optional>
#include <stdexcept>
#include <sys/wait.h>
#include <thread>
#include <tuple>
#include <type_traits>
#include <unistd.h>
#include <utility>
#include <vector>

namespace recorder {

__extension__ using Wide = __int128;
using Kernel = void (*)();

constexpr int StepsPerCall = 200;
constexpr int MaxOptIn = 227 * 1024;

struct State {
  bool Overflowed = false;
  bool NegativeBecameUnsigned = false;
  /// Static initialisers have no limit: those of all programs run together.
  int StepsLeft = std::numeric_limits<int>::max();
  /// The calls and loop turns that lead here.
  std::vector<long> Path;
  int Device = 0;
  std::map<std::pair<int, Kernel>, int> SharedOptIns;
};
inline State Run;

[[noreturn]] inline void leave() {
  std::fflush(stdout);
  _exit(0);
}

/// Ends a run that has met undefined behaviour or has gone on too long. An
/// exception would run destructors, which may launch.
[[noreturn]] inline void stop() {
  std::puts("stop");
  leave();
}

inline void step() {
  if (--Run.StepsLeft < 0)
    stop();
}

struct Step {
  explicit Step(long Which) {
    step();
    Run.Path.push_back(Which);
  }
  ~Step() { Run.Path.pop_back(); }
};

template <typename T> bool fits(Wide Value) {
  return Value >= std::numeric_limits<T>::min() &&
         Value <= std::numeric_limits<T>::max();
}

/// The integer \p Value as a \p T.
template <typename T> T narrow(Wide Value) {
  if (Value < 0 && std::is_unsigned_v<T> && fits<std::make_signed_t<T>>(Value))
    Run.NegativeBecameUnsigned = true;
  else if (!fits<T>(Value))
    Run.Overflowed = true;
  return static_cast<T>(Value);
}

template <typename T, typename From> T to(From Value) {
  if constexpr (std::is_floating_point_v<T>) {
    return static_cast<T>(Value);
  } else if constexpr (std::is_floating_point_v<From>) {
    if (!(std::fabs(Value) < 1e30) || !fits<T>(static_cast<Wide>(Value)))
      stop();
    return static_cast<T>(Value);
  } else {
    return narrow<T>(Value);
  }
}

template <typename T, typename From> void set(T &Target, From Value) {
  Target = to<T>(Value);
}

inline Wide exactly(char Op, Wide A, Wide B) {
  Wide Product = 0;
  switch (Op) {
  case '+':
    return A + B;
  case '-':
    return A - B;
  case '*':
    if (__builtin_mul_overflow(A, B, &Product))
      stop();
    return Product;
  case '&':
    return A & B;
  case '|':
    return A | B;
  case '<':
  case '>':
    if (B < 0 || B > 30 || (A < 0 && Op == '<'))
      stop();
    return Op == '<' ? A << B : A >> B;
  default:
    if (B == 0)
      stop();
    return Op == '/' ? A / B : A % B;
  }
}

template <typename T> T inType(char Op, Wide A, Wide B) {
  Wide Result = exactly(Op, A, B);
  if (std::is_signed_v<T> && !fits<T>(Result))
    stop();
  return narrow<T>(Result);
}

template <typename A, typename B> auto binary(char Op, A Left, B Right) {
  using T = decltype(Left + Right);
  return inType<T>(Op, to<T>(Left), to<T>(Right));
}

template <typename A, typename B> auto shift(char Op, A Left, B Right) {
  return inType<decltype(+Left)>(Op, Left, Right);
}

} // namespace recorder

// NOLINTBEGIN(readability-identifier-naming)
struct dim3 {
  unsigned x, y, z;
  dim3(unsigned X = 1, unsigned Y = 1, unsigned Z = 1) : x(X), y(Y), z(Z) {}
};

enum cudaFuncAttribute { cudaFuncAttributeMaxDynamicSharedMemorySize };

enum cudaError_t { cudaSuccess, cudaErrorInvalidValue };

template <typename... Ts>
cudaError_t cudaFuncSetAttribute(void (*K)(Ts...), cudaFuncAttribute,
                                 int Bytes) {
  using namespace recorder;
  if (Bytes < 0 || Bytes > MaxOptIn)
    return cudaErrorInvalidValue;
  Run.SharedOptIns[{Run.Device, reinterpret_cast<Kernel>(K)}] = Bytes;
  return cudaSuccess;
}

inline void cudaSetDevice(int Device) { recorder::Run.Device = Device; }
// NOLINTEND(readability-identifier-naming)

namespace recorder {

inline void launch(int Line, Kernel K, dim3 Grid, dim3 Block, size_t Bytes = 0,
                   size_t Work = 0) {
  unsigned Shared = to<unsigned>(Bytes);
  std::printf("%d %zu %d %d %d %u %u %u %u %u %u %u", Line, Work,
              Run.Overflowed, Run.NegativeBecameUnsigned,
              Run.SharedOptIns[{Run.Device, K}], Grid.x, Grid.y, Grid.z,
              Block.x, Block.y, Block.z, Shared);
  for (long Which : Run.Path)
    std::printf(" %ld", Which);
  std::printf("\n");
}

/// Calls one of a program's entry points with these inputs.
using Driver = void (*)(long Entry, const long *Inputs);

inline long readNumber() {
  long Number = 0;
  if (std::scanf("%ld", &Number) != 1)
    leave();
  return Number;
}

inline std::vector<long> readList() {
  std::vector<long> List(readNumber());
  std::generate(List.begin(), List.end(), readNumber);
  return List;
}

[[noreturn]] inline void
makeCalls(Driver Program, bool HasState,
          const std::vector<std::vector<long>> &Calls) {
  // A loop that counts no steps must not hang the test.
  alarm(60);
  for (const std::vector<long> &Call : Calls) {
    std::puts("call");
    Run.StepsLeft = StepsPerCall;
    // With state, an overflow may have spoilt a value that later calls read.
    if (!HasState)
      Run.Overflowed = Run.NegativeBecameUnsigned = false;
    try {
      Program(Call.front(), Call.data() + 1);
    } catch (const std::runtime_error &) {
      // Only a check that a fix has added throws this.
      stop();
    } catch (...) {
      // A caller may catch a refusal and carry on.
    }
  }
  leave();
}

/// Reads requests: a program, whether it has state, a number of calls, and for
/// each call a counted list of the entry point and its inputs. Each runs in a
/// process of its own, so that it starts from the state that the static
/// initialisers left. Their launches, and then each request's, are followed by
/// "end" or "crash".
[[noreturn]] inline void serve(const std::vector<Driver> &Programs) {
  for (int Status = 0;;) {
    std::puts(WIFEXITED(Status) ? "end" : "crash");
    std::fflush(stdout);
    Driver Program = Programs.at(readNumber());
    bool HasState = readNumber() != 0;
    std::vector<std::vector<long>> Calls(readNumber());
    std::generate(Calls.begin(), Calls.end(), readList);
    pid_t Child = fork();
    if (Child == 0)
      makeCalls(Program, HasState, Calls);
    if (Child < 0 || waitpid(Child, &Status, 0) < 0)
      std::abort();
  }
}

} // namespace recorder

#endif // LAUNCHLINT_UTILS_HARNESS_HOSTRECORDER_H
