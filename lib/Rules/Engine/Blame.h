//===- Blame.h - Which input decides that a launch fails --------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_ENGINE_BLAME_H
#define LAUNCHLINT_LIB_RULES_ENGINE_BLAME_H

#include "Problem.h"

namespace launchlint {

/// Sorts the inputs of a least witness by their part in its fault.
class Blame {
public:
  Blame(Problem &P, const Limit &Each, const Assignment &Failing);

  /// "'rows' is 524,281 or more". \p Passing is the nearest control. It sets
  /// \p Supports if the launch is valid up to some value, or from one.
  std::string describe(const Solution &Passing,
                       std::optional<InputBound> &Supports) const;
  /// "'bits' is 2": what the inputs that only choose a formula must be, or "".
  std::string choices() const;
  /// Whether one formula of several inputs says when it fails.
  bool hasRelation() const { return Relation != nullptr; }
  /// From which value of that formula.
  Int relationFrom() const { return RelationFrom; }
  /// The value of Main, or of that formula if it is less.
  Int threshold() const {
    return Relation ? std::min(RelationFrom, Failing.lookup(Main))
                    : Failing.lookup(Main);
  }

  /// The inputs that bear on the limit.
  TermSet All;
  /// Those that the size is computed from in the branches that the witness
  /// takes. If there are none, all.
  TermSet Deciding;
  /// The others that the tests of those branches look at.
  TermSet Choosing;
  const Term *Size;           ///< The offending one, in those branches.
  const Term *Main = nullptr; ///< The largest of those. Null if All is empty.

private:
  void findRelation();
  bool matters(const Term *S) const;
  bool failsThroughout(Range R) const;
  std::string is(const Term *S) const;

  Problem &P;
  const Limit &Each;
  const Assignment &Failing;
  const Term *Broken; ///< In those branches.
  /// The limit is broken when this is RelationFrom or more. May be null.
  const Term *Relation = nullptr;
  Int RelationFrom = 0;
};

/// The first of \p Inputs with the largest value, or null if there is none.
const Term *largest(const TermSet &Inputs, const Assignment &Values);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_ENGINE_BLAME_H
