// A lambda that captures *this writes only its copy.
static __global__ void k() {}
struct Op { int t = 256; void run() { auto f = [*this]() mutable { t = 2048; }; f();
  k<<<1, t>>>(); // OK: ok (1, 1, 1) (256, 1, 1) 0
} };
int main() { Op o; o.run(); }
