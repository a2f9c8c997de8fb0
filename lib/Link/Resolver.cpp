//===- Resolver.cpp - What other files say a symbol is --------------------===//

#include "Resolver.h"
#include "launchlint/Policy/Budgets.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace launchlint {

Quantity Resolver::opaqueLike(const Term *S, Symbol::Kind Source, Reason Why) {
  Symbol Meaning = *S->Unknown;
  Meaning.Source = Source;
  Meaning.Why = Why;
  Meaning.Constraint = Meaning.Presumed = nullptr;
  Meaning.Family = Table.newFamily();
  return {Terms.symbol(Meaning, S->Bounds, S->Type), {}, {}};
}

const Resolver::Resolution &
Resolver::lookUp(const Term *S,
                 Resolution (Resolver::*Find)(Owner, const Term *)) {
  // While it is under way it has no value, which ends a cycle of globals.
  auto [It, IsNew] = Resolved.try_emplace({S, Find == &Resolver::findField});
  if (IsNew) {
    SaveAndRestore Own(FilesRead, {});
    It->second = (this->*Find)(Table.ownerOf(S), S);
    It->second.Files = FilesRead;
    // A call of which too much is known is taken to return, like an unseen one.
    if (std::optional<Quantity> &Q = It->second.Value;
        Q && isTooLarge(Q->Value))
      Q = It->second.Known
              ? std::nullopt
              : std::optional(opaqueLike(S, Symbol::Lost, Reason::NotFollowed));
  }
  addNew(FilesRead, It->second.Files);
  return It->second;
}

void Resolver::addFilesOf(const Term *S,
                          std::vector<std::string> &Files) const {
  for (bool AsField : {false, true})
    if (auto It = Resolved.find({S, AsField}); It != Resolved.end())
      addNew(Files, It->second.Files);
}

std::optional<Quantity> Resolver::resolve(const Term *S) {
  return Table.ownerOf(S) ? lookUp(S, &Resolver::findValue).Value
                          : std::nullopt;
}

std::optional<Quantity> Resolver::resolveField(const Term *S) {
  return Table.ownerOf(S) ? lookUp(S, &Resolver::findField).Value
                          : std::nullopt;
}

Quantity Resolver::resolveAll(const Quantity &Q) {
  // The trail has terms that the value does not depend on.
  TermSet Needed = symbolsOf(Q.Value);
  return Rewriter(Facts,
                  [&](const Term *S) {
                    return Needed.contains(S) ? resolve(S) : std::nullopt;
                  })
      .quantity(Q);
}

FunctionSummary *Resolver::calleeOf(Owner U) {
  FunctionSummary *Callee =
      Table.definitionOf(U.In->Calls[U->Call].Callee, *U.In);
  if (Callee)
    addNew(FilesRead, Callee->Values.File);
  return Callee;
}

bool Resolver::canFollow(const FunctionSummary &Callee) const {
  return Callee.End && !is_contained(Active, &Callee) &&
         !MaxLinkDepth.isUsedUpBy(Active.size()) &&
         !MaxLinkSteps.isExceededBy(Steps);
}

std::optional<Quantity> Resolver::readArgument(Owner U, const Term *S,
                                               Evaluation &Caller,
                                               const ExternalCall &Call,
                                               Rewriter &Bind) {
  Request R = {S, {}};
  for (; U->Link != StandsFor::Parameter; U = U.parent())
    R.widen(U);
  const bool HasIndex = R.hasIndex();
  Quantity Indices;
  for (Request::Step &Step : R.Path)
    if (Step.Index) {
      const Quantity At = resolveAll(Bind.quantity({Step.Index, {}, {}}));
      absorb(Indices, At);
      Step.Index = At.Value;
      if (At.Value->isConstant())
        Step = {"[" + toString(At.Value) + "]", {}};
    }
  std::optional<Quantity> Q;
  if (U->Argument < Call.Arguments.size())
    Q = Shapes.read(Caller, Call.Arguments[U->Argument].Value, R.within(U));
  // An element is opaque as it is.
  if (!Q)
    return HasIndex ? Q
                    : opaqueLike(S, Symbol::Lost, Reason::PassedFromOtherFile);
  absorb(*Q, Indices);
  const PassedValue &Passed = Call.Arguments[U->Argument];
  if (R.Path.empty() && !S->Unknown->IsNullTest && !Passed.Written.empty() &&
      Passed.Written.front().Range.isValid())
    Q->Trail.insert(Q->Trail.begin(), {Passed.Written.front().Range.Begin,
                                       U->Meaning.Name,
                                       {Q->Value},
                                       /*IsParameter=*/true});
  return Q;
}

/// Whether \p Call of \p Caller passes different objects as the two arguments.
static bool areDistinct(const Evaluation &Caller, const ExternalCall &Call,
                        unsigned First, unsigned Second) {
  if (std::max(First, Second) >= Call.Arguments.size())
    return false;
  const Shape &A = Caller.Shapes[Call.Arguments[First].Value],
              &B = Caller.Shapes[Call.Arguments[Second].Value];
  return A.What == Shape::Pointer && B.What == Shape::Pointer &&
         !A.Holders.Anywhere && !B.Holders.Anywhere &&
         !(A.IsCallersOwn && B.IsCallersOwn);
}

Rewriter &Resolver::binding(Evaluation &Callee, Evaluation &Caller,
                            SummaryIndex Index, bool Merge) {
  const ExternalCall &Call = Caller.Calls[Index];
  auto Replace = [this, &Callee, &Caller, &Call, Index,
                  Merge](const Term *S) -> std::optional<Quantity> {
    ++Steps;
    Owner U = Table.ownerOf(S);
    if (U.In == &Callee && U && U->Link == StandsFor::Aliased &&
        areDistinct(Caller, Call, U->Argument, U->OtherArgument))
      return Quantity{Terms.constant(0), {}, {}};
    if (U.In != &Callee || !SummaryTable::parameterOf(U))
      return std::nullopt;
    return readArgument(U, S, Caller, Call,
                        binding(Callee, Caller, Index, Merge));
  };
  auto [It, IsNew] =
      Bindings.try_emplace({&Callee, &Caller, Index, Merge}, Facts, Replace);
  if (IsNew)
    It->second.copySymbols(
        [this, &Callee, &Call, Merge,
         New = DenseMap<unsigned, unsigned>()](unsigned Old) mutable {
          if (Merge && Table.testersOf(Callee).contains(Old))
            return Call.Family;
          unsigned &Family = New[Old];
          return Family ? Family : Family = Table.newFamily();
        });
  return It->second;
}

static bool isDereference(const Request::Step &Step) { return Step.Key == "*"; }

std::optional<Quantity> Resolver::readCallee(Owner Root, const Request &Asked) {
  Request R = Asked.within(Root);
  // What a pointer in a result leads to may have changed since.
  size_t Certain = std::max<size_t>(Root->Within.size(), !R.Path.empty());
  if (any_of(ArrayRef(R.Path).drop_front(Certain), isDereference) ||
      R.hasIndex())
    return std::nullopt;
  FunctionSummary *Callee = calleeOf(Root);
  if (!Callee)
    return std::nullopt;
  if (!canFollow(*Callee))
    return opaqueLike(R.Wanted, Symbol::Lost, Reason::NotFollowed);

  bool IsResult = Root->Link == StandsFor::Result;
  if (!IsResult && Root->Argument >= Callee->End->Afterwards.size())
    return std::nullopt;
  SummaryIndex Value =
      IsResult ? Callee->End->Result : Callee->End->Afterwards[Root->Argument];
  // Only the caller has a pointer to what was allocated for it.
  R.IsLate = IsResult || Callee->End->EndsLate;
  Active.push_back(Callee);
  std::optional<Quantity> Q = Shapes.read(Callee->Values, Value, R);
  if (Q)
    Q = resolveAll(*Q);
  Active.pop_back();
  if (!Q)
    return std::nullopt;
  // The parameters of a helper that has returned tell the reader nothing.
  Q = atCall(*Callee, Root).quantity(*Q);
  erase_if(Q->Trail, [](const Waypoint &W) { return W.IsParameter; });
  return resolveAll(*Q);
}

std::optional<Quantity> Resolver::readUnchanged(Owner Root, const Request &R) {
  Evaluation &F = *Root.In;
  bool MayChange = Shapes.mayBeKept(F, Root->Holders);
  if (MayChange && F.Shapes[Root->Earlier].What != Shape::Unknown) {
    if (!Shapes.isKeptInSight(F, Root->Holders))
      return std::nullopt;
    return opaqueLike(R.Wanted, Symbol::Lost, R.Wanted->Unknown->Why);
  }
  std::optional<Quantity> Q = Shapes.read(F, Root->Earlier, R);
  if (!Q || (!MayChange && none_of(R.Path, isDereference)))
    return Q ? std::optional(resolveAll(*Q)) : std::nullopt;
  // What was only read is supposed to stay as it is, if nothing is known of it.
  if (any_of(symbolsOf(Q->Value),
             [&](const Term *S) { return resolve(S).has_value(); }))
    return std::nullopt;
  Q->Guessed = true;
  return Q;
}

std::optional<Quantity> Resolver::follow(Owner Root, const Request &R) {
  switch (Root->Link) {
  case StandsFor::Result:
  case StandsFor::Written:
    return readCallee(Root, R);
  case StandsFor::Unchanged:
    return readUnchanged(Root, R);
  case StandsFor::Global:
    return readGlobal(Root, R);
  default:
    return std::nullopt;
  }
}

std::optional<Quantity> Resolver::readEffect(Owner U, const Term *S) {
  FunctionSummary *Callee = calleeOf(U);
  if (!Callee)
    return std::nullopt;
  static const Outcome Unknown;
  const Outcome &End = Callee->End ? *Callee->End : Unknown;
  if (U->Link != StandsFor::Quiet && !End.Throws)
    return std::nullopt;
  if (U->Link == StandsFor::Throws) {
    // Some turn of a loop throws, and the other turns say nothing of that.
    if (none_of(symbolsOf(End.Throws), [](const Term *Part) {
          return Part->Unknown->Source == Symbol::Turn;
        }))
      return resolveAll(
          atCall(*Callee, U).quantity(resolveAll({End.Throws, {}, {}})));
  } else if (U->Link == StandsFor::Quiet
                 ? End.IsQuiet
                 : End.Throws->is(0) || End.ThrownType == U->Within.front()) {
    return Quantity{Terms.constant(1), {}, {}};
  }
  return opaqueLike(S, Symbol::Lost, Reason::DecidedInOtherFile);
}

Resolver::Resolution Resolver::findValue(Owner U, const Term *S) {
  if (U->Link == StandsFor::Returns)
    return findReturns(U, S);
  if (U->Link == StandsFor::Throws || U->Link == StandsFor::Caught ||
      U->Link == StandsFor::Quiet)
    return {readEffect(U, S), nullptr, {}};
  for (Request R = {S, {}}; U; R.widen(U), U = U.parent()) {
    std::optional<Quantity> Q = follow(U, R);
    // A getter is taken for what its name says, unless its body tells more.
    if (Q && U->Parent != NoIndex &&
        any_of(symbolsOf(Q->Value), [&](const Term *Part) {
          std::optional<Quantity> Field = resolveField(Part);
          return (Field ? Field->Value : Part)->Opaque;
        }))
      continue;
    if (Q)
      return {std::move(Q), nullptr, {}};
  }
  return {};
}

Resolver::Resolution Resolver::findReturns(Owner U, const Term *S) {
  FunctionSummary *Callee = calleeOf(U);
  if (!Callee || !canFollow(*Callee))
    return {};
  Active.push_back(Callee);
  const DenseSet<unsigned> &Testers = Table.testersOf(Callee->Values);
  auto [Returned, KnownReturned] =
      whenReturned(Callee->End->Returns.EarlierCallsReturned, Testers);
  // Only a condition on the arguments can guard a launch of the caller.
  auto OnArguments = [&](const Term *Path, const Term *Inner) {
    const Term *Kept = Inner;
    for (const Term *Condition : conjunctsOf(Path))
      if (Condition->is(0) ||
          any_of(symbolsOf(Condition), [&](const Term *Tested) {
            return SummaryTable::parameterOf(Table.ownerOf(Tested)) ||
                   Testers.contains(Tested->Unknown->Family);
          }))
        Kept = Terms.both(Kept, Condition);
    return resolveAll({Kept, {}, {}});
  };
  Quantity Returns = OnArguments(Callee->End->Returns.Path, Returned),
           Known = OnArguments(Callee->End->Returns.KnownPath, KnownReturned);
  Active.pop_back();

  Rewriter &Bind = atCall(*Callee, U);
  Returns = resolveAll(Bind.quantity(Returns));
  Known = resolveAll(Bind.quantity(Known));
  Returns.Guessed |= Known.Value != Returns.Value;
  Returns.Trail.clear();
  if (S->Unknown->IsNullTest)
    Returns.Value = Terms.negate(Returns.Value);
  return {
      std::move(Returns), Known.Guessed ? Terms.constant(1) : Known.Value, {}};
}

const Term *Resolver::preconditionsOf(const Term *Returned, unsigned Depth) {
  const Term *True = Terms.constant(1);
  if (MaxPreconditionDepth.isUsedUpBy(Depth))
    return True;
  Substitution Needs;
  for (const Term *S : symbolsOf(Returned)) {
    Owner U = Table.ownerOf(S);
    if (!U || U->Link != StandsFor::Returns || S->Unknown->IsNullTest)
      continue;
    Needs[S] = True;
    FunctionSummary *Callee =
        MaxLinkSteps.isExceededBy(Steps) ? nullptr : calleeOf(U);
    if (!Callee || !Callee->End)
      continue;
    const Term *Own =
        Terms.all({Callee->End->Returns.KnownPath,
                   Callee->End->Returns.NoTrapOrHangBefore,
                   preconditionsOf(Callee->End->Returns.EarlierCallsReturned,
                                   Depth + 1)});
    if (!isTooLarge(Own))
      Needs[S] = atCall(*Callee, U).term(Own);
  }
  return resolveAll({substitute(Terms, Returned, Needs), {}, {}}).Value;
}

std::pair<const Term *, const Term *>
Resolver::whenReturned(const Term *Returned,
                       const DenseSet<unsigned> &Testers) {
  const Term *True = Terms.constant(1);
  auto IsCall = [&](const Term *S) {
    Owner U = Table.ownerOf(S);
    return U && U->Link == StandsFor::Returns && !S->Unknown->IsNullTest;
  };
  auto CheckOf = [&](const Term *Call) -> const Resolution * {
    const Resolution *Found = Testers.contains(Call->Unknown->Family)
                                  ? &lookUp(Call, &Resolver::findValue)
                                  : nullptr;
    return Found && Found->Value ? Found : nullptr;
  };
  // Most parts say that a call which checks nothing is not reached or returns.
  const Term *Checks = True;
  for (const Term *Part : conjunctsOf(Returned))
    if (const Term *Last = Part->Kind == Op::Or ? (*Part)[1] : Part;
        !IsCall(Last) || CheckOf(Last))
      Checks = Terms.both(Checks, Part);
  Substitution Whole, Known;
  for (const Term *S : symbolsOf(Checks))
    if (IsCall(S)) {
      const Resolution *Found = CheckOf(S);
      Whole[S] = Found ? Found->Value->Value : True;
      Known[S] = Found ? Found->Known : True;
    }
  return {substitute(Terms, Checks, Whole), substitute(Terms, Checks, Known)};
}

} // namespace launchlint
