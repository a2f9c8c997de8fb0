//===- Exceptions.cpp - throw, try and catch ------------------------------===//

#include "Exceptions.h"
#include "Engine.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

void throwUnless(Engine &E, const Term *Test, QualType Thrown) {
  if (E.Flow.TryDepth) {
    State Failing = E.Mem.Now;
    E.Mem.States.assume(Failing, E.Terms.negate(Test));
    if (Failing.Live)
      E.Flow.Jumps.push_back({Jump::Throw, nullptr, Failing, Value(), Thrown,
                              E.Values.objectCount()});
  } else if (E.Mem.Now.Live) {
    E.Outside.noteThrow(
        E.Terms.both(E.Mem.States.pathOf(E.Mem.Now.Path), E.Terms.negate(Test)),
        Thrown);
  }
  E.Flow.require(Test);
}

void executeThrow(Engine &E, const CXXThrowExpr *Ex) {
  // A handler's variable is opaque.
  if (Ex->getSubExpr())
    E.Mem.Shared.escape(E.Exprs.valueOf(Ex->getSubExpr()), Keeper::UnseenCode);
  throwUnless(E, E.Terms.constant(0),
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

static const Term *mayCatch(Engine &E, const CXXCatchStmt *Handler,
                            const Jump &Thrown) {
  Value Caught =
      E.Values.unknown(Thrown.Thrown.isNull() ? Symbol::Foreign : Symbol::Lost,
                       "an exception", Reason::ThrownTypeUnknown);
  if (!Thrown.Result)
    return E.Values.truth(Caught);
  E.Outside.noteHandler(Caught, Thrown.Result, Handler->getCaughtType());
  return E.Values.toNumber(Caught, BoolType)->Scalar;
}

/// Adds one throw that stands for every call since \p Before that was not
/// followed. Unless one \p IsUnseen, or the block has no other way out, the
/// handlers may never run.
static void throwUnseen(Engine &E, const State &Before, size_t FirstJump,
                        size_t FirstEnded, bool IsUnseen,
                        const Term *Returned) {
  const Term *Throws = E.Values.truth(E.Values.unknown(
      Symbol::Foreign, "an exception", Reason::ThrownOutOfSight));
  E.Outside.mayHaveThrown(Returned, Throws);
  auto Written = E.Mem.States.writtenSince(E.Mem.Now, Before);
  for (Jump &J : drop_begin(E.Flow.Jumps, FirstJump)) {
    Written.set_union(E.Mem.States.writtenSince(J.From, Before));
    E.Mem.States.assume(J.From, E.Terms.negate(Throws));
  }
  for (const State &Ended : drop_begin(E.Flow.EndedInTry, FirstEnded))
    Written.set_union(E.Mem.States.writtenSince(Ended, Before));
  // What was thrown may be the verdict on any size that a handler then uses.
  for (Object *O : E.Stack.Top->Locals)
    E.Tests.add(Throws->Opaque->Family, E.Values.pointer(O));
  E.Flow.require(E.Terms.negate(Throws));
  State Done = std::exchange(E.Mem.Now, Before);
  E.Mem.States.assume(E.Mem.Now, Throws);
  if (!IsUnseen && (Done.Live || E.Flow.Jumps.size() > FirstJump))
    E.Mem.States.assume(
        E.Mem.Now,
        E.Values.flag(Symbol::Lost, "an exception", Reason::ThrownByLibrary)
            ->Scalar);
  for (Object *O : Written)
    E.Mem.invalidate(E.Values.pointer(O), Symbol::Foreign,
                     Reason::SetBeforeException);
  E.Flow.jump(Jump::Throw, nullptr);
  E.Mem.Now = Done;
}

void executeTry(Engine &E, const CXXTryStmt *S, function_ref<void()> First) {
  const size_t FirstOwn = E.Flow.Jumps.size();
  size_t FirstJump = FirstOwn, FirstEnded = E.Flow.EndedInTry.size();
  State Before = E.Mem.Now;
  unsigned ThrowersBefore = E.Flow.Throwers,
           UnseenBefore = E.Flow.UnseenThrowers;
  const Term *Returned = E.Outside.Returned;
  ++E.Flow.TryDepth;
  if (First)
    First();
  E.Stmts.execute(S->getTryBlock());
  --E.Flow.TryDepth;
  // A `goto` into the block, which is not valid, takes earlier jumps away.
  FirstJump = std::min(FirstJump, E.Flow.Jumps.size());
  if (E.Flow.Throwers != ThrowersBefore)
    throwUnseen(E, Before, FirstJump, FirstEnded,
                E.Flow.UnseenThrowers != UnseenBefore, Returned);
  if (!E.Flow.TryDepth)
    E.Flow.EndedInTry.resize(FirstEnded);

  for (unsigned I = 0; I < S->getNumHandlers(); ++I) {
    const CXXCatchStmt *Handler = S->getHandler(I);
    State Done = E.Mem.Now;
    E.Mem.Now.Live = false;
    for (size_t J = FirstJump; J < E.Flow.Jumps.size(); ++J) {
      Jump &Thrown = E.Flow.Jumps[J];
      if (Thrown.What != Jump::Throw)
        continue;
      std::optional<bool> Caught = catches(Handler, Thrown.Thrown);
      const Term *Here =
          Caught ? E.Terms.constant(*Caught) : mayCatch(E, Handler, Thrown);
      State Entering = Thrown.From;
      E.Mem.States.assume(Entering, Here);
      E.Mem.States.assume(Thrown.From, E.Terms.negate(Here));
      E.Mem.States.merge(E.Mem.Now, Entering);
    }
    size_t BeforeHandler = E.Flow.Jumps.size();
    E.Stmts.execute(Handler->getHandlerBlock());
    FirstJump = std::min(FirstJump, E.Flow.Jumps.size());
    // What a handler throws is for an outer try, not for its siblings.
    std::rotate(E.Flow.Jumps.begin() + FirstJump,
                E.Flow.Jumps.begin() +
                    std::min(BeforeHandler, E.Flow.Jumps.size()),
                E.Flow.Jumps.end());
    FirstJump +=
        E.Flow.Jumps.size() - std::min(BeforeHandler, E.Flow.Jumps.size());
    E.Mem.States.merge(E.Mem.Now, Done);
  }
  // The throws from before this statement belong to a `try` around it.
  std::vector<Jump> &Jumps = E.Flow.Jumps;
  for (const Jump &J : drop_begin(Jumps, std::min(FirstOwn, Jumps.size())))
    if (J.What == Jump::Throw && J.From.Live && !E.Flow.TryDepth)
      E.Outside.noteThrow(E.Mem.States.pathOf(J.From.Path), J.Thrown);
  Jumps.erase(std::remove_if(Jumps.begin() + std::min(FirstOwn, Jumps.size()),
                             Jumps.end(),
                             [&](const Jump &J) {
                               return J.What == Jump::Throw &&
                                      (!E.Flow.TryDepth || !J.From.Live);
                             }),
              Jumps.end());
}

} // namespace launchlint
