//===- Destructors.h - Ends the lives of objects ----------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_DESTRUCTORS_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_DESTRUCTORS_H

#include "Calls/OpaqueCalls.h"
#include "Globals.h"
#include "clang/AST/ExprCXX.h"

namespace launchlint {

struct DestructorsNeeds {
  GlobalVariables &Globals;
  OpaqueCalls &Opaque;
};

/// Runs destructors: of locals, of their members and bases, and of temporaries.
class Destructors : Component<Evaluator, DestructorsNeeds> {
public:
  using Component::Component;

  /// Whether destroying a \p T runs code of the user's.
  bool isNeeded(clang::QualType T);
  /// Notes that the local \p O is a \p T, to be destroyed at the end of its
  /// scope.
  void addLocal(Object *O, clang::QualType T,
                const clang::FunctionDecl *Cleanup = nullptr);
  /// Destroys the locals from \p FirstLocal on, also for the jumps from \p
  /// FirstJump on.
  void endScope(unsigned FirstLocal, unsigned FirstJump);

  /// Builds \p Init in a temporary that lives as long as \p Duration says.
  Value materialize(const clang::Expr *Init, clang::StorageDuration Duration);
  /// Calls \p Evaluate, and destroys the temporaries that it makes.
  Operand inFullExpression(llvm::function_ref<Operand()> Evaluate);
  void evaluateDelete(const clang::CXXDeleteExpr *Ex);

private:
  struct Local {
    clang::QualType Type;
    const clang::FunctionDecl *Cleanup = nullptr; ///< From the attribute.
    unsigned Exits = 0;                           ///< See exits().
  };

  struct Temporary {
    Value Place;
    clang::QualType Type;
    Value
        IsAlive; ///< A place, since a branch of the expression may not make it.
  };

  void destroy(Value Place, clang::QualType T, bool IsComplete = true);
  /// Calls \p Destroy here, and for each jump from \p FirstJump on that has \p
  /// O.
  void onEveryExit(const Object *O, size_t FirstJump,
                   llvm::function_ref<void()> Destroy);
  /// Counts the places where an exception may have left unrecorded.
  unsigned exits() const;
  void destroyByLibrary(Value Place, clang::QualType T);

  llvm::DenseMap<const clang::CXXRecordDecl *, bool> Needed;
  llvm::DenseMap<const Object *, Local> Locals;
  llvm::SmallVector<Temporary> Temporaries;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_DESTRUCTORS_H
