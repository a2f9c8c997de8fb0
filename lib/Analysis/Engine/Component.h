//===- Component.h - The base of the parts of an engine ---------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_COMPONENT_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_COMPONENT_H

#include "Evaluator.h"

namespace launchlint {

struct NeedsNoParts {};

/// The base of a part of the engine, which says all that the part depends on.
/// \p Whole is Evaluator if the part evaluates code, and otherwise WalkState.
/// \p Needs has a reference to each other part that it calls. Those come before
/// it in Engine, so the parts form no cycle.
template <typename Whole, typename Needs = NeedsNoParts>
class Component : protected Needs {
public:
  explicit Component(Whole &E, const Needs &Parts = {}) : Needs(Parts), E(E) {}
  Component(const Component &) = delete;

protected:
  Whole &E;
  // Short names for what is used most.
  clang::ASTContext &Context = E.Context;
  ParsedUnit &Unit = E.Unit;
  const Program &Prog = E.Prog;
  TermFactory &Terms = E.Terms;
  ValueFactory &Values = E.Values;
  Memory &Mem = E.Mem;
  Operations &Ops = E.Ops;
  ControlFlow &Flow = E.Flow;
  CallStack &Stack = E.Stack;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_COMPONENT_H
