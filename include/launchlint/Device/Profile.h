//===- Profile.h - Launch limits of each GPU --------------------*- C++ -*-===//

#ifndef LAUNCHLINT_DEVICE_PROFILE_H
#define LAUNCHLINT_DEVICE_PROFILE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace launchlint {

/// The limits of one compute capability.
struct Profile {
  std::string Name; ///< "sm_90", or "any".
  /// 90 for compute capability 9.0, and 0 for "any".
  unsigned Capability = 0;
  int64_t MaxThreads = 0;
  std::array<int64_t, 3> MaxBlock = {};
  std::array<int64_t, 3> MaxGrid = {};
  int64_t SharedDefault = 0; ///< Bytes a block, without an opt-in.
  int64_t SharedOptIn = 0;   ///< Bytes a block, at most.
  int64_t RegistersPerBlock = 0;
  int64_t PortableCluster = 0; ///< Blocks a cluster; 0 without clusters.
  int64_t ThreadsPerSM = 0;
  int64_t BlocksPerSM = 0;
  int64_t SharedPerSM = 0;
  int64_t RegistersPerSM = 0;
  /// Bytes a block in the oversized mode. Without one, the same as SharedOptIn.
  int64_t SharedOversized = 0;

  bool isAny() const { return Capability == 0; }
};

/// Every compute capability, oldest first, and then "any".
llvm::ArrayRef<Profile> allProfiles();

/// Each limit at its most generous since sm_50.
const Profile &anyProfile();

/// The least value of \p Limit among the GPUs that \p P stands for.
int64_t leastOf(const Profile &P, int64_t Profile::*Limit);

/// Looks up "sm_86", "86", "8.6", "compute_86", "sm_90a", "lto_90", "86-real",
/// "8.6+PTX" or "any". The driver resolves "native" first, since that takes a
/// GPU.
llvm::Expected<const Profile *> findProfile(llvm::StringRef Name);

/// The names of the profiles that can run PTX for the target \p Name. A name
/// that is not known stands for itself.
std::vector<std::string> targetsOfPTX(llvm::StringRef Name);

/// Of those, the oldest that accepts every launch that another of them does.
std::string roomiestTargetOfPTX(llvm::StringRef Name);

} // namespace launchlint

#endif // LAUNCHLINT_DEVICE_PROFILE_H
