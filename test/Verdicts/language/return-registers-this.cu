// A returned object registers its address with its owner.
static __global__ void k() {}
struct Node { int t = 0; explicit Node(Node *&slot) { slot = this; } Node(const Node &) = delete; };
static Node make(Node *&slot) { return Node(slot); }
int main() { Node *last = nullptr; Node n = make(last); last->t = 256;
  k<<<1, n.t>>>(); // OK: ok (1, 1, 1) (256, 1, 1) 0
}
