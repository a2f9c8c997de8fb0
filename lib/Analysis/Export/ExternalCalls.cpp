//===- ExternalCalls.cpp - Calls into other files -------------------------===//

#include "ExternalCalls.h"
#include "Domain/Provenance.h"
#include "Pointees.h"
#include "Recording/Describe.h"
#include "launchlint/Policy/Budgets.h"

using namespace clang;

namespace launchlint {

ExternalCalls::Record &ExternalCalls::add(const FunctionDecl *Callee,
                                          SourceLocation Where) {
  Record &R = Calls.emplace_back(Record{Callee, Where, Mem.Now, {}, {}, {}});
  Mem.Shared.ExternalCalls = Calls.size();
  ExternalCall &Call = R.Exported;
  Call.Reach = reachability(Terms.both(Flow.OuterPath, Mem.path()));
  Call.IsLate = Mem.Shared.hasChanges();
  Call.Stack.push_back(
      {Unit.locate(Where), nameOf(Callee).str(), Stack.Top->name()});
  // The rest is for the launches that the callee makes.
  if (!E.Start.IsSummarized)
    return R;
  Call.Assumed = assumptionsInForce(E);
  for (const Frame *F = Stack.Top; F->Caller; F = F->Caller)
    if (F->Call->Site && !F->Caller->IsLibrary)
      Call.Stack.push_back({Unit.locate(F->Call->location()), F->name(),
                            F->Caller->name(),
                            F->Call->Captures || F->IsLibrary});
  return R;
}

/// \p Traced is what \p V is or refers to.
void ExternalCalls::addArgument(Record &R, Value V, Value Traced,
                                const Expr *Written) {
  R.Arguments.push_back(V);
  PassedValue &Passed = R.Exported.Arguments.emplace_back();
  auto &Texts = R.Written.emplace_back();
  Texts.push_back(Written);
  for (const Frame *F = Stack.Top; F && E.Start.IsSummarized; F = F->Caller) {
    const Step *Entered = enteredUnchanged(Traced.Trail, F->Id);
    // A lambda inside a wrapper is a part of that wrapper.
    if (!Entered && !F->Call->Captures) {
      while (Texts.size() > 1 && !Texts.back())
        Texts.pop_back();
      return;
    }
    if (!F->Caller)
      Passed.Parameter = F->parameterOf(Traced);
    else if (F->Call->Site && !F->Caller->IsLibrary)
      Texts.push_back(Entered ? Entered->Argument : nullptr);
  }
}

std::optional<unsigned> ExternalCalls::begin(const Invocation &Call) {
  const FunctionDecl *F = Call.Callee;
  if (!F || !Call.Site || !isExternal(F) || F->isDependentContext() ||
      Flow.DryRuns)
    return std::nullopt;
  bool HasObject = F->isCXXInstanceMember();
  if (MaxExternalCalls.isUsedUpBy(Calls.size()) || (HasObject && !Call.This) ||
      Call.Arguments.size() < F->getMinRequiredArguments()) {
    E.Reach.NotFollowed.insert(F);
    return std::nullopt;
  }

  Record &R = add(F, Call.location());
  if (HasObject)
    addArgument(R, Call.This, Call.This, nullptr);
  for (const auto &[I, P] :
       llvm::enumerate(F->parameters().take_front(Call.Arguments.size()))) {
    QualType T = P->isInvalidDecl() ? QualType() : P->getType();
    Value V = Mem.valueOf(Call.Arguments[I]);
    // Clang converts no argument of a call that it did not resolve.
    bool IsConverted = isGlobalClass(T, "dim3") && V->is(Datum::Number);
    Value Passed = IsConverted  ? Ops.makeDim3(V)
                   : T.isNull() ? V
                                : Ops.as(V, T);
    if (!T.isNull() && T->isReferenceType())
      Passed =
          IsConverted ? Mem.allocate(Passed) : Mem.placeOf(Call.Arguments[I]);
    // A number that was made a dim3 has its trail in x.
    addArgument(R, Passed,
                isGlobalClass(T, "dim3") && V->is(Datum::Aggregate)
                    ? Values.field(V, "x")
                    : V,
                I < Call.Written.size() ? Call.Written[I] : nullptr);
  }

  Value Returns =
      Values.unknown(Symbol::Foreign, Call.Name, Reason::MayNotReturn);
  R.Exported.Family = Returns->Source->Meaning.Family;
  Values.link(*Returns->Source,
              {StandsFor::Returns, unsigned(Calls.size() - 1)});
  for (Value V : llvm::concat<Value>(R.Arguments, Flow.EnclosingTests))
    E.Tests.add(R.Exported.Family, V, /*Deep=*/true);
  if (Flow.IsDetached) {
    // Code that is run for another time only lends its values.
    R.Exported.Reach.Path = R.Exported.Reach.KnownPath = Terms.constant(0);
    return Calls.size() - 1;
  }
  const Term *Here = Terms.either(Terms.negate(R.Exported.Reach.Path),
                                  Values.scalar(Returns, BoolType));
  Returned = Terms.both(Returned, Here);
  Unread.push_back(Calls.size() - 1);
  E.Reach.Recorded.insert({Stack.Top->Call->Callee, F});
  return Calls.size() - 1;
}

void ExternalCalls::lendArguments(const Invocation &Call,
                                  llvm::function_ref<void()> Invalidate) {
  // A callback has made calls of its own since.
  if (!Call.External || *Call.External + 1 != Calls.size())
    return Invalidate();
  const Record &R = Calls.back();
  size_t First = R.Callee->isCXXInstanceMember();
  for (const auto &[I, V] : llvm::enumerate(R.Arguments))
    if (V->is(Datum::Pointer) ||
        (V->is(Datum::Unknown) &&
         (I < First ||
          R.Callee->getParamDecl(I - First)->getType()->isPointerType())))
      Mem.Shared.Lent.push_back(Values.resolve(V)->Target);
  State Before = Mem.Now;
  Invalidate();
  Mem.Shared.Lent.clear();

  for (Pointee &P : findWritten(R.Arguments, Mem, Values, Before)) {
    Value Left = P.read(Mem, Values, Mem.Now);
    if (!Left->is(Datum::Unknown) || Left->Source->Parent ||
        Left->Source->Linked || !Left->Source->Meaning.isOpaque())
      continue;
    Link Written = {StandsFor::Written, *Call.External, P.Argument,
                    P.isArray() ? 1u : 2u};
    Written.Within = std::move(P.Steps);
    Values.link(*Left->Source, std::move(Written));
    Mem.States.watch(Mem.Now, P.Pointer->Target);
  }
}

void ExternalCalls::invalidateGlobals(const Invocation &Call,
                                      llvm::function_ref<void()> Invalidate) {
  State Before = Mem.Now;
  Invalidate();
  if (!Call.External)
    return;
  const Term *IsQuiet = nullptr;
  for (Object *O : Mem.States.writtenSince(Mem.Now, Before)) {
    Value Old = Mem.States.read(Before, O);
    if (!Before.Contents.contains(O) || !Old->is(Datum::Number) ||
        Old.Data == Mem.held(O).Data ||
        MaxKeptGlobals.isExceededBy(++KeptGlobals))
      continue;
    if (!IsQuiet) {
      Value Flag = Values.unknown(Symbol::Foreign, O->Name,
                                  {Reason::SetByCall, Call.Name});
      // It stands for the state of globals, which no witness may choose.
      Flag->Source->Meaning.IsPersistent = true;
      Values.link(*Flag->Source, {StandsFor::Quiet, *Call.External});
      IsQuiet = Values.scalar(Flag, BoolType);
    }
    Mem.States.write(Mem.Now, O, Values.choose(IsQuiet, Old, Mem.held(O)));
  }
}

void ExternalCalls::throwFrom(const Invocation &Call,
                              llvm::function_ref<void()> Invalidate) {
  Value Thrown =
      Values.unknown(Symbol::Foreign, "an exception", Reason::ThrownOutOfSight);
  Values.link(*Thrown->Source, {StandsFor::Throws, *Call.External});
  const Term *Throws = Values.scalar(Thrown, BoolType);
  mayHaveThrown(Calls[*Call.External].Exported.Reach.EarlierCallsReturned,
                Throws);
  // What was thrown may be the verdict on any size that a handler then uses.
  for (Object *O : Stack.Top->Locals)
    E.Tests.add(Thrown->Source->Meaning.Family, Values.pointer(O));
  State Before = Mem.Now;
  Mem.assume(Throws);
  Invalidate();
  Flow.jump(Jump::Throw, nullptr, Thrown);
  Mem.Now = Before;
  Flow.require(Terms.negate(Throws));
}

static std::string exceptionName(QualType T) {
  if (T.isNull())
    return "";
  return T.getNonReferenceType()
      .getCanonicalType()
      .getUnqualifiedType()
      .getAsString();
}

void ExternalCalls::noteHandler(Value Caught, Value Thrown, QualType Type) {
  Link Matches = {StandsFor::Caught, Thrown->Source->Linked->Call};
  Matches.Within = {exceptionName(Type)};
  Values.link(*Caught->Source, Matches);
}

void ExternalCalls::noteThrow(const Term *Path, QualType Type) {
  if (!E.Start.IsSummarized || Flow.isQuiet() || Path->is(0))
    return;
  Path = Terms.both(Flow.OuterPath, Path);
  std::string Name = exceptionName(Type);
  ThrownType = !Thrown || Name == ThrownType ? Name : "";
  Thrown = Thrown ? Terms.either(Thrown, Path) : Path;
}

void ExternalCalls::noteCheck(const Invocation &Call, Value Passed) {
  if (Call.External)
    Values.link(*Passed->Source, {StandsFor::Returns, *Call.External});
}

void ExternalCalls::end(const Invocation &Call, Operand Result) {
  Value V = Result.IsPlace ? Result.V->Target->Initial : Result.V;
  Origin *O = V->is(Datum::Unknown)  ? V->Source
              : V->is(Datum::Number) ? Values.originOf(V->Scalar)
                                     : nullptr;
  // A getter that is called again gives what it gave before.
  if (O && !O->Linked)
    Values.link(*O,
                {StandsFor::Result, *Call.External, 0,
                 Call.Callee->getReturnType()->isReferenceType() ? 2u : 0u});
}

void ExternalCalls::noteOptIn(const FunctionDecl *Kernel, Value Bytes,
                              SourceLocation Site, const Term *When) {
  if (!E.Start.IsSummarized || Flow.isQuiet())
    return;
  Record &R = add(Kernel, Site);
  R.Exported.IsOptIn = true;
  R.Exported.Reach.Path = Terms.both(R.Exported.Reach.Path, When);
  addArgument(R, Bytes, Bytes, nullptr);
}

void ExternalCalls::noteCallback(const FunctionDecl *F, SourceLocation Site) {
  if (!E.Start.IsSummarized || Flow.isQuiet() || !isExternal(F))
    return;
  Record &R = add(F, Site);
  auto Pass = [&](StringRef Name) {
    Value V = Values.lost(Name, Reason::PassedByUnfollowedCall);
    addArgument(R, V, V, nullptr);
  };
  if (F->isCXXInstanceMember())
    Pass("this");
  for (const ParmVarDecl *P : F->parameters())
    Pass(P->getName());
}

void ExternalCalls::mayHaveThrown(const Term *Before, const Term *Throws) {
  if (Returned != Before)
    Returned = Terms.both(Before, Terms.either(Throws, Returned));
}

void ExternalCalls::errorIsRead() {
  llvm::erase_if(Unread, [&](unsigned Index) {
    Record &R = Calls[Index];
    return R.Exported.ErrorIsRead =
               !Mem.States.exclude(R.Before.Path, Mem.Now.Path);
  });
}

Reachability ExternalCalls::reachability(const Term *Path) {
  return {Path, Flow.knownPart(Path), Flow.NoTrapOrHang, Returned,
          E.Start.Runs && !Stack.isInTemplatePattern()};
}

} // namespace launchlint
