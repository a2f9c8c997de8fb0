// A declared function keeps a const listener and calls it later.
// Elsewhere: poll() calls each subscribed listener
__global__ void k() {}
struct Listener { int *out; void fire() const { *out = 256; } };
void subscribe(const Listener &);
void poll();
void run() {
  int threads;
  Listener l{&threads};
  subscribe(l);
  threads = 0;
  poll();
  k<<<1, threads>>>(); // OK: undecided, block.x depends on 'threads', which may be set by 'poll' through a kept pointer
}
