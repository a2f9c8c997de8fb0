//===- attributes.h - Kernel attributes as annotations ----------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_PRELUDE_HEADERS_ATTRIBUTES_H
#define LAUNCHLINT_LIB_FRONTEND_PRELUDE_HEADERS_ATTRIBUTES_H

// Clang lacks some of these attributes and drops others for the target that the
// host pass assumes. The bare annotation stays when an argument is in error.
#define __LAUNCHLINT_ATTRIBUTE(name, ...)                                      \
  __attribute__((annotate(name), annotate(name, __VA_ARGS__)))
#define __LAUNCHLINT_LIST(...) __VA_ARGS__

#undef __launch_bounds__
#define __launch_bounds__(...)                                                 \
  __LAUNCHLINT_ATTRIBUTE("launchlint.launch_bounds", __VA_ARGS__)

#undef __cluster_dims__
#define __cluster_dims__(...)                                                  \
  __attribute__((annotate("launchlint.cluster_dims"),                          \
                 annotate("launchlint.cluster_dims", ##__VA_ARGS__)))

#undef __block_size__
#define __block_size__(block, ...)                                             \
  __LAUNCHLINT_ATTRIBUTE("launchlint.block_size", __LAUNCHLINT_LIST block)     \
  __VA_OPT__(__LAUNCHLINT_ATTRIBUTE("launchlint.cluster_dims",                 \
                                    __LAUNCHLINT_LIST __VA_ARGS__))

#undef __grid_constant__
#define __grid_constant__
#undef __maxnreg__
#define __maxnreg__(...)

#endif // LAUNCHLINT_LIB_FRONTEND_PRELUDE_HEADERS_ATTRIBUTES_H
