//===- Initializer.h - Initialisers and constructors ------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_INITIALIZER_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_INITIALIZER_H

#include "Calls/ModelCalls.h"
#include "Destructors.h"
#include "Globals.h"
#include "Variables.h"
#include "clang/AST/ExprCXX.h"

namespace launchlint {

struct InitializerNeeds {
  GlobalVariables &Globals;
  Destructors &Dtors;
  Variables &Vars;
  ModelCalls &ModelHeaders;
};

/// Builds objects in place.
class Initializer : Component<Evaluator, InitializerNeeds> {
public:
  using Component::Component;

  void initialize(Value Place, clang::QualType T, const clang::Expr *Init);
  void initializeMembers(const clang::CXXConstructorDecl *Constructor);
  /// Whether the copy or move \p Method, a constructor or an assignment, does
  /// no more than carry a value over.
  static bool copiesValue(const clang::CXXMethodDecl *Method);
  /// The value that such a \p Method takes from \p Source for the place \p To.
  Value copyOrMove(const clang::CXXMethodDecl *Method, Operand Source,
                   Value To);
  Value evaluateNew(const clang::CXXNewExpr *Ex);
  Value evaluateInitializerList(const clang::CXXStdInitializerListExpr *Ex);

private:
  void construct(Value Place, const clang::CXXConstructExpr *Ex);
  void initializeFromList(Value Place, clang::QualType T,
                          llvm::ArrayRef<const clang::Expr *> Inits,
                          const clang::Expr *Whole);
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_INITIALIZER_H
