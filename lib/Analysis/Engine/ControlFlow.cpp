//===- ControlFlow.cpp - Splits and merges the state ----------------------===//

#include "ControlFlow.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

void ControlFlow::require(const Term *Test) {
  Endings += !Test->is(1);
  if (TryDepth && Mem.Now.Live && Test->is(0))
    EndedInTry.push_back(Mem.Now);
  Mem.assume(Test);
}

void ControlFlow::suppose(const Term *Test, StringRef Check) {
  const Term *Holds = Mem.States.decide(Mem.Now, Test);
  if (Holds->is(0))
    notePruned({Reason::BehindSupposedCheck, Check});
  else if (!Holds->isConstant())
    Supposed.insert({Holds, Check});
  mayThrow();
  require(Holds);
}

void ControlFlow::trapUnless(const Term *Test) {
  if (isQuiet() || Test->is(1))
    return;
  const Term *Here = Terms.either(Terms.negate(Mem.path()), Test);
  NoTrapOrHang = Terms.both(NoTrapOrHang, Here);
}

void ControlFlow::notePruned(Reason Why) {
  if (!Pruned && Mem.Now.Live)
    Pruned = Terms.save(Why);
}

void ControlFlow::mayThrow(bool IsLibrary) {
  ++Throwers;
  UnseenThrowers += !IsLibrary;
}

const Term *ControlFlow::knownPart(const Term *Path) {
  if (Supposed.empty() || Supposed.count(Path))
    return Supposed.empty() ? Path : Terms.constant(1);
  // Only here does leaving a condition out weaken the whole.
  if (Path->Kind != Op::And && Path->Kind != Op::Or)
    return Path;
  if (const Term *Known = KnownParts.lookup(Path))
    return Known;
  const Term *Known =
      Terms.make(Path->Kind, {knownPart((*Path)[0]), knownPart((*Path)[1])});
  return KnownParts[Path] = Known;
}

Value ControlFlow::requireOpaque(ArrayRef<Value> Tested, const Twine &Name,
                                 bool Deep, Reason Why) {
  Value Passed = Values.unknown(Symbol::Foreign, Name, Why);
  for (Value V : Tested)
    Tests.add(Passed->Source->Meaning.Family, V, Deep);
  require(Values.truth(Passed));
  return Passed;
}

Operand ControlFlow::branch(Value Test, function_ref<Operand()> Then,
                            function_ref<Operand()> Else) {
  const Term *Holds = Mem.States.decide(Mem.Now, Values.truth(Test));
  if (Test.Trail && Test.Trail->Guessed) {
    if (Holds->isConstant())
      notePruned(Reason::BehindGuessedTest);
    else
      for (const Term *Side : {Holds, Terms.negate(Holds)})
        Supposed.insert({Side, ""});
  }
  EnclosingTests.push_back(Test);
  if (Holds->isConstant()) {
    Operand Result = Holds->is(1) ? Then() : Else();
    EnclosingTests.pop_back();
    return Result;
  }

  State Before = Mem.Now;
  Mem.assume(Holds);
  Operand A = Then();
  Value LoadedA = A.V && A.IsPlace ? Mem.valueOf(A) : A.V;
  State AfterThen = std::exchange(Mem.Now, Before);
  Mem.assume(Terms.negate(Holds));
  Operand B = Else();
  EnclosingTests.pop_back();
  if (A.V && B.V && A.IsPlace != B.IsPlace) {
    A = {LoadedA};
    B = {Mem.valueOf(B)};
  }
  const Term *TookThen = Mem.States.merge(Mem.Now, AfterThen);
  if (!A.V || !B.V)
    return {Values.zero()};
  return {Values.choose(TookThen, A.V, B.V), A.IsPlace};
}

void ControlFlow::when(Value Test, function_ref<void()> Then) {
  branch(Test, [&] { return Then(), Operand(); }, [] { return Operand(); });
}

void ControlFlow::jump(Jump::Kind What, const void *Target, Value Result) {
  if (Mem.Now.Live)
    Jumps.push_back(
        {What, Target, Mem.Now, Result, QualType(), Values.objectCount()});
  Mem.Now.Live = false;
}

Value ControlFlow::land(Jump::Kind What, const void *Target, Value Result) {
  // The latest jump parted from the current path last, so merging in this order
  // undoes the branches one by one.
  for (size_t I = Jumps.size(); I--;) {
    if (Jumps[I].What != What || Jumps[I].Target != Target)
      continue;
    const Term *Jumped = Mem.States.merge(Mem.Now, Jumps[I].From);
    if (Value Theirs = Jumps[I].Result)
      Result = Result ? Values.choose(Jumped, Theirs, Result) : Theirs;
    Jumps.erase(Jumps.begin() + I);
  }
  return Result;
}

} // namespace launchlint
