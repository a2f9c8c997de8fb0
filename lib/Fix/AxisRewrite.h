//===- AxisRewrite.h - Lets a kernel outgrow one axis -----------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FIX_AXISREWRITE_H
#define LAUNCHLINT_LIB_FIX_AXISREWRITE_H

#include "Editor.h"
#include "KernelBody.h"

namespace launchlint {

/// What the fixes share that launch fewer blocks on an axis than the kernel
/// takes it to have.
class AxisRewrite {
public:
  AxisRewrite(Workbench &W, const KernelUses &Kernel, const KernelBody &Body,
              const OffendingSize &Size);

  /// Whether Reads has all that the kernel reads of the axis, and parameters
  /// can be added.
  bool isPossible() const { return IsPossible; }

protected:
  /// A name for the kernel: \p Stem and the letter of the axis.
  std::string newName(llvm::StringRef Stem);
  /// Adds \p Declaration to the kernel's parameters, wherever they are listed.
  void addParameter(const llvm::Twine &Declaration);

  /// How many blocks one launch asks for on the axis.
  struct Count {
    std::string Value;            ///< It can be evaluated again.
    std::string Declaration = ""; ///< What must come first, if anything.
    std::string Grid = "";        ///< The dim3 that Value is a field of.
    bool IsUnsigned = false;
    bool IsSmall = false; ///< It is a number within the limit.
  };
  Count countOf(const LaunchText &L);
  /// The same of the code \p Size, an argument of a dim3 in \p L's function.
  Count countOf(const LaunchText &L, TokenRange Size);
  /// Code for the lesser of \p Value and the limit.
  std::string clamp(const Code &Host, const llvm::Twine &Value,
                    bool IsUnsigned);
  /// Makes \p L, which asks for \p Old, ask for \p New.
  void setCount(const LaunchText &L, const Count &Old, llvm::StringRef New);

  Workbench &W;
  const KernelUses &Kernel;
  const KernelBody &Body;
  const Code &C; ///< Of the kernel.
  const unsigned Axis;
  const std::string Letter;
  const int64_t Limit;
  Editor Edit;
  llvm::SmallVector<size_t>
      Reads; ///< Each `blockIdx` or `gridDim` of the axis.
  llvm::SmallVector<TokenRange> Parameters;

private:
  bool IsPossible;
};

// Each gives nothing if it does not suit the kernel.
std::optional<Fix> makeStrideLoop(Workbench &W, const KernelUses &Kernel,
                                  const KernelBody &Body,
                                  const OffendingSize &Size);
std::optional<Fix> makeChunks(Workbench &W, const KernelUses &Kernel,
                              const KernelBody &Body,
                              const OffendingSize &Size);
std::optional<Fix> makeExchange(Workbench &W, const KernelUses &Kernel,
                                const KernelBody &Body, unsigned Axis);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FIX_AXISREWRITE_H
