//===- Instantiations.h - Templates with unresolved code --------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_RECOVERY_INSTANTIATIONS_H
#define LAUNCHLINT_LIB_FRONTEND_RECOVERY_INSTANTIATIONS_H

#include "Invocation/ErrorLog.h"
#include "Placeholders.h"
#include "clang/Sema/TemplateInstCallback.h"

namespace launchlint {

/// Clang keeps a plain function around the errors in it, but discards the whole
/// body of an instantiation at the first one. This amends a template for as
/// long as it is being instantiated, so that both come out alike.
class Instantiations : public clang::TemplateInstantiationCallback {
public:
  /// With \p MayGiveUp, it stops a template that is instantiated too often.
  Instantiations(const ErrorLog &Errors, Placeholders &StandIns, bool MayGiveUp)
      : Errors(Errors), StandIns(StandIns), MayGiveUp(MayGiveUp) {}

  /// A template that was stopped, or null. The AST then lacks code that runs.
  const clang::FunctionDecl *givenUp() const { return GivenUp; }

  /// Instantiates again what failed, with a RecoveryExpr at each error, until
  /// a budget is spent. What is left has no body.
  void retryFailed(clang::Sema &S);
  /// The user's functions that have been given a body, in that order.
  llvm::ArrayRef<const clang::FunctionDecl *> made() const { return Made; }

private:
  using Context = clang::Sema::CodeSynthesisContext;

  /// An instantiation under way, and how to restore its template.
  struct Frame {
    clang::FunctionDecl *Function;
    size_t FirstError;
    std::vector<std::pair<clang::Stmt **, clang::Stmt *>> Replaced;
    std::vector<clang::Decl *> Revived; ///< Invalid, and for now not marked so.
  };

  void initialize(const clang::Sema &) override {}
  void finalize(const clang::Sema &) override {}
  void atTemplateBegin(const clang::Sema &, const Context &C) override;
  void atTemplateEnd(const clang::Sema &, const Context &C) override;
  void amend(clang::Stmt *Body, Frame &F);
  void charge(const clang::FunctionDecl *Copy);

  const ErrorLog &Errors;
  Placeholders &StandIns;
  const bool MayGiveUp;
  const clang::FunctionDecl *GivenUp = nullptr;
  std::vector<Frame> Frames;
  std::vector<const clang::FunctionDecl *> Made;
  std::vector<clang::FunctionDecl *> Failed;
  /// Where each instantiation met errors.
  llvm::DenseMap<const clang::FunctionDecl *,
                 llvm::DenseSet<clang::SourceLocation>>
      Faults;
  /// The bodies in which nothing needed amending.
  llvm::DenseSet<const clang::Stmt *> Flawless;
  /// The nodes in the body of each template, and how often it has been copied.
  llvm::DenseMap<const clang::FunctionDecl *, std::pair<size_t, size_t>> Copied;
  bool LearnedMore = false;
  clang::Sema *Retrying = nullptr; ///< Set during retryFailed.
  size_t RetryWork = 0; ///< The instantiations and deductions begun then.
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_RECOVERY_INSTANTIATIONS_H
