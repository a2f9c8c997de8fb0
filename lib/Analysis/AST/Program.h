//===- Program.h - The functions of a unit and who calls whom ---*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_AST_PROGRAM_H
#define LAUNCHLINT_LIB_ANALYSIS_AST_PROGRAM_H

#include "clang/AST/DeclCXX.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

namespace launchlint {

class ParsedUnit;

using FunctionSet = llvm::SmallSetVector<const clang::FunctionDecl *, 4>;

struct FunctionInfo {
  /// The functions that it names, and the lambdas that it holds.
  FunctionSet Uses;
  FunctionSet Users;
  /// The tokens that launch, in its own body.
  llvm::SmallVector<clang::SourceLocation, 2> Sites;
  bool AddressTaken = false;
  /// Code that exists calls it by name, or holds it if it is a lambda.
  bool Called = false;
  /// It or something that it uses launches, or sets a kernel's attributes.
  bool Launches = false;
  /// It or something that it uses can throw or exit.
  bool MayLeave = false;
  bool HasInstantiations = false; ///< For a template's pattern.
};

/// An index of the user's code, made in one pass over it.
class Program {
public:
  explicit Program(ParsedUnit &Unit);

  /// The user's functions that have a body, in the order of the source.
  const FunctionSet &functions() const { return Defined; }
  const FunctionInfo &info(const clang::FunctionDecl *F) const;

  /// \p F and all that it uses, directly or not, and that launches.
  FunctionSet launchersUsedBy(const clang::FunctionDecl *F) const;

  /// Whether anything but reading is done to the global \p V in this unit.
  bool mayBeWritten(const clang::VarDecl *V) const;
  bool isJumpedBackTo(const clang::LabelDecl *L) const {
    return LoopHeads.contains(L);
  }
  bool hasKernelAttributes() const { return KernelAttributes; }

private:
  void index(const clang::Decl *D);
  void indexFunction(const clang::FunctionDecl *F);
  void indexCode(const clang::Stmt *S, const clang::FunctionDecl *In);
  void indexReferences(const clang::Expr *E, const clang::FunctionDecl *In);
  void addUse(const clang::FunctionDecl *User, const clang::FunctionDecl *Used,
              bool IsCall = true);
  void propagate(bool FunctionInfo::*Property);

  ParsedUnit &Unit;
  FunctionSet Defined;
  llvm::MapVector<const clang::FunctionDecl *, FunctionInfo> Infos;
  llvm::DenseSet<const clang::Decl *> Indexed;
  /// References that their parent only reads, or only calls.
  llvm::DenseSet<const clang::Expr *> Harmless;
  llvm::DenseSet<const clang::IdentifierInfo *> WrittenNames;
  llvm::DenseSet<const clang::LabelDecl *> SeenLabels, LoopHeads;
  bool KernelAttributes = false;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_AST_PROGRAM_H
