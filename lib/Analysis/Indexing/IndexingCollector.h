//===- IndexingCollector.h - From accesses to a summary ---------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_INDEXING_INDEXINGCOLLECTOR_H
#define LAUNCHLINT_LIB_ANALYSIS_INDEXING_INDEXINGCOLLECTOR_H

#include "NarrowResults.h"
#include "launchlint/Frontend/ParsedUnit.h"
#include "llvm/ADT/MapVector.h"

namespace launchlint {

/// Is told of each access that a thread makes, with its path, and keeps those
/// that are plain enough to hold a launch against.
class IndexingCollector {
public:
  using Conditions = llvm::ArrayRef<const Term *>;

  /// How a thread uses global memory.
  struct Work {
    const Term *Offset;
    bool IsStore;
    /// It goes through a cast or a call, which may touch any amount.
    bool MayBeWide;
    // The rest is set if the access is in sight.
    clang::SourceLocation Where = {};
    const NarrowResult *Narrow = nullptr;
    int64_t ElementBytes = 1;
    int64_t Lanes = 1; ///< See DeviceValue.
  };

  IndexingCollector(ParsedUnit &Unit, TermFactory &Terms);

  /// \p Axis of the built-in variable \p Name, or null if that is none.
  const Term *builtin(llvm::StringRef Name, unsigned Axis);
  /// \p Type is none if it did not resolve.
  const Term *parameter(const ParameterPart &Part,
                        std::optional<Arithmetic> Type);
  /// Counts the turns of a loop, of which \p Last is the last if it is known.
  const Term *turn(std::optional<Int> Last);

  void noteComparison(const Term *Test, clang::SourceLocation Where);
  void noteProduct(const Term *A, const Term *B);
  /// Says that code which was not read may make up for a small grid.
  void mayStride() { MayStride = true; }
  /// Says that a loop goes on while \p Condition holds.
  void noteRepetition(const Term *Condition);
  /// Says that a loop adds \p Step to \p Counter while \p Path holds.
  void noteCounter(Conditions Path, NarrowResult Counter, const Term *Step,
                   clang::SourceLocation Where);
  void noteWork(Conditions Path, const Work &W);
  /// \p Access lacks its place and its path.
  void noteShared(Conditions Path, SharedAccess Access,
                  clang::SourceLocation Where);

  KernelIndexing finish();

  /// Accesses are ignored while this is set.
  bool IsMuted = false;
  NarrowResults Narrow{Found};

private:
  /// The index and the bound, if \p Test keeps an index below a bound. It is a
  /// thread's, or without \p OfThread may be a loop's.
  std::optional<std::pair<const Term *, const Term *>>
  asBound(const Term *Test, bool OfThread = true);
  TermSet indicesIn(const Term *T) const;
  /// The block indices in \p Index, or if there are none the thread indices.
  TermSet leadersOf(const Term *Index) const;
  bool slides(const Term *Index) const;
  bool isOneOfSeveral(const Term *Offset, const Term *Index);
  void noteStore(Conditions Path, const Work &W);
  bool guardsAll(const IndexGuard &G);
  const Term *conditionFor(const Term *Index, Conditions Path);
  const Term *inFirstTurns(const Term *T);
  /// \p End in the last of the threads and turns that \p When does not choose.
  const Term *furthest(const Term *End, const Term *When);
  static bool neverFalls(const Term *T);
  static bool isAboutData(const Term *Test);

  // CollectOffsets.cpp
  void noteOffset(Conditions Path, const NarrowResult &R, const Term *Step,
                  const Work &W);
  /// \p T in the last block, and in the first of its threads and turns.
  const Term *inLastBlock(const Term *T);

  // CollectUnguarded.cpp
  void noteUnguarded(Conditions Path, const Work &W, unsigned Axis);
  /// How many elements \p W takes after the one at \p Index.
  int64_t elementsAfter(const Term *Index, const Work &W);
  void findOtherTests();

  ParsedUnit &Unit;
  TermFactory &Terms;
  KernelIndexing Found;
  llvm::MapVector<const Term *, clang::SourceLocation> Comparisons;
  TermSet WideParameters;
  /// The degree of each of Found.Offsets. See NarrowResult.
  llvm::SmallVector<int> Degrees;
  /// The reads of each axis of `gridDim` that do more than number the blocks.
  std::array<int, 3> GridReads = {};
  /// The indices from which a loop goes on for as long as there is work.
  TermSet SlidingStores, SlidingLoads;
  /// Each access to global memory: its offset, and the tests on the way to it.
  std::vector<std::pair<const Term *, const Term *>> Accesses;
  bool MayStride = false;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_INDEXING_INDEXINGCOLLECTOR_H
