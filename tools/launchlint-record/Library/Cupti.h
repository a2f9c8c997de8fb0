//===- Cupti.h - Finds CUPTI and subscribes to its callbacks ----*- C++ -*-===//

#ifndef LAUNCHLINT_TOOLS_RECORD_LIBRARY_CUPTI_H
#define LAUNCHLINT_TOOLS_RECORD_LIBRARY_CUPTI_H

#include "Library/CudaABI.h"

namespace launchlint::record {

class Subscription {
public:
  using Callback = void(void *Unused, cuda::Domain Domain, uint32_t Id,
                        const void *Data);

  /// Has `OnCall` told of each watched call, and of a fatal error in CUPTI.
  /// Throws std::runtime_error with the reason if that cannot be done.
  explicit Subscription(Callback *OnCall);

  /// False if something else in the process has shut CUPTI down.
  bool isActive() const;

private:
  template <typename... Arguments>
  int call(const char *Name, Arguments... Values) const;
  void check(int Result) const;

  void *Library;
  void *Subscriber = nullptr;
};

} // namespace launchlint::record

#endif
