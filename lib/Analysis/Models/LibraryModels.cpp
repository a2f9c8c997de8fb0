//===- LibraryModels.cpp - The C and C++ libraries' functions -------------===//

#include "Models.h"
#include "launchlint/Frontend/Models.h"
#include "launchlint/Policy/Conventions.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

/// The arguments of \p Call as numbers, or none if one is something else.
static SmallVector<Value, 3> numbers(ModelContext &C, const Invocation &Call,
                                     unsigned Count) {
  SmallVector<Value, 3> Numbers;
  for (const auto &[Argument, Written] : zip(Call.Arguments, Call.Written)) {
    Value V = C.Ops.as(C.valueOf(Argument), Written->getType());
    if (V->is(Datum::Number) || Written->isTypeDependent() ||
        (!V->is(Datum::Aggregate) && C.isPlaceholder(Written->getType())))
      Numbers.push_back(C.Values.toNumber(V));
  }
  if (Numbers.size() != Count || Call.Arguments.size() != Count)
    Numbers.clear();
  return Numbers;
}

static Operand returned(ModelContext &C, const Invocation &Call, Value V) {
  return {Call.Callee
              ? C.Ops.as(V, Call.Callee->getReturnType().getNonReferenceType())
              : V};
}

static Value extremum(ModelContext &C, Op Kind, Value A, Value B) {
  C.Ops.balance(A, B);
  return C.Values.number(C.Terms.make(Kind, {A->Scalar, B->Scalar}), A->Type,
                         C.Values.computed(A.Trail, B.Trail, Kind));
}

template <Op Kind>
static ModelResult minOrMax(ModelContext &C, const Invocation &Call) {
  SmallVector<Value, 3> N = numbers(C, Call, 2);
  if (N.empty())
    return std::nullopt;
  return returned(C, Call, extremum(C, Kind, N[0], N[1]));
}

static ModelResult clamp(ModelContext &C, const Invocation &Call) {
  SmallVector<Value, 3> N = numbers(C, Call, 3);
  if (N.empty())
    return std::nullopt;
  return returned(C, Call,
                  extremum(C, Op::Min, extremum(C, Op::Max, N[0], N[1]), N[2]));
}

static ModelResult absolute(ModelContext &C, const Invocation &Call) {
  SmallVector<Value, 3> N = numbers(C, Call, 1);
  if (N.empty())
    return std::nullopt;
  return returned(
      C, Call,
      extremum(C, Op::Max, N[0],
               C.Ops.arithmetic(BO_Sub, C.Values.integer(0), N[0])));
}

/// libcu++ computes it with no overflow.
static ModelResult ceilDiv(ModelContext &C, const Invocation &Call) {
  SmallVector<Value, 3> N = numbers(C, Call, 2);
  if (N.empty())
    return std::nullopt;
  Value Padded = C.Ops.arithmetic(BO_Sub, C.Ops.arithmetic(BO_Add, N[0], N[1]),
                                  C.Values.integer(1));
  Value Quotient = C.Ops.arithmetic(BO_Div, Padded, N[1]);
  if (Quotient->is(Datum::Number) && !Quotient->Type.Real) {
    TermFactory &Terms = C.Terms;
    C.Ops.balance(N[0], N[1]);
    const Term *Exact = Terms.div(
        Terms.add(N[0]->Scalar, Terms.sub(N[1]->Scalar, Terms.constant(1))),
        N[1]->Scalar);
    Quotient = C.Values.number(Terms.wrap(Exact, Quotient->Type),
                               Quotient->Type, Quotient.Trail);
  }
  return returned(C, Call, Quotient);
}

static ModelResult roundUp(ModelContext &C, const Invocation &Call) {
  ModelResult Quotient = ceilDiv(C, Call);
  if (!Quotient)
    return std::nullopt;
  return returned(
      C, Call, C.Ops.arithmetic(BO_Mul, Quotient->V, numbers(C, Call, 2)[1]));
}

ModelResult computeAsNamed(ModelContext &C, const Invocation &Call) {
  if (Call.This || Call.IsDiscarded || Call.Arguments.size() != 2 ||
      (Call.Callee && !isInSystemHeader(Call.Callee)) ||
      is_contained(Call.Written, nullptr))
    return std::nullopt;
  ModelResult Result = dividesUp(Call.Name)       ? ceilDiv(C, Call)
                       : roundsUp(Call.Name)      ? roundUp(C, Call)
                       : takesLeast(Call.Name)    ? minOrMax<Op::Min>(C, Call)
                       : takesGreatest(Call.Name) ? minOrMax<Op::Max>(C, Call)
                                                  : std::nullopt;
  return Result ? ModelResult({C.Values.guessed(Result->V)}) : std::nullopt;
}

template <Op Kind, unsigned Count = 1>
static ModelResult math(ModelContext &C, const Invocation &Call) {
  SmallVector<Value, 3> N = numbers(C, Call, Count);
  if (N.empty())
    return std::nullopt;
  std::optional<Arithmetic> Declared =
      Call.Callee ? arithmeticOf(Call.Callee->getReturnType(), C.Context)
                  : std::nullopt;
  Arithmetic Type = Declared && Declared->Real ? *Declared
                    : Call.Name.ends_with("f") || N[0]->Type == FloatType
                        ? FloatType
                        : DoubleType;
  SmallVector<const Term *, 2> Operands;
  for (Value V : N)
    Operands.push_back(C.Values.scalar(V, Type));
  return returned(C, Call,
                  C.Values.number(C.Terms.make(Kind, Operands, Type), Type,
                                  C.Values.computed(N.front().Trail,
                                                    N.back().Trail, Kind)));
}

static ModelResult firstArgument(ModelContext &, const Invocation &Call) {
  if (Call.Arguments.size() > 1 && Call.Name == "move")
    return std::nullopt;
  return Call.Arguments[0];
}

static ModelResult addressOf(ModelContext &C, const Invocation &Call) {
  return Operand{C.Mem.placeOf(Call.Arguments[0])};
}

Operand swapPlaces(ModelContext &C, Value A, Value B, SourceLocation Where) {
  C.Mem.Shared.noteHandover(A, B);
  C.Mem.Shared.noteHandover(B, A);
  Value Old = C.Mem.load(A);
  C.assign(A, C.Mem.load(B), Where);
  C.assign(B, Old, Where);
  return {C.Values.zero()};
}

static ModelResult swap(ModelContext &C, const Invocation &Call) {
  if (Call.Arguments.size() != 2)
    return std::nullopt;
  return swapPlaces(C, C.Mem.placeOf(Call.Arguments[0]),
                    C.Mem.placeOf(Call.Arguments[1]), Call.NameLoc);
}

static ModelResult commandLineNumber(ModelContext &C, const Invocation &Call) {
  StringRef Option =
      Call.Written.size() == 3 ? shortTextOf(Call.Written[2], C.Context) : "";
  return returned(
      C, Call,
      C.Values.input(describe(C.Context, Call.Site,
                              (Call.Name + "(..., " + Option + ")").str())));
}

static ModelResult commandLineFlag(ModelContext &C, const Invocation &Call) {
  Value &Flag = C.Remembered[describe(C.Context, Call.Written[2], "")];
  if (!Flag || !isa<clang::StringLiteral>(asWritten(Call.Written[2])))
    Flag = commandLineNumber(C, Call)->V;
  return Operand{Flag};
}

static ModelResult environment(ModelContext &C, const Invocation &Call) {
  if (!isa<clang::StringLiteral>(asWritten(Call.Written[0])))
    return std::nullopt;
  std::string Name = describe(C.Context, Call.Site, "");
  if (Name.empty())
    return std::nullopt;
  Value &Text = C.Remembered[Name];
  if (!Text)
    Text = C.Values.input(Name);
  return Operand{Text};
}

static ModelResult parseNumber(ModelContext &C, const Invocation &Call) {
  if (isa<clang::StringLiteral>(asWritten(Call.Written[0])))
    return std::nullopt;
  if (Call.Arguments.size() > 1)
    C.Mem.invalidate(C.argument(Call, 1), Symbol::Foreign, Reason::EndOfNumber);
  if (Call.Name.starts_with("sto"))
    C.mayThrow();
  // Reading one text twice gives one number.
  Value Text = C.argument(Call, 0);
  if (!Text->is(Datum::Unknown))
    return commandLineNumber(C, Call);
  Origin *&Number = Text->Source->Parts[C.Values.key("number")];
  if (!Number)
    Number = C.Values.input(describe(C.Context, Call.Site, Call.Name))->Source;
  return returned(C, Call, C.Values.unknown(Number));
}

static void readInput(ModelContext &C, Value Place) {
  C.Mem.Shared.noteLibraryWrite(Place, Reason::MayBeReadFromOutside);
  C.Mem.store(Place, C.Values.input(C.Mem.nameOf(Place)));
}

template <unsigned FirstOutput>
static ModelResult scan(ModelContext &C, const Invocation &Call) {
  for (unsigned I = FirstOutput; I < Call.Arguments.size(); ++I) {
    QualType Target = Call.Written[I]->getType()->getPointeeType();
    Value Place = C.argument(Call, I);
    if (arithmeticOf(Target, C.Context) && !Target->isCharType())
      readInput(C, Place);
    else
      C.Mem.invalidate(Place, Symbol::Foreign, Reason::ReadFromOutside);
  }
  return unknownStatus(C, Call);
}

/// The integers in a file's header are inputs.
static ModelResult readFile(ModelContext &C, const Invocation &Call) {
  Value Place = C.argument(Call, 0);
  // Items of one byte are data, and so is a buffer on the heap.
  Range ItemBytes = C.numberAt(Call, 1)->Bounds;
  if (!(ItemBytes.is(4) || ItemBytes.is(8)) || !Place->is(Datum::Pointer))
    return std::nullopt;
  bool IsArray = pointsToElement(Place);
  // Several items that begin at a field go on into its neighbours.
  if (!IsArray && !C.numberAt(Call, 2)->is(1))
    return std::nullopt;
  readInput(C, IsArray ? C.Values.parentOf(Place) : Place);
  return unknownStatus(C, Call);
}

ModelResult assertion(ModelContext &C, const Invocation &Call) {
  C.require(C.Values.truth(C.argument(Call, 0)));
  return Operand{C.Values.zero()};
}

static ModelResult terminate(ModelContext &C, const Invocation &) {
  C.require(C.Terms.constant(0));
  return Operand{C.Values.zero()};
}

static ModelResult dimensions(ModelContext &C, const Invocation &Call) {
  return Operand{C.Ops.makeDim3(Call.argumentValues(C.Mem))};
}

static ArrayRef<ModelEntry> libraryModels() {
  static constexpr ModelEntry Models[] = {
      {"min", 2, minOrMax<Op::Min>},
      {"fmin", 2, minOrMax<Op::Min>},
      {"umin", 2, minOrMax<Op::Min>},
      {"max", 2, minOrMax<Op::Max>},
      {"fmax", 2, minOrMax<Op::Max>},
      {"umax", 2, minOrMax<Op::Max>},
      {"clamp", 3, clamp},
      {"abs", 1, absolute},
      {"labs", 1, absolute},
      {"fabs", 1, absolute},
      {"ceil_div", 2, ceilDiv},
      {"ceil", 1, math<Op::Ceil>},
      {"floor", 1, math<Op::Floor>},
      {"round", 1, math<Op::Round>},
      {"lround", 1, math<Op::Round>},
      {"rint", 1, math<Op::Rint>},
      {"lrint", 1, math<Op::Rint>},
      {"sqrt", 1, math<Op::Sqrt>},
      {"log", 1, math<Op::Log>},
      {"log2", 1, math<Op::Log2>},
      {"pow", 2, math<Op::Pow, 2>},
      {"move", 1, firstArgument},
      {"forward", 1, firstArgument},
      {"as_const", 1, firstArgument},
      {"launder", 1, firstArgument},
      {"expect", 2, firstArgument},
      {"addressof", 1, addressOf},
      {"__addressof", 1, addressOf},
      {"swap", 2, swap},
      {"atoi", 1, parseNumber},
      {"atol", 1, parseNumber},
      {"atoll", 1, parseNumber},
      {"strtol", 1, parseNumber},
      {"strtoll", 1, parseNumber},
      {"strtoul", 1, parseNumber},
      {"strtoull", 1, parseNumber},
      {"stoi", 1, parseNumber},
      {"stol", 1, parseNumber},
      {"stoll", 1, parseNumber},
      {"stoul", 1, parseNumber},
      {"stoull", 1, parseNumber},
      {"getenv", 1, environment},
      {"scanf", 1, scan<1>},
      {"fscanf", 2, scan<2>},
      {"sscanf", 2, scan<2>},
      {"fread", 4, readFile},
      {"assert", 1, assertion},
      {"exit", 1, terminate},
      {"abort", 0, terminate},
      {"make_uint3", 3, dimensions},
  };
  return Models;
}

static const ModelEntry *findModel(StringRef Name) {
  static const llvm::StringMap<const ModelEntry *> ByName = [] {
    llvm::StringMap<const ModelEntry *> Map;
    for (const ModelEntry &Entry : concat<const ModelEntry>(
             libraryModels(), integerModels(), objectModels(), deviceModels()))
      Map[Entry.Name] = &Entry;
    return Map;
  }();
  // These have the functions of the standard library under the same names.
  for (StringRef Scope : {"__builtin_", "cuda::std::", "cuda::", "thrust::"})
    if (Name.consume_front(Scope))
      break;
  const ModelEntry *Entry = ByName.lookup(Name);
  // `ceilf` is `ceil` for floats.
  return Entry || !Name.consume_back("f") ? Entry : ByName.lookup(Name);
}

ModelResult applyModel(ModelContext &C, const Invocation &Call) {
  const FunctionDecl *F = Call.Callee;
  if (F && isInModel(F))
    return applyIntrinsic(C, Call);
  // A class may load the driver's functions and offer them under their own
  // names.
  if (Call.This && !hasUserBody(F))
    if (ModelResult Launched = applyLaunchFunction(C, Call))
      return Launched;
  if (F && (Call.This || F->isOverloadedOperator())) {
    // `stream >> n` reads an input.
    if (F->getOverloadedOperator() == OO_GreaterGreater &&
        isInSystemHeader(F) && Call.This && Call.Arguments[0].IsPlace &&
        arithmeticOf(Call.Written[0]->getType(), C.Context)) {
      readInput(C, Call.Arguments[0].V);
      return Operand{Call.This, true};
    }
    return applyClassModel(C, Call);
  }
  // Many programs carry a copy of these two from NVIDIA's samples.
  if (Call.Name == "getCmdLineArgumentInt" && Call.Written.size() == 3)
    return commandLineNumber(C, Call);
  if (Call.Name == "checkCmdLineFlag" && Call.Written.size() == 3)
    return commandLineFlag(C, Call);
  // A function of the user's is not the library's for having its name.
  bool IsLibrary =
      !F || isInSystemHeader(F->getCanonicalDecl()) ||
      (!F->getBody() && (F->getBuiltinID() || isToolkitFunction(Call.Name)));
  if (Call.This || !IsLibrary)
    return std::nullopt;
  if (ModelResult Launched = applyLaunchFunction(C, Call))
    return Launched;
  const ModelEntry *Entry = findModel(Call.Name);
  if (!Entry || Call.Arguments.size() < Entry->MinArguments)
    return std::nullopt;
  return Entry->Apply(C, Call);
}

} // namespace launchlint
