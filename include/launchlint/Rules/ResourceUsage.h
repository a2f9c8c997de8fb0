//===- ResourceUsage.h - The figures that ptxas prints ----------*- C++ -*-===//

#ifndef LAUNCHLINT_RULES_RESOURCEUSAGE_H
#define LAUNCHLINT_RULES_RESOURCEUSAGE_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>

namespace launchlint {

struct Trace;

struct KernelResources {
  int64_t Registers = 0;
  int64_t StaticSharedBytes = 0;
  /// False when several figures could be the kernel's, as when two files have
  /// static kernels of one name. The least of each is given then, which can
  /// show that a launch fails but not that it passes.
  bool Exact = true;
  int64_t Barriers = 0; ///< 0 too if the log does not say.
  /// The most among the figures for one target, if it has several.
  int64_t MostRegisters = 0;

  friend bool operator==(const KernelResources &A, const KernelResources &B) {
    return A.Registers == B.Registers &&
           A.StaticSharedBytes == B.StaticSharedBytes && A.Exact == B.Exact &&
           A.Barriers == B.Barriers;
  }
};

/// \p Symbol without the `__nv_static_<length>_<id of the file>_` that nvcc
/// puts before a static kernel's with `-rdc`.
llvm::StringRef withoutFilePrefix(llvm::StringRef Symbol);

/// A name on which Clang and nvcc agree. Their manglings of static functions
/// and anonymous namespaces differ in ways that demangling drops.
std::string portableName(llvm::StringRef Symbol);

/// A build log of `nvcc --resource-usage` or `-Xptxas -v`, or the output of
/// `cuobjdump -res-usage`.
class ResourceUsage {
public:
  /// Fails if \p Log has no figures for any kernel.
  static llvm::Expected<ResourceUsage> parse(llvm::StringRef Log);
  /// The registers in a compiled \p Object, as the cuobjdump on the path
  /// reads them. Null if it cannot.
  static std::shared_ptr<const ResourceUsage>
  readObject(llvm::StringRef Object);

  /// The figures that the driver gave in a recorded run. Null if it has none.
  static std::shared_ptr<const ResourceUsage> fromTrace(const Trace &Recorded);

  /// Whether the code may have changed since, so that they support no error.
  bool mayBeStale() const { return MayBeStale; }

  /// The figures for the kernel that Clang mangles as \p MangledName, in the
  /// machine code that a GPU of \p Capability (90 for sm_90) would run.
  /// Capability 0 stands for the profile "any" and gets the least of each
  /// figure over all targets.
  std::optional<KernelResources> lookup(llvm::StringRef MangledName,
                                        unsigned Capability) const;

  friend bool operator==(const ResourceUsage &A, const ResourceUsage &B) {
    return A.Compiled == B.Compiled && A.Linked == B.Linked;
  }

private:
  class Parser;

  /// By demangled name, then by capability, which is 0 if the log gives none.
  using Table = std::map<std::string, std::map<unsigned, KernelResources>>;
  bool MayBeStale = false;
  Table Compiled; ///< From ptxas.
  Table Linked;   ///< From nvlink or the binary, with what the callees need.
};

} // namespace launchlint

#endif // LAUNCHLINT_RULES_RESOURCEUSAGE_H
