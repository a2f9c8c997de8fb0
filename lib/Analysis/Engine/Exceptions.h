//===- Exceptions.h - throw, try and catch ----------------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_EXCEPTIONS_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_EXCEPTIONS_H

#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"

namespace launchlint {

class Engine;
struct Term;

/// \p Thrown is null if the type of the exception is not known.
void throwUnless(Engine &E, const Term *Test, clang::QualType Thrown);
void executeThrow(Engine &E, const clang::CXXThrowExpr *Ex);
/// \p First is run within the `try`, before its block, as a constructor's
/// initialisers are.
void executeTry(Engine &E, const clang::CXXTryStmt *S,
                llvm::function_ref<void()> First = {});

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_EXCEPTIONS_H
