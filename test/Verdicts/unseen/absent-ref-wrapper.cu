// An absent reference wrapper is passed on.
#include <boost/thread.hpp> // Absent: boost::thread and boost::ref
__global__ void k() {}
static void choose(int &t) { t = 256; }
void run() {
  int threads = 0;
  auto r = boost::ref(threads);
  threads = 0;
  boost::thread t(choose, r);
  t.join();
  k<<<1, threads>>>(); // OK: undecided, block.x depends on 'threads', which may be set by 'join' through a kept pointer
}
