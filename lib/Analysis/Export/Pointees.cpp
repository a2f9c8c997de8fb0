//===- Pointees.cpp - What an argument leads to ---------------------------===//

#include "Pointees.h"
#include "launchlint/Policy/Budgets.h"
#include "clang/AST/Decl.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

std::optional<std::string> stepOf(Key K) {
  if (const auto *Field = dyn_cast<const IdentifierInfo *>(K))
    return Field->getName().str();
  if (const auto *Index = dyn_cast<const Term *>(K))
    return Index->isConstant() ? std::optional("[" + toString(Index) + "]")
                               : std::nullopt;
  if (const auto *Nameless = dyn_cast<FieldDecl>(cast<const Decl *>(K)))
    return "#" + std::to_string(Nameless->getFieldIndex());
  return ":" + cast<NamedDecl>(cast<const Decl *>(K))->getNameAsString();
}

Value Pointee::read(Memory &Mem, ValueFactory &Values, const State &In) const {
  Value Held = Mem.States.read(In, Pointer->Target);
  for (Key K : Pointer->path().drop_back(isArray()))
    Held = Values.part(Held, K);
  return Held;
}

namespace {

struct PointerSearch {
  void visit(Value V, Pointee Way, bool IsNamed);

  Memory &Mem;
  ValueFactory &Values;
  const State &Before;
  std::vector<Value> All = {};
  std::vector<Pointee> Written = {};
  bool MissedSome = false;
};

} // namespace

/// Without \p IsNamed, the callee's summary cannot tell of what is found.
void PointerSearch::visit(Value V, Pointee Way, bool IsNamed) {
  if (V->is(Datum::Unknown) && V->Source->Pointee)
    V = Values.resolve(V);
  if (V->is(Datum::Choice) || V->is(Datum::Closure) ||
      MaxPointerDepth.isExceededBy(Way.Steps.size()) ||
      MaxPointersPerCall.isExceededBy(All.size())) {
    MissedSome = true;
    return;
  }
  for (const auto &[K, Part] : V->parts()) {
    Pointee Inner = Way;
    std::optional<std::string> Step = stepOf(K);
    Inner.Steps.push_back(Step.value_or(""));
    visit(Part, std::move(Inner), IsNamed && Step);
  }
  if (!V->is(Datum::Pointer))
    return;
  All.push_back(Way.Pointer = V);
  IsNamed &= !Way.isArray() || cast<const Term *>(V->path().back())->is(0);
  bool HasChanged =
      Mem.States.read(Before, V->Target).Data != Mem.held(V->Target).Data;
  if (HasChanged && IsNamed)
    Written.push_back(Way);
  Value Held = Way.read(Mem, Values, Before);
  Way.Steps.emplace_back("*");
  if (!Way.isArray())
    Way.Steps.emplace_back("[0]");
  visit(Held, std::move(Way), IsNamed && !HasChanged);
}

std::vector<Pointee> findWritten(ArrayRef<Value> Arguments, Memory &Mem,
                                 ValueFactory &Values, const State &Before) {
  PointerSearch Search = {Mem, Values, Before};
  for (const auto &[I, V] : enumerate(Arguments))
    Search.visit(V, {unsigned(I), {}, {}}, /*IsNamed=*/true);
  erase_if(Search.Written, [&](const Pointee &P) {
    return (Search.MissedSome && !P.Steps.empty()) ||
           count_if(Search.All, [&](Value Other) {
             return mayOverlap(P.Pointer, Other);
           }) > 1;
  });
  return std::move(Search.Written);
}

} // namespace launchlint
