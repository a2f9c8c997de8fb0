//===- Wording.cpp - Says which input breaks which limit ------------------===//

#include "Wording.h"
#include "Blame.h"
#include "Evidence/Clues.h"
#include "UsualValues.h"
#include "Witness.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace launchlint {

static constexpr unsigned MaxTrailNotes = 4;
static constexpr unsigned MaxCallNotes = 4;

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

std::string withNumbers(std::string Text, const Limit &Each,
                        const Assignment &Failing) {
  const Int Value = valueOf(Each.Value, Failing);
  replaceAll(Text, "{value}", Value);
  replaceAll(Text, "{unsigned}", uint32_t(Value));
  replaceAll(Text, "{limit}", valueOf(Each.Allowed, Failing));
  return Text;
}

/// Fills the profiles into a message.
static std::string naming(StringRef Message, ArrayRef<std::string> Profiles,
                          bool OnAll) {
  std::string Text = Message.str(), Names = joinWords(Profiles);
  auto Replace = [&](StringRef Placeholder, const std::string &With) {
    if (size_t At = Text.find(Placeholder); At != std::string::npos)
      Text.replace(At, Placeholder.size(), With);
  };
  if (!OnAll && !Message.contains("{allows}") && !Message.contains("{on}"))
    Text += "{on}";
  Replace("{on}", OnAll ? "" : " on " + Names);
  Replace("{allows}",
          Names == "any"
              ? "any GPU allows"
              : Names + (Profiles.size() > 1 ? " allow" : " allows"));
  return Text;
}

void nameProfiles(Finding &F, bool OnAll) {
  F.Message = naming(F.Message, F.Profiles, OnAll);
  for (Note &N : F.Notes)
    N.Message = naming(N.Message, F.Profiles, /*OnAll=*/true);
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

/// \p Sources as code, in terms of the variable \p W. Empty if it holds
/// something else.
static std::string spell(const Waypoint &W, ArrayRef<const Quantity *> Sources,
                         const LaunchFact &Fact) {
  std::vector<std::string> Factors;
  for (const Quantity *Q : Sources) {
    if (Q->Value->is(1))
      continue;
    const ArrayRef<Quantity> Axes =
        is_contained(make_pointer_range(Fact.Grid), Q) ? Fact.Grid : Fact.Block;
    const size_t Axis =
        W.Held.size() == 3 && Q != &Fact.Shared ? Q - Axes.data() : 0;
    if (unwrapped(W.Held[Axis]) != unwrapped(Q->Value))
      return "";
    Factors.push_back(W.Held.size() == 3 ? W.Name + "." + AxisLetters[Axis]
                                         : W.Name);
  }
  return join(Factors, " * ");
}

static OffendingSize describeForFix(Problem &P, const Limit &Each,
                                    const Assignment &Failing) {
  const LaunchFact &Fact = P.L.Fact;
  OffendingSize Size = {*Each.Mendable};
  Size.Argument = unsigned(Each.About);
  Size.IsProduct = Each.Sources.size() > 1;
  if (Each.About != LaunchPart::Other)
    Size.Axis =
        Each.Sources.front() -
        (Each.About == LaunchPart::Grid ? Fact.Grid : Fact.Block).data();
  // The limits of shared memory and of registers differ from GPU to GPU.
  Size.IsAlwaysRefused =
      hasTrait(Each.Rule, Rule::Dimension) && P.L.GPU.MaxGrid[0] == INT32_MAX;
  Size.Limit = valueOf(Each.Allowed, Failing);
  if (Each.Sources.front() == &Fact.Shared)
    Size.Limit -= valueOf(P.L.On.staticShared(Fact.Of), Failing);
  for (const Quantity *Q : Each.Sources)
    for (const Waypoint &W : Q->Trail)
      if (Size.Spelling.empty() && W.Function == Fact.At.Function)
        std::tie(Size.Spelling, Size.Variable) =
            std::pair(spell(W, Each.Sources, Fact), W.Where);
  return Size;
}

/// The words for a fault that no choice of inputs avoids.
static std::string describeCertain(Problem &P, const Limit &Each,
                                   Severity Level, const TermSet &Blamed,
                                   const Assignment &Failing) {
  std::vector<std::string> Supposed;
  for (const Term *S :
       symbolsOf(P.Terms.both(P.Terms.truth(Each.Value),
                              connectedTo(P.Terms, P.In.Given, Each.Value))))
    if (S->Unknown->Source == Symbol::Input)
      Supposed.push_back(quoted(S) + " is " + withCommas(Failing.lookup(S)));
    else if (P.Context.Likely.count(S) && Level == Severity::Warning)
      Supposed.push_back(S->Unknown->Name + " is " +
                         withCommas(Failing.lookup(S)));
  if (Supposed.empty())
    return Each.Is;
  if (areAssumed(P, Blamed))
    return Each.Is + " (when " + joinWords(Supposed) + ", as assumed)";
  return Each.Is + (Level == Severity::Error
                        ? " (when " + joinWords(Supposed) +
                              "; no other input does better)"
                        : ", if " + joinWords(Supposed));
}

/// Gives the warning \p F its witness, its message and its evidence.
static void blameInputs(Problem &P, const Limit &Each, const Blame &Inputs,
                        const Assignment &Least, Finding &F) {
  const Assignment Usual =
      Each.IsOfKernel ? Least
      : Inputs.hasRelation() && !Each.Broken->has(Symbol::Device)
          ? withUsualValues(P, Each, Least, Inputs.Choosing, Inputs.Main)
          : withUsualValues(P, Each, Least, Inputs.All, nullptr);
  const Solution Passing = findControl(P, Usual, Inputs.Main);
  F.Example = makeWitness(
      P, Usual,
      Passing.exists() || Each.IsOfKernel ? Passing : findAnyControl(P));
  F.Example->Plot = plot(Each, Usual, Inputs.Main);
  F.Example->DataBytes = dataBytes(P, Usual);
  F.Example->LargestNeeded = largestInputOf(P, Least);
  for (const Term *S : Inputs.Deciding)
    F.Example->Needed.emplace_back(S->Unknown->Name,
                                   std::min<Int>(Least.lookup(S), INT64_MAX));

  // Baselines store this number, so it must not follow the usual values.
  const Term *Largest = largest(Inputs.All, Least);
  F.Threshold = std::max<Int>(1, Least.lookup(Largest));
  if (hasTrait(Each.Rule, Rule::TooSmall) && Passing.exists() &&
      Largest == Inputs.Main)
    F.Threshold =
        std::max<Int>(F.Threshold, Passing.Values.lookup(Largest) - 1);

  F.Message = Each.Can + "{on} when " + Inputs.describe(Passing, F.Supports);
  F.Grounds = findClues({P, Each, Least, Inputs, F.Example->DataBytes});
}

Fault makeFault(Problem &P, const Limit &Each, Severity Level,
                Assignment Failing) {
  Fault Result;
  Result.About = Each.About;
  Result.Sources = Each.Sources;
  Finding &F = Result.Report = findingAt(P.L.Fact, Each.About);
  F.Rule = Each.Rule;
  F.Level = Level;
  if (hasTrait(Each.Rule, Rule::PerAxis))
    F.Axis = Each.Subject;
  F.Profiles = {P.L.GPU.Name};

  agreeOnRanks(P, Each, Failing);
  const Blame Inputs(P, Each, Failing);
  Result.IsOfInputs = !Inputs.All.empty();
  const bool NeedsInput = Level == Severity::Warning && Result.IsOfInputs;
  if (NeedsInput) {
    blameInputs(P, Each, Inputs, Failing, F);
  } else {
    F.Example = makeWitness(P, Failing, Solution());
    F.Message = describeCertain(P, Each, Level, Inputs.All, Failing);
    // An error on one GPU becomes a warning if another has none.
    F.Grounds = {inFavour(Evidence::NoInput,
                          "this holds for every input that gets here")};
  }
  F.Message = withNumbers(F.Message, Each, Failing);
  if (Each.Mendable)
    F.Offending = describeForFix(P, Each, Failing);
  else if (F.Supports)
    F.Offending = {OffendingSize::Other};
  Result.Beyond = withNumbers(Each.Can, Each, Failing);

  addTrail(Each, Result);
  if (const std::string Choices = Inputs.choices();
      NeedsInput && !Choices.empty())
    F.Notes.push_back({F.Where, "this is where " + Choices});
  addChecks(P, Each, F);
  for (const Note &N : Each.Notes)
    F.Notes.push_back({N.Where, withNumbers(N.Message, Each, Failing)});
  addCallNotes(P.L.Fact, F);
  if (!Each.Advice.empty())
    F.Notes.push_back({F.Where, Each.Advice});
  return Result;
}

} // namespace launchlint
