//===- DeviceCode.h - The bodies of kernels ---------------------*- C++ -*-===//

#ifndef LAUNCHLINT_FRONTEND_DEVICECODE_H
#define LAUNCHLINT_FRONTEND_DEVICECODE_H

#include "launchlint/Frontend/ParsedUnit.h"

namespace clang {
class Decl;
} // namespace clang

namespace launchlint {

/// The parse skips device code. This reads a function of it when it is asked
/// for, so that only the kernels that are launched cost anything.
class DeviceCode {
public:
  virtual ~DeviceCode() = default;

  /// The declaration that has the body of \p F: an instantiation where that
  /// succeeds, and otherwise the template. Null if the body is out of sight, is
  /// very long, or may be another in the device pass.
  virtual const clang::FunctionDecl *
  definitionOf(const clang::FunctionDecl *F) = 0;

  /// Whether the text of the body of \p F has the identifier \p Name.
  virtual bool mentions(const clang::FunctionDecl *F, llvm::StringRef Name) = 0;
  /// Whether \p F may lead to a `__shared__` variable of a fixed size.
  virtual bool mayShare(const clang::FunctionDecl *F) = 0;

  /// Whether the device pass gives a constant this value, or a type this size.
  virtual bool isReliable(const clang::Stmt *Constant) = 0;
  virtual bool isReliable(const clang::Decl *D) = 0;
  virtual bool isReliable(clang::QualType T) = 0;

  /// As in ParsedUnit, for the bodies that definitionOf has given.
  virtual const DroppedCode *droppedAt(const clang::Stmt *S) = 0;
  virtual const DroppedCode *droppedAtEnd(const clang::CompoundStmt *S) = 0;
};

} // namespace launchlint

#endif // LAUNCHLINT_FRONTEND_DEVICECODE_H
