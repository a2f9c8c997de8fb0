//===- Conventions.h - What the names of unseen code tell -------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_CALLS_CONVENTIONS_H
#define LAUNCHLINT_LIB_ANALYSIS_CALLS_CONVENTIONS_H

#include "launchlint/Analysis/AnalysisOptions.h"
#include "llvm/Support/GlobPattern.h"

namespace launchlint {

/// The exceptions to the rule that code out of sight is opaque.
class Conventions {
public:
  explicit Conventions(const AnalysisOptions &Options);

  /// `t.size(0)`: its result is an input if its object is one.
  bool isSizeGetter(llvm::StringRef Name) const;
  /// The same of a getter in sight, which returns a field.
  bool isSizeField(llvm::StringRef Getter) const;
  /// `TORCH_CHECK(c)`: it returns only if its condition holds.
  bool isCheck(llvm::StringRef Name) const;

  /// `CHECK_ERROR(c)`: a check that may as well refuse when its condition
  /// holds.
  static bool mayBeInverted(llvm::StringRef Name);
  /// `TORCH_CHECK`, `CV_Assert`: spelled as a macro or an assertion, and so no
  /// setter that takes a flag.
  static bool isAssertion(llvm::StringRef Name);
  /// `SETUP`: spelled as a macro.
  static bool namesMacro(llvm::StringRef Name);
  /// `BLOCK`, `kBlock`: it never changes.
  static bool namesConstant(llvm::StringRef Name);
  /// `thrust::for_each(f)`: it calls what it is given before it returns, and
  /// not later.
  static bool callsAtOnce(llvm::StringRef Name);
  /// `v.resize(n)`: it may change the sizes of its object or its arguments.
  static bool mayResize(llvm::StringRef Name);
  /// `t.squeeze_()`: it may change the sizes of every handle to its object.
  static bool resizesInPlace(llvm::StringRef Name);
  /// `mm_out(out, a, b)`: it gives the tensors that it fills their sizes.
  static bool sizesOutputs(llvm::StringRef Name);
  /// `t.zero_()`: it is called for its effect, and leaves the sizes as they
  /// are.
  static bool keepsSizes(llvm::StringRef Name);
  /// `t.numel()`: the product of the object's other sizes.
  static bool countsElements(llvm::StringRef Name);
  /// `t.contiguous()`: its result has the sizes of its object.
  static bool keepsShape(llvm::StringRef Name);
  /// `context.input(0)`: its result is a part of its object.
  static bool isAccessor(llvm::StringRef Name);
  /// `validate(n)`: it may refuse its arguments and not return.
  static bool mayValidate(llvm::StringRef Name);
  /// `isSupported(p)`: its answer may rest on any size that p leads to.
  static bool mayJudgeSizes(llvm::StringRef Name);
  /// `AT_ERROR("...")`: it may never return.
  static bool mayFail(llvm::StringRef Text);
  /// `cublasSgemm`: a C function of the toolkit, which keeps no pointer, tests
  /// no size for its caller and writes no global.
  static bool isToolkitFunction(llvm::StringRef Name);
  /// `C10_CUDA_KERNEL_LAUNCH_CHECK()`: it reads the last launch's error.
  static bool readsLaunchError(llvm::StringRef Name);

private:
  std::vector<llvm::GlobPattern> SizeGetters, Checks;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_CALLS_CONVENTIONS_H
