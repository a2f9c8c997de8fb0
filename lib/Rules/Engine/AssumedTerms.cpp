//===- AssumedTerms.cpp - What an assumption speaks of --------------------===//

#include "AssumedTerms.h"
#include "launchlint/Policy/Budgets.h"

using namespace llvm;

namespace launchlint {

namespace {

struct SubjectReader {
  TermSet read(StringRef Text);
  TermSet named(StringRef Name);
  TermSet printedAs(StringRef Text);

  const Assumption &A;
  const Launch &L;
  const TermSet &Symbols;
};

} // namespace

/// The inputs called \p Name, and the variables on the way from them to the
/// launch.
TermSet SubjectReader::named(StringRef Name) {
  TermSet Found;
  bool IsLocal = false;
  for (const Quantity &Q : L.Fact.sizes())
    for (const Waypoint &W : Q.Trail) {
      if (W.Held.size() != 1 || !A.holdsIn(W.Function) ||
          !Assumption::names(Name, W.Name))
        continue;
      IsLocal = !A.Function.empty();
      if (const Term *Held = L.On.bind(W.Held.front());
          !Held->isConstant() && !Held->Type.Real)
        Found.insert(Held);
    }
  // A plain name is the entry point's parameter. A field keeps its name in
  // every function.
  const bool IsEntry =
      A.holdsIn(L.Fact.From.Start ? L.Fact.From.Start->Function : "");
  for (const Term *S : Symbols)
    if (StringRef Own = S->Unknown->Name;
        !IsLocal && !S->Type.Real && Assumption::names(Name, Own) &&
        (IsEntry || Own.find_first_of(".>") != StringRef::npos))
      Found.insert(S);
  return Found;
}

/// The parts of the sizes that a message would print as \p Text. They have the
/// conversions and the floating-point steps that the text leaves out.
TermSet SubjectReader::printedAs(StringRef Text) {
  TermSet Found;
  for (const Quantity &Q : L.Fact.sizes())
    walk({Q.Value, L.On.bind(Q.Value)}, [&](const Term *T) {
      if (T->Operands.empty())
        return false;
      const std::string Printed = Assumption::withoutSpaces(toString(T));
      if (Printed == Text && !T->Type.Real)
        Found.insert(L.On.bind(T));
      return Printed != Text;
    });
  return Found;
}

TermSet SubjectReader::read(StringRef Text) {
  const Assumption::Operation Top = Assumption::split(Text);
  TermSet Found;
  if (std::optional<int64_t> Number = Assumption::numberIn(Top.Whole)) {
    Found.insert(L.constant(*Number));
    return Found;
  }
  if (!Top.Operator)
    Found = named(Top.Whole);
  if (Found.empty() && Top.Whole.find_first_of("(+-*/%&|^?") != StringRef::npos)
    Found = printedAs(Top.Whole);
  if (!Found.empty() || !Top.Operator)
    return Found;

  const Op Kind = Top.Operator == '+'   ? Op::Add
                  : Top.Operator == '-' ? Op::Sub
                  : Top.Operator == '*' ? Op::Mul
                  : Top.Operator == '/' ? Op::Div
                                        : Op::Rem;
  const TermSet Rights = read(Top.Right);
  for (const Term *Left : read(Top.Left))
    for (const Term *Right : Rights)
      // Two names for one value make no relation.
      if ((Left != Right || Kind != Op::Sub) &&
          !MaxAssumedMeanings.isUsedUpBy(Found.size()))
        Found.insert(L.Terms.make(Kind, {Left, Right}));
  return Found;
}

TermSet meaningsOf(const Assumption &A, const Launch &L,
                   const TermSet &Symbols) {
  return SubjectReader{A, L, Symbols}.read(A.Subject);
}

} // namespace launchlint
