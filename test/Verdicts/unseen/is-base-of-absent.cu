// A standard trait is asked about two absent classes.
#include "nodes.h" // Absent: struct Node {}; struct Leaf : Node {};
__global__ void k() {}
#include <type_traits>
void run(Leaf *l, Node *n) {
  if constexpr (std::is_base_of_v<Node, Leaf>)
    k<<<1, 2048>>>(); // BUG: undecided, no run was found that gets here, but some code did not resolve
}
