//===- OrdinaryInputs.cpp - What speaks against a witness -----------------===//

#include "OrdinaryInputs.h"
#include "Engine/InputRoles.h"
#include "Engine/Witness.h"

using namespace llvm;

namespace launchlint {

/// An ordinary window fits in an ordinary image, even when it is dilated.
static constexpr Int LargestWindow = 7, SmallestSide = 64;
/// Elements come in pairs and in vectors of up to so many.
static constexpr Int WidestVector = 8;
/// The share of a hidden size that one attention head has.
static constexpr Int NarrowestHead = 16, WidestHead = 512;
/// The longest side of a square and of a cube with 2^37 elements.
static constexpr Int LongestSide[] = {370'727, 5'160};

namespace {

/// What holds of the inputs that people pass.
class OrdinaryInputs {
public:
  OrdinaryInputs(Problem &P, const Limit &Each);

  struct Condition {
    const Term *Holds;
    Evidence Otherwise;
  };
  std::vector<Condition> Conditions;
  /// It makes for a better witness, and decides nothing.
  const Term *Preferred;

private:
  void add(const Term *Holds, Evidence Otherwise);
  void addByName(const Term *Holds, const Twine &Otherwise,
                 const InputRole *Role = nullptr);
  void addRoles();
  void addHeads();
  void addQuotients();
  void addRepeatedAxes();

  Problem &P;
  TermFactory &Terms;
  const Limit &Each;
  const bool IsTooSmall;
  SmallDenseMap<const Term *, const InputRole *> Roles;
  TermSet Culprits;
};

} // namespace

OrdinaryInputs::OrdinaryInputs(Problem &P, const Limit &Each)
    : Preferred(P.L.constant(1)), P(P), Terms(P.Terms), Each(Each),
      IsTooSmall(hasTrait(Each.Rule, Rule::TooSmall)),
      Culprits(P.culprits(Each)) {
  // A check such as `x.size(1) == hidden` says what a size counts.
  walk(P.L.Path, [&](const Term *T) {
    if (T->Kind == Op::Equal)
      for (unsigned I : {0, 1})
        if (const Term *Other = unwrapped((*T)[1 - I]);
            Culprits.contains(unwrapped((*T)[I])) && Other->Unknown &&
            Other->Unknown->Source == Symbol::Input)
          Culprits.insert(Other);
    return true;
  });
  for (const Term *S : Culprits)
    Roles[S] = roleOfInput(S, P.L);
  addRoles();
  addHeads();
  if (IsTooSmall)
    addQuotients();
  else
    addRepeatedAxes();

  const LaunchFact &Fact = P.L.Fact;
  if (Fact.EarlierLaunchesSucceeded && !Culprits.empty())
    add(P.Overflow.ideal(P.L.bindCondition(Fact.EarlierLaunchesSucceeded)),
        {Evidence::Preempted, Likelihood::Possible,
         "an earlier launch is refused for the same input, and that is "
         "checked"});
  if (!Fact.Reach.NoTrapOrHangBefore->Opaque)
    Preferred = Terms.both(Preferred, P.Overflow.ideal(P.L.bindCondition(
                                          Fact.Reach.NoTrapOrHangBefore)));
}

void OrdinaryInputs::add(const Term *Holds, Evidence Otherwise) {
  // Code or an assumption that is there for such inputs expects them.
  if (!Holds->is(1) &&
      !P.Prover.isRefutedByRanges(Terms.both(P.reached(), Holds)))
    Conditions.push_back({Holds, std::move(Otherwise)});
}

/// The border that \p Size leaves out of \p Side, as `rows - 2` does for a
/// window of 3. It is 0 for `rows - 1`, since one row is an ordinary input.
static Int borderOf(const Term *Side, const Term *Size) {
  Int Border = 0;
  walk(Size, [&](const Term *T) {
    if ((T->Kind == Op::Add || T->Kind == Op::Sub) &&
        unwrapped((*T)[0]) == Side && (*T)[1]->isConstant())
      if (Int Less = (T->Kind == Op::Sub ? 1 : -1) * (*T)[1]->value();
          Less >= 2 && Less < LargestWindow)
        Border = std::max(Border, Less);
    return true;
  });
  return Border;
}

/// Adds what the name or the use of an input suggests. That hides only a grid,
/// and not for a \p Role of which some people's data has many.
void OrdinaryInputs::addByName(const Term *Holds, const Twine &Otherwise,
                               const InputRole *Role) {
  const bool Hides = Each.About == LaunchPart::Grid &&
                     (IsTooSmall || !Role || Role->What != InputRole::Count);
  add(Holds,
      {Evidence::Role, Hides ? Likelihood::Unlikely : Likelihood::Possible,
       Otherwise.str()});
}

void OrdinaryInputs::addRoles() {
  const char *TooNarrow = "it takes a window that is larger than its image";
  bool SlidesWindow = IsTooSmall && any_of(Culprits, [&](const Term *S) {
                        return Roles[S] && Roles[S]->What == InputRole::Window;
                      });
  for (const Term *S : Culprits) {
    auto AtLeast = [&](Int N) { return Terms.lessEqual(P.L.constant(N), S); };
    auto AtMost = [&](Int N) { return Terms.lessEqual(S, P.L.constant(N)); };
    const std::string &Name = S->Unknown->Name;
    const InputRole *Role = Roles[S];
    bool IsSide =
        Role ? Role->What == InputRole::Side || Role->What == InputRole::Amount
             : SlidesWindow && StringRef(Name).ends_with(")");
    if (IsTooSmall && IsSide)
      addByName(
          AtLeast(SlidesWindow ? SmallestSide : borderOf(S, Each.Value) + 1),
          TooNarrow);
    if (!IsTooSmall && !S->Unknown->IsFlag && !P.In.isExpected(S, 0))
      add(AtLeast(1), {Evidence::Role, Likelihood::Possible,
                       "'" + Name + "' would have to be 0"});
    if (!Role)
      continue;
    if (SlidesWindow && Role->What == InputRole::Window)
      addByName(AtMost(LargestWindow), TooNarrow);
    std::string Is = "'" + Name + "' counts " + Role->Counts;
    addByName(AtMost(Role->Most),
              Is + ", where more than " + withCommas(Role->Most) +
                  " is not ordinary",
              Role);
    if (Role->Least > 1 && IsTooSmall)
      addByName(AtLeast(Role->Least), Is + ", where less than " +
                                          withCommas(Role->Least) +
                                          " is not ordinary");
    else if (Role->Least > 1)
      Preferred = Terms.both(Preferred, AtLeast(Role->Least));
  }
}

/// The heads share out the hidden size.
void OrdinaryInputs::addHeads() {
  auto Find = [&](InputRole::Kind What) -> const Term * {
    const auto *It = find_if(Culprits, [&](const Term *S) {
      return Roles[S] && Roles[S]->What == What;
    });
    return It == Culprits.end() ? nullptr : *It;
  };
  const Term *Hidden = Find(InputRole::Hidden), *Heads = Find(InputRole::Heads);
  if (!Hidden || !Heads)
    return;
  auto Times = [&](Int Width) { return Terms.mul(Heads, P.L.constant(Width)); };
  addByName(Terms.both(Terms.lessEqual(Times(NarrowestHead), Hidden),
                       Terms.lessEqual(Hidden, Times(WidestHead))),
            "a head would not have " + withCommas(NarrowestHead) + " to " +
                withCommas(WidestHead) + " of '" + Hidden->Unknown->Name + "'",
            Roles[Heads]);
}

/// A division that takes a whole apart is meant to leave no remainder.
void OrdinaryInputs::addQuotients() {
  walk(Each.Value, [&](const Term *T) {
    if (T->Kind != Op::Div && T->Kind != Op::FloorDiv)
      return T->Kind != Op::Less && T->Kind != Op::Equal;
    const Term *Whole = unwrapped((*T)[0]), *Part = unwrapped((*T)[1]);
    const InputRole *Role = Roles.lookup(Whole);
    bool MayBeOne = Role && Role->What >= InputRole::Side;
    if (Whole->Unknown && Culprits.contains(Whole) &&
        (Part->isConstant() ? Part->value() <= WidestVector && !MayBeOne
                            : Part->Unknown && Culprits.contains(Part)))
      addByName(Terms.lessEqual(Part, Whole),
                "'" + toString(Whole) + "' would have to be less than " +
                    (Part->isConstant()
                         ? "one group of " + toString(Part)
                         : "'" + toString(Part) + "', which divides it"));
    return true;
  });
}

/// A size that spans two or three axes is the side of a square or a cube.
void OrdinaryInputs::addRepeatedAxes() {
  for (const Term *S : Culprits)
    if (unsigned Axes = count(map_range(P.L.Grid, coveredBy), S); Axes > 1)
      add(Terms.lessEqual(S, P.L.constant(LongestSide[Axes - 2])),
          {Evidence::Memory, Likelihood::Unlikely,
           "'" + S->Unknown->Name + "' " + (Axes == 2 ? "squared" : "cubed") +
               " would be more data than a GPU holds"});
}

std::optional<Evidence> makeOrdinary(Problem &P, const Limit &Each,
                                     const Term *Where, Assignment &Failing) {
  OrdinaryInputs Usual(P, Each);
  auto Meets = [&](const Term *T) { return !evaluate(T, Failing).is(0); };
  auto Moves = [&](const Term *Wanted) {
    if (Meets(Wanted))
      return true;
    Solution Better = findWitness(P, Each, P.Terms.both(Where, Wanted));
    if (Better.exists())
      Failing = std::move(Better.Values);
    return Better.exists();
  };
  // The conditions without which the warning would be below a level.
  auto NeededFor = [&](Likelihood Level) {
    const Term *All = P.L.constant(1);
    for (const auto &[Holds, Otherwise] : Usual.Conditions)
      if (Otherwise.Says < Level)
        All = P.Terms.both(All, Holds);
    return All;
  };
  if (!Usual.Preferred->is(1) &&
      Moves(P.Terms.both(NeededFor(Likelihood::Likely), Usual.Preferred)))
    return std::nullopt;

  const Term *Fails =
      P.Terms.all({P.reached(), P.In.Plausible, P.Overflow.ideal(Each.Broken)});
  // The warning supposes as much of the device.
  for (const Term *S : symbolsOfKind(Each.Broken, Symbol::Device))
    if (auto It = P.Context.Likely.find(S); It != P.Context.Likely.end())
      Fails = P.Terms.both(Fails, P.Terms.equal(S, P.L.constant(It->second)));
  if (Moves(NeededFor(Likelihood::Likely)))
    return std::nullopt;
  // Only a proof hides a warning.
  const Term *Needed = NeededFor(Likelihood::Possible);
  const bool IsHidden =
      !Moves(Needed) && P.Prover.solve(P.Terms.both(Fails, Needed)).isRefuted();
  for (auto &[Holds, Otherwise] : Usual.Conditions)
    if (!Meets(Holds) &&
        (!IsHidden || Otherwise.Says == Likelihood::Unlikely)) {
      Otherwise.Says = IsHidden ? Likelihood::Unlikely : Likelihood::Possible;
      return Otherwise;
    }
  return std::nullopt;
}

} // namespace launchlint
