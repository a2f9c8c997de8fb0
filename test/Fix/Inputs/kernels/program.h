// What the programs here share. utils/harness/FixDriver.cpp has the other half.
#pragma once
#include <cmath>
#include <cstddef>
#include <type_traits>
#include <vector>

// Each program defines this, and names the sizes as its launcher does.
void run_program(int, int);

// A copy that lasts until run_program returns.
void *copyToDevice(const void *host, size_t bytes);
void copyToHost(void *host, const void *device, size_t bytes);
unsigned nextRandom();
// The condition of the loop around a launcher: true once, unless it is timed.
bool again();
void recordOutput(const void *host, size_t bytes, long wrongElements);

template <typename T> T *upload(const std::vector<T> &host) {
  return static_cast<T *>(copyToDevice(host.data(), host.size() * sizeof(T)));
}

template <typename T> T *zeros(long count) {
  return upload(std::vector<T>(count));
}

// Integers below `range`, or reals from 0.5 to 1.5.
template <typename T> std::vector<T> randoms(long count, unsigned range = 9973) {
  std::vector<T> values(count);
  for (T &value : values) {
    value = static_cast<T>(nextRandom() % range);
    if (std::is_floating_point<T>::value)
      value = value / range + 0.5;
  }
  return values;
}

template <typename T> void expect(const T *device, const std::vector<T> &want) {
  std::vector<T> got(want.size());
  copyToHost(got.data(), device, got.size() * sizeof(T));
  const double tolerance = std::is_floating_point<T>::value ? 1e-4 : 0;
  long wrong = 0;
  for (size_t i = 0; i < got.size(); ++i)
    wrong += !(std::fabs(double(got[i]) - double(want[i])) <=
               tolerance * std::fabs(double(want[i])));
  recordOutput(got.data(), got.size() * sizeof(T), wrong);
}
