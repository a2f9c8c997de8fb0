//===- Placeholders.h - Stand-ins for unresolved names ----------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_RECOVERY_PLACEHOLDERS_H
#define LAUNCHLINT_LIB_FRONTEND_RECOVERY_PLACEHOLDERS_H

#include "Lex/DeclaredNames.h"
#include "Lex/Tokens.h"
#include "clang/Sema/ExternalSemaSource.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringSet.h"

namespace launchlint {

/// Answers the lookups that fail, so that Clang keeps the code around them. A
/// type gets a class that accepts anything. A value gets an invalid variable,
/// each use of which Clang turns into a RecoveryExpr.
class Placeholders : public clang::ExternalSemaSource {
public:
  /// Decides which names in \p Code would be types.
  void prepare(const Tokens &Code, const DeclaredNames &Names,
               const llvm::StringSet<> &KnownTypes, clang::Sema &S);

  /// The declarations of the classes that those types still lack, which must be
  /// parsed before the code.
  std::vector<clang::Token> declare(clang::Sema &S);

  /// Whether the last `prepare` leads to the answers that were given before it.
  bool wouldAnswerTheSame() const;

  /// An instantiation fails at a reference to an invalid variable.
  void setValuesValid(bool IsValid);

  /// Where each name was stood in for.
  llvm::SetVector<
      std::pair<const clang::IdentifierInfo *, clang::SourceLocation>>
      Uses;

private:
  enum class StandIn { None, Value, Type };

  struct Question {
    clang::IdentifierInfo *Name;
    clang::SourceLocation Where;
    bool IsForScope; ///< Or for a tag.
  };

  bool LookupUnqualified(clang::LookupResult &R, clang::Scope *) override;
  StandIn answer(const Question &Q) const;
  StandIn standIn(clang::IdentifierInfo *Name, size_t I) const;
  clang::NamedDecl *type(clang::IdentifierInfo *Name);
  clang::NamedDecl *value(clang::IdentifierInfo *Name);

  const Tokens *Code = nullptr;
  const DeclaredNames *Names = nullptr;
  clang::ASTContext *Context = nullptr;
  llvm::SetVector<clang::IdentifierInfo *> Types;
  llvm::DenseSet<const clang::IdentifierInfo *> HaveClasses;
  std::vector<std::pair<Question, StandIn>> Answered;
  llvm::DenseMap<const clang::IdentifierInfo *, clang::NamedDecl *> Values;
};

/// The class that all placeholders derive from.
clang::QualType placeholderType(clang::ASTContext &Context);

/// See ParsedUnit::isPlaceholder.
bool holdsPlaceholder(clang::QualType T);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_RECOVERY_PLACEHOLDERS_H
