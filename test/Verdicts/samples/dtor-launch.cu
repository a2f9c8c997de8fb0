__global__ void k() {}
struct Acc { int rows; explicit Acc(int r) : rows(r) {} ~Acc() {
  k<<<dim3(1, rows), 256>>>(); // OK: ok (1, 16, 1) (256, 1, 1) 0
} };
int main() { Acc a(16); }
