//===- Summary.h - What a function does, for other files --------*- C++ -*-===//
//
// Each file is evaluated by itself. What a call of another file's function
// gives back or writes is unknown there, but that unknown remembers the call,
// and the call remembers its arguments. A parameter is an unknown that
// remembers its place. So the Linker can later put a helper's result in the
// place of the one, and a caller's argument in the place of the other, without
// Clang.
//
//===----------------------------------------------------------------------===//

#ifndef LAUNCHLINT_FACTS_SUMMARY_H
#define LAUNCHLINT_FACTS_SUMMARY_H

#include "launchlint/Facts/LaunchFact.h"
#include "launchlint/Facts/OtherFiles.h"

namespace launchlint {

/// An index into one of the tables of a FunctionSummary.
using SummaryIndex = uint32_t;
constexpr SummaryIndex NoIndex = UINT32_MAX;

/// Who may hold a pointer to an object, and so write it at any time.
struct Escapes {
  bool Anywhere = false;
  /// The calls that it was passed to, which matter if their callees keep it.
  llvm::SmallVector<SummaryIndex, 2> ToCalls;
};

/// What an unknown value stands for, if another file can tell.
enum class Linkage : uint8_t {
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
  Symbol Meaning;
  const Term *Scalar = nullptr, *IsNull = nullptr;
  llvm::SmallVector<unsigned, 2> TestedBy; ///< See Quantity::TestedBy.
  bool IsGetter = false; ///< Step names a method, whose result it is.
  /// It is read after something may have been written under another name.
  bool IsReadLate = false;

  Linkage Link = Linkage::None;
  SummaryIndex Call = NoIndex;
  unsigned Argument = 0, OtherArgument = 0;
  /// The steps from the argument or the result to this value.
  std::vector<std::string> Within;
  SummaryIndex Earlier = NoIndex; ///< A shape.
  Escapes Holders;
  std::optional<Signature> Variable;
  /// For a Field whose writers are all in sight, what they store.
  std::optional<Quantity> Stored;
  /// It is a Field that a getter such as `size()` gives.
  bool IsSize = false;
  /// It is a Global that an earlier call of this function may have written.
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
  bool IsCallersOwn =
      false; ///< The entry point's caller owns what it points to.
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

  // These are as in LaunchFact.
  const Term *Path = nullptr, *KnownPath = nullptr, *Needed = nullptr,
             *Returned = nullptr;
  bool ErrorIsRead = false, Runs = true;
  std::vector<AssumeComment> Assumed;
};

/// One evaluation of a function on unknown arguments. It also serves a kernel,
/// and the writers that a variable has in one file.
struct FunctionSummary {
  Signature Of;
  std::deque<UnknownValue> Unknowns;
  std::deque<Shape> Shapes;
  /// In the order in which they run. Those that nothing depends on may be
  /// blank.
  std::vector<ExternalCall> Calls;
  /// The supposed conditions that come from a check, with its name.
  std::vector<std::pair<const Term *, std::string>> SupposedChecks;

  bool IsMain = false;
  bool IsExported = false;
  bool HasCallerInFile = false;
  /// Through a pointer, or by code that did not parse or was not followed.
  bool MayBeCalledUnseen = false;

  /// When it returns. Null if its evaluation was given up.
  const Term *Returns = nullptr;
  const Term *KnownReturns = nullptr; ///< See LaunchFact::KnownPath.
  const Term *Returned = nullptr;     ///< See LaunchFact::Returned.
  const Term *Needed = nullptr;       ///< See LaunchFact::Needed.
  /// When it throws. Null if code out of sight may do so.
  const Term *Throws = nullptr;
  std::string ThrownType; ///< If it throws only one.
  /// It writes only through its arguments, and runs no code out of sight.
  bool IsQuiet = false;
  SummaryIndex Result = NoIndex;
  /// The shape of each argument when it returns.
  std::vector<SummaryIndex> Afterwards;
  Escapes Keeps;         ///< Of any object that an argument points to.
  bool EndsLate = false; ///< See UnknownValue::IsReadLate.

  std::optional<KernelFact> Attributes; ///< For a kernel.

  /// For a variable.
  struct Writes {
    SummaryIndex Initial = NoIndex; ///< If it is defined here.
    std::vector<SummaryIndex> Values;
    bool AreAll = true; ///< Nothing else here writes it.
    bool IsConstant = false;
    /// A field is set to whatever a caller passes.
    bool TakesAnyInput = false;
    bool IsConstructed = false; ///< A field is given a value by a constructor.
    bool IsPrivate = false, IsPublic = false;
    /// The members of a field's class that could write it and are not defined
    /// here.
    std::vector<std::string> UnseenMembers;
  } Stores;

  std::vector<std::string> Macros; ///< Those that were supposed for its file.

  EntryPoint Start;

  // These are not stored.
  std::string File;      ///< Its translation unit.
  bool IsSample = false; ///< See Answer::Found.
};

/// What joins the launch facts of a unit to other files.
struct UnitLinks {
  struct KernelLink {
    KernelFact *Fact;
    Signature Name;
    bool IsDefined;
  };

  /// For each entry point. LaunchFact::Entry points here.
  std::deque<FunctionSummary> Entries;
  std::vector<KernelLink> Kernels;
};

/// \p Facts has the questions that the device symbols of \p Summary stand for.
PackedSummary pack(const FunctionSummary &Summary, PackedSummary::Kind What,
                   const LaunchFacts &Facts);

/// Sets FunctionSummary::MayBeCalledUnseen in a summary that is packed already.
void markCalledUnseen(PackedSummary &Packed);

/// Makes the terms anew in \p Facts. \p Families counts the families of symbols
/// in use, and the summary gets new ones.
void unpack(llvm::StringRef Bytes, FunctionSummary &Into, LaunchFacts &Facts,
            unsigned &Families);

} // namespace launchlint

#endif // LAUNCHLINT_FACTS_SUMMARY_H
