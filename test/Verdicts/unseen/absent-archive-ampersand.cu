// operator& of an absent class writes a local.
#include <boost/archive/text_iarchive.hpp> // Absent: `ar & x` loads x
__global__ void k() {}
void run(boost::archive::text_iarchive &ar) {
  int threads = 256;
  ar & threads;
  k<<<1, threads>>>(); // BUG: undecided, block.x depends on 'threads', which may be set by 'ar & threads'
}
