//===- DeviceState.cpp - The variables and path of a thread ---------------===//

#include "DeviceState.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

const Term *DeviceState::opaque(Symbol::Kind Source, Range Bounds) {
  Symbol S;
  S.Source = Source;
  return Terms.symbol(std::move(S), Bounds.meet(LongType.range()));
}

void DeviceState::assign(const VarDecl *V, DeviceValue Value) {
  // `float *Flat = Tile[I]` is how code walks over several rows on purpose.
  Value.RowStart = nullptr;
  Variables[V] = Value;
  Writes.push_back(V);
}

void DeviceState::escape(const VarDecl *V) {
  Escaped.insert(V);
  Writes.push_back(V);
}

DeviceValue DeviceState::valueOf(const VarDecl *V) const {
  return Escaped.contains(V) ? DeviceValue() : Variables.lookup(V);
}

DeviceValue DeviceState::choose(const Term *If, DeviceValue Then,
                                const DeviceValue &Else) {
  if (If->isConstant())
    return If->is(0) ? Else : Then;
  if (Then.is(DeviceValue::Global) && Else.is(DeviceValue::Global) &&
      Then.Type != Else.Type)
    return {DeviceValue::Global, Terms.ite(If, Then.Scalar, Else.Scalar)};
  if (!Then.isLike(Else))
    return Then.is(DeviceValue::Data) || Else.is(DeviceValue::Data)
               ? DeviceValue{DeviceValue::Data}
               : DeviceValue();
  Then.Scalar = Then.Scalar && Else.Scalar
                    ? Terms.ite(If, Then.Scalar, Else.Scalar)
                    : nullptr;
  Then.IsRecast |= Else.IsRecast;
  Then.RowStart = nullptr;
  if (Then.Narrow != Else.Narrow)
    Then.Narrow = nullptr;
  if (!(Then.Width == Else.Width))
    Then.Width = {};
  return Then;
}

void DeviceState::assume(const Term *Condition) {
  TermSet Seen;
  SmallVector<const Term *> Left = {Condition};
  while (!Left.empty() && isLive()) {
    const Term *T = Left.pop_back_val();
    if (T->is(1) || !Seen.insert(T))
      continue;
    if (T->Kind == Op::And)
      append_range(Left, reverse(T->Operands));
    else if (T->Kind == Op::Not && (*T)[0]->Kind == Op::Or)
      for (const Term *Operand : reverse((*T)[0]->Operands))
        Left.push_back(Terms.negate(Operand));
    else
      Path.push_back(T);
  }
}

void DeviceState::branch(const Term *If, function_ref<void()> Then,
                         function_ref<void()> Else) {
  if (If->isConstant())
    return If->is(0) ? Else() : Then();
  const size_t Base = Path.size();
  // Returns what it takes, besides the condition, to get through the side.
  auto Run = [&](const Term *Condition, function_ref<void()> Side) {
    assume(Condition);
    size_t Entered = Path.size();
    Side();
    const Term *Through = since(Entered);
    Path.resize(Base);
    return Through;
  };
  VariableMap AfterThen = Variables;
  const Term *ThroughThen = Run(If, Then);
  std::swap(AfterThen, Variables);
  const Term *ThroughElse = Run(Terms.negate(If), Else);

  if (ThroughElse->is(0))
    Variables = std::move(AfterThen);
  else if (!ThroughThen->is(0))
    for (auto &[V, Value] : Variables)
      Value = choose(If, AfterThen.lookup(V), Value);
  assume(Terms.ite(If, ThroughThen, ThroughElse));
}

} // namespace launchlint
