//===- ModelIndex.h - Finds the model of a name ----------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_MODELS_MODELINDEX_H
#define LAUNCHLINT_LIB_ANALYSIS_MODELS_MODELINDEX_H

#include "clang/AST/DeclCXX.h"
#include "llvm/ADT/StringMap.h"

namespace launchlint {

class ParsedUnit;

/// The functions and classes in the model headers of the libraries that a unit
/// names.
class ModelIndex {
public:
  explicit ModelIndex(ParsedUnit &Unit);

  using Functions = llvm::SmallVector<const clang::FunctionDecl *, 2>;

  /// Those that the unresolved name \p Spelling may mean. It need not be
  /// qualified in full.
  Functions functionsNamed(llvm::StringRef Spelling) const;
  /// Those that stand in for the library's own \p F.
  Functions functionsFor(const clang::FunctionDecl *F) const;
  /// The model of \p Class or of one of its bases, whether that is the
  /// library's own or a placeholder. May be null.
  const clang::CXXRecordDecl *classFor(const clang::CXXRecordDecl *Class) const;
  /// The class that the unresolved name \p Spelling means. May be null.
  const clang::CXXRecordDecl *classNamed(llvm::StringRef Spelling) const;

private:
  struct Entry {
    std::string Qualified; ///< With a leading "::".
    const clang::NamedDecl *Declaration;
  };

  void add(const clang::NamedDecl *D, const std::string &Scope);
  llvm::SmallVector<const clang::NamedDecl *, 2>
  find(llvm::StringRef Name, llvm::function_ref<std::string()> Ending) const;

  llvm::StringMap<llvm::SmallVector<Entry, 1>> ByName;
  mutable llvm::DenseMap<const clang::Decl *, const clang::CXXRecordDecl *>
      Classes;
};

/// The name of \p D, or of the real class that it is a placeholder for, without
/// its scope.
llvm::StringRef lastNameOf(const clang::NamedDecl *D);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_MODELS_MODELINDEX_H
