//===- Unknowns.cpp - Says what is opaque, and what would help ------------===//

#include "Unknowns.h"
#include "launchlint/Policy/Roles.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace launchlint {

static bool isProse(StringRef Name) {
  return any_of(ArrayRef<StringRef>{"a ", "an ", "the ", "code "},
                [&](StringRef Start) { return Name.starts_with(Start); });
}

StringRef holderOf(const Symbol &S, const LaunchFact &Fact, bool OrAPart) {
  auto IsIt = [&](const Term *T) { return T->Unknown == &S; };
  auto Holds = [&](const Term *T) {
    return OrAPart ? any_of(symbolsOf(T), IsIt) : IsIt(unwrapped(T));
  };
  for (const Quantity &Q : Fact.sizes())
    for (const Waypoint &W : reverse(Q.Trail))
      if (W.Held.size() == 1 && Holds(W.Held.front()))
        return W.Name;
  return "";
}

std::string describeOpaque(const Symbol &S, const LaunchFact &Fact) {
  StringRef Name = S.Name;
  if (Name.empty() || isProse(Name) || isDigit(Name.front()))
    if (StringRef Holder = holderOf(S, Fact, /*OrAPart=*/false);
        !Holder.empty())
      Name = Holder;
  return (isProse(Name) ? Name.str() : ("'" + Name + "'").str()) + ", which " +
         toString(S.Why);
}

Remedy remedyFor(const Symbol &S, const LaunchFact &Fact) {
  const Reason &Why = S.Why;
  if (Why.is(Reason::ReplaceableDefault) ||
      Why.is(Reason::SetUnderOpenConditional))
    return {Remedy::Macro};
  if (Why.is(Reason::UninstantiatedTemplate) ||
      Why.is(Reason::UninstantiatedParameter))
    return {Remedy::Instantiation};
  if (Why.is(Reason::ComputedOutOfSight) || Why.is(Reason::SetByCall))
    return {Remedy::Model};
  if (Why.is(Reason::MayBeCheck) && !isProse(S.Name))
    return {Remedy::Guard, lastIdentifier(S.Name).str()};
  if (Why.is(Reason::MayBeCheck) || Why.isOfUnresolvedCode())
    return {Remedy::Header};
  const StringRef Holder = !S.Name.empty() && lastIdentifier(S.Name) == S.Name
                               ? StringRef(S.Name)
                               : holderOf(S, Fact, /*OrAPart=*/true);
  return Holder.empty() || S.IsFlag ? Remedy()
                                    : Remedy{Remedy::Assumption, Holder.str()};
}

} // namespace launchlint
