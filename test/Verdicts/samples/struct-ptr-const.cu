__global__ void k() {}
struct Opt { const char *name; int *value; };
void parse(const Opt *o, int n);
int main() { int t = 0; const Opt o[] = {{"a", nullptr}, {"t", &t}}; parse(o, 2);
  k<<<1, t>>>(); // OK: undecided, block.x depends on 't', which may be set by 'parse'
}
