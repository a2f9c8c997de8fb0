//===- KernelSettings.h - The attributes set on kernels ---------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_RECORDING_KERNELSETTINGS_H
#define LAUNCHLINT_LIB_ANALYSIS_RECORDING_KERNELSETTINGS_H

#include "Export/ExternalCalls.h"
#include "launchlint/Facts/UnitFacts.h"
#include <map>

namespace launchlint {

struct KernelSettingsNeeds {
  ExternalCalls &Outside;
};

/// Follows cudaFuncSetAttribute through one entry point. What it sets holds on
/// the current device alone.
class KernelSettings : Component<WalkState, KernelSettingsNeeds> {
public:
  using Component::Component;

  const Term *device();
  void setDevice(const Term *Device);
  /// Whether the entry point may have chosen another device than its caller
  /// had.
  bool hasChosenDevice() {
    return device() != deviceCell()->Target->Initial->Scalar;
  }
  /// Makes the attributes that \p Other has set those of the current state.
  void takeOver(const State &Other);
  /// Undoes what was set on the current device.
  void reset();

  /// The dynamic bytes that \p K may take on the current device, in a launch
  /// with the `cudaSharedMemoryMode` \p Mode, which may be null.
  const Term *sharedLimit(const KernelFact *K, const Term *Mode = nullptr);
  /// Whether \p K may have large clusters there.
  const Term *allowsLargeClusters(const KernelFact *K) {
    return get(settingsOf(K).NonPortable);
  }
  /// The cluster that \p K was set to require there. Null if no code asks for
  /// one.
  std::array<const Term *, 3> requiredCluster(const KernelFact *K);
  /// Where its latest request for shared memory is.
  std::vector<Location> &optIns(const KernelFact *K) {
    return settingsOf(K).OptIns;
  }

  /// Requests \p Bytes of dynamic shared memory for one kernel, in the runs
  /// where \p When holds. Returns when that is granted.
  const Term *optIn(Value Kernel, const Term *When, Value Bytes,
                    clang::SourceLocation Site);
  void setSharedMode(Value Kernel, Value Mode, clang::SourceLocation Site);
  void allowLargeClusters(Value Kernel, Value Allowed);
  void requireCluster(Value Kernel, unsigned Axis, Value Blocks);

private:
  /// One attribute of one kernel. These are places, so that branches and loops
  /// treat them as any other memory.
  struct Setting {
    Value Device;    ///< On which it was last set.
    Value There;     ///< Its value on that device.
    Value Elsewhere; ///< Its value on the others.
  };

  struct Settings {
    Setting SharedLimit, SharedMode, NonPortable;
    Setting Width, Height, Depth; ///< Empty unless mayRequireClusters.
    std::vector<Location> OptIns;

    llvm::SmallVector<Setting, 6> all() const;
  };

  Value cell(const Term *Initial, llvm::StringRef Name);
  const Term *read(Value Cell) {
    return Values.scalar(Mem.load(Cell), IntType);
  }
  Value deviceCell();
  bool mayRequireClusters();
  Settings &settingsOf(const KernelFact *K);
  const Term *limitInMode(const KernelFact *K, const Term *Mode,
                          const Term *ByDefault);
  const Term *get(const Setting &S);
  void set(Value Kernel, const Term *When, Setting Settings::*Which,
           const Term *New);

  Value CurrentDevice;
  std::optional<bool> MayRequireClusters;
  std::map<const KernelFact *, Settings> CurrentSettings;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_RECORDING_KERNELSETTINGS_H
