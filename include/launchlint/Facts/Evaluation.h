//===- Evaluation.h - Values that other files can fill in -------*- C++ -*-===//
//
// Each file is evaluated by itself. What a call of another file's function
// returns or writes is unknown there, but that unknown remembers the call, and
// the call remembers its arguments. A parameter is an unknown that remembers
// its position. So linking can later replace the first by a helper's result,
// and the second by a caller's argument, without Clang.
//
//===----------------------------------------------------------------------===//

#ifndef LAUNCHLINT_FACTS_EVALUATION_H
#define LAUNCHLINT_FACTS_EVALUATION_H

#include "launchlint/Facts/OtherFiles.h"
#include "launchlint/Facts/Quantity.h"
#include "launchlint/Facts/Reachability.h"

namespace launchlint {

/// An index into one of the tables of an Evaluation.
using SummaryIndex = uint32_t;
constexpr SummaryIndex NoIndex = UINT32_MAX;

/// Who may hold a pointer to an object, and so write it at any time.
struct Escapes {
  bool Anywhere = false;
  /// The calls that it was passed to, which matter if their callees keep it.
  llvm::SmallVector<SummaryIndex, 2> ToCalls;
};

/// What an unknown value stands for, if another file can tell.
enum class StandsFor : uint8_t {
  None,
  Parameter, ///< What the caller passed as Argument.
  Aliased,   ///< Whether Argument and OtherArgument lead to the same object.
  Result,    ///< What Call returned.
  Written,   ///< What Call left behind its Argument.
  Returns,   ///< Whether Call returns.
  Throws,    ///< Whether Call throws.
  Caught,    ///< Whether that is of the type that Within names.
  Quiet,     ///< Whether Call leaves all globals as they are.
  Unchanged, ///< Earlier, unless one of Holders has written it since.
  Global,    ///< What the writers of Variable have stored.
  Field,     ///< The same, unless a caller knows the object.
  Previous,  ///< What a variable held before the writer that is summarised.
};

/// An unknown value, or a part of one.
struct UnknownValue {
  SummaryIndex Parent = NoIndex;
  /// Selects it within Parent: a field's name, "[2]", or "*" for the array that
  /// a pointer points into. Empty if it is all of Parent under another symbol.
  std::string Step;
  /// Takes the place of Step for an element whose index is not constant.
  const Term *Index = nullptr;
  Symbol Meaning;
  const Term *Scalar = nullptr, *IsNull = nullptr;
  llvm::SmallVector<unsigned, 2> TestedBy; ///< See Quantity::TestedBy.
  bool IsGetter = false; ///< Step names a method, whose result it is.
  /// It is read after something may have been written under another name.
  bool IsReadLate = false;

  StandsFor Link = StandsFor::None;
  SummaryIndex Call = NoIndex;
  unsigned Argument = 0, OtherArgument = 0;
  /// The steps from the argument or the result to this value.
  std::vector<std::string> Within;
  SummaryIndex Earlier = NoIndex; ///< A shape.
  Escapes Holders;
  /// For a Global or a Field, an index into Evaluation::Variables.
  SummaryIndex Variable = NoIndex;
};

/// A read of a global or a field.
struct VariableRead {
  Signature Of;
  /// For a field whose writers are all in sight, what they store.
  std::optional<Quantity> Stored;
  /// It is a field that a getter such as `size()` gives.
  bool IsSize = false;
  /// It is a global that an earlier call of this function may have written.
  bool IsAfterCall = false;
};

/// A value as far as it is known. A reference is a pointer here.
struct Shape {
  enum Kind : uint8_t {
    Opaque,
    Zero,
    Number,    ///< Scalar.
    Unknown,   ///< The unknown value First.
    Aggregate, ///< Parts, and the shape First for the others.
    Pointer,   ///< Into the array First. Second is its own shape, if Unknown.
    Choice,    ///< First if Scalar holds, and otherwise Second.
  };

  Kind What = Opaque;
  Quantity Scalar;
  SummaryIndex First = NoIndex, Second = NoIndex;
  std::vector<std::pair<std::string, SummaryIndex>> Parts;
  /// Of what a Pointer points to.
  Escapes Holders;
  /// The entry point's caller owns what it points to.
  bool IsCallersOwn = false;
};

/// A call that is under way when a function of another file is called.
struct CallFrame {
  Location Where;
  std::string Callee, Caller;
  bool IsLambda = false; ///< Of Callee.
};

struct PassedValue {
  SummaryIndex Value = NoIndex; ///< A shape.
  /// As it is written in the call, and then in each call around that which it
  /// came through unchanged.
  std::vector<Argument> Written;
  /// The entry point's parameter that it is, if it came through them all.
  std::optional<unsigned> Parameter;
};

/// A call of a function that another file defines, on one path and loop turn.
struct ExternalCall {
  Signature Callee;
  /// It is no call, but gives the kernel Callee its argument's shared bytes.
  bool IsOptIn = false;
  /// The object of a member call comes first.
  std::vector<PassedValue> Arguments;
  std::vector<CallFrame> Stack; ///< This call first.
  /// The family of symbols that may depend on the arguments.
  unsigned Family = 0;
  bool IsLate = false; ///< See UnknownValue::IsReadLate.

  /// Its Path is null in a call that was left blank.
  Reachability Reach;
  bool ErrorIsRead = false;
  std::vector<AssumeComment> Assumed; ///< See Suppositions::Comments.
};

/// The values of one run of some code. They refer to each other by index.
struct Evaluation {
  std::deque<UnknownValue> Unknowns;
  std::deque<Shape> Shapes;
  std::deque<VariableRead> Variables;
  /// In the order in which they run. Those that nothing depends on may be
  /// blank.
  std::vector<ExternalCall> Calls;
  std::string File; ///< Its translation unit. Linking sets this.
};

} // namespace launchlint

#endif // LAUNCHLINT_FACTS_EVALUATION_H
