//===- NarrowResults.h - What a kernel computes in 32 bits ------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_INDEXING_NARROWRESULTS_H
#define LAUNCHLINT_LIB_ANALYSIS_INDEXING_NARROWRESULTS_H

#include "DeviceValue.h"
#include "launchlint/Facts/KernelIndexing.h"
#include "clang/AST/Expr.h"

namespace launchlint {

/// A number that must fit 32 bits.
struct NarrowResult {
  const Term *Value;
  bool IsSigned;
  /// How many sizes of the data are multiplied in it.
  int Degree;
  clang::SourceLocation Where = {}; ///< Invalid if no operator made it.
  bool IsProduct = false;           ///< It is one as it is written.
  bool IsWidened = false;
  /// See NarrowOffset.
  llvm::SmallVector<clang::SourceRange, 1> Operands = {}, Types = {};
};

/// Whoever takes the type of an index as a template's parameter chooses it by
/// the size, and most often in a way that is not followed.
bool isChosenByTemplate(clang::QualType T);

/// The terms of a kernel do not overflow. This follows the types beside them,
/// and sets the Width and the Narrow of each value.
class NarrowResults {
public:
  explicit NarrowResults(const KernelIndexing &Kernel) : Kernel(Kernel) {}

  /// \p Result is `A Opcode B`, where \p Left is the code for A.
  void combine(DeviceValue &Result, clang::BinaryOperatorKind Opcode,
               const DeviceValue &A, const DeviceValue &B,
               const clang::Expr *Left, clang::SourceLocation Where);
  void convert(DeviceValue &Integer, Arithmetic To);
  /// \p Value is given to \p Variable, whose type it already has.
  void store(DeviceValue &Value, const clang::VarDecl *Variable);

  /// Either may be null.
  static const NarrowResult *larger(const NarrowResult *A,
                                    const NarrowResult *B) {
    return !A || (B && B->Degree >= A->Degree) ? B : A;
  }

private:
  int degreeOf(const Term *T);
  const NarrowResult *keep(NarrowResult R) {
    return &Kept.emplace_back(std::move(R));
  }
  const NarrowResult *widened(const NarrowResult *R);

  const KernelIndexing &Kernel;
  std::deque<NarrowResult> Kept;
  llvm::DenseMap<const Term *, int> Degrees;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_INDEXING_NARROWRESULTS_H
