//===- KernelSettings.h - The attributes set on kernels ---------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_FACTS_KERNELSETTINGS_H
#define LAUNCHLINT_LIB_ANALYSIS_FACTS_KERNELSETTINGS_H

#include "Engine/Component.h"
#include "launchlint/Analysis/LaunchFact.h"
#include <map>

namespace launchlint {

/// Follows cudaFuncSetAttribute through one entry point.
class KernelSettings : Component {
public:
  using Component::Component;

  /// What cudaFuncSetAttribute has set for a kernel, kept as objects so that
  /// branches and loops treat it as any other memory.
  struct Settings {
    Value SharedLimit, NonPortable;
    std::vector<Location> OptIns;
  };

  Settings &settingsOf(const KernelFact *K);
  /// Requests \p Bytes of dynamic shared memory. Returns when that is granted.
  const Term *optIn(Value Kernel, Value Bytes, clang::SourceLocation Site);
  void allowLargeClusters(Value Kernel, Value Allowed);

private:
  void set(Value Kernel, const Term *When, Value Settings::*Setting,
           llvm::function_ref<const Term *(const KernelFact *, const Term *Old)>
               New);

  std::map<const KernelFact *, Settings> CurrentSettings;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_FACTS_KERNELSETTINGS_H
