// optional::value refuses an unfit size before the launch.
#include <optional>
static __global__ void k() {}
static std::optional<int> fit(int t) { if (t > 1024) return std::nullopt; return t; }
void run(int t) { fit(t).value();
  k<<<1, t>>>(); // OK: ok (1, 1, 1) (t, 1, 1) 0
}
