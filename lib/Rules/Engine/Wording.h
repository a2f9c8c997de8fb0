//===- Wording.h - Says which input breaks which limit ----------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_ENGINE_WORDING_H
#define LAUNCHLINT_LIB_RULES_ENGINE_WORDING_H

#include "Launch.h"
#include "Problem.h"

namespace launchlint {

/// The finding that \p Failing breaks \p Each, with its witness, its notes and
/// the evidence for it.
Fault makeFault(Problem &P, const Limit &Each, Severity Level,
                Assignment Failing);

/// \p Text, one of those in \p Each, with the numbers filled in.
std::string withNumbers(std::string Text, const Limit &Each,
                        const Assignment &Failing);

/// Fills the profiles of \p F into its messages. \p OnAll says that no others
/// were checked.
void nameProfiles(Finding &F, bool OnAll);

/// A finding at the argument that \p About names, with the notes that lead
/// there.
Finding findingAt(const LaunchFact &Fact, LaunchPart About);

/// Adds to \p F the calls that led to \p Fact.
void addCallNotes(const LaunchFact &Fact, Finding &F);

/// "(4, rows / 8, 1)".
std::string toString(llvm::ArrayRef<const Term *> Axes);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_ENGINE_WORDING_H
