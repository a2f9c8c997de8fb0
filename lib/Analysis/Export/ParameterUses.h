//===- ParameterUses.h - What host code does with a parameter ---*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_EXPORT_PARAMETERUSES_H
#define LAUNCHLINT_LIB_ANALYSIS_EXPORT_PARAMETERUSES_H

#include "launchlint/Analysis/Interface.h"
#include "clang/AST/Decl.h"

namespace launchlint {

/// Adds to \p Into what \p F, and the functions that it calls in \p Unit, do
/// with its parameter \p Index.
void addUses(ParsedUnit &Unit, const clang::FunctionDecl *F, unsigned Index,
             ParameterUse &Into);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_EXPORT_PARAMETERUSES_H
