//===- Launch.cpp - One launch on one GPU, and its limits -----------------===//

#include "Launch.h"
#include "FreeTests.h"
#include "PathShortener.h"

using namespace llvm;

namespace launchlint {

Launch::Launch(const LaunchFact &Fact, Target &On)
    : Fact(Fact), On(On), GPU(On.GPU), Terms(On.Context.Terms),
      Shared(On.bind(Fact.Shared.Value)), Path(constant(1)) {
  for (unsigned I = 0; I < 3; ++I) {
    Grid[I] = On.bind(Fact.Grid[I].Value);
    Block[I] = On.bind(Fact.Block[I].Value);
    Cluster[I] = On.bind(Fact.Cluster[I].Value);
  }
  // The hardware's product does not wrap: 65,536 x 65,536 threads are refused.
  Threads = Terms.mul(Terms.mul(Block[0], Block[1]), Block[2]);
  // A block of 1 asks for the one that `__block_size__` gives.
  if (isLaunch() && kernel() && kernel()->RequiredBlock) {
    const Term *IsDefault = Terms.equal(Threads, constant(1));
    for (auto [Axis, Required] : zip(Block, *kernel()->RequiredBlock))
      Axis = Terms.ite(IsDefault, constant(Required), Axis);
    Threads = Terms.mul(Terms.mul(Block[0], Block[1]), Block[2]);
  }
}

void Launch::bindPath() {
  const Reachability &Reach = Fact.Reach;
  const Term *Tests = withoutImplied(Terms, Reach.Path);
  Settled = freeTests(Terms, Fact, Tests);
  Path = bindCondition(Tests);
  KnownPath = Reach.restsOnSupposition()
                  ? bindCondition(withoutImplied(Terms, Reach.KnownPath))
                  : Path;
}

std::string Launch::kernelName() const {
  return kernel() ? "'" + kernel()->Name + "'" : "the kernel";
}

static const Term *wasNegative(TermFactory &Terms, const Term *T,
                               Substitution &Memo) {
  if (const Term *Known = Memo.lookup(T))
    return Known;
  const Term *Result = Terms.constant(0);
  // A constant has been folded already, and nobody means a size this large.
  if (T->isConstant())
    Result = Terms.constant(T->value() >= Int(3) << 30);
  else if (T->Kind == Op::Wrap)
    Result = Terms.less((*T)[0], Terms.constant(0));
  else if (T->Kind == Op::Ite)
    Result = Terms.ite((*T)[0], wasNegative(Terms, (*T)[1], Memo),
                       wasNegative(Terms, (*T)[2], Memo));
  else if (T->Kind == Op::Min || T->Kind == Op::Max || T->Kind == Op::Add ||
           T->Kind == Op::Mul)
    for (const Term *Operand : T->Operands)
      Result = Terms.either(Result, wasNegative(Terms, Operand, Memo));
  return Memo[T] = Result;
}

const Term *Launch::isNegative(const Term *Axis) const {
  Substitution Memo;
  return Terms.both(wasNegative(Terms, Axis, Memo),
                    Terms.less(constant(INT32_MAX), Axis));
}

bool isClamped(const Term *Size) {
  Size = unwrapped(Size);
  return Size->Kind == Op::Min &&
         any_of(Size->Operands, std::mem_fn(&Term::isConstant));
}

Limit Launch::atMost(const Term *Value, const Term *Allowed) const {
  Limit L;
  L.Value = Value;
  L.Allowed = Allowed;
  L.Broken = Terms.less(Allowed, Value);
  return L;
}

Limit Launch::axisAtMost(LaunchPart About, unsigned I, Int Allowed) const {
  bool IsGrid = About == LaunchPart::Grid;
  Limit L = atMost((IsGrid ? Grid : Block)[I], constant(Allowed));
  L.Broken = Terms.both(L.Broken, Terms.negate(isNegative(L.Value)));
  L.About = About;
  L.Mendable = IsGrid ? OffendingSize::GridAxis : OffendingSize::Threads;
  L.Sources = {&(IsGrid ? Fact.Grid : Fact.Block)[I]};
  L.Subject = std::string(IsGrid ? "grid." : "block.") + AxisLetters[I];
  L.Is = L.Subject + " is {value}, {allows} {limit}";
  L.Can = L.Subject + " exceeds {limit}";
  L.Repair = [=](Sample &S, int64_t Room) {
    int64_t &Axis = (IsGrid ? S.Grid : S.Block)[I];
    Axis = std::min(Axis, Room);
  };
  return L;
}

Limit Launch::threadsAtMost(Int Allowed) const {
  Limit L = atMost(Threads, constant(Allowed));
  L.About = LaunchPart::Block;
  L.Mendable = OffendingSize::Threads;
  L.Subject = "the number of threads";
  for (unsigned I = 0; I < 3; ++I) {
    L.Broken = Terms.both(L.Broken, Terms.negate(isNegative(Block[I])));
    L.Sources.push_back(&Fact.Block[I]);
  }
  L.Repair = [](Sample &S, int64_t Room) {
    for (int64_t &Axis : S.Block) {
      Axis = std::clamp<int64_t>(Axis, 1, std::max<int64_t>(Room, 1));
      Room /= Axis;
    }
  };
  return L;
}

bool Launch::maySetUnseen(const Term *T) const {
  return any_of(symbolsOf(T), [&](const Term *S) {
    // A request in sight that was granted replaces whatever went before.
    return On.Context.Facts.Queries.lookup(S).SetBy == DeviceQuery::Unseen &&
           occursIn(On.bind(S), On.bind(T));
  });
}

} // namespace launchlint
