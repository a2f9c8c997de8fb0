//===- Link.h - Joins one file to the rest of its program -------*- C++ -*-===//

#ifndef LAUNCHLINT_LINK_LINK_H
#define LAUNCHLINT_LINK_LINK_H

#include "launchlint/Facts/OutsideUse.h"
#include "launchlint/Rules/Rules.h"

namespace launchlint {

struct UnitFacts;

/// Clears MayHappen in those \p Uses of \p File that \p Program does not make.
void findOutsideUses(llvm::StringRef File,
                     llvm::MutableArrayRef<OutsideUse> Uses,
                     OtherFiles &Program);

/// Resolves each launch of \p File against \p Program and hands it to the
/// rules, for its own entry point and for each caller of that. To resolve costs
/// the parse of other files, so it goes no further than a verdict needs.
UnitResult linkAndCheck(llvm::StringRef File, UnitFacts &Facts,
                        OtherFiles &Program, const CheckOptions &Options);

} // namespace launchlint

#endif // LAUNCHLINT_LINK_LINK_H
