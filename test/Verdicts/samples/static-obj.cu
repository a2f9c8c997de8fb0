__global__ void k() {}
struct Pool { Pool(int t) {
  k<<<1, t>>>(); // BUG: fails (1, 1, 1) (2048, 1, 1) 0
} };
static Pool global(2048);
int main() { Pool local(128); }
