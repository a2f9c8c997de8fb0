// Two instances of an absent template are different types.
#include "vec.h" // Absent: template <class T, int N> struct Vec;
__global__ void k() {}
#include <type_traits>
template <class T> void go() {
  k<<<1, std::is_same_v<T, Vec<float, 4>> ? 2048 : 256>>>(); // OK: undecided, the number of threads depends on 'std::is_same_v<T, Vec<float, 4>>', which depends on a type that is not in sight
}
void run() { go<Vec<float, 2>>(); }
