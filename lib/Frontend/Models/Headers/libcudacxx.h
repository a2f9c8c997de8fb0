//===- libcudacxx.h - The configuration of cuda::launch ---------*- C++ -*-===//

namespace cuda {

/// A launcher out of sight finds the sizes by the names of these fields.
struct grid_level {
  dim3 grid;
};
struct block_level {
  dim3 block;
};

inline grid_level grid_dims(long blocks) { return {dim3(blocks)}; }
inline grid_level grid_dims(dim3 blocks) { return {blocks}; }
inline block_level block_dims(long threads) { return {dim3(threads)}; }
inline block_level block_dims(dim3 threads) { return {threads}; }
inline grid_level grid_dims() {
  return {dim3(launchlint::template_argument())};
}
inline block_level block_dims() {
  return {dim3(launchlint::template_argument())};
}
inline launchlint::any distribute(long count) {
  long threads = launchlint::template_argument();
  return launchlint::list(grid_dims((count + threads - 1) / threads),
                          block_dims(threads));
}

inline launchlint::any make_hierarchy(launchlint::any a, launchlint::any b) {
  return launchlint::list(a, b);
}
inline launchlint::any make_config(launchlint::any all) { return all; }
inline launchlint::any make_config(launchlint::any a, launchlint::any b) {
  return launchlint::list(a, b);
}

} // namespace cuda
