//===- Callee.h - Calls that Clang left unresolved --------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_RECOVERY_CALLEE_H
#define LAUNCHLINT_LIB_FRONTEND_RECOVERY_CALLEE_H

namespace clang {
class CallExpr;
class FunctionDecl;
class Sema;
class SourceLocation;
} // namespace clang

namespace launchlint {

/// Whether \p F can be called with \p Count arguments.
bool takesCount(const clang::FunctionDecl *F, unsigned Count);

/// Instantiates the body of \p F, which Clang leaves out for a call that it did
/// not resolve itself. Kernels are left for DeviceBodies.
void instantiateCallee(clang::FunctionDecl *F, clang::SourceLocation Use,
                       clang::Sema &S);

/// See ParsedUnit::resolveCallee.
const clang::FunctionDecl *resolveByArity(const clang::CallExpr *Call,
                                          clang::Sema &S);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_RECOVERY_CALLEE_H
