//===- ExternalCalls.h - Calls into other files -----------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_EXPORT_EXTERNALCALLS_H
#define LAUNCHLINT_LIB_ANALYSIS_EXPORT_EXTERNALCALLS_H

#include "Calls/Invocation.h"
#include "Engine/Component.h"

namespace launchlint {

/// Records each call of a function that another file defines, and links what
/// the call leaves unknown to it. The call itself is treated as any opaque one,
/// so nothing is lost if that function is never found.
class ExternalCalls : Component<WalkState> {
public:
  using Component::Component;

  struct Record {
    const clang::FunctionDecl *Callee;
    clang::SourceLocation Where;
    State Before;
    /// The object and the arguments, with references as pointers.
    llvm::SmallVector<Value, 4> Arguments;
    /// Each argument as it is written here, and in each call around that it
    /// came through.
    llvm::SmallVector<llvm::SmallVector<const clang::Expr *, 1>, 4> Written;
    /// All but its callee, and the shapes and text of its arguments.
    ExternalCall Exported;
  };

  /// Gives \p Call a number if its callee is another file's.
  std::optional<unsigned> begin(const Invocation &Call);
  /// Runs \p Invalidate, and links what it leaves behind the arguments of \p
  /// Call.
  void lendArguments(const Invocation &Call,
                     llvm::function_ref<void()> Invalidate);
  /// Runs \p Invalidate, and keeps what the globals held for the case that
  /// \p Call proves to leave them alone.
  void invalidateGlobals(const Invocation &Call,
                         llvm::function_ref<void()> Invalidate);
  /// Leaves for the handlers of a `try` if \p Call throws, after the effects
  /// that \p Invalidate has.
  void throwFrom(const Invocation &Call, llvm::function_ref<void()> Invalidate);
  /// Links \p Caught, which says whether \p Thrown is a \p Type.
  void noteHandler(Value Caught, Value Thrown, clang::QualType Type);
  /// Notes that an exception of \p Type leaves the entry point on \p Path.
  void noteThrow(const Term *Path, clang::QualType Type);
  /// Links \p Passed, which stands for a check that \p Call may make.
  void noteCheck(const Invocation &Call, Value Passed);
  void end(const Invocation &Call, Operand Result);

  void noteOptIn(const clang::FunctionDecl *Kernel, Value Bytes,
                 clang::SourceLocation Site, const Term *When);
  /// Notes that the standard library may call \p F, with any arguments.
  void noteCallback(const clang::FunctionDecl *F, clang::SourceLocation Site);
  /// Notes that the calls since Returned was \p Before need not have returned,
  /// if \p Throws.
  void mayHaveThrown(const Term *Before, const Term *Throws);
  void errorIsRead();
  /// How the code that is running now is reached, if it is on \p Path.
  Reachability reachability(const Term *Path);

  std::deque<Record> Calls;
  /// See Reachability::EarlierCallsReturned.
  const Term *Returned = Terms.constant(1);
  // See Outcome::Throws.
  const Term *Thrown = nullptr;
  std::string ThrownType;

private:
  Record &add(const clang::FunctionDecl *Callee, clang::SourceLocation Where);
  void addArgument(Record &R, Value V, Value Traced,
                   const clang::Expr *Written);

  /// The calls whose error nothing has read yet.
  llvm::SmallVector<unsigned> Unread;
  unsigned KeptGlobals = 0;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_EXPORT_EXTERNALCALLS_H
