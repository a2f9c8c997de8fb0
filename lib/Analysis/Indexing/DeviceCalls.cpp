//===- DeviceCalls.cpp - Calls and templates in a kernel ------------------===//

#include "DeviceEvaluator.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

using V = DeviceValue;

const TemplateArgument *
DeviceEvaluator::templateArgument(unsigned Level, unsigned Index) const {
  const FunctionDecl *F = Stack.back().Function;
  const TemplateArgumentList *Given = F->getTemplateSpecializationArgs();
  // A member's template has its class's parameters at the first level.
  if (!Given || Level || Index >= Given->size() ||
      isa<ClassTemplateSpecializationDecl>(F->getDeclContext()))
    return nullptr;
  return &Given->get(Index);
}

QualType DeviceEvaluator::resolve(QualType T) {
  if (T.isNull() || !T->isDependentType())
    return T;
  if (const auto *P = T->getAs<TemplateTypeParmType>()) {
    const TemplateArgument *Given =
        templateArgument(P->getDepth(), P->getIndex());
    return Given && Given->getKind() == TemplateArgument::Type
               ? Context.getQualifiedType(Given->getAsType(), T.getQualifiers())
               : T;
  }
  if (T->isPointerType())
    return Context.getPointerType(resolve(T->getPointeeType()));
  if (T->isLValueReferenceType())
    return Context.getLValueReferenceType(
        resolve(T->getPointeeType()).getNonReferenceType());
  const clang::ArrayType *Array = Context.getAsArrayType(T);
  if (!Array)
    return T;
  QualType Element = resolve(Array->getElementType());
  DeviceValue Count;
  if (const auto *Fixed = dyn_cast<ConstantArrayType>(Array))
    Count = V::integer(Terms.constant(Fixed->getSize().getLimitedValue()));
  else if (const auto *Sized = dyn_cast<DependentSizedArrayType>(Array))
    Count = evaluate(Sized->getSizeExpr());
  if (Element->isIncompleteArrayType())
    return T;
  if (!Count.is(V::Integer) || !Count.Scalar->isConstant() ||
      !Range{1, INT32_MAX}.contains(Count.Scalar->value()))
    return Context.getIncompleteArrayType(Element, ArraySizeModifier::Normal,
                                          0);
  return Context.getConstantArrayType(Element, APInt(64, Count.Scalar->value()),
                                      nullptr, ArraySizeModifier::Normal, 0);
}

std::optional<DeviceValue> DeviceEvaluator::intrinsic(const CallSyntax &Call) {
  const StringRef Name = Call.Name;
  ArrayRef<const Expr *> Arguments = Call.Arguments;
  if (is_contained({"__trap", "__assert_fail", "__assertfail"}, Name)) {
    State.endPath();
    return V();
  }
  if (Arguments.empty())
    return std::nullopt;
  if (Name == "__builtin_expect")
    return evaluate(Arguments[0]);
  if (Name == "__ldg")
    return Mem.load(evaluate(Arguments[0]), Call.NameLoc);
  if (Name.starts_with("atomic") && Name.size() > 6 && isUpper(Name[6])) {
    DeviceValue Target = evaluate(Arguments[0]);
    for (const Expr *Operand : Arguments.drop_front())
      evaluate(Operand);
    Mem.store(Target, {}, Arguments[0]->getBeginLoc());
    return V{V::Data};
  }
  if (Arguments.size() != 2)
    return std::nullopt;
  if (Name == "__mul24" || Name == "__umul24")
    return binary(BO_Mul, Arguments[0], Arguments[1], Call.NameLoc);
  const bool IsMin = Name == "min" || Name == "umin";
  if (!IsMin && Name != "max" && Name != "umax")
    return std::nullopt;
  DeviceValue A = evaluate(Arguments[0]), B = evaluate(Arguments[1]);
  if (!Mem.mayBeInteger(A) && !Mem.mayBeInteger(B))
    return arithmetic(BO_Mul, A, B);
  return V::integer(Terms.make(IsMin ? Op::Min : Op::Max,
                               {Mem.toInteger(A), Mem.toInteger(B)}));
}

/// Takes an overloaded operator to do what the built-in one does. Most are on
/// vectors, halves, accessors, and types that did not resolve.
std::optional<DeviceValue>
DeviceEvaluator::operatorCall(const CXXOperatorCallExpr *E, bool &IsPlace) {
  const OverloadedOperatorKind Kind = E->getOperator();
  if (Kind == OO_Call || Kind == OO_Arrow || Kind == OO_Coawait)
    return std::nullopt;
  if (Kind == OO_Subscript) {
    IsPlace = true;
    DeviceValue Base = evaluate(E->getArg(0));
    return E->getNumArgs() == 2 ? Mem.element(Base, evaluate(E->getArg(1)))
                                : unknown(E);
  }
  const bool Counts = Kind == OO_PlusPlus || Kind == OO_MinusMinus;
  if (E->getNumArgs() == 1 || Counts)
    return unary(UnaryOperator::getOverloadedOpcode(Kind, E->getNumArgs() == 2),
                 E->getArg(0), IsPlace);
  return binary(BinaryOperator::getOverloadedOpcode(Kind), E->getArg(0),
                E->getArg(1), E->getOperatorLoc());
}

DeviceValue DeviceEvaluator::inlineCall(const FunctionDecl *F,
                                        const FunctionDecl *Definition,
                                        const DeviceValue &This,
                                        ArrayRef<DeviceValue> Arguments) {
  SaveAndRestore Outer(Taken, Jumps());
  Stack.push_back({F, This, State.Path.size()});
  for (const auto &[I, P] : enumerate(Definition->parameters())) {
    DeviceValue Given = I < Arguments.size() ? Arguments[I] : V();
    if (P->getType()->isReferenceType())
      Bound[P] = Given;
    else
      State.assign(P, Mem.held(Mem.convert(Given, resolve(P->getType())), P));
  }
  const size_t First = State.Writes.size();
  DeviceState::VariableMap Callers = State.Variables;
  execute(Definition->getBody());
  const Frame Done = Stack.pop_back_val();
  // The states of the paths that return early are not merged.
  const bool HasOneExit = Done.Results.size() + State.isLive() <= 1;
  State.Path.resize(Done.PathSize);
  for (const VarDecl *Written : drop_begin(State.Writes, First))
    if (Callers.count(Written))
      Callers[Written] = HasOneExit ? State.valueOf(Written) : V();
  for (const ParmVarDecl *P : Definition->parameters())
    Callers.erase(P);
  State.Variables = std::move(Callers);

  if (Done.Results.empty() || any_of(Done.Results, [](const auto &R) {
        return R.second.is(V::Lost) || R.second.is(V::Variable);
      }))
    return {};
  DeviceValue Result = Done.Results.back().second;
  for (const auto &[When, Value] : drop_begin(reverse(Done.Results)))
    Result = State.choose(When, Value, Result);
  return Result;
}

DeviceValue DeviceEvaluator::opaqueCall(const FunctionDecl *F,
                                        const DeviceValue &This,
                                        ArrayRef<DeviceValue> Arguments) {
  if (F && F->isNoReturn())
    State.endPath();
  if (F && Code.mentions(F, "gridDim"))
    Collector.mayStride();
  const Term *Offset = Terms.constant(0);
  const NarrowResult *Narrow = nullptr;
  bool HasData = This.is(V::Data), HasMemory = This.is(V::Argument);
  for (const DeviceValue &Given : Arguments) {
    if (Given.is(V::Variable))
      State.assign(Given.Decl, {});
    if (Given.is(V::Builtin) && nameOf(Given.Decl) == "gridDim")
      Collector.mayStride();
    if (Given.is(V::Integer) || Given.is(V::Global))
      Offset = Terms.add(Offset, Given.Scalar);
    if (Given.is(V::Global))
      Narrow = NarrowResults::larger(Narrow, Given.Narrow);
    HasData |= Given.is(V::Data);
    HasMemory |= Given.is(V::Global) || Given.is(V::Argument);
  }
  // As `Image(Y, X)` and `Image.ptr(Y)` do, it may address memory by them.
  if (HasMemory && Offset->has(Symbol::Turn)) {
    Collector.noteWork(State.Path, {Offset, /*IsStore=*/false,
                                    /*MayBeWide=*/!This.is(V::Argument),
                                    /*Where=*/{}, Narrow});
    if (This.is(V::Argument))
      return {V::Data, Offset};
  }
  return {HasData ? V::Data : V::Lost};
}

/// The function that \p Call must mean, or null.
static const FunctionDecl *calleeOf(const Expr *E, const CallSyntax &Call) {
  if (const auto *Resolved = dyn_cast<CallExpr>(E);
      Resolved && Resolved->getDirectCallee())
    return Resolved->getDirectCallee();
  const Expr *Name = Call.Callee->IgnoreParenImpCasts();
  if (const auto *F = namedBy<FunctionDecl>(Name))
    return F;
  auto Candidates = candidatesOf(Name);
  erase_if(Candidates, [&](const FunctionDecl *F) {
    return Call.Arguments.size() < F->getMinRequiredArguments() ||
           Call.Arguments.size() > F->getNumParams();
  });
  return Candidates.size() == 1 ? Candidates.front() : nullptr;
}

DeviceValue DeviceEvaluator::call(const Expr *E, CallSyntax Call,
                                  bool &IsPlace) {
  const auto *Operator = dyn_cast<CXXOperatorCallExpr>(E);
  if (Operator)
    if (std::optional<DeviceValue> Result = operatorCall(Operator, IsPlace))
      return *Result;
  const FunctionDecl *F = calleeOf(E, Call);
  if (F && F->isConstexpr())
    if (DeviceValue Result = constant(E); Result.is(V::Integer))
      return Result;

  const Expr *Callee = Call.Callee->IgnoreParenImpCasts(), *Object = nullptr;
  if (Operator)
    Object = Call.Arguments.front(),
    Call.Arguments.erase(Call.Arguments.begin());
  else if (const auto *Member = dyn_cast<MemberExpr>(Callee))
    Object = Member->getBase();
  else if (auto Member = asUnresolvedMember(Callee, Context))
    Object = Member->Base;
  else if (std::optional<DeviceValue> Result = intrinsic(Call))
    return *Result;
  else if (!F && isa<DeclRefExpr>(Callee))
    Object = Callee;
  const DeviceValue This = evaluate(Object);
  // A placeholder's conversion, or a half's, keeps what is known of the value.
  if (isa_and_nonnull<CXXConversionDecl>(F) && isInSystemHeader(F))
    return This;

  SmallVector<DeviceValue, 8> Arguments;
  bool PassesIndexing = false;
  for (const auto &[I, Given] : enumerate(Call.Arguments)) {
    // The functions that nothing declares are CUDA's, which take values.
    const bool IsBound = F && I < F->getNumParams() &&
                         F->getParamDecl(I)->getType()->isReferenceType();
    const DeviceValue &Value =
        Arguments.emplace_back(IsBound ? placeOf(Given) : evaluate(Given));
    PassesIndexing |=
        Value.isInMemory() || Value.is(V::Argument) ||
        (Value.is(V::Variable) && State.valueOf(Value.Decl).is(V::Integer));
  }

  const FunctionDecl *Definition = nullptr;
  if (F && !MaxKernelCallDepth.isExceededBy(Stack.size()) && !F->isVariadic() &&
      none_of(Stack, [&](const Frame &Active) {
        return Active.Function->getLocation() == F->getLocation();
      })) {
    QualType Result = F->getReturnType().getNonReferenceType();
    // Arithmetic on data, which most helpers are, says nothing of indices.
    if (PassesIndexing || Code.mayShare(F) ||
        !(Result->isRealFloatingType() || Result->isRecordType()))
      Definition = Code.definitionOf(F);
  }
  if (Definition && none_of(Definition->parameters(), [](const ParmVarDecl *P) {
        return P->isParameterPack();
      })) {
    IsPlace = F->getReturnType()->isReferenceType();
    DeviceValue Result = inlineCall(F, Definition, This, Arguments);
    return IsPlace ? Result : Mem.convert(Result, F->getReturnType());
  }
  for (const auto &[I, Given] : enumerate(Arguments))
    if (Given.is(V::Variable) &&
        F->getParamDecl(I)->getType().getNonReferenceType().isConstQualified())
      Given = State.valueOf(Given.Decl);
  return opaqueCall(F, This, Arguments);
}

} // namespace launchlint
