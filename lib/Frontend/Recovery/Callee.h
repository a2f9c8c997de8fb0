//===- Callee.h - Calls that Clang left unresolved --------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_RECOVERY_CALLEE_H
#define LAUNCHLINT_LIB_FRONTEND_RECOVERY_CALLEE_H

namespace clang {
class CallExpr;
class FunctionDecl;
class Sema;
} // namespace clang

namespace launchlint {

/// Whether \p F can be called with \p Count arguments.
bool takesCount(const clang::FunctionDecl *F, unsigned Count);

/// See ParsedUnit::resolveCallee.
const clang::FunctionDecl *resolveByArity(const clang::CallExpr *Call,
                                          clang::Sema &S);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_RECOVERY_CALLEE_H
