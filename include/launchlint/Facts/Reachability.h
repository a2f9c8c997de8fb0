//===- Reachability.h - When a point in the code is reached -----*- C++ -*-===//

#ifndef LAUNCHLINT_FACTS_REACHABILITY_H
#define LAUNCHLINT_FACTS_REACHABILITY_H

#include "launchlint/Symbolic/Term.h"

namespace launchlint {

/// The conditions under which a function gets to a launch, a call or its end.
struct Reachability {
  /// The tests on the way.
  const Term *Path = nullptr;
  /// Path without the conditions that are only supposed. An error and
  /// `unreachable` rest on this alone.
  const Term *KnownPath = nullptr;
  /// What the program needs in order to get this far, though nothing tests it:
  /// divisors that are not zero, and loops that end.
  const Term *NoTrapOrHangBefore = nullptr;
  /// Says that the calls into other files on the way have returned. Linking
  /// puts the checks that those functions make in its place.
  const Term *EarlierCallsReturned = nullptr;
  /// False where nothing shows that the code ever runs.
  bool Runs = true;

  bool restsOnSupposition() const { return KnownPath != Path; }
};

} // namespace launchlint

#endif // LAUNCHLINT_FACTS_REACHABILITY_H
