//===- WriteIndex.h - Who writes each variable and field --------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_AST_WRITEINDEX_H
#define LAUNCHLINT_LIB_ANALYSIS_AST_WRITEINDEX_H

#include "clang/AST/Expr.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SetVector.h"

namespace launchlint {

/// One place in the code that stores to a variable or a field.
struct Write {
  /// The assignment, the call that is given its address, or null for a member's
  /// initialiser.
  const clang::Expr *Whole = nullptr;
  /// What is stored, if it replaces the whole of it.
  const clang::Expr *Stored = nullptr;
  const clang::Decl *In =
      nullptr; ///< The function, or the variable that is initialised.
};

struct Writers {
  llvm::SmallVector<Write, 1> Writes;
  /// A pointer or a reference to it is made, so Writes may not be all.
  bool Escapes = false;
  /// It escapes to code out of sight, which may store anything.
  bool IsGivenAway = false;
  /// The code that writes it or lets it escape.
  llvm::SmallSetVector<const clang::Decl *, 2> Users;
};

/// Sorts the uses of variables and fields into reads, writes and escapes.
class WriteIndex {
public:
  /// Must see each expression before those within it.
  void visit(const clang::Expr *E, const clang::Decl *In);
  /// Notes that code out of sight may keep a reference to \p Place.
  void giveAway(const clang::Expr *Place, const clang::Decl *In);
  void addInitializer(const clang::FieldDecl *Field, const clang::Expr *Init,
                      const clang::Decl *In);

  /// Null if nothing but reading is done to \p D.
  const Writers *writersOf(const clang::ValueDecl *D) const;

  /// The code that writes a variable with static storage, or lets it escape.
  llvm::SetVector<const clang::Decl *> WritersOfGlobals;

private:
  void addRead(const clang::Expr *Place);
  void addWrite(const clang::Expr *Place, Write W);
  void visitCall(const clang::CallExpr *Call, const clang::Decl *In);
  Writers &at(const clang::ValueDecl *D, const clang::Decl *In);

  llvm::DenseMap<const void *, Writers> ByDeclaration;
  /// The references whose parent has accounted for them.
  llvm::DenseSet<const clang::Expr *> Explained;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_AST_WRITEINDEX_H
