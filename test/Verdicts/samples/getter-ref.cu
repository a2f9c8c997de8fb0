__global__ void k() {}
struct Cfg { int &threads(); void autotune(); };
void run(Cfg &c) { int &t = c.threads(); t = 0; c.autotune();
  k<<<1, t>>>(); // OK: undecided, block.x depends on a value, which may be set by 'autotune'
}
