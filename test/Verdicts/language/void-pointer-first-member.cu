// A struct is written through a void pointer to its first member.
static __global__ void k() {}
struct Cfg { int t; int g; };
static void set(void *p) { *static_cast<int *>(p) = 256; }
int main() { Cfg c{0, 1}; set(&c);
  k<<<c.g, c.t>>>(); // OK: undecided, grid.x depends on a value, which is read as another type
}
