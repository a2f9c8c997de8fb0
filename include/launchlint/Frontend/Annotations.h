//===- Annotations.h - What the text says beside its launches ---*- C++ -*-===//

#ifndef LAUNCHLINT_FRONTEND_ANNOTATIONS_H
#define LAUNCHLINT_FRONTEND_ANNOTATIONS_H

#include "launchlint/Support/CallPath.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace launchlint {

std::vector<AssumeComment> findAssumeComments(llvm::StringRef File,
                                              llvm::StringRef Text);

/// For each of \p Places, all in \p Text, the first token on each line of the
/// statement around it.
std::vector<std::vector<Location>>
linesOfStatements(llvm::StringRef Text, llvm::ArrayRef<Location> Places);

/// A function that is made callable from Python.
struct PythonBinding {
  std::string Function; ///< Without its qualifiers.
  std::string PythonName;
  /// It is called by a lambda, whose arguments are not its own.
  bool IsWrapped = false;
  bool IsOperator = false; ///< It is in a library of `torch.ops`.
  std::string File = "";   ///< For the caller of findPythonBindings to set.
};

/// Knows pybind11, nanobind, PyTorch's operator libraries and TVM's FFI.
std::vector<PythonBinding> findPythonBindings(llvm::StringRef Text);

} // namespace launchlint

#endif // LAUNCHLINT_FRONTEND_ANNOTATIONS_H
