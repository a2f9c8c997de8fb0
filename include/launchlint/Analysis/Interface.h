//===- Interface.h - Reads a unit for code that calls into it ---*- C++ -*-===//

#ifndef LAUNCHLINT_ANALYSIS_INTERFACE_H
#define LAUNCHLINT_ANALYSIS_INTERFACE_H

#include "launchlint/Facts/Interface.h"
#include "launchlint/Support/CallPath.h"

namespace launchlint {

class ParsedUnit;

/// None if \p Unit does not define \p Start.
std::optional<Callable> describeCallable(ParsedUnit &Unit,
                                         const EntryPoint &Start);

/// Adds to \p Into what \p Function in \p Unit does with its parameter \p
/// Index.
void addUses(ParsedUnit &Unit, const Signature &Function, unsigned Index,
             ParameterUse &Into);

SymbolTable listSymbols(ParsedUnit &Unit);

} // namespace launchlint

#endif // LAUNCHLINT_ANALYSIS_INTERFACE_H
