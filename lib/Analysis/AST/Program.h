//===- Program.h - The functions of a unit and who calls whom ---*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_AST_PROGRAM_H
#define LAUNCHLINT_LIB_ANALYSIS_AST_PROGRAM_H

#include "WriteIndex.h"
#include "launchlint/Support/CallPath.h"
#include "clang/AST/DeclCXX.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

namespace launchlint {

class ParsedUnit;

using FunctionSet = llvm::SmallSetVector<const clang::FunctionDecl *, 4>;

/// What is known of a function, or of the initialiser of a global.
struct FunctionInfo {
  /// The functions that it names, and the lambdas that it holds.
  FunctionSet Uses;
  llvm::SmallSetVector<const clang::Decl *, 4> Users;
  /// The tokens that launch, in its own body.
  llvm::SmallVector<clang::SourceLocation, 2> Sites;
  bool AddressTaken = false;
  /// Code that exists calls it by name, or holds it if it is a lambda.
  bool Called = false;
  /// It may be called where the analysis does not go: by a library's template,
  /// at the program's exit, or through a table that other files can read.
  bool CalledUnseen = false;
  /// It or something that it uses launches, or sets a kernel's attributes.
  bool Launches = false;
  /// It or something that it uses can throw or exit.
  bool MayLeave = false;
  /// Code in other files may lead to it.
  bool RunsFromOutside = false;
  /// The initialiser of a global or of a static local may lead to it.
  bool RunsInInitializer = false;
  // These two are for a template's pattern.
  bool HasInstantiations = false;
  bool HasLostInstantiation = false; ///< One that Clang left with no body.
};

/// An index of the user's code, made in one pass over it.
class Program {
public:
  explicit Program(ParsedUnit &Unit);

  /// The user's functions that have a body, in the order of the source.
  const FunctionSet &functions() const { return Defined; }
  /// Those of them that are called \p Name.
  llvm::ArrayRef<const clang::FunctionDecl *>
  functionsNamed(const clang::IdentifierInfo *Name) const;
  /// The globals whose initialisers run code.
  llvm::ArrayRef<const clang::VarDecl *> initializers() const {
    return Initializers;
  }
  const FunctionInfo &info(const clang::Decl *D) const;
  /// Whether code that exists, and is not \p F itself, names \p F.
  bool hasCaller(const clang::FunctionDecl *F) const;
  /// The same, or a library's template that this unit instantiates calls it.
  bool isCalledInUnit(const clang::FunctionDecl *F) const {
    return hasCaller(F) || (info(F).CalledUnseen && info(F).Called);
  }
  /// Those that the code names and other files define.
  FunctionSet externalFunctions() const;
  /// The kernels, globals and fields that the user's code declares.
  llvm::ArrayRef<const clang::ValueDecl *> declarations() const {
    return Declarations;
  }

  /// \p D and all that it uses, directly or not, and that launches.
  llvm::SmallSetVector<const clang::Decl *, 4>
  launchersUsedBy(const clang::Decl *D) const;
  /// The pattern that stands in for \p F, if that is an instantiation that
  /// launches and has no body. Otherwise \p F.
  const clang::FunctionDecl *orPattern(const clang::FunctionDecl *F) const;

  /// Null if nothing but reading is done to \p D in the AST.
  const Writers *writersOf(const clang::ValueDecl *D) const {
    return Writes.writersOf(D);
  }
  llvm::ArrayRef<const clang::Decl *> writersOfGlobals() const {
    return Writes.WritersOfGlobals.getArrayRef();
  }
  /// Whether the initialiser of the static local \p V leads to a launch, or
  /// sets a kernel's attributes.
  bool initializerLaunches(const clang::VarDecl *V) const;
  /// Whether any code calls a `std::function`.
  bool callsFunctionWrapper() const { return CallsFunctionWrapper; }
  /// Whether the library's \p F may call members of the user's classes.
  bool callsUserCode(const clang::FunctionDecl *F) const {
    return CallsUserCode.lookup(F);
  }
  bool isJumpedBackTo(const clang::LabelDecl *L) const {
    return LoopHeads.contains(L);
  }
  /// Whether the launch at \p Site is a call through a pointer.
  bool isIndirect(clang::SourceLocation Site) const {
    return IndirectSites.contains(Site);
  }
  /// Whether \p Call hands a launch to code out of sight.
  bool callsUnseenLauncher(const clang::Expr *Call) const {
    return LauncherSites.contains(Call);
  }
  bool hasKernelAttributes() const { return KernelAttributes; }
  /// Whether an open conditional chose any macro or integer constant in use.
  bool hasGuessedConstants() const { return GuessedConstants; }
  bool hasMain() const { return HasMain; }

private:
  struct IndirectCall {
    const clang::Type *Callee;
    clang::SourceLocation Site;
    const clang::Decl *In;
  };

  void index(const clang::Decl *D);
  void indexFunction(const clang::FunctionDecl *F);
  void indexVariable(const clang::VarDecl *V, const clang::Decl *In);
  void indexCode(const clang::Stmt *S, const clang::Decl *In);
  void indexReferences(const clang::Expr *E, const clang::Decl *In);
  void indexCall(const clang::Expr *E, const clang::Decl *In);
  void addUse(const clang::Decl *User, const clang::FunctionDecl *Used,
              bool IsCall = true);
  void addLibraryUse(const clang::FunctionDecl *Used);
  void addDestruction(const clang::Decl *User, clang::QualType T);
  void addSite(const clang::Decl *In, clang::SourceLocation Site);
  /// Spreads \p Property along \p Edges, which are the Uses or the Users.
  template <typename Set>
  void propagate(bool FunctionInfo::*Property, Set FunctionInfo::*Edges);

  ParsedUnit &Unit;
  FunctionSet Defined;
  llvm::DenseMap<const clang::IdentifierInfo *,
                 llvm::SmallVector<const clang::FunctionDecl *, 1>>
      DefinedByName;
  llvm::SmallVector<const clang::VarDecl *> Initializers;
  llvm::SmallVector<const clang::ValueDecl *> Declarations;
  llvm::MapVector<const clang::Decl *, FunctionInfo> Infos;
  WriteIndex Writes;
  llvm::DenseSet<const clang::Decl *> Indexed;
  llvm::DenseSet<const clang::Expr *> Callees;
  llvm::DenseMap<const clang::FunctionDecl *, bool> CallsUserCode;
  bool CallsFunctionWrapper = false;
  llvm::SmallVector<IndirectCall> IndirectCalls;
  /// The types of the launching functions whose address is taken.
  llvm::DenseSet<const clang::Type *> LaunchPointers;
  llvm::DenseSet<clang::SourceLocation> IndirectSites;
  /// The calls that look like launches, each with the code that holds it.
  llvm::SmallVector<std::pair<const clang::Expr *, const clang::Decl *>>
      LauncherCalls;
  llvm::DenseSet<const clang::Expr *> LauncherSites;
  llvm::DenseSet<const clang::LabelDecl *> SeenLabels, LoopHeads;
  /// The static local whose initialiser is being indexed.
  const clang::VarDecl *StaticLocal = nullptr;
  bool KernelAttributes = false;
  bool GuessedConstants = false;
  bool HasMain = false;
};

/// Whether \p T is a placeholder, or adds no field to one. A missing header may
/// derive any such class from another.
bool isUnknownClass(clang::QualType T, ParsedUnit &Unit);

/// Whether \p F, which may be null, is a method of a class with a base that did
/// not resolve.
bool hasUnknownBase(ParsedUnit &Unit, const clang::FunctionDecl *F);

/// "run", or "Filter::run" for a member.
std::string displayName(const clang::FunctionDecl *F);

/// The name by which code calls \p F, which for a constructor is its class's.
const clang::IdentifierInfo *identifierOf(const clang::FunctionDecl *F);

/// Prints names and types as code outside any namespace would spell them.
clang::PrintingPolicy spellingPolicy(const clang::ASTContext &Context);

EntryPoint entryPointOf(const clang::FunctionDecl *F, ParsedUnit &Unit);

/// Whether \p F is the user's, and left for another file to define.
bool isExternal(const clang::FunctionDecl *F);

/// Whether this file has the body of the kernel \p F, parsed or not.
bool isDefinedKernel(const clang::FunctionDecl *F);

/// Whether \p V is a global of the user's that other files can name, and only
/// host code can write.
bool isSharedGlobal(const clang::VarDecl *V);

/// Whether other files can call \p F without a definition of their own.
bool isExported(const clang::FunctionDecl *F);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_AST_PROGRAM_H
