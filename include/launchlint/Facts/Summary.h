//===- Summary.h - What one file tells the others ---------------*- C++ -*-===//

#ifndef LAUNCHLINT_FACTS_SUMMARY_H
#define LAUNCHLINT_FACTS_SUMMARY_H

#include "launchlint/Facts/Evaluation.h"
#include "launchlint/Facts/KernelFact.h"
#include <variant>

namespace launchlint {

struct UnitFacts;

/// Who can call a function.
struct Visibility {
  bool IsMain = false;
  bool IsExported = false;
  bool HasCallerInFile = false;
  /// Through a pointer, or by code that did not parse or was not followed.
  bool MayBeCalledUnseen = false;
};

/// What a call of a function does.
struct Outcome {
  Reachability Returns;
  /// When it throws. Null if code out of sight may do so.
  const Term *Throws = nullptr;
  std::string ThrownType; ///< If it throws only one.
  /// It writes only through its arguments, and runs no code out of sight.
  bool IsQuiet = false;
  SummaryIndex Result = NoIndex; ///< A shape.
  /// The shape of each argument when it returns.
  std::vector<SummaryIndex> Afterwards;
  Escapes Keeps;         ///< Of any object that an argument points to.
  bool EndsLate = false; ///< See UnknownValue::IsReadLate.
};

/// One evaluation of a function on unknown arguments.
struct FunctionSummary {
  Signature Of;
  EntryPoint Start;
  Visibility Callers;
  Evaluation Values;
  /// Missing if the evaluation was given up.
  std::optional<Outcome> End;
  /// The supposed conditions that come from a check, with its name.
  std::vector<std::pair<const Term *, std::string>> SupposedChecks;
};

/// How a variable or a field is declared and set. Analysis knows this for one
/// file and linking for all, and both go by the rules here.
struct StoragePolicy {
  bool IsConstant = false;
  bool IsPrivate = false, IsPublic = false;
  /// Some member sets it to whatever a caller passes, with no check.
  bool TakesAnyInput = false;
  bool IsConstructed = false; ///< A constructor gives it a value.

  enum Holds {
    AnyInput,     ///< Its class passes any value through.
    AnyonesValue, ///< It is public, and its class does not plainly set it.
    StoredValue,  ///< One of those that its writers store.
  };
  /// What a field holds when a member function is called from outside.
  Holds holds() const {
    return TakesAnyInput                ? AnyInput
           : IsPublic && !IsConstructed ? AnyonesValue
                                        : StoredValue;
  }
  /// Whether no code outside the repository can write it. If some can, that it
  /// holds a stored value is only supposed.
  bool isSealed() const { return IsPrivate || IsConstant; }

  /// Adds what another file says.
  void merge(const StoragePolicy &Other) {
    IsConstant |= Other.IsConstant;
    IsPrivate |= Other.IsPrivate;
    IsPublic |= Other.IsPublic;
    TakesAnyInput |= Other.TakesAnyInput;
    IsConstructed |= Other.IsConstructed;
  }
};

/// What one file stores in a global or a field.
struct VariableSummary {
  StoragePolicy Policy;
  Evaluation Values;
  SummaryIndex Initial = NoIndex;   ///< A shape, if the file defines it.
  std::vector<SummaryIndex> Stored; ///< A shape for each write.
  bool EveryWriteIsKnown = true;
  /// The members of a field's class that could write it and are not defined in
  /// the file.
  std::vector<std::string> UnseenMembers;
};

/// A kernel that a file defines. Empty if its attributes could not be read.
using KernelSummary = std::optional<KernelFact>;

/// In the order of PackedSummary::Kind.
using Summary = std::variant<FunctionSummary, KernelSummary, VariableSummary>;

/// The bytes of \p S, whose terms are those of \p Facts. \p Macros were
/// supposed for its file.
std::string pack(const Summary &S, llvm::ArrayRef<std::string> Macros,
                 const UnitFacts &Facts);

/// Sets Visibility::MayBeCalledUnseen in a function that is packed already.
void markCalledUnseen(PackedSummary &Packed);

/// Makes the terms anew in \p Facts. \p Families counts the families of symbols
/// in use, and the summary gets new ones.
Summary unpack(llvm::StringRef Bytes, std::vector<std::string> &Macros,
               UnitFacts &Facts, unsigned &Families);

} // namespace launchlint

#endif // LAUNCHLINT_FACTS_SUMMARY_H
