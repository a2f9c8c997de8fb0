//===- KernelBody.h - What a kernel reads of the grid -----------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FIX_KERNELBODY_H
#define LAUNCHLINT_LIB_FIX_KERNELBODY_H

#include "KernelUses.h"

namespace launchlint {

/// Follows the names in a kernel to the functions and macros of its unit. It
/// goes by names alone, so it errs towards "may".
class KernelBody {
public:
  KernelBody(Workbench &W, const KernelUses &Kernel);

  /// A `blockIdx.y` or a `gridDim.y`.
  struct Read {
    const Code *In;
    size_t At;
    unsigned Axis;
    bool IsInHelper;
    bool IsShared; ///< Its helper serves other code too.
  };
  std::vector<Read> Reads;
  /// There may be others, as in a macro that is out of sight.
  bool HasHiddenReads = false;
  bool HasHiddenReturn = false; ///< In a macro.
  bool UsesSharedMemory = false;

  /// Whether the threads of a block may wait for each other in \p Range, a part
  /// of the kernel's body.
  bool cooperatesIn(TokenRange Range) const;
  /// Whether a macro in \p Range may begin a loop.
  bool hidesLoopIn(TokenRange Range) const;
  /// Whether \p Range may change the variable \p Name, be it through a call.
  bool mayChange(llvm::StringRef Name, TokenRange Range) const;

private:
  using Helpers =
      llvm::SetVector<std::pair<const IndexedFile *, const Entity *>>;
  Helpers helpersOf(TokenRange Range) const;
  void addReads(const Code &C, TokenRange Range, bool IsInHelper,
                bool IsShared);
  bool addReadsOf(const IndexedFile &File, const Entity &Helper, bool IsShared);
  bool servesOthers(const Entity &Helper, const Helpers &Own,
                    unsigned Depth) const;
  bool mayChangeArguments(size_t Callee) const;
  bool isKernel(const Place &At) const;

  Workbench &W;
  const KernelUses &Kernel;
  Repository &R;
  FileSet Unit;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FIX_KERNELBODY_H
