//===- Witness.h - Inputs that fail, and the nearest that pass --*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_ENGINE_WITNESS_H
#define LAUNCHLINT_LIB_RULES_ENGINE_WITNESS_H

#include "Problem.h"

namespace launchlint {

/// The least inputs that meet \p Where and break \p Each, on every GPU of the
/// profile.
Solution findWitness(Problem &P, const Limit &Each, const Term *Where);

/// The same, with which no other limit in \p Others is broken. It narrows
/// \p Where to the inputs for which that is so, if it finds any.
Solution findSoleWitness(Problem &P, const Limit &Each,
                         llvm::ArrayRef<const Limit *> Others,
                         const Term *&Where);

/// Small inputs with which the launch passes, however far from a witness.
Solution findAnyControl(Problem &P);

/// The nearest inputs to \p Failing with which the launch passes. They differ
/// in \p Varied alone.
Solution findControl(Problem &P, const Assignment &Failing, const Term *Varied);

/// The two as launches in numbers.
Witness makeWitness(Problem &P, const Assignment &Found,
                    const Solution &Passing);

/// The largest value that \p Values give an input, or 0.
int64_t largestInputOf(Problem &P, const Assignment &Values);

/// The condition that the symbols \p Which have their \p Values.
const Term *fixed(Problem &P, const Assignment &Values,
                  llvm::function_ref<bool(const Term *)> Which);

/// Gives some value to the symbols that a formula left open.
void complete(Problem &P, Assignment &Values);

Int valueOf(const Term *T, const Assignment &Values);

/// The value of \p Each as \p Varied runs from 1 to well past its value in \p
/// Failing. None if that value does not follow it.
std::optional<Curve> plot(const Limit &Each, Assignment Failing,
                          const Term *Varied);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_ENGINE_WITNESS_H
