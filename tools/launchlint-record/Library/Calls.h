//===- Calls.h - Reads a launch from a call's arguments ---------*- C++ -*-===//

#ifndef LAUNCHLINT_TOOLS_RECORD_LIBRARY_CALLS_H
#define LAUNCHLINT_TOOLS_RECORD_LIBRARY_CALLS_H

#include "Library/CudaABI.h"
#include <optional>

namespace launchlint::record {

enum class CallForm {
  Plain,
  Cooperative,
  Configured,
  KernelNode,
  DriverNode,
  AnyNode,
  Deprecated, ///< A launch that is not recorded, which makes a trace partial.
  Unload,     ///< After this, a kernel's handle may name another kernel.
};

struct WatchedCall {
  cuda::Domain Domain;
  uint32_t Id;
  CallForm Form;
  unsigned NodeArgument;
};

inline constexpr WatchedCall WatchedCalls[] = {
#define NODE(DOMAIN, NAME, ID, FORM, INDEX)                                    \
  {cuda::Domain::DOMAIN, ID, CallForm::FORM, INDEX},
#define CALL(DOMAIN, NAME, ID, FORM) NODE(DOMAIN, NAME, ID, FORM, 0)
#include "Library/Calls.def"
};

/// Null if the call is not watched.
const WatchedCall *findWatchedCall(cuda::Domain Domain, uint32_t Id);

struct Launch : Sizes {
  /// The driver's handle if `HasDriverHandle`, and otherwise the runtime's.
  void *Kernel = nullptr;
  bool HasDriverHandle = false;
  const char *KernelName = nullptr; ///< May be null.
  bool IsGraphNode = false;
  bool IsCooperative = false;
  std::optional<Dim3> Cluster;
};

/// Nothing if the call's arguments name no kernel.
std::optional<Launch> readLaunch(const WatchedCall &Watched,
                                 const cuda::Call &Call);

} // namespace launchlint::record

#endif
