// A detection idiom asks for a member of an absent class.
#include "policy.h" // Absent: struct Policy { static constexpr int threads = 256; };
__global__ void k() {}
#include <type_traits>
template <class T, class = void> struct Threads { static constexpr int value = 0; };
template <class T> struct Threads<T, std::void_t<decltype(T::threads)>> { static constexpr int value = T::threads; };
void run(Policy *p) {
  k<<<1, Threads<Policy>::value>>>(); // OK: undecided, block.x depends on 'Threads<Policy>::value', which depends on a type that is not in sight
}
