//===- ShapeReader.h - Reads a number out of a shape ------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_LINK_SHAPEREADER_H
#define LAUNCHLINT_LIB_LINK_SHAPEREADER_H

#include "SummaryTable.h"

namespace launchlint {

/// What one function reads of a value that another has made.
struct Request {
  struct Step {
    std::string Key; ///< See UnknownValue::Step.
    /// The reader's own unknown for this part, if it has one.
    SummaryTable::Owner Like;
    const Term *Index = nullptr; ///< See UnknownValue::Index.
  };

  const Term *Wanted; ///< The reader's symbol.
  llvm::SmallVector<Step, 4> Path;
  bool IsLate = false; ///< See UnknownValue::IsReadLate.

  bool hasIndex() const {
    return llvm::any_of(Path, [](const Step &S) { return S.Index; });
  }
  /// Makes the path start at the parent of \p Part.
  void widen(SummaryTable::Owner Part);
  /// Makes the path start at the argument or the result that \p Root lies in.
  Request within(SummaryTable::Owner Root) const;
};

/// Follows a request through a shape. The result is in the terms of the summary
/// that has the shape, and is missing where that does not tell.
class ShapeReader {
public:
  ShapeReader(TermFactory &Terms, SummaryTable &Table)
      : Terms(Terms), Table(Table) {}

  std::optional<Quantity> read(Evaluation &F, SummaryIndex Value,
                               const Request &R) {
    return readShape(F, Value, R.Path, R);
  }

  /// Whether a pointer that went to \p Holders in \p F may have been kept.
  bool mayBeKept(const Evaluation &F, const Escapes &Holders,
                 unsigned Depth = 0);
  /// Whether a function that another file defines may be the one that keeps it.
  bool isKeptInSight(const Evaluation &F, const Escapes &Holders);

private:
  using Steps = llvm::ArrayRef<Request::Step>;

  std::optional<Quantity> readShape(Evaluation &F, SummaryIndex Value,
                                    Steps Path, const Request &R);
  std::optional<Quantity> readPointer(Evaluation &F, const Shape &S, Steps Path,
                                      const Request &R);
  std::optional<Quantity> readElement(Evaluation &F, const Shape &Array,
                                      Steps Path, const Request &R);
  Quantity readUnknown(SummaryTable::Owner U, Steps Path, const Request &R);
  SummaryTable::Owner partOf(SummaryTable::Owner Whole,
                             const Request::Step &Step);
  const Term *symbolFor(SummaryTable::Owner U, const Term *Wanted);
  /// \p Number as what \p Wanted is.
  const Term *convert(const Term *Number, const Term *Wanted);

  TermFactory &Terms;
  SummaryTable &Table;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_LINK_SHAPEREADER_H
