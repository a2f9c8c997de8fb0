__global__ void k() {}
struct Base { int t; Base() { t = pick(); } virtual int pick() { return 256; } virtual ~Base() {} };
struct Big : Base { int pick() override { return 2048; } };
int main() { Base *p = new Big;
  k<<<1, p->t>>>(); // OK: ok (1, 1, 1) (256, 1, 1) 0
}
