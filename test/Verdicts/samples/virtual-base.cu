__global__ void k() {}
struct Op { int threads = 0; };
struct Tuned : virtual Op { Tuned() { threads = 256; } };
struct Runs : virtual Op { void run() {
  k<<<1, threads>>>(); // OK: ok (1, 1, 1) (256, 1, 1) 0
} };
struct Conv : Tuned, Runs {};
int main() { Conv c; c.run(); }
