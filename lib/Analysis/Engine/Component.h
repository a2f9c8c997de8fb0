//===- Component.h - The base of the parts of an engine ---------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_COMPONENT_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_COMPONENT_H

#include "Domain/Operations.h"

namespace launchlint {

class Engine;
class ParsedUnit;
class Program;

/// Gives a part of the engine short names for the unit and the domain. It
/// reaches the other parts through E.
class Component {
public:
  explicit Component(Engine &E);
  Component(const Component &) = delete;

protected:
  Engine &E;
  clang::ASTContext &Context;
  ParsedUnit &Unit;
  const Program &Prog;
  TermFactory &Terms;
  ValueFactory &Values;
  Memory &Mem;
  Operations &Ops;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_COMPONENT_H
