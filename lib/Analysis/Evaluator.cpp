//===- Evaluator.cpp - Entry points, budgets, branches and jumps ----------===//

#include "Evaluator.h"
#include "Recorder.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

/// A step is one expression, one statement or one write to memory.
static constexpr uint64_t StepsPerEntry = 2'000'000;
static constexpr uint64_t StepsPerUnit = 2'500'000;
static constexpr uint64_t MaxAllowance = 1'000'000;
/// Merging large structs makes many values and runs few statements.
static constexpr unsigned ValuesPerStep = 3;
static constexpr uint64_t StepsPerLauncher = 1'000;

Evaluator::Evaluator(ParsedUnit &Unit, const Program &Prog,
                     const AnalysisOptions &Options, LaunchFacts &Facts)
    : Context(Unit.context()), Unit(Unit), Prog(Prog), Terms(Facts.Terms),
      Values(Terms), Mem(Terms, Values), Tests(Values, Mem), Names(Options),
      Record(std::make_unique<Recorder>(*this, Facts)),
      Allowance(std::min<uint64_t>(
          MaxAllowance,
          StepsPerLauncher *
              (Unit.textLaunches().size() +
               count_if(Prog.functions(), [&](const FunctionDecl *F) {
                 return Prog.info(F).Launches;
               })))) {}

Evaluator::~Evaluator() = default;

std::string Evaluator::run(const Entry &E) {
  Current = E;
  Mem.Now = State();
  StepLimit = EntryStepLimit =
      std::min(Steps + StepsPerEntry, StepsPerUnit) + Allowance;
  UnseenCodeRan = false;
  Globals.clear();
  Leaked.clear();
  Managed.clear();
  Temporaries.clear();
  Record->beginEntry();

  auto Outside = [&](StringRef Name) {
    return Values.unknown(E.OpaqueBecause.empty() ? Symbol::Input
                                                  : Symbol::Foreign,
                          Name, E.OpaqueBecause);
  };
  auto Expose = [](Value Place) {
    Place->Target->IsExposed = true;
    return Place;
  };
  Invocation Call;
  Call.Callee = E.Function;
  Call.Name = nameOf(E.Function);
  if (const auto *Method = dyn_cast<CXXMethodDecl>(E.Function);
      Method && Method->isInstance())
    Call.This = Expose(Mem.allocate(Outside("")));
  for (const ParmVarDecl *P : E.Function->parameters()) {
    Value V = Outside(P->getName());
    V->Source->Meaning.IsFlag =
        P->getType().getNonReferenceType()->isEnumeralType();
    Call.Arguments.push_back({Expose(Mem.allocate(V, P->getName())), true});
    Call.Written.push_back(nullptr);
  }
  enter(Call);
  Jumps.clear();
  return std::exchange(GivenUp, "");
}

void Evaluator::giveUp(const Twine &Why) {
  if (GivenUp.empty())
    GivenUp = Why.str();
}

bool Evaluator::tick() {
  Steps += 1 + Mem.States.takeWriteCount() + Values.takeWork() / ValuesPerStep;
  if (Steps > StepLimit)
    giveUp("the code that leads to it takes too many steps to evaluate");
  return isRunning();
}

void Evaluator::require(const Term *Test) {
  Endings += !Test->is(1);
  Mem.States.assume(Mem.Now, Test);
}

Operand Evaluator::branch(Value Test, function_ref<Operand()> Then,
                          function_ref<Operand()> Else) {
  const Term *Holds = Mem.States.decide(Mem.Now, Values.truth(Test));
  Deciding.push_back(Test);
  if (Holds->isConstant()) {
    Operand Result = Holds->is(1) ? Then() : Else();
    Deciding.pop_back();
    return Result;
  }

  State Before = Mem.Now;
  Mem.States.assume(Mem.Now, Holds);
  Operand A = Then();
  Value LoadedA = A.V && A.IsPlace ? valueOf(A) : A.V;
  State AfterThen = std::exchange(Mem.Now, Before);
  Mem.States.assume(Mem.Now, Terms.negate(Holds));
  Operand B = Else();
  Deciding.pop_back();
  if (A.V && B.V && A.IsPlace != B.IsPlace) {
    A = {LoadedA};
    B = {valueOf(B)};
  }
  const Term *TookThen = Mem.States.merge(Mem.Now, AfterThen);
  if (!A.V || !B.V)
    return {Values.zero()};
  return {Values.choose(TookThen, A.V, B.V), A.IsPlace};
}

void Evaluator::jump(Jump::Kind What, const void *Target, Value Result) {
  if (Mem.Now.Live)
    Jumps.push_back({What, Target, Mem.Now, Result, QualType()});
  Mem.Now.Live = false;
}

Value Evaluator::land(Jump::Kind What, const void *Target, Value Result) {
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

std::string Evaluator::describe(const Expr *E, StringRef Fallback) {
  StringRef Text = E ? shortTextOf(E, Context) : "";
  // The calls that a range-based `for` makes stand at its colon.
  return (Text.empty() || Text == ":" ? Fallback : Text).str();
}

} // namespace launchlint
