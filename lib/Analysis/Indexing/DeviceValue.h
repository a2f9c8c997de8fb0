//===- DeviceValue.h - A value in a kernel ----------------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_INDEXING_DEVICEVALUE_H
#define LAUNCHLINT_LIB_ANALYSIS_INDEXING_DEVICEVALUE_H

#include "launchlint/Symbolic/Term.h"
#include "clang/AST/Decl.h"

namespace launchlint {

struct NarrowResult;

/// A value of one thread. An lvalue is a pointer to its object.
struct DeviceValue {
  enum Kind {
    Lost, ///< Could be anything.
    Data, ///< Comes from the memory that the kernel works on.
    Integer,
    Builtin,  ///< `threadIdx` or one of its like.
    Argument, ///< A parameter of the kernel of class type, or a part of it.
    // The rest are pointers.
    Variable,
    Private, ///< Into a local array or struct, whose contents are not kept.
    Shared,
    Global,
  };

  Kind What = Lost;
  /// The Integer, the offset in bytes of a Shared pointer, or the offset in
  /// elements of a Global one. Data may keep the offset that it came from.
  const Term *Scalar = nullptr;
  const clang::VarDecl *Decl = nullptr;
  /// What a pointer points to, or the type of an Argument. May be null.
  clang::QualType Type = {};
  llvm::StringRef Fields = ""; ///< See ParameterPart.
  bool IsRecast = false;       ///< It pointed to another type before.
  /// The row of a two-dimensional array that a Shared pointer must stay in.
  const Term *RowStart = nullptr;
  int64_t RowBytes = 0;
  /// How many of its first elements a recast Global pointer takes at once.
  int64_t Lanes = 1;
  Arithmetic Width =
      {}; ///< Of an Integer. It has no bits if that is not known.
  /// The largest part of an Integer or an offset that was computed in 32 bits.
  const NarrowResult *Narrow = nullptr;

  static DeviceValue integer(const Term *T, Arithmetic Width = {}) {
    DeviceValue Result = {Integer, T};
    Result.Width = Width;
    return Result;
  }

  bool is(Kind K) const { return What == K; }
  bool isInMemory() const { return is(Shared) || is(Global); }
  /// Whether it differs from \p Other in no more than its Scalar.
  bool isLike(const DeviceValue &Other) const {
    return What == Other.What && Decl == Other.Decl && Fields == Other.Fields &&
           Type == Other.Type;
  }
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_INDEXING_DEVICEVALUE_H
