//===- SymbolFinder.h - Answers questions from summaries --------*- C++ -*-===//

#ifndef LAUNCHLINT_INDEX_SYMBOLFINDER_H
#define LAUNCHLINT_INDEX_SYMBOLFINDER_H

#include "launchlint/Index/Index.h"

namespace launchlint {

/// Does for the files under one root what a linker does for its objects.
class SymbolFinder {
public:
  /// Gives the summaries of a file. Null if it has none. If they are only not
  /// made yet, the caller must discard the answer and ask again.
  using Source = llvm::function_ref<const UnitSummary *(llvm::StringRef File)>;

  SymbolFinder(Repository &R, Source SummariesOf)
      : Includes(R.Includes), Names(R.names()), Programs(R.programs()),
        NonSources(R.NonSources), SummariesOf(SummariesOf) {}

  Answer answer(const Question &Q);

private:
  using File = IndexedFile;

  struct Definition {
    const File *In = nullptr;
    const PackedSummary *Summary = nullptr;
  };

  /// The definition that \p User is linked with, if that can be told.
  Definition choose(const Signature &Name, const File &User,
                    llvm::ArrayRef<const File *> Candidates, bool IsVariable);
  bool defineTheSame(const File &A, const File &B);
  /// Whether \p User may be linked with \p From in order to get \p Function.
  bool mayUse(const File &User, const File &From, const Signature &Function);
  /// Whether another language, or a look-up at run time, may get at \p Name.
  bool isNamedBeyondSources(const Signature &Name, bool IsVariable);
  Answer callersOf(const Question &Q, const File &From);
  Answer clusterSettersOf(const Question &Q, const File &From);
  Answer writersOf(const Question &Q, const File &From);

  IncludeGraph &Includes;
  NameIndex &Names;
  ProgramLayout &Programs;
  NonSourceFiles &NonSources;
  Source SummariesOf;
};

} // namespace launchlint

#endif // LAUNCHLINT_INDEX_SYMBOLFINDER_H
