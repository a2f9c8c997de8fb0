//===- LibraryModels.cpp - The C and C++ libraries' functions -------------===//

#include "Models.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

using Result = std::optional<Operand>;

/// The arguments of \p Call as numbers, or none if one is something else.
static SmallVector<Value, 3> numbers(Evaluator &E, const Invocation &Call,
                                     unsigned Count) {
  SmallVector<Value, 3> Numbers;
  for (const auto &[Argument, Written] : zip(Call.Arguments, Call.Written)) {
    Value V = E.as(E.valueOf(Argument), Written->getType());
    if (V->is(Datum::Number) || Written->isTypeDependent())
      Numbers.push_back(E.Values.toNumber(V));
  }
  if (Numbers.size() != Count || Call.Arguments.size() != Count)
    Numbers.clear();
  return Numbers;
}

static Operand returned(Evaluator &E, const Invocation &Call, Value V) {
  return {Call.Callee
              ? E.as(V, Call.Callee->getReturnType().getNonReferenceType())
              : V};
}

static Value extremum(Evaluator &E, Op Kind, Value A, Value B) {
  E.balance(A, B);
  return E.Values.number(E.Terms.make(Kind, {A->Scalar, B->Scalar}), A->Type,
                         E.Values.computed(A.Trail, B.Trail, Kind));
}

template <Op Kind>
static Result minOrMax(Evaluator &E, const Invocation &Call) {
  SmallVector<Value, 3> N = numbers(E, Call, 2);
  if (N.empty())
    return std::nullopt;
  return returned(E, Call, extremum(E, Kind, N[0], N[1]));
}

static Result clamp(Evaluator &E, const Invocation &Call) {
  SmallVector<Value, 3> N = numbers(E, Call, 3);
  if (N.empty())
    return std::nullopt;
  return returned(E, Call,
                  extremum(E, Op::Min, extremum(E, Op::Max, N[0], N[1]), N[2]));
}

static Result absolute(Evaluator &E, const Invocation &Call) {
  SmallVector<Value, 3> N = numbers(E, Call, 1);
  if (N.empty())
    return std::nullopt;
  return returned(E, Call,
                  extremum(E, Op::Max, N[0],
                           E.arithmetic(BO_Sub, E.Values.integer(0), N[0])));
}

static Result ceilDiv(Evaluator &E, const Invocation &Call) {
  SmallVector<Value, 3> N = numbers(E, Call, 2);
  if (N.empty())
    return std::nullopt;
  Value Padded = E.arithmetic(BO_Sub, E.arithmetic(BO_Add, N[0], N[1]),
                              E.Values.integer(1));
  return returned(E, Call, E.arithmetic(BO_Div, Padded, N[1]));
}

template <Op Kind, unsigned Count = 1>
static Result math(Evaluator &E, const Invocation &Call) {
  SmallVector<Value, 3> N = numbers(E, Call, Count);
  if (N.empty())
    return std::nullopt;
  std::optional<Arithmetic> Declared =
      Call.Callee ? arithmeticOf(Call.Callee->getReturnType(), E.Context)
                  : std::nullopt;
  Arithmetic Type = Declared && Declared->Real ? *Declared
                    : Call.Name.ends_with("f") || N[0]->Type == FloatType
                        ? FloatType
                        : DoubleType;
  SmallVector<const Term *, 2> Operands;
  for (Value V : N)
    Operands.push_back(E.Values.toNumber(V, Type)->Scalar);
  return returned(E, Call,
                  E.Values.number(E.Terms.make(Kind, Operands, Type), Type,
                                  E.Values.computed(N.front().Trail,
                                                    N.back().Trail, Kind)));
}

static Result firstArgument(Evaluator &, const Invocation &Call) {
  if (Call.Arguments.size() > 1 && Call.Name == "move")
    return std::nullopt;
  return Call.Arguments[0];
}

static Result addressOf(Evaluator &E, const Invocation &Call) {
  return Operand{E.placeOf(Call.Arguments[0])};
}

static Result swap(Evaluator &E, const Invocation &Call) {
  Value A = E.placeOf(Call.Arguments[0]), B = E.placeOf(Call.Arguments[1]);
  Value Old = E.Mem.load(A);
  E.assign(A, E.Mem.load(B), Call.NameLoc);
  E.assign(B, Old, Call.NameLoc);
  return Operand{E.Values.zero()};
}

/// What the program's user gives is an input even if it is called "threads".
static Value typedInput(Evaluator &E, const std::string &Name) {
  Value Input = E.Values.unknown(Symbol::Input, "", "");
  Input->Source->Meaning.Name = Name;
  return Input;
}

static Result commandLineNumber(Evaluator &E, const Invocation &Call) {
  StringRef Option =
      Call.Written.size() == 3 ? shortTextOf(Call.Written[2], E.Context) : "";
  return returned(
      E, Call,
      typedInput(E, E.describe(Call.Site,
                               (Call.Name + "(..., " + Option + ")").str())));
}

static Result commandLineFlag(Evaluator &E, const Invocation &Call) {
  Value &Flag = E.CommandLineFlags[E.describe(Call.Written[2], "")];
  if (!Flag || !isa<clang::StringLiteral>(asWritten(Call.Written[2])))
    Flag = commandLineNumber(E, Call)->V;
  return Operand{Flag};
}

static Result parseNumber(Evaluator &E, const Invocation &Call) {
  if (isa<clang::StringLiteral>(asWritten(Call.Written[0])))
    return std::nullopt;
  // Reading one text twice gives one number.
  Value Text = E.valueOf(Call.Arguments[0]);
  if (!Text->is(Datum::Unknown))
    return commandLineNumber(E, Call);
  Origin *&Number = Text->Source->Parts[E.key("number")];
  if (!Number)
    Number = typedInput(E, E.describe(Call.Site, Call.Name))->Source;
  return returned(E, Call, E.Values.unknown(Number));
}

static void readInput(Evaluator &E, Value Place) {
  E.Mem.store(Place, typedInput(E, E.Mem.nameOf(Place)));
}

template <unsigned FirstOutput>
static Result scan(Evaluator &E, const Invocation &Call) {
  for (unsigned I = FirstOutput; I < Call.Arguments.size(); ++I) {
    QualType Target = Call.Written[I]->getType()->getPointeeType();
    Value Place = E.valueOf(Call.Arguments[I]);
    if (arithmeticOf(Target, E.Context) && !Target->isCharType())
      readInput(E, Place);
    else
      E.Mem.forget(Place, Symbol::Foreign, "is read from outside");
  }
  return unknownStatus(E, Call);
}

/// The integers in a file's header are inputs.
static Result readFile(Evaluator &E, const Invocation &Call) {
  Value Place = E.valueOf(Call.Arguments[0]);
  // Items of one byte are data, and so is a buffer on the heap.
  Range ItemBytes =
      E.Values.toNumber(E.valueOf(Call.Arguments[1]))->Scalar->Bounds;
  if (!(ItemBytes.is(4) || ItemBytes.is(8)) || !Place->is(Datum::Pointer))
    return std::nullopt;
  bool IsArray =
      !Place->path().empty() && isa<const Term *>(Place->path().back());
  readInput(E, IsArray
                   ? E.Values.pointer(Place->Target, Place->path().drop_back())
                   : Place);
  return unknownStatus(E, Call);
}

static Result assertion(Evaluator &E, const Invocation &Call) {
  E.require(E.Values.truth(E.valueOf(Call.Arguments[0])));
  return Operand{E.Values.zero()};
}

static Result terminate(Evaluator &E, const Invocation &) {
  E.require(E.Terms.constant(0));
  return Operand{E.Values.zero()};
}

static Result dimensions(Evaluator &E, const Invocation &Call) {
  SmallVector<Value, 3> Axes;
  for (Operand Argument : Call.Arguments)
    Axes.push_back(E.valueOf(Argument));
  return Operand{E.makeDim3(Axes)};
}

ArrayRef<ModelEntry> libraryModels() {
  static constexpr ModelEntry Models[] = {
      {"min", 2, minOrMax<Op::Min>},
      {"MIN", 2, minOrMax<Op::Min>},
      {"fmin", 2, minOrMax<Op::Min>},
      {"umin", 2, minOrMax<Op::Min>},
      {"max", 2, minOrMax<Op::Max>},
      {"MAX", 2, minOrMax<Op::Max>},
      {"fmax", 2, minOrMax<Op::Max>},
      {"umax", 2, minOrMax<Op::Max>},
      {"clamp", 3, clamp},
      {"abs", 1, absolute},
      {"labs", 1, absolute},
      {"fabs", 1, absolute},
      {"ceil_div", 2, ceilDiv},
      {"ATenCeilDiv", 2, ceilDiv},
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
    for (const ModelEntry &Entry :
         concat<const ModelEntry>(libraryModels(), deviceModels()))
      Map[Entry.Name] = &Entry;
    return Map;
  }();
  Name.consume_front("__builtin_");
  const ModelEntry *Entry = ByName.lookup(Name);
  // `ceilf` is `ceil` for floats.
  return Entry || !Name.consume_back("f") ? Entry : ByName.lookup(Name);
}

std::optional<Operand> applyModel(Evaluator &E, const Invocation &Call) {
  const FunctionDecl *F = Call.Callee;
  if (F && (Call.This || F->isOverloadedOperator())) {
    // `stream >> n` reads an input.
    if (F->getOverloadedOperator() == OO_GreaterGreater &&
        isInSystemHeader(F) && Call.This && Call.Arguments[0].IsPlace &&
        arithmeticOf(Call.Written[0]->getType(), E.Context)) {
      readInput(E, Call.Arguments[0].V);
      return Operand{Call.This, true};
    }
    return applyClassModel(E, Call);
  }
  // Many programs carry a copy of these two from NVIDIA's samples.
  if (Call.Name == "getCmdLineArgumentInt" && Call.Written.size() == 3)
    return commandLineNumber(E, Call);
  if (Call.Name == "checkCmdLineFlag" && Call.Written.size() == 3)
    return commandLineFlag(E, Call);
  // A function of the user's is not the library's for having its name.
  bool IsLibrary =
      !F || isInSystemHeader(F->getCanonicalDecl()) ||
      (!F->getBody() &&
       (F->getBuiltinID() || Conventions::isToolkitFunction(Call.Name)));
  if (Call.This || !IsLibrary)
    return std::nullopt;
  if (std::optional<Operand> Launched = applyLaunchFunction(E, Call))
    return Launched;
  const ModelEntry *Entry = findModel(Call.Name);
  if (!Entry || Call.Arguments.size() < Entry->MinArguments)
    return std::nullopt;
  return Entry->Apply(E, Call);
}

} // namespace launchlint
