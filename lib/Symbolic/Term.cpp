//===- Term.cpp - Formulas over unknown values ----------------------------===//

#include "launchlint/Symbolic/Term.h"
#include "launchlint/Symbolic/TermTable.h"

using namespace llvm;

namespace launchlint {

static unsigned hashOf(const Term &T) {
  uint64_t Hash = uint64_t(T.Kind) << 16 | T.Type.code();
  auto Mix = [&](uint64_t Part) {
    Hash = (Hash ^ Hash >> 29 ^ Part) * 0x9E3779B97F4A7C15;
  };
  Mix(T.value());
  for (const Term *Operand : T.Operands)
    Mix(Operand->Id);
  return Hash >> 32;
}

static bool areAlike(const Term &A, const Term &B) {
  if (A.Kind != B.Kind || !(A.Type == B.Type) || A.value() != B.value())
    return false;
  // The kind fixes the number of operands, and `memcmp` is slow for so few.
  return all_of(zip(A.Operands, B.Operands), [](const auto &Pair) {
    return std::get<0>(Pair) == std::get<1>(Pair);
  });
}

bool TermFactory::EntryInfo::isEqual(Entry A, Entry B) {
  return A.Hash == B.Hash && (A.T && B.T ? areAlike(*A.T, *B.T) : A.T == B.T);
}

void TermFactory::clear() {
  Arena.Reset();
  Interned.clear();
  Symbols.clear();
  ById.clear();
  SmallConstants = {};
}

const Term *TermFactory::create(const Term &Pattern) {
  auto *T = new (Arena) Term(Pattern);
  T->Id = ById.size();
  ById.push_back(T);
  T->Operands = T->Operands.copy(Arena);
  for (const Term *Operand : T->Operands) {
    T->Sources |= Operand->Sources;
    if (!T->Opaque)
      T->Opaque = Operand->Opaque;
  }
  return T;
}

const Term *TermFactory::intern(const Term &Pattern) {
  // Most terms have one user. To keep that with the term spares the table.
  if (!Pattern.Operands.empty()) {
    unsigned &First = (*max_element(Pattern.Operands, [](auto *A, auto *B) {
                        return A->Id < B->Id;
                      }))->FirstUser;
    if (!First)
      First = create(Pattern)->Id;
    if (areAlike(*ById[First], Pattern))
      return ById[First];
  }
  auto [It, IsNew] = Interned.insert({&Pattern, hashOf(Pattern)});
  if (IsNew)
    It->T = create(Pattern);
  return It->T;
}

const Term *TermFactory::constant(Int Value, Arithmetic Type) {
  bool IsSmall = !Type.Real && Value >= 0 && Value < Int(SmallConstants.size());
  if (IsSmall && SmallConstants[Value])
    return SmallConstants[Value];
  Term T;
  T.Type = Type.Real ? DoubleType : Arithmetic();
  T.Bounds = Range::point(Value);
  return IsSmall ? SmallConstants[Value] = create(T) : intern(T);
}

const Term *TermFactory::symbol(Symbol S, Range Bounds, Arithmetic Type) {
  Term T;
  T.Kind = Op::Symbol;
  T.Type = Type;
  T.Bounds = Bounds;
  T.Unknown = &Symbols.emplace_back(std::move(S));
  T.Opaque = T.Unknown->isOpaque() ? T.Unknown : nullptr;
  T.Sources = 1 << T.Unknown->Source;
  return create(T);
}

const Term *TermFactory::make(Op Kind, ArrayRef<const Term *> Operands,
                              Arithmetic Type) {
  if (Kind == Op::Min || Kind == Op::Max || Kind == Op::Ite)
    Type = Operands.back()->Type.Real ? DoubleType : Arithmetic();

  Term T;
  T.Bounds =
      apply(Kind, Type, Operands.front()->Bounds,
            Operands[Operands.size() / 2]->Bounds, Operands.back()->Bounds);
  if (T.Bounds.isPoint())
    return constant(T.value(), Type);
  if (const Term *Simpler = simplify(Kind, Operands, Type))
    return Simpler;
  T.Kind = Kind;
  T.Type = Type;
  T.Operands = Operands;
  return intern(T);
}

static bool areOpposite(const Term *A, const Term *B) {
  return (A->Kind == Op::Not && (*A)[0] == B) ||
         (B->Kind == Op::Not && (*B)[0] == A);
}

const Term *TermFactory::simplifyIte(const Term *If, const Term *Then,
                                     const Term *Else) {
  if (If->isConstant() || Then == Else)
    return If->is(0) ? Else : Then;
  if (If->Kind == Op::Not)
    return ite((*If)[0], Else, Then);
  if (Then->Kind == Op::Ite && (*Then)[0] == If)
    return ite(If, (*Then)[1], Else);
  if (Else->Kind == Op::Ite && (*Else)[0] == If)
    return ite(If, Then, (*Else)[2]);
  if (If->Kind == Op::Less) {
    // Intervals see through a clamp only when it is spelled as one.
    if ((*If)[0] == Then && (*If)[1] == Else)
      return min(Then, Else);
    if ((*If)[0] == Else && (*If)[1] == Then)
      return max(Then, Else);
  }
  if (!Then->Type.Real &&
      Range{0, 1}.contains(Then->Bounds.join(Else->Bounds))) {
    if (Then->isConstant())
      return Then->is(1) ? either(If, Else) : both(negate(If), Else);
    if (Else->isConstant())
      return Else->is(1) ? either(negate(If), Then) : both(If, Then);
  }
  return nullptr;
}

/// Returns a simpler term of equal value, or null.
const Term *TermFactory::simplify(Op Kind, ArrayRef<const Term *> Operands,
                                  Arithmetic Type) {
  const Term *A = Operands[0], *B = Operands.back();
  switch (Kind) {
  case Op::Add:
  case Op::Mul:
    if (A->isConstant() && !B->isConstant())
      return make(Kind, {B, A});
    if (B->is(Kind == Op::Mul))
      return A;
    if (A->Kind == Kind && B->isConstant() && (*A)[1]->isConstant())
      return make(Kind, {(*A)[0], make(Kind, {(*A)[1], B})});
    return nullptr;
  case Op::Sub:
    if (A == B)
      return constant(0);
    if (A->Kind == Op::Add && is_contained(A->Operands, B))
      return (*A)[(*A)[0] == B];
    // Ranges would not see that `n - (n >> 1)` grows with n.
    if (B->Kind == Op::FloorDiv && (*B)[0] == A && (*B)[1]->is(2))
      return make(Op::FloorDiv, {add(A, constant(1)), (*B)[1]});
    return B->isConstant() ? add(A, constant(-B->value())) : nullptr;
  case Op::Div:
  case Op::FloorDiv:
    return B->is(1) ? A : nullptr;
  case Op::Wrap:
    if (Type.range().contains(A->Bounds))
      return A;
    // The bits that the inner conversion changes do not survive the outer one.
    if (A->Kind == Op::Wrap && !A->Type.Signed && A->Type.Bits >= Type.Bits)
      return wrap((*A)[0], Type);
    return nullptr;
  case Op::Min:
  case Op::Max:
    if (A == B || A->Bounds.Hi <= B->Bounds.Lo)
      return Kind == Op::Min ? A : B;
    if (B->Bounds.Hi <= A->Bounds.Lo)
      return Kind == Op::Min ? B : A;
    return A->isConstant() ? make(Kind, {B, A}) : nullptr;
  case Op::Less:
    return A == B && !A->Type.Real ? constant(0) : nullptr;
  case Op::Equal:
    if (A == B && !A->Type.Real)
      return constant(1);
    if (A->isConstant())
      return equal(B, A);
    if (B->isConstant() && !A->Type.Real && A->Bounds == Range{0, 1})
      return B->is(1) ? A : negate(A);
    return nullptr;
  case Op::Not:
    return A->Kind == Op::Not ? (*A)[0] : nullptr;
  case Op::And:
  case Op::Or:
    if (A->isConstant() || A == B)
      return B;
    if (B->isConstant())
      return A;
    return areOpposite(A, B) ? constant(Kind == Op::Or) : nullptr;
  case Op::Ite:
    return simplifyIte(A, Operands[1], B);
  default:
    return nullptr;
  }
}

const Term *TermFactory::all(ArrayRef<const Term *> Conditions) {
  const Term *Result = constant(1);
  for (const Term *Condition : Conditions)
    Result = both(Result, Condition);
  return Result;
}

const Term *TermFactory::within(const Term *A, Range R) {
  return both(lessEqual(constant(R.Lo), A), lessEqual(A, constant(R.Hi)));
}

const Term *TermFactory::truth(const Term *A) {
  return negate(equal(A, constant(0, A->Type)));
}

void walk(ArrayRef<const Term *> Roots,
          function_ref<bool(const Term *)> Visit) {
  TermTable Seen;
  SmallVector<const Term *, 32> Stack(reverse(Roots));
  while (!Stack.empty()) {
    const Term *Next = Stack.pop_back_val();
    if (Seen.insert(Next) && Visit(Next))
      Stack.append(Next->Operands.rbegin(), Next->Operands.rend());
  }
}

TermSet symbolsOf(ArrayRef<const Term *> Roots) {
  TermSet Symbols;
  if (Roots.size() == 1 && Roots.front()->isConstant())
    return Symbols;
  walk(Roots, [&](const Term *Node) {
    if (Node->Unknown)
      Symbols.insert(Node);
    return true;
  });
  return Symbols;
}

unsigned countNodes(const Term *T, unsigned Enough) {
  unsigned Count = 0;
  walk(T, [&](const Term *) { return ++Count <= Enough; });
  return Count;
}

bool occursIn(const Term *Part, const Term *Whole) {
  bool Found = false;
  walk(Whole, [&](const Term *Node) {
    Found |= Node == Part;
    return !Found && Node->Id > Part->Id;
  });
  return Found;
}

TermSet conjunctsOf(const Term *T) {
  TermSet Conjuncts;
  walk(T, [&](const Term *Node) {
    if (Node->Kind != Op::And && !Node->is(1))
      Conjuncts.insert(Node);
    return Node->Kind == Op::And;
  });
  return Conjuncts;
}

const Term *substitute(TermFactory &Terms, const Term *T, Substitution &Map,
                       std::optional<Symbol::Kind> Only) {
  if (Only && !T->has(*Only))
    return T;
  if (const Term *Known = Map.lookup(T))
    return Known;
  if (T->Operands.empty())
    return T;
  SmallVector<const Term *, 3> Operands;
  bool Changed = false;
  for (const Term *Operand : T->Operands)
    Changed |=
        Operands.emplace_back(substitute(Terms, Operand, Map, Only)) != Operand;
  return Map[T] = Changed ? Terms.make(T->Kind, Operands, T->Type) : T;
}

namespace {

struct Evaluator {
  Range valueOf(const Term *T) {
    if (T->Operands.empty()) {
      auto Given = T->Unknown ? Values.find(T) : Values.end();
      return Given == Values.end() ? T->Bounds : Range::point(Given->second);
    }
    if (std::optional<unsigned> Known = Positions.lookup(T))
      return Results[*Known];
    std::array<Range, 3> In;
    for (unsigned I = 0; I < In.size(); ++I)
      In[I] = I < T->Operands.size() ? valueOf((*T)[I]) : In[I - 1];
    Positions.insert(T, Results.size());
    return Results.emplace_back(apply(T->Kind, T->Type, In[0], In[1], In[2]));
  }

  const Assignment &Values;
  TermTable Positions = {};
  SmallVector<Range, 32> Results = {};
};

} // namespace

Range evaluate(const Term *T, const Assignment &Values) {
  return Evaluator{Values}.valueOf(T);
}

const Term *unwrapped(const Term *T) {
  while (T->Kind == Op::Wrap)
    T = (*T)[0];
  return T;
}

} // namespace launchlint
