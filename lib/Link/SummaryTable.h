//===- SummaryTable.h - The summaries that one unit has loaded --*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_LINK_SUMMARYTABLE_H
#define LAUNCHLINT_LIB_LINK_SUMMARYTABLE_H

#include "launchlint/Facts/UnitFacts.h"

namespace launchlint {

/// Asks the other files for summaries, each once, and knows which unknown value
/// each of their symbols stands for.
class SummaryTable {
public:
  struct Owner {
    Evaluation *In = nullptr; ///< Null for a symbol that stands for none.
    SummaryIndex Index = NoIndex;

    UnknownValue &operator*() const { return In->Unknowns[Index]; }
    UnknownValue *operator->() const { return &**this; }
    explicit operator bool() const { return In && Index != NoIndex; }
    const VariableRead &variable() const {
      return In->Variables[(*this)->Variable];
    }
    Owner parent() const { return {In, (*this)->Parent}; }
  };

  /// An answer, with its summaries unpacked.
  struct Found : Answer {
    /// Each with Answer::Found::IsSample.
    std::vector<std::pair<FunctionSummary *, bool>> Functions;
    std::vector<VariableSummary *> Variables;
    const KernelFact *Kernel = nullptr;
    std::vector<std::string> Files; ///< Of all those.
  };

  /// \p File is the unit that \p Facts come from.
  SummaryTable(llvm::StringRef File, UnitFacts &Facts, OtherFiles &Program);

  /// Has the answers to \p Questions made side by side.
  void prefetch(llvm::ArrayRef<Question> Questions);
  const Found &find(const Question &Q);
  /// Of the function that \p Caller calls as \p Callee. May be null.
  FunctionSummary *definitionOf(const Signature &Callee,
                                const Evaluation &Caller);

  Owner ownerOf(const Term *Symbol) const { return Owners.lookup(Symbol); }
  /// The part \p Step of \p Whole, if it was ever read.
  Owner findPart(Owner Whole, llvm::StringRef Step) const;
  Owner addPart(Owner Whole, UnknownValue Part);
  /// Notes that the symbols of \p U stand for it, if another file can tell
  /// anything of it.
  void noteSymbols(Owner U);

  /// The parameter that \p U is a part of, or none.
  static Owner parameterOf(Owner U);
  /// The families of \p F that may depend on its arguments.
  const llvm::DenseSet<unsigned> &testersOf(Evaluation &F);
  /// The macros that were supposed for a file whose summaries were loaded.
  llvm::ArrayRef<std::string> macrosOf(llvm::StringRef File) {
    return Macros[File];
  }
  unsigned newFamily() { return ++Families; }

private:
  void add(Evaluation &Values, llvm::StringRef File);
  Summary &load(const Answer::Found &Packed);

  UnitFacts &Facts;
  OtherFiles &Program;
  /// Far above those of any evaluation.
  unsigned Families = 1 << 28;
  llvm::StringMap<Found> Answers;
  llvm::StringMap<Summary> Loaded; ///< By file and bytes.
  llvm::StringMap<std::vector<std::string>> Macros;
  llvm::DenseMap<const Term *, Owner> Owners;
  std::map<std::tuple<const Evaluation *, SummaryIndex, std::string>,
           SummaryIndex>
      Parts;
  std::map<const Evaluation *, llvm::DenseSet<unsigned>> Testers;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_LINK_SUMMARYTABLE_H
