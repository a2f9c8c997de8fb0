//===- Describe.cpp - The parts that facts and summaries share ------------===//

#include "Describe.h"
#include "AST/Syntax.h"
#include "launchlint/Policy/Budgets.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

/// What a variable held, if that is a number or a dim3.
static SmallVector<const Term *, 3> numbersIn(WalkState &E, const Datum *D) {
  if (D && D->is(Datum::Number))
    return {D->Scalar};
  SmallVector<const Term *, 3> Axes;
  if (D && D->parts().size() == 3)
    for (const auto &[Part, Name] : zip(D->parts(), AxisNames))
      if (Part.first == E.Values.key(Name) && Part.second->is(Datum::Number))
        Axes.push_back(Part.second->Scalar);
  Axes.resize(Axes.size() == 3 ? 3 : 0);
  return Axes;
}

Quantity describeNumber(WalkState &E, Value V, Arithmetic Type) {
  Quantity Q;
  // An input that was never read by itself is a part of a configuration that
  // the caller passed whole.
  if (V->is(Datum::Unknown) && !V->Source->Meaning.isOpaque() &&
      !V->Source->Scalar)
    V = E.Values.alias(V->Source, Reason::CallersChoice);
  Q.Value = E.Values.scalar(V, Type);
  E.Tests.annotate(Q, V.Trail);
  E.Tests.forEachStep(V.Trail, /*Holders=*/true, [&](const Step &S) {
    Q.Guessed |= E.Mem.Shared.mayBeStale(S);
    if (S.Where.isInvalid() || S.Name.empty() ||
        MaxRecordedWaypoints.isUsedUpBy(Q.Trail.size()))
      return;
    // The parameters of a helper that has returned tell the reader nothing.
    const Frame *Owner = E.Stack.Top;
    while (Owner && Owner->Id > S.Frame)
      Owner = Owner->Caller;
    if (S.What == Step::Parameter && (!Owner || Owner->Id != S.Frame))
      return;
    if (SmallVector<const Term *, 3> Held = numbersIn(E, S.Held); !Held.empty())
      Q.Trail.push_back({E.Unit.locate(S.Where), S.Name.str(), Held,
                         S.What == Step::Parameter,
                         Owner && Owner->Id == S.Frame ? Owner->name() : ""});
  });
  return Q;
}

Argument describeArgument(WalkState &E, const Expr *Written) {
  Argument A;
  A.Range = spanOf(Written->getSourceRange(), E.Unit);
  A.Text = Lexer::getSourceText(
      CharSourceRange::getTokenRange(Written->getSourceRange()),
      E.Context.getSourceManager(), E.Context.getLangOpts());
  const Expr *Core = asWritten(Written);
  while (const auto *Cast = dyn_cast<ExplicitCastExpr>(Core))
    Core = asWritten(Cast->getSubExpr());
  if (isValidAsciiIdentifier(A.Text))
    A.Name = A.Text;
  else
    A.Name = nameOf(referentOf(Core)).str();
  return A;
}

std::vector<AssumeComment> assumptionsInForce(WalkState &E) {
  std::vector<AssumeComment> All;
  for (const Frame *F = E.Stack.Top; F; F = F->Caller)
    if (F->Call->Callee && !F->Call->Captures && !F->IsLibrary)
      for (AssumeComment &Comment : E.Unit.assumptionsIn(F->Call->Callee)) {
        Comment.Function = F->name();
        All.push_back(std::move(Comment));
      }
  return All;
}

} // namespace launchlint
