// RUN: %lint %s | FileCheck %s

#include <memory>
#include <vector>

__global__ void k() {}

class Array {
public:
  explicit Array(std::vector<int> shape);
  size_t size() const { return state->size; }
  int dim(int i) const { return extents[i]; }
  int tile() const { return state->tile; }

private:
  struct State {
    size_t size;
    int tile;
  };
  std::shared_ptr<State> state;
  std::vector<int> extents;
};

// CHECK-DAG: L[[#@LINE+1]]: warning: grid.y exceeds 65,535 when 'a.size()' is 65,536
void bySize(const Array &a) { k<<<dim3(1, a.size()), 32>>>(); }
// CHECK-DAG: L[[#@LINE+1]]: warning: grid.z exceeds 65,535 when 'a.dim(1)' is 65,536
void byExtent(const Array &a) { k<<<dim3(a.dim(0), 1, a.dim(1)), 32>>>(); }
// CHECK-DAG: L[[#@LINE+1]]: undecided: {{.*}} 'a.state->tile', which is set by its class
void byTile(const Array &a) { k<<<1, a.tile()>>>(); }
