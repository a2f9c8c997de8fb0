//===- OrdinaryInputs.h - What speaks against a witness ---------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_EVIDENCE_ORDINARYINPUTS_H
#define LAUNCHLINT_LIB_RULES_EVIDENCE_ORDINARYINPUTS_H

#include "Engine/Problem.h"

namespace launchlint {

/// Replaces \p Failing, which breaks \p Each where \p Where holds, by inputs
/// that someone could pass. If it finds none, returns what speaks against those
/// that there are.
std::optional<Evidence> makeOrdinary(Problem &P, const Limit &Each,
                                     const Term *Where, Assignment &Failing);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_EVIDENCE_ORDINARYINPUTS_H
