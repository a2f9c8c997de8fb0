//===- Exporter.h - From an evaluation to its summary -----------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_EXPORT_EXPORTER_H
#define LAUNCHLINT_LIB_ANALYSIS_EXPORT_EXPORTER_H

#include "Engine/Engine.h"
#include "ShapeTable.h"
#include "launchlint/Facts/UnitFacts.h"

namespace launchlint {

struct UnitContext;

/// Writes what an engine has found into a summary, once it has run. Only what
/// is asked for is written, with all that it leads to.
class Exporter : Component<Engine> {
public:
  Exporter(Engine &E, Evaluation &Into);

  /// Adds the unknown values that the symbols of \p T, which may be null, stand
  /// for.
  void addTerm(const Term *T);
  void addFact(const LaunchFact &Fact);
  void addAllCalls();
  /// Adds what the entry point returns and leaves behind.
  Outcome addOutcome();
  /// \p V with what it points to in \p S, after \p Calls calls into other
  /// files.
  SummaryIndex addShape(Value V, const State &S, unsigned Calls);
  /// Adds what all the above lead to.
  void finish();

private:
  struct View;

  SummaryIndex addUnknown(const Origin *O);
  void addReachability(const Reachability &R);
  void addLink(const Link &L, UnknownValue &U);
  void addCall(unsigned Index);
  void needCalls(const Escapes &Holders);
  SummaryIndex shapeOf(Value V, const View &In, unsigned Depth);
  SummaryIndex pointerShape(Value P, const View &In, unsigned Depth);
  SummaryIndex unknownShape(Value V, const View &In, unsigned Depth);
  bool leadsToWritten(const Origin &O, const State &S, unsigned Depth) const;
  Quantity quantityOf(Value V);

  Evaluation &Into;
  ShapeTable Shapes;
  llvm::DenseMap<const Origin *, SummaryIndex> Unknowns;
  llvm::DenseSet<const Term *> Walked;
  /// These wait for `finish`, since the chains of them can be long.
  llvm::SmallVector<const Term *> PendingTerms;
  llvm::SmallSetVector<unsigned, 8> NeededCalls;
  unsigned Nesting = 0; ///< The calls of shapeOf that are under way.
};

/// Fills in what \p Code is called, and who can call it.
void describeEntry(UnitContext &Shared, const clang::Decl *Code,
                   FunctionSummary &Into);

/// See Visibility. The entry points evaluated later can make this true.
bool mayBeCalledUnseen(UnitContext &Shared, const clang::Decl *Code);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_EXPORT_EXPORTER_H
