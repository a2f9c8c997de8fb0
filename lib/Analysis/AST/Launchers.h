//===- Launchers.h - Calls that launch out of sight -------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_AST_LAUNCHERS_H
#define LAUNCHLINT_LIB_ANALYSIS_AST_LAUNCHERS_H

#include "Syntax.h"

namespace launchlint {

/// Whether \p Call goes to a function that has no body in sight, and shows two
/// of three signs of a launch: such a name, a kernel, and two `dim3`.
bool isUnseenLauncher(const CallSyntax &Call);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_AST_LAUNCHERS_H
