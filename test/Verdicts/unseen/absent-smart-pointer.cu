// An absent smart pointer owns a known object.
#include <boost/shared_ptr.hpp> // Absent: boost::shared_ptr
__global__ void k() {}
struct Plan { int threads = 0; };
void run() {
  Plan *raw = new Plan;
  boost::shared_ptr<Plan> p(raw);
  raw->threads = 0;
  p->threads = 256;
  k<<<1, raw->threads>>>(); // OK: undecided, block.x depends on 'threads', which may be written through another pointer
}
