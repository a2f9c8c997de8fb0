//===- LoopSummary.cpp - One turn that stands for all ---------------------===//

#include "LoopRunner.h"
#include "launchlint/Policy/Budgets.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

void LoopRunner::noteChanges(Value Place, Value Old, Value New) {
  if (Old.Data == New.Data ||
      (Old->is(Datum::Number) && New->is(Datum::Number) &&
       Old->Scalar == New->Scalar))
    return;
  auto Covers = [](Value Whole, Value Part) {
    return Whole->Target == Part->Target &&
           Part->path().take_front(Whole->path().size()) == Whole->path();
  };
  if (any_of(Changing,
             [&](const Carried &C) { return Covers(C.Place, Place); }))
    return;
  bool SameRest =
      New->is(Datum::Aggregate) && New->first().Data == restOf(Old).Data;
  if (SameRest && New->parts().size() >= Old->parts().size()) {
    for (const auto &[K, Part] : New->parts())
      noteChanges(Values.select(Place, K), Values.part(Old, K), Part);
    return;
  }
  SaveAndRestore AtStart(Mem.Now, Start);
  Changing.push_back({Place, Mem.load(Place)});
  // What shrinks from a size, as a count of rows left does, is no new size.
  Changing.back().MeasuresData =
      growsWithCallersData(New) && !growsWithCallersData(Old);
}

/// Returns whether anything changed that was not known to.
bool LoopRunner::noteChanges(const State &Head, const State &After) {
  size_t Known = Changing.size();
  for (Object *O : Mem.States.writtenSince(After, Head))
    if (O->Id < FirstObject)
      noteChanges(Values.pointer(O), Mem.States.read(Head, O),
                  Mem.States.read(After, O));
  return Changing.size() > Known;
}

/// Sets the state to that before turn \p Count. With no count, no stride is
/// used.
SmallVector<Value> LoopRunner::enterTurn(const Term *Count) {
  Mem.Now = Start;
  SmallVector<Value> Held;
  for (const Carried &C : Changing)
    Mem.invalidateReachable(C.Initial, Symbol::Foreign,
                            Reason::BehindChangingPointer);
  for (const Carried &C : Changing) {
    Value V = Values.unknown(C.Source, Mem.nameOf(C.Place),
                             C.IsTotal ? Reason::AddedUpByLoop
                                       : Reason::ChangesInLoop);
    V->Source->Meaning.MeasuresData = C.MeasuresData;
    if (Count && C.Stride) {
      Value First = Values.toNumber(C.Initial);
      V = Values.number(
          Terms.wrap(Terms.add(First->Scalar, Terms.mul(Count, C.Stride)),
                     First->Type),
          First->Type, Values.computed(First.Trail, nullptr));
      // Whether a turn runs is judged on counters that do not wrap.
      if (!C.IsTested)
        V = Ops.asCounter(V);
    } else if (C.Initial->is(Datum::Number)) {
      V = Values.toNumber(V, C.Initial->Type);
    }
    Mem.store(C.Place, V);
    Held.push_back(V);
  }
  return Held;
}

/// The degree of \p T as a polynomial in the terms that \p Known gives 1, or 2
/// if it is not linear. Known grows into a memo.
static unsigned degree(const Term *T, DenseMap<const Term *, unsigned> &Known) {
  if (const auto It = Known.find(T); It != Known.end())
    return It->second;
  unsigned Most = 0, Sum = 0;
  for (const Term *Operand : T->Operands) {
    const unsigned Own = degree(Operand, Known);
    Most = std::max(Most, Own);
    Sum += Own;
  }
  const bool KeepsDegree =
      is_contained({Op::Wrap, Op::Add, Op::Sub, Op::Less, Op::And}, T->Kind) ||
      (T->Kind == Op::Not && (*T)[0]->Kind == Op::Less);
  return Known[T] = KeepsDegree || Most == 0 ? Most
                    : T->Kind == Op::Mul     ? std::min(Sum, 2u)
                                             : 2;
}

/// Sorts the parts of \p T into the values that it chooses among, and the tests
/// that it chooses by.
static void splitChoice(const Term *T, TermSet &Values, TermSet &Tests) {
  if (T->Kind != Op::Ite) {
    Values.insert(T);
  } else if (Tests.insert(T)) {
    Tests.insert((*T)[0]);
    splitChoice((*T)[1], Values, Tests);
    splitChoice((*T)[2], Values, Tests);
  }
}

/// Whether a variable keeps a positive default, or takes an input that the turn
/// reads and does not test, as in a loop over the command line.
static bool parsesOption(const Term *Initial, const Term *Old, const Term *New,
                         ArrayRef<const Term *> Conditions,
                         unsigned FirstTerm) {
  TermSet Values, Tests(Conditions.begin(), Conditions.end());
  splitChoice(Initial, Values, Tests);
  splitChoice(New, Values, Tests);
  auto IsFreeInput = [&](const Term *V) {
    return V->Unknown && V->Unknown->Source == Symbol::Input &&
           none_of(Tests, [&](const Term *Test) {
             return Test->Kind != Op::Ite && occursIn(V, Test);
           });
  };
  return any_of(Values,
                [&](const Term *V) {
                  return V->Id >= FirstTerm && IsFreeInput(V);
                }) &&
         all_of(Values, [&](const Term *V) {
           return V == Old ||
                  (V->isConstant() ? V->value() >= 1 : IsFreeInput(V));
         });
}

/// Whether a turn takes \p Old to \p New by adding or multiplying with an
/// element of an input, if it changes it, and tests neither.
static bool accumulatesInput(const ValueFactory &Values, const Term *Old,
                             const Term *New,
                             ArrayRef<const Term *> Conditions) {
  TermSet Results, Tests(Conditions.begin(), Conditions.end());
  splitChoice(New, Results, Tests);
  Results.remove(Old);
  if (Results.size() != 1)
    return false;
  const Term *Total = unwrapped(Results.front());
  if (Total->Kind != Op::Add && Total->Kind != Op::Mul)
    return false;
  const Term *First = unwrapped((*Total)[0]), *Second = unwrapped((*Total)[1]);
  const Term *Element = First == Old ? Second : First;
  const Origin *O = Values.originOf(Element);
  return (First == Old || Second == Old) && O && O->Parent &&
         O->Meaning.Why.is(Reason::AtUnknownIndex) &&
         !O->Parent->Meaning.isOpaque() &&
         none_of(Tests, [&](const Term *Test) {
           return Test->Kind != Op::Ite &&
                  (occursIn(Old, Test) || occursIn(Element, Test));
         });
}

/// Finds the counters, given the values that a turn began with and the
/// conditions that it met. Returns whether the loop is regular.
bool LoopRunner::findStrides(ArrayRef<Value> Standins,
                             ArrayRef<const Term *> Conditions,
                             unsigned FirstTerm) {
  auto Varying = [&](const Term *T) {
    TermSet Found = symbolsOf(T);
    Found.remove_if([&](const Term *S) {
      return S->Id < FirstTerm || !S->Unknown->isOpaque();
    });
    return Found;
  };
  TermSet Counters, Changed;
  for (auto [C, Before] : zip(Changing, Standins)) {
    Value After = Mem.load(C.Place);
    if (!Before->is(Datum::Number) || !After->is(Datum::Number)) {
      C.Source = Symbol::Foreign;
      continue;
    }
    const Term *Old = Before->Scalar;
    Changed.insert(Old);
    C.IsTested = occursIn(Old, Conditions.front());
    if (any_of(Varying(After->Scalar), [](const Term *S) {
          return S->Unknown->Source == Symbol::Foreign;
        }))
      C.Source = Symbol::Foreign;
    if (C.Initial->is(Datum::Number) && !Before->Type.Real &&
        parsesOption(C.Initial->Scalar, Old, After->Scalar, Conditions,
                     FirstTerm))
      C.Source = Symbol::Input;
    C.IsTotal = !Before->Type.Real && Before->Type.Bits >= IntType.Bits &&
                accumulatesInput(Values, Old, After->Scalar, Conditions);
    if (C.IsTotal)
      C.Source = Symbol::Input;
    const Term *New = After->Scalar;
    while (New->Kind == Op::Wrap && New->Type.Bits >= Before->Type.Bits)
      New = (*New)[0];
    const Term *Stride = New->Kind == Op::Sub && (*New)[0] == Old
                             ? Terms.sub(Terms.constant(0), (*New)[1])
                             : Terms.sub(New, Old);
    if (!Before->Type.Real && Before->Type.Bits > 1 &&
        Varying(Stride).empty()) {
      C.Stride = Stride;
      Counters.insert(Old);
    }
  }
  const Term *Condition = Conditions.front();
  DenseMap<const Term *, unsigned> Degrees;
  for (const Term *Counter : Counters)
    Degrees[Counter] = 1;
  return degree(Condition, Degrees) <= 1 &&
         all_of(Varying(Condition),
                [&](const Term *S) { return Counters.contains(S); }) &&
         none_of(Conditions.drop_front(), [&](const Term *Met) {
           return any_of(Changed,
                         [&](const Term *S) { return occursIn(S, Met); });
         });
}

/// Runs a turn with no effect, until all that turns change is known.
Behaviour LoopRunner::dryRun() {
  SaveAndRestore Quietly(Flow.DryRuns, Flow.DryRuns + 1);
  for (unsigned Round = 0; !MaxDryRuns.isUsedUpBy(Round) && !E.Meter.GivenUp;
       ++Round) {
    size_t FirstJump = Flow.Jumps.size();
    unsigned Endings = Flow.Endings;
    unsigned FirstTerm = counter("", Symbol::Lost)->Id;
    SmallVector<Value> Standins = enterTurn(nullptr);
    SmallVector<const Term *> Conditions = {Test()->Scalar};
    Mem.assume(Conditions.front());
    State Head = Start;
    for (auto [C, V] : zip(Changing, Standins)) {
      SaveAndRestore AtHead(Mem.Now, Head);
      Mem.store(C.Place, V);
      Head = Mem.Now;
    }
    PathCondition Inside = Mem.Now.Path;
    Turn();

    Behaviour B;
    B.Leaves = Flow.Endings != Endings;
    bool Grew = Mem.Now.Live && noteChanges(Head, Mem.Now);
    for (const Jump &J : drop_begin(Flow.Jumps, FirstJump)) {
      bool IsBreak = J.What == Jump::Break && J.Target == Loop;
      (IsBreak ? B.Breaks : B.Jumps) = true;
      B.Leaves |= !IsBreak;
      Grew |= IsBreak && noteChanges(Head, J.From);
    }
    bool Jumped = Flow.Jumps.size() > FirstJump;
    Flow.dropJumps(FirstJump);
    if (Grew)
      continue;

    append_range(Conditions, Mem.States.conditionsSince(Mem.Now.Path, Inside));
    B.LeavesByData =
        Mem.Now.Live && all_of(drop_begin(Conditions), [](const Term *Met) {
          return any_of(symbolsOf(Met), [](const Term *S) {
            return S->Unknown->Source == Symbol::Foreign;
          });
        });
    B.IsRegular =
        Mem.Now.Live && findStrides(Standins, Conditions, FirstTerm) && !Jumped;
    return B;
  }
  E.Meter.giveUp(Reason::LoopChangesTooMuch);
  return {};
}

const Term *LoopRunner::counter(const Twine &Name, Symbol::Kind Source) {
  Value V = Values.unknown(Source, Name, Reason::TurnCount);
  return Terms.symbol(V->Source->Meaning, {0, INT64_MAX});
}

const Term *LoopRunner::at(const Term *Condition, const Term *Count,
                           const Term *Value) {
  Substitution Map = {{Count, Value}};
  return substitute(Terms, Condition, Map);
}

/// Sets the state to that after the last turn.
void LoopRunner::leave(const Behaviour &B) {
  const Term *Count =
      counter("turns", B.IsRegular ? Symbol::Turn : Symbol::Lost);
  // What a turn sets on its way out is not a whole number of strides on.
  enterTurn(B.Breaks ? nullptr : Count);
  if (B.Breaks)
    return;
  const Term *Holds = Test()->Scalar;
  Mem.Now.Path = Start.Path;
  Mem.Now.Live &= !Holds->is(1);

  // That the loop ended is a fact about its values and no test that a run must
  // pass, so it goes with them and not into the path.
  const Term *Ended = Terms.negate(Holds);
  if (B.IsRegular) {
    const Term *Zero = Terms.constant(0);
    const Term *RanBefore =
        Terms.both(at(Holds, Count, Zero),
                   at(Holds, Count, Terms.sub(Count, Terms.constant(1))));
    Ended =
        Terms.both(Ended, Terms.either(Terms.equal(Count, Zero), RanBefore));
  }
  for (const Term *S : symbolsOf(Holds))
    if (S->Id >= Count->Id && S->Unknown->Source != Symbol::Input &&
        S->Unknown->Source != Symbol::Device)
      S->Unknown->Constraint =
          Terms.either(Terms.negate(Mem.States.pathOf(Start.Path)), Ended);
}

void LoopRunner::summarize() {
  Start = Mem.Now;
  FirstObject = Values.object(Values.zero())->Id + 1;
  Behaviour B = dryRun();

  // One turn for all, for the launches in it and the ways out of it.
  size_t FirstJump = Flow.Jumps.size();
  if (!Flow.DryRuns || B.Jumps) {
    const Term *Count =
        counter("turn", B.IsRegular ? Symbol::Turn : Symbol::Lost);
    enterTurn(Count);
    const Term *Holds = Test()->Scalar;
    const Term *Exits = Terms.negate(Holds);
    if (B.IsRegular) {
      E.Facts.LoopTests.insert(at(Holds, Count, Terms.constant(0)));
      Mem.assume(at(Holds, Count, Terms.constant(0)));
    }
    Mem.assume(Holds);
    Turn();
    Flow.Jumps.erase(
        std::remove_if(Flow.Jumps.begin() + FirstJump, Flow.Jumps.end(),
                       [&](const Jump &J) {
                         bool IsBreak =
                             J.What == Jump::Break && J.Target == Loop;
                         if (IsBreak)
                           Exits = Terms.either(Exits,
                                                Mem.States.pathOf(J.From.Path));
                         return IsBreak;
                       }),
        Flow.Jumps.end());
    SaveAndRestore AtStart(Mem.Now, Start);
    bool Counts = occursIn(Count, Holds);
    // Integers that go round in a cycle look just like this.
    if (RanLong && !Counts && !B.Breaks &&
        all_of(symbolsOf(Holds), [](const Term *S) {
          return S->Unknown->Source == Symbol::Lost && !S->Type.Real;
        }))
      Flow.trapUnless(Terms.constant(0));
    // A regular counter gets to its bound. The turn that leaves need not be the
    // one that stands for the launches.
    else if (!B.IsRegular || !Counts)
      Flow.trapUnless(
          B.Breaks ? Exits : at(Exits, Count, counter("turns", Symbol::Lost)));
  }

  leave(B);
  if (B.Leaves) {
    Value Finished =
        Values.unknown(B.LeavesByData ? Symbol::Foreign : Symbol::Lost,
                       "a loop", Reason::MayEndFunction);
    Flow.require(Values.truth(Finished));
    // The runs that left are the others.
    for (Jump &J : drop_begin(Flow.Jumps, FirstJump))
      Mem.States.assume(J.From, Terms.negate(Values.truth(Finished)));
  }
}

} // namespace launchlint
