// A braceless unseen loop macro accumulates.
#include <boost/foreach.hpp> // Absent: BOOST_FOREACH
__global__ void k() {}
void run() {
  int p, parts[3] = {1, 1, 1}, threads = 1026;
  BOOST_FOREACH(p, parts) threads -= 1;
  k<<<1, threads>>>(); // OK: undecided, block.x depends on 'BOOST_FOREACH(p, parts)', which is computed by code out of sight
}
