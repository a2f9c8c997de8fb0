// A setter takes a narrow type, which bounds the field.
#include <cstdint>
static __global__ void k() {}
class Op { int rows_ = 1; public: void set(std::uint16_t r); void run(); };
void Op::set(std::uint16_t r) { rows_ = r; }
void Op::run() { if (rows_ > 0)
  k<<<dim3(1, rows_), 32>>>(); // OK: ok (1, rows_ ? r : 1, 1) (32, 1, 1) 0
}
