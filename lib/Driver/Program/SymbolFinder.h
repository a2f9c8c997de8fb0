//===- SymbolFinder.h - Answers questions from summaries --------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_DRIVER_PROGRAM_SYMBOLFINDER_H
#define LAUNCHLINT_LIB_DRIVER_PROGRAM_SYMBOLFINDER_H

#include "Layout.h"
#include "OtherTexts.h"
#include <functional>

namespace launchlint {

/// Does for the files under one root what a linker does for its objects.
class SymbolFinder {
public:
  /// Gives the summaries of a file. Null if it has none. If they are only not
  /// made yet, the caller must discard the answer and ask again.
  using Source = std::function<const UnitSummary *(llvm::StringRef File)>;

  SymbolFinder(NameIndex &Index, Layout &Programs, OtherTexts &Texts,
               Source SummariesOf)
      : Index(Index), Programs(Programs), Texts(Texts),
        SummariesOf(std::move(SummariesOf)) {}

  Answer answer(const Question &Q);

private:
  using File = NameIndex::File;

  struct Definition {
    const File *In = nullptr;
    const PackedSummary *Summary = nullptr;
  };

  /// The definition that \p User is linked with, if that can be told.
  Definition choose(const Signature &Name, const File &User,
                    llvm::ArrayRef<const File *> Candidates, bool IsVariable);
  Definition definitionOf(const Signature &Function, const File &User);
  bool defineTheSame(const File &A, const File &B);
  /// Whether \p User may be linked with \p From in order to get \p Function.
  bool mayUse(const File &User, const File &From, const Signature &Function);
  /// Whether another language, or a look-up at run time, may get at \p Name.
  bool isNamedBeyondSources(const Signature &Name, bool IsVariable);
  Answer callersOf(const Question &Q, const File &From);
  Answer clusterSettersOf(const Question &Q, const File &From);
  Answer writersOf(const Question &Q, const File &From);

  NameIndex &Index;
  Layout &Programs;
  OtherTexts &Texts;
  Source SummariesOf;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_DRIVER_PROGRAM_SYMBOLFINDER_H
