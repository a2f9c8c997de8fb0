//===- Supposition.cpp - Ordinary values for what is opaque ---------------===//

#include "Supposition.h"
#include "Inputs.h"
#include "Unknowns.h"
#include "launchlint/Policy/Conventions.h"
#include "launchlint/Policy/Roles.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace launchlint {

/// A tile, or the side of a block.
static constexpr Range FactorRange = {1, 1024};
static constexpr Int WidestElement = 16;

/// Adds the opaque symbols of \p Size, and those of what they are presumed to
/// be, each before the symbol that needs it.
void Supposition::addSymbolsOf(const Term *Size, TermSet &Into) const {
  if (!Size->Opaque)
    return;
  for (const Term *S : symbolsOf(Size)) {
    if (!S->Opaque || S->Type.Real || Into.contains(S))
      continue;
    if (S->Unknown->Presumed)
      addSymbolsOf(S->Unknown->Presumed, Into);
    Into.insert(S);
  }
}

/// If \p Test compares one of \p Sizes or a symbol with a limit, it admits as
/// much as a clamp does.
void Supposition::noteBound(const Term *Test, ArrayRef<const Term *> Sizes) {
  const Term *Less = Test->Kind == Op::Not ? (*Test)[0] : Test;
  if (Less->Kind != Op::Less)
    return;
  for (unsigned I : {0, 1})
    if (const Term *Bounded = unwrapped((*Less)[I]), *Limit = (*Less)[1 - I];
        !Limit->Opaque && !Limit->has(Symbol::Input) &&
        Limit->Bounds.Hi > FactorRange.Hi &&
        (Bounded->Unknown ||
         any_of(Sizes, [&](const Term *T) { return unwrapped(T) == Bounded; })))
      Capped.set_union(operandSymbols(Bounded));
}

/// Notes how \p Size computes with its symbols.
void Supposition::noteUses(const Term *Size) {
  Operands.set_union(operandSymbols(Size));
  walk(Size, [&](const Term *T) {
    if (T->Kind == Op::Min && (*T)[1]->isConstant())
      Capped.set_union(operandSymbols((*T)[0]));
    else if (T->Kind == Op::Div)
      Divided.set_union(operandSymbols((*T)[0]));
    else if (T->Kind == Op::Ite)
      noteBound((*T)[0], T->Operands.drop_front());
    return T->Opaque != nullptr;
  });
}

/// What a kernel multiplies into its offsets is the shape of its data, unless
/// it sizes the block.
void Supposition::noteOffsets(TermSet &Opaque) {
  const KernelIndexing &Kernel = Known.Of->Indexing;
  auto Note = [&](const Term *InKernel, const Quantity &Given) {
    if (any_of(Kernel.Offsets, [&](const NarrowOffset &Offset) {
          return occursIn(InKernel, Offset.Value);
        })) {
      addSymbolsOf(Given.Value, Opaque);
      InOffsets.set_union(operandSymbols(Given.Value));
    }
  };
  for (const auto &[Parameter, Part] : Kernel.Parameters)
    for (const auto &[Passed, Q] : Known.Work.Arguments)
      if (Passed == Part)
        Note(Parameter, Q);
  for (const auto &[Count, Q] : zip(Kernel.GridDim, Known.Grid))
    Note(Count, Q);
  for (const Quantity &Q : Known.Block)
    InOffsets.set_subtract(symbolsOf(Q.Value));
}

Supposition::Part Supposition::partOf(const Term *S) const {
  const Symbol &Meaning = *S->Unknown;
  if (Meaning.Presumed)
    return Part::Presumed;
  if (Pinned.count(S))
    return Part::Pinned;
  const StringRef Name = lastIdentifier(Meaning.Name);
  // `fits(n) ? n : 1024` may be a clamp.
  const Part Chooses =
      is_contained(Known.testers(), Meaning.Family) ? Part::Test : Part::Choice;
  if (Meaning.IsFlag)
    return Chooses;
  if (Meaning.MeasuresData && !namesSetting(Name) && !namesElementSize(Name))
    return Part::Extent;
  if (InOffsets.contains(S) && !namesSetting(Name) && !namesElementSize(Name) &&
      (Name.size() == 1 || !namesConstant(Name)) &&
      !Meaning.Why.is(Reason::UninstantiatedParameter))
    return Part::Amount;
  if (!Operands.contains(S) && !InOffsets.contains(S))
    return Chooses;
  if (namesElementSize(Name))
    return Part::Element;
  // What is cut into tiles is data, even if it is called `ngrids`. A `grid_dim`
  // is cut to share out the GPU.
  if (Meaning.Why.is(Reason::CallersChoice) && Divided.contains(S) &&
      roleOf(Name) == Role::Grid && Name.ends_with("s"))
    return Part::Extent;
  // Code in the repository gives these their values, and most are constants.
  const Reason &Why = Meaning.Why;
  if (Why.is(Reason::SharedGlobal) || Why.is(Reason::UninstantiatedParameter) ||
      Why.is(Reason::UninstantiatedTemplate) ||
      Why.is(Reason::PassedByOtherFile))
    return Part::Factor;
  if (Capped.contains(S))
    return Part::Capped;
  // A writer's parameter is opaque only if that writer tests it.
  if (namesSetting(Name) || namesConstant(Name) ||
      Meaning.Why.is(Reason::SetWhereNotEvaluated))
    return Part::Factor;
  // What a call fills has the name of whatever held it before.
  const bool IsNamedSo =
      !Meaning.Why.is(Reason::SetByCall) && namesAmount(Name);
  return IsNamedSo || Divided.contains(S) ||
                 namesAmount(holderOf(Meaning, Known, /*OrAPart=*/false))
             ? Part::Amount
             : Part::Factor;
}

static bool isOwnSize(const Symbol &S) {
  return S.MeasuresData && S.IsCallersOwn &&
         namesOwnSize(lastIdentifier(S.Name));
}

const Term *Supposition::standIn(const Term *S, Part As) {
  if (As == Part::Presumed)
    return Terms.wrap(replace(S->Unknown->Presumed), S->Type);
  if (As == Part::Pinned)
    return Pinned.lookup(S);
  Symbol Meaning = *S->Unknown;
  // A witness must hold for every answer of the device, and so for a factor.
  if (As == Part::Test)
    return S;
  const bool IsFactor = As == Part::Factor || As == Part::Element;
  Meaning.Source = IsFactor ? Symbol::Device : Symbol::Input;
  // A flag that keeps its reason is left out of the message.
  if (As != Part::Choice)
    Meaning.Why = Reason::None;
  Meaning.Constraint = nullptr;
  Meaning.IsFlag = As == Part::Choice;
  Meaning.IsOftenZero = As == Part::Extent && !isOwnSize(Meaning);
  const Range Ordinary =
      S->Bounds.meet(As == Part::Element ? ElementBytes : FactorRange);
  if (IsFactor && Ordinary.isPoint())
    return Terms.constant(Ordinary.Lo);
  return Terms.symbol(
      Meaning, IsFactor && !Ordinary.isEmpty() ? Ordinary : S->Bounds, S->Type);
}

const Term *Supposition::replace(const Term *T) {
  return T && T->Opaque && !Parts.empty() ? substitute(Terms, T, StandIns) : T;
}

Supposition::Supposition(TermFactory &Terms, const LaunchFact &Known,
                         bool HasWideElements, bool HasArguments)
    : Terms(Terms), Known(Known),
      ElementBytes{HasWideElements ? WidestElement : 1, WidestElement},
      Fact(Known) {
  TermSet Opaque;
  SmallVector<const Term *> Sizes;
  for (const Quantity &Q : Known.sizes()) {
    Sizes.push_back(Q.Value);
    addSymbolsOf(Q.Value, Opaque);
    noteUses(Q.Value);
  }
  if (HasArguments) {
    noteOffsets(Opaque);
    for (const Quantity &Q : make_second_range(Known.Work.Arguments))
      if (const Term *S = unwrapped(Q.Value);
          S->Unknown && S->Unknown->MeasuresData)
        addSymbolsOf(S, Opaque);
  }
  for (const Term *S : Opaque)
    if (S->Unknown->Presumed)
      noteUses(S->Unknown->Presumed);
  for (const Term *Test : conjunctsOf(Known.Reach.Path)) {
    noteBound(Test, Sizes);
    if (Test->Kind == Op::Equal && (*Test)[1]->isConstant() &&
        Operands.contains((*Test)[0]))
      Pinned[(*Test)[0]] = (*Test)[1];
  }

  for (const Term *S : Opaque) {
    const Term *Instead = standIn(S, Parts[S] = partOf(S));
    StandIns[S] = Instead;
  }
  for (Quantity &Q : Fact.sizes()) {
    Q.Value = replace(Q.Value);
    Q.Guessed = true;
    for (Waypoint &W : Q.Trail)
      for (const Term *&Held : W.Held)
        Held = replace(Held);
  }
  if (HasArguments) {
    for (Quantity &Q : make_second_range(Fact.Work.Arguments))
      Q.Value = replace(Q.Value);
    Fact.Work.RemainderIsUnhandled = replace(Fact.Work.RemainderIsUnhandled);
  }
  for (const Term **T :
       {&Fact.Reach.Path, &Fact.Reach.KnownPath, &Fact.Reach.NoTrapOrHangBefore,
        &Fact.Settings.SharedLimit})
    *T = replace(*T);
  // Such as that a loop has ended.
  for (const Term *S : Opaque)
    if (S->Unknown->Constraint)
      Fact.Reach.Path =
          Terms.both(Fact.Reach.Path, replace(S->Unknown->Constraint));
  Fact.Supposed.OpaqueValues = true;
}

bool Supposition::measuresElements() const {
  return any_of(Parts, [&](const auto &Each) {
    return Each.second == Part::Element &&
           occursIn(Each.first, Known.Shared.Value);
  });
}

std::vector<std::string> Supposition::groundsForOk() const {
  std::vector<std::string> Grounds;
  for (const auto &[S, As] : Parts)
    if (isOwnSize(*S->Unknown))
      Grounds.push_back("'" + S->Unknown->Name +
                        (As == Part::Presumed ? "' keeps its value"
                                              : "' is a size of 1 or more"));
    else if (As == Part::Extent)
      Grounds.push_back("'" + S->Unknown->Name + "' is a size");
    else if (As != Part::Choice && As != Part::Test && As != Part::Pinned)
      return {};
  return Grounds;
}

static bool lacksOnlyItsType(const Term *S) {
  const Reason &Why = S->Unknown->Why;
  return S->Unknown->Presumed && (Why.is(Reason::TypeOutOfSight) ||
                                  Why.is(Reason::ConvertedByUnresolvedCode));
}

static std::string describe(Range R) {
  return (R.isPoint() ? "" : "from " + withCommas(R.Lo) + " to ") +
         withCommas(R.Hi);
}

bool Supposition::qualify(Fault &F) const {
  TermSet Used;
  for (const auto &[Old, New] : zip_equal(Known.sizes(), Fact.sizes()))
    if (is_contained(F.Sources, &New))
      addSymbolsOf(Old.Value, Used);
  // A fault of the kernel's body may rest on any of them.
  const bool IsOfKernel = F.Report.Example && !F.Report.Example->Refused;
  if (IsOfKernel)
    for (const auto &[Name, Value] : F.Report.Example->Launch.Inputs)
      for (const Term *S : make_first_range(Parts))
        if (S->Unknown->Name == Name && Parts.lookup(S) != Part::Choice)
          Used.insert(S);
  // Code that always fails is seldom committed. So with no size to blame, the
  // supposition is more likely wrong, unless it is only about a type.
  const bool HasSizeToBlame =
      (IsOfKernel && F.IsOfInputs) || any_of(F.Sources, [&](const Quantity *Q) {
        return any_of(symbolsOfKind(Q->Value, Symbol::Input),
                      [](const Term *S) { return !S->Unknown->IsFlag; });
      });
  // One branch of a choice is code that its author expects to run.
  const bool IsOneBranch =
      Used.size() == 1 && Parts.lookup(Used.front()) == Part::Choice &&
      Used.front()->Unknown->Why.is(Reason::ComputedOutOfSight) &&
      F.OpaqueTest.empty();
  if (!HasSizeToBlame && !IsOneBranch &&
      (Used.empty() || !all_of(Used, lacksOnlyItsType)))
    return false;

  std::vector<std::string> Clauses;
  for (const Term *S : Used) {
    const Part As = Parts.lookup(S);
    if (As == Part::Test || As == Part::Pinned)
      continue;
    F.RestsOnOpaque |= As != Part::Extent;
    Clauses.push_back(
        describeOpaque(*S->Unknown, Known) + ", " +
        (As == Part::Extent     ? "is a size of the caller's data"
         : As == Part::Presumed ? "is " + toString(S->Unknown->Presumed)
         : As == Part::Amount   ? "grows with the data"
         : As == Part::Capped   ? "can be as large as the code allows"
         : As == Part::Choice
             ? "can go either way"
             : "is " +
                   describe(As == Part::Element ? ElementBytes : FactorRange)));
  }
  if (!F.OpaqueTest.empty())
    Clauses.push_back(F.OpaqueTest);
  if (Clauses.empty() && is_contained(make_second_range(Parts), Part::Pinned))
    return true;
  F.Report.Grounds.push_back(supposing(Clauses));
  // Each size more makes it less likely that all can be as the witness has
  // them.
  constexpr int MaxSizes = 3;
  return !Clauses.empty() &&
         count_if(Used, [&](const Term *S) {
           return is_contained({Part::Extent, Part::Amount, Part::Capped},
                               Parts.lookup(S));
         }) <= MaxSizes;
}

Evidence supposing(std::vector<std::string> Clauses) {
  constexpr size_t MaxClauses = 3;
  if (Clauses.size() > MaxClauses) {
    Clauses[MaxClauses - 1] = "more of the kind holds";
    Clauses.resize(MaxClauses);
  }
  return {Evidence::Supposed, Likelihood::Possible,
          "it supposes that " + join(Clauses, "; that ")};
}

std::string letsPass(const Symbol &Test, const LaunchFact &Fact) {
  return describeOpaque(Test, Fact) + ", lets the run get there";
}

} // namespace launchlint
