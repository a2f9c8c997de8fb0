//===- KernelReader.h - What kernels demand of a launch ---------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_KERNELS_KERNELREADER_H
#define LAUNCHLINT_LIB_FRONTEND_KERNELS_KERNELREADER_H

#include "Lex/BodyIndex.h"
#include "UnreliableConstants.h"
#include "launchlint/Support/Kernel.h"

namespace clang {
class Sema;
} // namespace clang

namespace launchlint {

/// Reads from the host pass what the device pass would compile, and says so
/// where the two may differ.
class KernelReader {
public:
  /// \p Removed are the places of missing macros that decorated declarations.
  KernelReader(clang::Sema &S, const Tokens &Code,
               const Directives &Preprocessed, const BodyIndex &Bodies,
               llvm::ArrayRef<clang::SourceLocation> Removed)
      : S(S), Code(Code), Preprocessed(Preprocessed), Bodies(Bodies),
        Removed(Removed), Constants(Preprocessed) {}

  /// All of ParsedUnit::describe but the place.
  Kernel describe(const clang::FunctionDecl *F);

  DeclaredShared staticSharedBytes(const clang::FunctionDecl *F);

private:
  /// The arguments of an attribute, each none if it is out of reach.
  using Arguments = llvm::SmallVector<std::optional<int64_t>, 3>;

  /// Where a kernel may have an attribute other than as the host pass sees it.
  struct Hidden {
    std::vector<const Directives::DeviceRegion *> Regions;
    bool ByMissingMacro = false;

    explicit operator bool() const {
      return ByMissingMacro || !Regions.empty();
    }
  };

  std::optional<Arguments> readAttribute(const clang::FunctionDecl *F,
                                         llvm::StringRef Name);
  Hidden findHidden(const clang::FunctionDecl *F, llvm::StringRef Macro) const;
  std::optional<int64_t> leastBound(const clang::FunctionDecl *F,
                                    const Hidden &Bounds);

  clang::Sema &S;
  const Tokens &Code;
  const Directives &Preprocessed;
  const BodyIndex &Bodies;
  llvm::ArrayRef<clang::SourceLocation> Removed;
  UnreliableConstants Constants;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_KERNELS_KERNELREADER_H
