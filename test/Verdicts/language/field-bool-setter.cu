// A setter takes a bool, which bounds the field.
static __global__ void k() {}
class Op { int wide_ = 0; public: void set(bool w); void run(); };
void Op::set(bool w) { wide_ = w; }
void Op::run() {
  k<<<1, 256 + 256 * wide_>>>(); // OK: ok (1, 1, 1) ((wide_ && w) * 256 + 256, 1, 1) 0
}
