//===- Wording.cpp - Says which input breaks which limit ------------------===//

#include "Wording.h"
#include "Witness.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace launchlint {

static constexpr unsigned MaxTrailNotes = 4;
static constexpr unsigned MaxCallNotes = 4;
static constexpr unsigned MaxRelationLength = 60;

static std::string display(const Term *T) {
  return T->isConstant() && !T->Type.Real ? withCommas(T->value())
                                          : toString(T);
}

std::string toString(ArrayRef<const Term *> Axes) {
  if (Axes.size() == 1)
    return display(Axes[0]);
  return "(" +
         join(map_range(Axes, [](const Term *T) { return toString(T); }),
              ", ") +
         ")";
}

static std::string quoted(const Term *T) { return "'" + toString(T) + "'"; }

static void replaceAll(std::string &Text, StringRef Placeholder, Int Value) {
  for (size_t At; (At = Text.find(Placeholder)) != std::string::npos;)
    Text.replace(At, Placeholder.size(), withCommas(Value));
}

Finding findingAt(const LaunchFact &Fact, LaunchPart About) {
  Finding F;
  F.Where = Fact.At.Where;
  F.Site = Fact.Form == LaunchFact::SharedOptIn ? Location() : Fact.At.Site;
  F.Function = Fact.At.Function;
  F.Tentative = Fact.From.Tentative;
  if (Fact.From.Start)
    F.EntryPoints = {*Fact.From.Start};
  for (const CallSite &Earlier : Fact.At.Formerly) {
    F.Formerly.push_back({Earlier.Where, Earlier.Callee});
    F.Aliases.push_back(Earlier.Where);
  }
  for (const Location &Other : {Fact.At.Launch, Fact.At.Site})
    if (Other != Fact.At.Where && !is_contained(F.Aliases, Other))
      F.Aliases.push_back(Other);
  // Only on the launch's own line, since that is where a NOLINT goes.
  for (const ArgumentPair &Pair : Fact.Written.Arguments) {
    const Span &Culprit =
        (About == LaunchPart::Grid ? Pair.Grid : Pair.Block).Range;
    if (About == LaunchPart::Other || Culprit.Begin.File != F.Where.File ||
        Culprit.Begin.Line != F.Where.Line)
      continue;
    F.Where = Culprit.Begin;
    F.Highlights = {Culprit};
    break;
  }
  return F;
}

void addCallNotes(const LaunchFact &Fact, Finding &F) {
  if (Fact.At.Where != Fact.At.Launch)
    F.Notes.push_back({Fact.At.Launch, "the kernel is launched here"});
  if (Fact.At.Site != Fact.At.Launch && Fact.Form != LaunchFact::SharedOptIn)
    F.Notes.push_back({Fact.At.Site, "the launch is in this macro"});
  for (const CallSite &Call : ArrayRef(Fact.At.Calls).take_front(MaxCallNotes))
    F.Notes.push_back({Call.Where, "'" + Call.Callee + "' is called here"});
}

/// "'batch * heads' is 65,536 or more", if one part of the formula holds all
/// the inputs and the limit is broken from some value of that part on.
static std::optional<std::string> relation(Problem &P, const Limit &Each,
                                           const Assignment &Failing) {
  const Term *Part = Each.Value;
  for (bool Descends = true; Descends;) {
    SmallVector<const Term *, 3> Unknown;
    copy_if(Part->Operands, std::back_inserter(Unknown),
            [](const Term *T) { return !T->isConstant(); });
    Descends = Unknown.size() == 1;
    Part = Descends ? Unknown.front() : Part;
  }
  if (Part->Type.Real || Part->Kind == Op::Ite ||
      toString(Part).size() > MaxRelationLength)
    return std::nullopt;

  const Term *Whole = P.Terms.symbol(Symbol(), {1, MaxSize});
  Substitution Map = {{Part, Whole}};
  const Term *Broken = substitute(P.Terms, Each.Broken, Map);
  Solution Least = P.Prover.smallest(
      P.Terms.both(P.Overflow.holds(Broken), P.Overflow.fits(Broken)), Whole);
  if (!Least.exists() || !Least.Values.count(Whole))
    return std::nullopt;
  Int From = Least.Values[Whole];
  const Term *Beyond =
      P.Terms.lessEqual(P.L.constant(From), P.Overflow.ideal(Part));
  if (From == 1 || valueOf(Part, Failing) < From ||
      !P.Prover
           .solve(P.Terms.all({P.reached(), Beyond,
                               P.Terms.negate(P.Overflow.ideal(Each.Broken))}))
           .isRefuted())
    return std::nullopt;
  return quoted(Part) + " is " + withCommas(From) + " or more";
}

/// The first of \p Inputs with the largest value, or null if there is none.
static const Term *largest(const TermSet &Inputs, const Assignment &Values) {
  const auto *It = max_element(Inputs, [&](const Term *A, const Term *B) {
    return Values.lookup(A) < Values.lookup(B);
  });
  return It == Inputs.end() ? nullptr : *It;
}

static std::string threshold(Problem &P, const Limit &Each,
                             const TermSet &Blamed, const Assignment &Failing,
                             const Solution &Passing) {
  auto Is = [&](const Term *S) {
    Int Value = Failing.lookup(S);
    if (S->Unknown->IsNullTest)
      return "'" + S->Unknown->Name.substr(1) +
             (Value ? "' is null" : "' is not null");
    return quoted(S) + " is " +
           (S->Type == BoolType ? (Value ? "true" : "false")
                                : withCommas(Value));
  };
  if (Blamed.size() > 1 && !Each.IsOfKernel)
    if (std::optional<std::string> Relation = relation(P, Each, Failing))
      return *Relation;

  // The other inputs are named with their values, and the largest comes last.
  const Term *Main = largest(Blamed, Failing);
  std::vector<std::string> Parts;
  for (const Term *S : Blamed)
    if (S != Main)
      Parts.push_back(Is(S));
  auto FailsThroughout = [&](Range R) {
    const Term *Others = P.Terms.both(
        P.In.Given, fixed(P, Failing, [&](const Term *S) {
          // How often a loop has run follows from the inputs.
          return S != Main && !(S->Unknown->Source == Symbol::Turn &&
                                S->Unknown->Constraint);
        }));
    const Term *Fails = P.Terms.both(P.L.Path, Each.Broken);
    return P.Prover
        .solve(P.Terms.all({Others, P.Terms.within(Main, R), P.Fits,
                            P.Overflow.fits(Fails),
                            P.Terms.negate(P.Overflow.ideal(Fails))}))
        .isRefuted();
  };
  Int Last =
      P.Prover
          .rangeOf(Main, P.Terms.both(P.In.InRange, P.Overflow.ideal(P.L.Path)))
          .Hi;
  Int Value = Failing.lookup(Main),
      Control = Passing.exists() ? Passing.Values.lookup(Main) : 0;
  if (!Main->Unknown->IsFlag && Value > 1 && FailsThroughout({Value, MaxSize}))
    Parts.push_back(Is(Main) + " or more");
  else if (!Main->Unknown->IsFlag && Value > 1 && Value < Last &&
           Last < MaxSize && FailsThroughout({Value, Last}))
    Parts.push_back(quoted(Main) + " is from " + withCommas(Value) + " to " +
                    withCommas(Last));
  else if (Value == 1 && Control > 2 && FailsThroughout({1, Control - 1}))
    Parts.push_back(quoted(Main) + " is " + withCommas(Control - 1) +
                    " or less");
  else if (Each.IsOfKernel && !Main->Unknown->IsFlag)
    Parts.push_back(Is(Main) + ", for example");
  else
    Parts.push_back(Is(Main));
  return joinWords(Parts);
}

static void addTrail(const Limit &Each, Fault &F) {
  std::vector<Note> &Notes = F.Report.Notes;
  const Waypoint *Nearest = nullptr;
  for (const Quantity *Q : Each.Sources)
    for (const Waypoint &W : Q->Trail)
      Nearest = Nearest || W.IsParameter ? Nearest : &W;
  F.Cause = Nearest ? Nearest->Where : Location();
  // The terms from before binding have the names of the device's limits.
  const Term *Formula =
      Each.Sources.size() == 1 ? Each.Sources[0]->Value : Each.Value;
  bool HasFormula = !Formula->isConstant();
  if (HasFormula)
    Notes.push_back({Nearest ? Nearest->Where : F.Report.Where,
                     Each.Subject + " is " + toString(Formula)});

  for (const Quantity *Q : Each.Sources)
    for (const Waypoint &W : Q->Trail) {
      std::string Held = toString(W.Held);
      std::string Text = "'" + W.Name + "' is " + Held;
      bool Repeats =
          HasFormula && (&W == Nearest || is_contained(W.Held, Formula));
      bool IsNews =
          Held != W.Name && !Repeats && none_of(Notes, [&](const Note &N) {
            return N.Message == Text || N.Where == W.Where;
          });
      if (IsNews && Notes.size() < MaxTrailNotes)
        Notes.push_back({W.Where, Text});
    }
}

/// Points at a check that was meant to keep the limit and does not.
static void addChecks(Problem &P, const Limit &Each, Finding &F) {
  if (Each.About == LaunchPart::Other || Each.IsOfKernel ||
      hasTrait(Each.Rule, Rule::TooSmall))
    return;
  const Dimensions &Axes =
      Each.About == LaunchPart::Grid ? P.L.Fact.Grid : P.L.Fact.Block;
  std::string Forgets;
  Location Where;
  for (const LimitCheck &Check : reverse(P.L.Fact.Written.Checks)) {
    const Term *Checked = unwrapped(P.L.On.bind(Check.Checked)),
               *Bound = P.L.On.bind(Check.Limit);
    if (!Bound->isConstant() || Bound->value() + 1 < Each.Allowed->Bounds.Lo)
      continue;
    if (!Checked->isConstant() && Checked == unwrapped(Each.Value) &&
        Bound->value() > Each.Allowed->Bounds.Hi) {
      F.Notes.push_back({Check.Where, "this check compares " + Each.Subject +
                                          " with " + display(Bound) +
                                          ", but the limit is " +
                                          display(Each.Allowed)});
      return;
    }
    for (unsigned I = 3; I-- && Forgets.empty();)
      if (!is_contained(Each.Sources, &Axes[I]) &&
          Checked == unwrapped(P.L.On.bind(Axes[I].Value)) &&
          Checked != unwrapped(Each.Value) &&
          Bound->value() <= Each.Allowed->Bounds.Hi + 1) {
        Forgets =
            std::string(Each.About == LaunchPart::Grid ? "grid." : "block.") +
            AxisLetters[I];
        Where = Check.Where;
      }
  }
  if (!Forgets.empty())
    F.Notes.push_back(
        {Where, "this checks " + Forgets + " but not " + Each.Subject});
}

/// Whether the user's assumptions leave one value for each of \p Inputs.
static bool areAssumed(Problem &P, const TermSet &Inputs) {
  return !P.In.Assumed.empty() && !Inputs.empty() &&
         all_of(Inputs, [&](const Term *S) {
           return P.Prover.rangeOf(S, P.In.Given).isPoint();
         });
}

Fault makeFault(Problem &P, const Limit &Each, Severity Level,
                const Assignment &Failing) {
  Fault Result;
  Result.About = Each.About;
  Result.Sources = Each.Sources;
  Finding &F = Result.Report = findingAt(P.L.Fact, Each.About);
  F.Rule = Each.Rule;
  F.Level = Level;
  if (hasTrait(Each.Rule, Rule::PerAxis))
    F.Axis = Each.Subject;
  F.Profiles = {P.L.GPU.Name};

  TermSet Blamed = Each.Broken->isConstant() ? TermSet() : P.culprits(Each);
  // That a pointer points to something goes without saying.
  if (any_of(Blamed, [](const Term *S) { return !S->Unknown->IsNullTest; }))
    Blamed.remove_if([&](const Term *S) {
      return S->Unknown->IsNullTest && !Failing.lookup(S);
    });
  // A choice that was only supposed has a note, and no name that a user knows.
  Blamed.remove_if(
      [](const Term *S) { return S->Unknown->IsFlag && S->Unknown->Why; });
  Result.IsOfInputs = !Blamed.empty();
  const Term *Varied = largest(Blamed, Failing);
  Solution Passing =
      findControl(P, Failing, Level == Severity::Error ? nullptr : Varied);
  const bool NeedsOtherControl = !Passing.exists() && Varied &&
                                 Level == Severity::Warning && !Each.IsOfKernel;
  F.Evidence =
      evidence(P, Failing, NeedsOtherControl ? findAnyControl(P) : Passing);
  if (Varied && Level == Severity::Warning) {
    F.Evidence->Plot = plot(Each, Failing, Varied);
    F.Threshold =
        std::max<Int>(1, hasTrait(Each.Rule, Rule::TooSmall) && Passing.exists()
                             ? std::max(Failing.lookup(Varied),
                                        Passing.Values.lookup(Varied) - 1)
                             : Failing.lookup(Varied));
  }

  if (Level == Severity::Warning && !Blamed.empty()) {
    F.Message =
        Each.Can + "{on} when " + threshold(P, Each, Blamed, Failing, Passing);
  } else {
    F.Message = Each.Is;
    std::vector<std::string> Supposed;
    for (const Term *S :
         symbolsOf(P.Terms.both(P.Terms.truth(Each.Value),
                                connectedTo(P.Terms, P.In.Given, Each.Value))))
      if (S->Unknown->Source == Symbol::Input)
        Supposed.push_back(quoted(S) + " is " + withCommas(Failing.lookup(S)));
      else if (P.Context.Likely.count(S) && Level == Severity::Warning)
        Supposed.push_back(S->Unknown->Name + " is " +
                           withCommas(Failing.lookup(S)));
    if (!Supposed.empty() && areAssumed(P, Blamed))
      F.Message += " (when " + joinWords(Supposed) + ", as assumed)";
    else if (!Supposed.empty())
      F.Message += Level == Severity::Error
                       ? " (when " + joinWords(Supposed) +
                             "; no other input does better)"
                       : ", if " + joinWords(Supposed);
  }
  Int Value = valueOf(Each.Value, Failing);
  auto WithNumbers = [&](std::string Text) {
    replaceAll(Text, "{value}", Value);
    replaceAll(Text, "{unsigned}", uint32_t(Value));
    replaceAll(Text, "{limit}", valueOf(Each.Allowed, Failing));
    return Text;
  };
  F.Message = WithNumbers(F.Message);

  addTrail(Each, Result);
  addChecks(P, Each, F);
  for (const Note &N : Each.Notes)
    F.Notes.push_back({N.Where, WithNumbers(N.Message)});
  addCallNotes(P.L.Fact, F);
  if (!Each.Advice.empty())
    F.Notes.push_back({F.Where, Each.Advice});
  return Result;
}

} // namespace launchlint
