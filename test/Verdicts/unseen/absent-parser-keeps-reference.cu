// An absent parser keeps a reference and writes later.
#include <CLI/CLI.hpp> // Absent: add_option keeps the variable, and parse sets it
__global__ void k() {}
int main(int argc, char **argv) {
  CLI::App app;
  int threads;
  app.add_option("-t", threads);
  threads = 256;
  app.parse(argc, argv);
  k<<<1, threads>>>(); // BUG: undecided, block.x depends on 'threads', which may be set by 'parse' through a kept pointer
}
