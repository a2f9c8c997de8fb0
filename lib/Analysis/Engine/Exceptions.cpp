//===- Exceptions.cpp - throw, try and catch ------------------------------===//

#include "Exceptions.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

void Exceptions::throwUnless(const Term *Test, QualType Thrown) {
  if (Flow.TryDepth) {
    State Failing = Mem.Now;
    Mem.States.assume(Failing, Terms.negate(Test));
    if (Failing.Live)
      Flow.Jumps.push_back({Jump::Throw, nullptr, Failing, Value(), Thrown,
                            Values.objectCount()});
  } else if (Mem.Now.Live) {
    Outside.noteThrow(Terms.both(Mem.path(), Terms.negate(Test)), Thrown);
  }
  Flow.require(Test);
}

void Exceptions::executeThrow(const CXXThrowExpr *Ex) {
  // A handler's variable is opaque.
  if (Ex->getSubExpr())
    Mem.Shared.escape(E.valueOf(Ex->getSubExpr()), Keeper::UnseenCode);
  throwUnless(Terms.constant(0),
              Ex->getSubExpr() ? Ex->getSubExpr()->getType() : QualType());
}

/// Whether \p Handler catches a \p Thrown, if that can be told.
static std::optional<bool> catches(const CXXCatchStmt *Handler,
                                   QualType Thrown) {
  if (!Handler->getExceptionDecl())
    return true;
  QualType Caught = Handler->getCaughtType().getNonReferenceType();
  if (Thrown.isNull() || Thrown->isDependentType() || Thrown->isPointerType() ||
      Handler->getExceptionDecl()->isInvalidDecl())
    return std::nullopt;
  const CXXRecordDecl *Derived = Thrown->getAsCXXRecordDecl(),
                      *Base = Caught->getAsCXXRecordDecl();
  return Thrown->getCanonicalTypeUnqualified() ==
             Caught->getCanonicalTypeUnqualified() ||
         (Derived && Base && Derived->hasDefinition() &&
          Derived->isDerivedFrom(Base));
}

const Term *Exceptions::mayCatch(const CXXCatchStmt *Handler,
                                 const Jump &Thrown) {
  Value Caught =
      Values.unknown(Thrown.Thrown.isNull() ? Symbol::Foreign : Symbol::Lost,
                     "an exception", Reason::ThrownTypeUnknown);
  if (!Thrown.Result)
    return Values.truth(Caught);
  Outside.noteHandler(Caught, Thrown.Result, Handler->getCaughtType());
  return Values.scalar(Caught, BoolType);
}

/// Adds one throw that stands for every call since \p Before that was not
/// followed. Unless one \p IsUnseen, or the block has no other way out, the
/// handlers may never run.
void Exceptions::throwUnseen(const State &Before, size_t FirstJump,
                             size_t FirstEnded, bool IsUnseen,
                             const Term *Returned) {
  const Term *Throws = Values.truth(Values.unknown(
      Symbol::Foreign, "an exception", Reason::ThrownOutOfSight));
  Outside.mayHaveThrown(Returned, Throws);
  auto Written = Mem.States.writtenSince(Mem.Now, Before);
  for (Jump &J : drop_begin(Flow.Jumps, FirstJump)) {
    Written.set_union(Mem.States.writtenSince(J.From, Before));
    Mem.States.assume(J.From, Terms.negate(Throws));
  }
  for (const State &Ended : drop_begin(Flow.EndedInTry, FirstEnded))
    Written.set_union(Mem.States.writtenSince(Ended, Before));
  // What was thrown may be the verdict on any size that a handler then uses.
  for (Object *O : Stack.Top->Locals)
    E.Tests.add(Throws->Opaque->Family, Values.pointer(O));
  Flow.require(Terms.negate(Throws));
  State Done = std::exchange(Mem.Now, Before);
  Mem.assume(Throws);
  if (!IsUnseen && (Done.Live || Flow.Jumps.size() > FirstJump))
    Mem.assume(
        Values.flag(Symbol::Lost, "an exception", Reason::ThrownByLibrary)
            ->Scalar);
  for (Object *O : Written)
    Mem.invalidate(Values.pointer(O), Symbol::Foreign,
                   Reason::SetBeforeException);
  Flow.jump(Jump::Throw, nullptr);
  Mem.Now = Done;
}

void Exceptions::executeTry(const CXXTryStmt *S, function_ref<void()> First) {
  const size_t FirstOwn = Flow.Jumps.size();
  size_t FirstJump = FirstOwn, FirstEnded = Flow.EndedInTry.size();
  State Before = Mem.Now;
  unsigned ThrowersBefore = Flow.Throwers, UnseenBefore = Flow.UnseenThrowers;
  const Term *Returned = Outside.Returned;
  ++Flow.TryDepth;
  if (First)
    First();
  E.execute(S->getTryBlock());
  --Flow.TryDepth;
  // A `goto` into the block, which is not valid, takes earlier jumps away.
  FirstJump = std::min(FirstJump, Flow.Jumps.size());
  if (Flow.Throwers != ThrowersBefore)
    throwUnseen(Before, FirstJump, FirstEnded,
                Flow.UnseenThrowers != UnseenBefore, Returned);
  if (!Flow.TryDepth)
    Flow.EndedInTry.resize(FirstEnded);

  for (unsigned I = 0; I < S->getNumHandlers(); ++I) {
    const CXXCatchStmt *Handler = S->getHandler(I);
    State Done = Mem.Now;
    Mem.Now.Live = false;
    for (size_t J = FirstJump; J < Flow.Jumps.size(); ++J) {
      Jump &Thrown = Flow.Jumps[J];
      if (Thrown.What != Jump::Throw)
        continue;
      std::optional<bool> Caught = catches(Handler, Thrown.Thrown);
      const Term *Here =
          Caught ? Terms.constant(*Caught) : mayCatch(Handler, Thrown);
      State Entering = Thrown.From;
      Mem.States.assume(Entering, Here);
      Mem.States.assume(Thrown.From, Terms.negate(Here));
      Mem.States.merge(Mem.Now, Entering);
    }
    size_t BeforeHandler = Flow.Jumps.size();
    E.execute(Handler->getHandlerBlock());
    FirstJump = std::min(FirstJump, Flow.Jumps.size());
    // What a handler throws is for an outer try, not for its siblings.
    std::rotate(Flow.Jumps.begin() + FirstJump,
                Flow.Jumps.begin() + std::min(BeforeHandler, Flow.Jumps.size()),
                Flow.Jumps.end());
    FirstJump += Flow.Jumps.size() - std::min(BeforeHandler, Flow.Jumps.size());
    Mem.States.merge(Mem.Now, Done);
  }
  // The throws from before this statement belong to a `try` around it.
  std::vector<Jump> &Jumps = Flow.Jumps;
  for (const Jump &J : drop_begin(Jumps, std::min(FirstOwn, Jumps.size())))
    if (J.What == Jump::Throw && J.From.Live && !Flow.TryDepth)
      Outside.noteThrow(Mem.States.pathOf(J.From.Path), J.Thrown);
  Jumps.erase(std::remove_if(Jumps.begin() + std::min(FirstOwn, Jumps.size()),
                             Jumps.end(),
                             [&](const Jump &J) {
                               return J.What == Jump::Throw &&
                                      (!Flow.TryDepth || !J.From.Live);
                             }),
              Jumps.end());
}

} // namespace launchlint
