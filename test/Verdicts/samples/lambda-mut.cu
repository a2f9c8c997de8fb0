__global__ void k() {}
int main() { auto next = [t = 256]() mutable { return t *= 2; }; auto copy = next; next(); next();
  k<<<1, copy()>>>(); // OK: ok (1, 1, 1) (512, 1, 1) 0
}
