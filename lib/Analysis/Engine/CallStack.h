//===- CallStack.h - The calls under way ------------------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_CALLSTACK_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_CALLSTACK_H

#include "Calls/Invocation.h"
#include "ControlFlow.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace launchlint {

struct Frame {
  const Invocation *Call = nullptr;
  Frame *Caller = nullptr;
  Scope *Variables = nullptr;
  unsigned Id = 0;
  unsigned Depth = 0;
  bool IsLibrary = false; ///< Its variables make no notes.
  bool IsCaptured = false;
  /// The local objects in scope, in order of declaration.
  llvm::SmallVector<Object *, 8> Locals;
  llvm::SmallVector<const clang::Stmt *, 4> BreakTargets, ContinueTargets;
  /// The labels that a goto would jump back to.
  llvm::SmallPtrSet<const clang::LabelStmt *, 2> PassedLabels;

  /// The function that holds its code, as a report names it.
  std::string name() const;
  /// The parameter that \p V came in by unchanged, counting the object as the
  /// first.
  std::optional<unsigned> parameterOf(Value V) const;
  /// The statement that a `break` or a `continue` would leave now, or null.
  const clang::Stmt *targetOf(Jump::Kind How) const {
    const auto &Targets = How == Jump::Break ? BreakTargets : ContinueTargets;
    return Targets.empty() ? nullptr : Targets.back();
  }
};

/// The frames of the calls under way, and the scopes that outlive them.
class CallStack {
public:
  CallStack(Domain &D, const ControlFlow &Flow) : D(D), Flow(Flow) {}

  unsigned newFrameId() { return ++FrameCount; }
  /// Keeps \p S for as long as a closure may refer to it.
  Scope *keep(std::unique_ptr<Scope> S) {
    return KeptScopes.emplace_back(std::move(S)).get();
  }

  /// Whether a call of \p F is under way.
  bool isRunning(const clang::Decl *F) const;
  /// Whether a template's pattern is running. It stands for instantiations that
  /// may all differ from it.
  bool isInTemplatePattern() const;
  Value thisPointer();
  /// \p V, with a trail that says that it was stored in \p Name.
  Value named(Value V, llvm::StringRef Name, clang::SourceLocation Where);
  /// Stores \p V, with such a trail. See Memory::store for \p IsObject.
  void assign(Value Place, Value V, clang::SourceLocation Where,
              bool IsObject = false);

  Frame *Top = nullptr;
  /// The constants whose names were given to the missing macros that are
  /// running their blocks.
  llvm::SmallVector<const clang::ValueDecl *> GivenToMacro;

private:
  Domain &D;
  const ControlFlow &Flow;
  unsigned FrameCount = 0;
  std::vector<std::unique_ptr<Scope>> KeptScopes;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_CALLSTACK_H
