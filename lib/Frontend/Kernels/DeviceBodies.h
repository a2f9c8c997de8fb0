//===- DeviceBodies.h - Parses device code on demand ------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_KERNELS_DEVICEBODIES_H
#define LAUNCHLINT_LIB_FRONTEND_KERNELS_DEVICEBODIES_H

#include "Lex/BodyIndex.h"
#include "Recovery/Coverage.h"
#include "UnreliableConstants.h"
#include "launchlint/Frontend/DeviceCode.h"
#include "clang/AST/Type.h"

namespace clang {
class Sema;
} // namespace clang

namespace launchlint {

/// Undoes BodySkipper::finishCode for \p F, and returns its body if it has one.
const clang::Stmt *instantiateBody(const clang::FunctionDecl *F,
                                   clang::Sema &S);

class DeviceBodies final : public DeviceCode {
public:
  DeviceBodies(clang::Sema &S, const Tokens &Code, const DeclaredNames &Names,
               const Directives &Preprocessed, const BodyIndex &Bodies,
               const ErrorLog &Errors)
      : S(S), Code(Code), Preprocessed(Preprocessed), Bodies(Bodies),
        Errors(Errors), Constants(Preprocessed), Parsed(Code, Names) {}

  const clang::FunctionDecl *
  definitionOf(const clang::FunctionDecl *F) override;
  bool mentions(const clang::FunctionDecl *F, llvm::StringRef Name) override;
  bool mayShare(const clang::FunctionDecl *F) override;
  bool isReliable(const clang::Stmt *Constant) override {
    return !Constants.isUnreliable(Constant);
  }
  bool isReliable(const clang::Decl *D) override {
    return !Constants.isUnreliable(D);
  }
  bool isReliable(clang::QualType T) override {
    return !Constants.isUnreliable(T);
  }
  const DroppedCode *droppedAt(const clang::Stmt *Child) override {
    return Parsed.droppedAt(Child);
  }
  const DroppedCode *droppedAtEnd(const clang::CompoundStmt *Block) override {
    return Parsed.droppedAtEnd(Block);
  }

private:
  const Tokens::Body *textOf(const clang::FunctionDecl *F) const;
  bool read(clang::FunctionDecl *Written);

  clang::Sema &S;
  const Tokens &Code;
  const Directives &Preprocessed;
  const BodyIndex &Bodies;
  const ErrorLog &Errors;
  UnreliableConstants Constants;
  Coverage Parsed;
  llvm::DenseMap<const clang::FunctionDecl *, bool> IsReadable;
  llvm::DenseMap<const clang::FunctionDecl *, const clang::FunctionDecl *>
      Instances;
};

/// The definition as the user wrote it, whether its body was skipped or not.
const clang::FunctionDecl *writtenDefinition(const clang::FunctionDecl *F);

/// Gives \p Written the body \p Text, unless it has one.
void parseSkippedBody(const clang::FunctionDecl *Written,
                      const Tokens::Body &Text, const Tokens &Code,
                      clang::Sema &S);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_KERNELS_DEVICEBODIES_H
