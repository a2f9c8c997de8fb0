//===- Destructors.h - Ends the lives of objects ----------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_DESTRUCTORS_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_DESTRUCTORS_H

#include "Component.h"
#include "clang/AST/ExprCXX.h"

namespace launchlint {

/// Runs destructors: of locals, of their members and bases, and of temporaries.
class Destructors : Component {
public:
  using Component::Component;

  /// Whether destroying a \p T runs code of the user's.
  bool isNeeded(clang::QualType T);
  /// Notes that the local \p O is a \p T, to be destroyed at the end of its
  /// scope.
  void addLocal(Object *O, clang::QualType T);
  /// Destroys the locals from \p FirstLocal on, also for the jumps from \p
  /// FirstJump on.
  void endScope(unsigned FirstLocal, unsigned FirstJump);

  /// Builds \p Init in a temporary that lives as long as \p Duration says.
  Value materialize(const clang::Expr *Init, clang::StorageDuration Duration);
  /// Calls \p Evaluate, and destroys the temporaries that it makes.
  Operand inFullExpression(llvm::function_ref<Operand()> Evaluate);
  void evaluateDelete(const clang::CXXDeleteExpr *Ex);

private:
  struct Temporary {
    Value Place;
    clang::QualType Type;
    Value
        IsAlive; ///< A place, since a branch of the expression may not make it.
  };

  void destroy(Value Place, clang::QualType T, bool IsComplete = true);
  void destroyByLibrary(Value Place, clang::QualType T);

  llvm::DenseMap<const clang::CXXRecordDecl *, bool> Needed;
  llvm::DenseMap<const Object *, clang::QualType> Locals;
  llvm::SmallVector<Temporary> Temporaries;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_DESTRUCTORS_H
