//===- Coverage.h - What of the code the AST holds --------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_RECOVERY_COVERAGE_H
#define LAUNCHLINT_LIB_FRONTEND_RECOVERY_COVERAGE_H

#include "Invocation/ErrorLog.h"
#include "Lex/DeclaredNames.h"
#include "Lex/Tokens.h"
#include "launchlint/Frontend/ParsedUnit.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/DenseSet.h"

namespace clang {
class Decl;
} // namespace clang

namespace launchlint {

/// Compares the tokens with the AST. It looks at templates as they are written,
/// and answers for their instantiations by location.
class Coverage {
public:
  Coverage(const Tokens &Code, const DeclaredNames &Names,
           const ErrorLog &Errors, llvm::ArrayRef<const clang::Decl *> TopLevel,
           const llvm::BitVector &Unused);
  /// Starts with no code.
  Coverage(const Tokens &Code, const DeclaredNames &Names);

  /// Adds a function whose body is the tokens from \p Open to \p Close.
  void add(const clang::Decl *Function, const ErrorLog &Errors, size_t Open,
           size_t Close);

  /// Whether the AST holds the launch or the range-based loop at the token \p
  /// I.
  bool has(size_t I) const { return Covered[I]; }

  bool lacksUseOf(const clang::IdentifierInfo *Name);
  /// The names of the calls, members' too, that the AST lacks.
  std::vector<const clang::IdentifierInfo *> lostCalls() const;
  /// Those that it lacks after a `&`.
  std::vector<const clang::IdentifierInfo *> lostAddresses() const;

  const DroppedCode *droppedAt(const clang::Stmt *S) const;
  const DroppedCode *droppedAtEnd(const clang::CompoundStmt *S) const;

private:
  /// The names in host code that the AST lacks, as indices of tokens.
  std::vector<size_t> uncoveredNames() const;
  void compareAll(const ErrorLog &Errors, size_t Begin, size_t End);
  void visit(const clang::Decl *D);
  void visit(const clang::Stmt *Root);
  void note(const clang::Stmt *S);
  void cover(clang::SourceLocation Loc);
  void cover(clang::SourceLocation Begin, clang::SourceLocation End);
  void compare(const clang::CompoundStmt *Block);
  void addLost(DroppedCode &Dropped, size_t Begin, size_t End) const;

  const Tokens &Code;
  const DeclaredNames &Names;
  llvm::BitVector Covered;
  llvm::BitVector Faulty; ///< Has an error or a RecoveryExpr.
  llvm::BitVector LostJumps;
  llvm::BitVector OpensBlock;
  std::vector<const clang::CompoundStmt *> Blocks; ///< Still to be compared.
  size_t ErrorsSeen = 0;
  llvm::DenseSet<const clang::IdentifierInfo *> Variables;
  std::optional<llvm::DenseSet<const clang::IdentifierInfo *>> Uncovered;
  /// By the start of a statement, or by the `}` of a block.
  llvm::DenseMap<clang::SourceLocation, DroppedCode> Dropped;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_RECOVERY_COVERAGE_H
