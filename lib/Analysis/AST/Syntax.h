//===- Syntax.h - Questions about the AST alone -----------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_AST_SYNTAX_H
#define LAUNCHLINT_LIB_ANALYSIS_AST_SYNTAX_H

#include "launchlint/Support/Location.h"
#include "launchlint/Symbolic/Range.h"
#include "clang/AST/ExprCXX.h"
#include <optional>

namespace launchlint {

class ParsedUnit;

/// The arithmetic that \p T follows, if it is a number, a bool or an enum.
std::optional<Arithmetic> arithmeticOf(clang::QualType T,
                                       const clang::ASTContext &Context);

/// What \p T points or refers to in the end, or else \p T.
clang::QualType withoutPointers(clang::QualType T);

/// The class that qualifies the name \p E, or null.
const clang::CXXRecordDecl *qualifierOf(const clang::DeclRefExpr *E);

/// The name of \p D, or "" for an operator or a constructor.
llvm::StringRef nameOf(const clang::NamedDecl *D);

/// Whether \p T is the class \p Name at file scope.
bool isGlobalClass(clang::QualType T, llvm::StringRef Name);

bool isInSystemHeader(const clang::Decl *D);
bool isInMainFile(const clang::Decl *D);

/// Whether \p F, which may be null, is defined in the user's code.
inline bool hasUserBody(const clang::FunctionDecl *F) {
  return F && F->getBody() && !isInSystemHeader(F);
}

/// Where \p Tokens are written. It is not valid for code in a macro's
/// definition.
Span spanOf(clang::SourceRange Tokens, ParsedUnit &Unit);

/// The token at \p Loc as it is spelled.
llvm::StringRef tokenAt(clang::SourceLocation Loc,
                        const clang::ASTContext &Context);

/// The template arguments as they are spelled after the name at \p Loc, or in
/// the scope before it. Those of a name that did not resolve are not in the
/// AST.
llvm::StringRef argumentsAfter(clang::SourceLocation Loc,
                               const clang::ASTContext &Context);
llvm::StringRef argumentsBefore(clang::SourceLocation Loc,
                                const clang::ASTContext &Context);

/// \p E as it is written, or "" if it is long or in a macro's definition.
llvm::StringRef shortTextOf(const clang::Expr *E,
                            const clang::ASTContext &Context);

/// The same, or \p Fallback, for naming an unknown value. \p E may be null.
std::string describe(const clang::ASTContext &Context, const clang::Expr *E,
                     llvm::StringRef Fallback = "a value");

/// \p E without the conversions and copies that the compiler added.
const clang::Expr *asWritten(const clang::Expr *E);

/// Whether \p V was written with an initialiser that the AST lacks. Clang then
/// leaves it with none, or with one of its own that gives zero.
bool hasLostInitializer(const clang::VarDecl *V);

/// Calls \p Visit on \p S and on all the statements and expressions within it.
void forEachNode(const clang::Stmt *S,
                 llvm::function_ref<void(const clang::Stmt *)> Visit);

/// Whether \p S, or anything within it, satisfies \p Test.
bool anyNode(const clang::Stmt *S,
             llvm::function_ref<bool(const clang::Stmt *)> Test);

/// The \p Kind of declaration that \p S is the name of, or null.
template <typename Kind = clang::ValueDecl>
const Kind *namedBy(const clang::Stmt *S) {
  const auto *Ref = llvm::dyn_cast<clang::DeclRefExpr>(S);
  return Ref ? llvm::dyn_cast<Kind>(Ref->getDecl()) : nullptr;
}
/// What \p S, a name or a member access, refers to, or null.
const clang::ValueDecl *referentOf(const clang::Stmt *S);

/// Whether \p E is a name that nothing in sight declares.
bool isUndeclared(const clang::Expr *E);

/// A call, whether Clang resolved it or not.
struct CallSyntax {
  const clang::Expr *Callee = nullptr;
  llvm::SmallVector<const clang::Expr *, 8> Arguments;
  llvm::StringRef Name; ///< Unqualified; "" for an operator.
  clang::SourceLocation NameLoc;
};

std::optional<CallSyntax> asCall(const clang::Expr *E,
                                 const clang::ASTContext &Context);

/// A member access that Clang did not resolve.
struct MemberSyntax {
  const clang::Expr *Base = nullptr; ///< Null for an implicit `this`.
  llvm::StringRef Name;
  bool IsArrow = false;
};

std::optional<MemberSyntax>
asUnresolvedMember(const clang::Expr *E, const clang::ASTContext &Context);

/// The definition of \p F where it has one, and otherwise its first
/// declaration.
const clang::FunctionDecl *representative(const clang::FunctionDecl *F);

/// The functions that \p E, an unresolved name, could mean. A template stands
/// for itself by its pattern.
llvm::SmallVector<const clang::FunctionDecl *, 2>
candidatesOf(const clang::Expr *E);

struct MacroSyntax {
  llvm::StringRef Name;
  clang::SourceLocation Definition;
};

/// The user's macro that is no more than the token at \p Literal, if any.
MacroSyntax macroOf(clang::SourceLocation Literal,
                    const clang::ASTContext &Context);

/// The "cv::cuda::" that is written before the name at \p Loc, or "".
llvm::StringRef scopeBefore(clang::SourceLocation Loc,
                            const clang::ASTContext &Context);

/// Whether the code refers to a global with one of \p Names.
bool isAnyReferenced(llvm::ArrayRef<llvm::StringRef> Names,
                     const clang::ASTContext &Context);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_AST_SYNTAX_H
