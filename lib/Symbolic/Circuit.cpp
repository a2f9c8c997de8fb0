//===- Circuit.cpp - A formula laid out in an array -----------------------===//

#include "Circuit.h"
#include "launchlint/Symbolic/TermTable.h"

using namespace llvm;

namespace launchlint {

Circuit::Circuit(const Term *Formula) {
  TermTable Added;
  Gates.reserve(64);
  add(Formula, Added);
  std::vector<char> MustHold(size());
  MustHold.back() = true;
  for (Wire W = size(); W--;) {
    if (MustHold[W] && Gates[W].Kind == Op::And)
      MustHold[Gates[W][0]] = MustHold[Gates[W][1]] = true;
    else if (MustHold[W])
      Conjuncts.push_back(W);
  }
}

Circuit::Wire Circuit::add(const Term *T, TermTable &Added) {
  if (std::optional<Wire> Known = Added.lookup(T))
    return *Known;
  Gate G = {T, T->Kind, T->Type, uint8_t(T->Operands.size()), {}};
  for (unsigned I = 0; I < G.Arity; ++I)
    std::fill(G.Inputs.begin() + I, G.Inputs.end(), add((*T)[I], Added));
  if (T->Unknown)
    Symbols.push_back(size());
  else if (G.Kind == Op::Div)
    Quotients[{G[0], G[1]}] = size();
  Gates.push_back(G);
  Added.insert(T, root());
  return root();
}

std::optional<Circuit::Wire> Circuit::find(const Term *T) const {
  if (T->Unknown) {
    const auto Found =
        find_if(Symbols, [&](Wire W) { return Gates[W].T == T; });
    return Found == Symbols.end() ? std::nullopt : std::optional(*Found);
  }
  for (Wire W = Wires.size(); W < size(); ++W)
    Wires[Gates[W].T] = W;
  auto It = Wires.find(T);
  return It == Wires.end() ? std::nullopt : std::optional(It->second);
}

std::optional<Circuit::Wire> Circuit::quotientOf(const Gate &G) const {
  auto It = Quotients.find({G[0], G[1]});
  return It == Quotients.end() ? std::nullopt : std::optional(It->second);
}

Valuation::Valuation(const Circuit &C, function_ref<Int(Wire)> SymbolValue,
                     uint64_t &Gates)
    : C(C), Gates(Gates), Values(C.size()), IsChanged(C.size()) {
  for (Wire W = 0; W < C.size(); ++W)
    Values[W] = C[W].Arity        ? C[W].apply(Values)
                : C[W].T->Unknown ? Range::point(SymbolValue(W))
                                  : C[W].T->Bounds;
  Gates += C.size();
}

void Valuation::set(Wire Symbol, Int Value) {
  Replaced.clear();
  auto Update = [&](Wire W, Range New) {
    if (New == Values[W])
      return;
    Replaced.emplace_back(W, std::exchange(Values[W], New));
    IsChanged[W] = true;
  };
  Update(Symbol, Range::point(Value));
  for (Wire W = Symbol + 1; W < C.size(); ++W) {
    const Circuit::Gate &G = C[W];
    if ((IsChanged[G[0]] | IsChanged[G[1]] | IsChanged[G[2]]) && G.Arity)
      Update(W, G.apply(Values));
  }
  for (const auto &Entry : Replaced)
    IsChanged[Entry.first] = false;
  // Passing over a gate is far cheaper than evaluating it.
  Gates += Replaced.size() + (C.size() - Symbol) / 8;
}

void Valuation::undo() {
  for (const auto &[W, Old] : Replaced)
    Values[W] = Old;
  Replaced.clear();
}

Assignment Valuation::assignment() const {
  Assignment Result(C.symbols().size());
  for (Wire W : C.symbols())
    Result[C[W].T] = (*this)[W];
  return Result;
}

} // namespace launchlint
