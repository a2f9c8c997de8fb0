//===- ParsedUnit.h - An AST and what it lacks ------------------*- C++ -*-===//

#ifndef LAUNCHLINT_FRONTEND_PARSEDUNIT_H
#define LAUNCHLINT_FRONTEND_PARSEDUNIT_H

#include "launchlint/Frontend/Mentions.h"
#include "launchlint/Support/CallPath.h"
#include "launchlint/Support/Kernel.h"
#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/ArrayRef.h"
#include <vector>

namespace clang {
class ASTContext;
class CallExpr;
class CompoundStmt;
class FunctionDecl;
class IdentifierInfo;
class NamedDecl;
class QualType;
class Stmt;
} // namespace clang

namespace launchlint {

class DeviceCode;

/// Begins the name of each typedef through which a type of a missing header is
/// what its own name suggests.
constexpr llvm::StringLiteral SupposedTypePrefix = "__launchlint_supposed_";

/// The namespace of the types that stand in for those of missing headers.
constexpr llvm::StringLiteral PlaceholderNamespace = "__launchlint_types";

/// The namespace that holds the model headers, out of the way of user's names.
constexpr llvm::StringLiteral ModelNamespace = "__launchlint_models";

/// \p Text, from Clang, with placeholders and models named as the user wrote
/// them, and `?` for a type that has no name.
std::string hidePlaceholders(std::string Text);

/// A launch as the lexer finds it: `<<<`, or the name of a launching API call.
struct TextLaunch {
  Location Where; ///< Of that token as spelled, so possibly in a `#define`.
  /// Why the analysis will not meet it, should it not, and what to do then:
  /// "inside '#ifdef GPU': pass -DGPU".
  std::string Reason;
  bool Inactive = false; ///< In a skipped `#if` or in a macro never used.
  /// The definitions that may make it active, as "GPU" or "LEVEL=2".
  std::vector<std::string> Macros = {};
};

/// Code that Clang read and left out of the AST.
struct DroppedCode {
  clang::SourceLocation Where;
  std::vector<const clang::IdentifierInfo *> Names; ///< After macro expansion.
  /// It has a `return`, `throw`, `break`, `continue` or `goto`.
  bool MayJump = false;
  // Which of those it has.
  bool MayReturn = false;
  bool MayBreak = false;
  bool MayContinue = false;
};

/// An `#if` with its branches, which a missing header or the build may decide
/// otherwise.
struct OpenConditional {
  clang::SourceRange Range;
  Mentions Skipped;
  /// Of all its branches. Set for those that ParsedUnit hands out.
  mutable std::optional<Mentions> Whole;
};

/// The host pass over one translation unit.
class ParsedUnit {
public:
  virtual ~ParsedUnit() = default;

  virtual clang::ASTContext &context() = 0;

  /// Where \p Loc, a location in a file, lies in the file as it is saved. Not
  /// valid for the prelude and for macros of the command line.
  virtual Location locate(clang::SourceLocation Loc) = 0;

  /// Every launch in the user's files of this unit, active or not.
  virtual llvm::ArrayRef<TextLaunch> textLaunches() = 0;

  /// What was dropped between \p S, a child of a compound statement, and the
  /// child before it, or from the tokens of \p S outside its nested compound
  /// statements. Null when nothing was.
  virtual const DroppedCode *droppedAt(const clang::Stmt *S) = 0;

  /// What was dropped after the last child of \p S.
  virtual const DroppedCode *droppedAtEnd(const clang::CompoundStmt *S) = 0;

  /// Whether host code that is not in the AST, even a whole function, names
  /// \p Name, or an open conditional skips a write to it. A variable of that
  /// name may be written there.
  virtual bool isNamedOutsideTree(const clang::IdentifierInfo *Name) = 0;

  /// Whether an open conditional chose the token at \p Loc, or the macro that
  /// it comes from, as with a default under `#ifndef`.
  virtual bool isGuessed(clang::SourceLocation Loc) = 0;

  /// Whether any such macro was expanded.
  virtual bool hasGuesses() = 0;

  /// Whether \p T stands in for a type that did not resolve, or holds one by
  /// value, so that its size and members mean nothing.
  virtual bool isPlaceholder(clang::QualType T) = 0;

  /// What \p Call, a call or launch that Clang left unresolved because an
  /// argument did not resolve, must mean: the one candidate that takes so many
  /// arguments. A template is instantiated if its explicit arguments suffice,
  /// and otherwise its pattern is returned. Null if that leaves a choice.
  virtual const clang::FunctionDecl *
  resolveCallee(const clang::CallExpr *Call) = 0;

  /// The comments in the body of \p F that state a bound.
  virtual std::vector<AssumeComment>
  assumptionsIn(const clang::FunctionDecl *F) = 0;

  /// The attributes of the kernel \p F, or none if \p F only stands in for a
  /// kernel that did not resolve.
  virtual std::optional<Kernel> describe(const clang::FunctionDecl *F) = 0;

  /// The `__shared__` variables of the kernel \p F. This may have to
  /// instantiate device code, so ask only when the answer matters.
  virtual DeclaredShared staticSharedBytes(const clang::FunctionDecl *F) = 0;

  /// Whether every header was found and every name in host code resolved.
  virtual bool isComplete() = 0;

  /// What may decide an open conditional: "a missing header" or "the build".
  virtual llvm::StringRef deciderOfGuesses() = 0;

  /// Whether an open conditional, in which \p Use is not, chose \p D over
  /// another declaration of its name.
  virtual bool hasAlternative(const clang::NamedDecl *D,
                              clang::SourceLocation Use) = 0;

  /// Whether \p Loc is within an open conditional.
  virtual bool isOpenAt(clang::SourceLocation Loc) = 0;

  /// Whether an open conditional has skipped a use of \p Name.
  virtual bool isUsedInOpenBranch(const clang::IdentifierInfo *Name) = 0;

  /// Whether an open conditional has skipped any code.
  virtual bool hasOpenCode() = 0;

  /// The open conditionals in \p S that are in none of its inner blocks.
  virtual llvm::ArrayRef<const OpenConditional *>
  openConditionalsIn(const clang::CompoundStmt *S) = 0;

  /// All the skipped code that another build for CUDA may have.
  virtual const Mentions &skippedCode() = 0;

  /// The names that may be called though the AST shows no call: in code that
  /// did not parse, or without a declaration.
  virtual std::vector<const clang::IdentifierInfo *> unresolvedCalls() = 0;

  /// The names that such code takes the address of, or gives to a missing
  /// macro.
  virtual std::vector<const clang::IdentifierInfo *> unresolvedHandovers() = 0;

  /// The macros that the main file tests and finds undefined.
  virtual llvm::ArrayRef<const clang::IdentifierInfo *> undefinedMacros() = 0;

  /// Whether a missing macro at file scope is given this name, as one that
  /// instantiates a template or registers a function would be.
  virtual bool isGivenToMacro(const clang::IdentifierInfo *) = 0;

  /// The macros that were defined for ParseOptions::SupposedMacros.
  virtual llvm::ArrayRef<std::string> supposedMacros() = 0;

  /// The undefined macros, such as `HAVE_CUDA`, that a build with CUDA defines.
  virtual std::vector<std::string> cudaSwitches() = 0;

  /// The definitions for want of which most of the main file is skipped.
  virtual std::vector<std::string> macrosEnablingMost() = 0;

  /// Whether it is written for HIP, whose limits differ.
  virtual bool isHIP() = 0;

  /// Whether the user's code opens, uses or names a namespace called so.
  virtual bool namesNamespace(llvm::StringRef) = 0;

  /// The bodies of kernels.
  virtual DeviceCode &deviceCode() = 0;
};

} // namespace launchlint

#endif // LAUNCHLINT_FRONTEND_PARSEDUNIT_H
