//===- DeviceStatements.cpp - Statements in a kernel ----------------------===//

#include "DeviceEvaluator.h"
#include "clang/AST/Attr.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

using V = DeviceValue;

bool DeviceEvaluator::hasBudget() {
  if (MaxKernelNesting.isExceededBy(Depth))
    StepsLeft = 0;
  if (StepsLeft) {
    MaxKernelSteps.countIf(--StepsLeft == 0);
    return true;
  }
  Collector.mayStride();
  Collector.IsMuted = true;
  return false;
}

KernelIndexing DeviceEvaluator::readKernel(const FunctionDecl *F) {
  const FunctionDecl *Definition = Code.definitionOf(F);
  if (!Definition)
    return {};
  Stack.push_back({F, {}, 0});
  // The instantiation knows the types, even if it has no body.
  const bool Matches = F->getNumParams() == Definition->getNumParams();
  for (const auto &[I, P] : enumerate(Definition->parameters()))
    if (!P->isParameterPack())
      State.assign(
          P, Mem.argument(P, (Matches ? F->getParamDecl(I) : P)->getType()));
  execute(Definition->getBody());
  return Collector.finish();
}

void DeviceEvaluator::skip(const DroppedCode *Dropped) {
  if (!Dropped)
    return;
  for (const IdentifierInfo *Name : Dropped->Names) {
    if (Name->getName() == "gridDim")
      Collector.mayStride();
    for (const VarDecl *Named : make_first_range(State.Variables))
      if (Named->getIdentifier() == Name &&
          !Named->getType().isConstQualified())
        State.assign(Named, {});
  }
  if (Dropped->MayJump) {
    Taken = {true, true, true};
    State.mayLeave();
  }
}

void DeviceEvaluator::declare(const VarDecl *Declared, const Expr *Init) {
  QualType T = resolve(Declared->getType());
  if (Declared->hasAttr<CUDASharedAttr>()) {
    bool IsSized = Declared->hasExternalStorage() ||
                   Declared->getType()->isDependentType() ||
                   Code.isReliable(Declared);
    Bound[Declared] = IsSized ? Mem.sharedVariable(Declared, T) : V{V::Data};
  } else if (T->isReferenceType()) {
    Bound[Declared] = placeOf(Init);
  } else {
    DeviceValue Value = evaluate(Init);
    bool IsKnown = !Declared->isInvalidDecl() &&
                   (Declared->hasLocalStorage() || T.isConstQualified());
    State.assign(Declared, T->isArrayType() ? V{V::Private}
                           : IsKnown ? Mem.held(Mem.convert(Value, T), Declared)
                                     : V());
  }
}

void DeviceEvaluator::execute(const Stmt *S) {
  SaveAndRestore Nested(Depth, Depth + 1);
  if (!S || !State.isLive() || !hasBudget())
    return;
  if (const auto *E = dyn_cast<Expr>(S)) {
    placeOf(E);
  } else if (const auto *Block = dyn_cast<CompoundStmt>(S)) {
    for (const Stmt *Child : Block->body()) {
      skip(Code.droppedAt(Child));
      execute(Child);
    }
    skip(Code.droppedAtEnd(Block));
  } else if (const auto *Declarations = dyn_cast<DeclStmt>(S)) {
    for (const Decl *D : Declarations->decls())
      if (const auto *Declared = dyn_cast<VarDecl>(D))
        declare(Declared, Declared->getInit());
  } else if (const auto *If = dyn_cast<IfStmt>(S)) {
    execute(If->getInit());
    execute(If->getConditionVariableDeclStmt());
    State.branch(
        test(If->getCond()), [&] { execute(If->getThen()); },
        [&] { execute(If->getElse()); });
  } else if (const auto *For = dyn_cast<ForStmt>(S)) {
    execute(For->getInit());
    loop({S, For->getBody(), For->getCond(), For->getInc()});
  } else if (const auto *While = dyn_cast<WhileStmt>(S)) {
    loop({S, While->getBody(), While->getCond(), nullptr});
  } else if (const auto *Do = dyn_cast<DoStmt>(S)) {
    loop({S, Do->getBody(), Do->getCond(), nullptr, /*TestsFirst=*/false});
  } else if (const auto *Attributed = dyn_cast<AttributedStmt>(S)) {
    execute(Attributed->getSubStmt());
  } else if (const auto *Return = dyn_cast<ReturnStmt>(S)) {
    const Expr *Returned = Return->getRetValue();
    DeviceValue Result =
        Stack.back().Function->getReturnType()->isReferenceType()
            ? placeOf(Returned)
            : evaluate(Returned);
    Stack.back().Results.emplace_back(State.since(Stack.back().PathSize),
                                      Result);
    Taken.Return = true;
    State.endPath();
  } else if (isa<BreakStmt, ContinueStmt>(S)) {
    (isa<BreakStmt>(S) ? Taken.Break : Taken.Continue) = true;
    State.endPath();
  } else if (isa<GotoStmt, IndirectGotoStmt, LabelStmt>(S)) {
    StepsLeft = 0;
    hasBudget();
  } else if (const auto *Assembly = dyn_cast<AsmStmt>(S)) {
    for (const Expr *Output : Assembly->outputs())
      Mem.store(placeOf(Output), {}, Output->getBeginLoc());
  } else if (!isa<NullStmt>(S)) {
    invalidateBy(S);
  }
}

} // namespace launchlint
