//===- UnparsedCode.h - Code that Clang left out of the AST -----*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_UNPARSEDCODE_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_UNPARSEDCODE_H

#include "Globals.h"
#include "Variables.h"

namespace launchlint {

struct UnparsedCodeNeeds {
  GlobalVariables &Globals;
  Variables &Vars;
};

/// Allows for code of which only the names are known: a statement that did not
/// parse, or a branch of an `#if` that was skipped.
class UnparsedCode : Component<WalkState, UnparsedCodeNeeds> {
public:
  using Component::Component;

  /// Invalidates what \p Dropped, which may be null, could have done.
  void applyDropped(const DroppedCode *Dropped);
  /// The variables and the field of `this` that \p Name may mean at \p Where.
  llvm::SmallVector<Value> placesNamed(const clang::IdentifierInfo *Name,
                                       clang::SourceLocation Where);
  /// Allows for a call of any function called \p Name. Returns whether that may
  /// end the run.
  bool mayCall(const clang::IdentifierInfo *Name, Reason Why);
  /// Lets the runs take each jump that \p Dropped has, or none. \p Subject
  /// names that code.
  void takeJumps(const DroppedCode &Dropped, llvm::StringRef Subject);
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_UNPARSEDCODE_H
