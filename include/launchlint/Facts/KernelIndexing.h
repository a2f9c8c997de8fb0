//===- KernelIndexing.h - How a kernel uses its threads ---------*- C++ -*-===//
//
// The plain part of a kernel's indexing, as terms over its parameters and the
// built-in variables. What is not plain is left out, so a summary can show that
// a launch is wrong, and never that it is right.
//
//===----------------------------------------------------------------------===//

#ifndef LAUNCHLINT_FACTS_KERNELINDEXING_H
#define LAUNCHLINT_FACTS_KERNELINDEXING_H

#include "launchlint/Support/Location.h"
#include "launchlint/Symbolic/Term.h"
#include <vector>

namespace launchlint {

/// An integer that a kernel is given, by itself or within a struct.
struct ParameterPart {
  unsigned Index = 0;
  std::string Fields; ///< As ".shape.rows", or "".

  friend bool operator==(const ParameterPart &A, const ParameterPart &B) {
    return A.Index == B.Index && A.Fields == B.Fields;
  }
};

/// A test `Index < Bound` under which a thread works on global memory.
struct IndexGuard {
  Location Where;
  const Term *Index = nullptr; ///< Never falls as a thread's indices rise.
  const Term *Bound = nullptr; ///< The same for all threads.
  /// What else the work takes, as far as it bears on the threads of Index.
  const Term *When = nullptr;
  /// A thread may take more than the one element at its index.
  bool TakesSeveral = false;
  bool GuardsStore = false;
  /// No block touches global memory but through it, so more blocks do no harm.
  bool GuardsAll = false;
  /// It is written `Index <= Bound - 1`.
  bool IsInclusive = false;
};

/// A write to global memory that the position of the block places.
struct BlockStore {
  Location Where;
  const Term *Offset = nullptr; ///< In the first turn of each loop.
  const Term *When = nullptr;
  /// Bit I is set if the kernel neither tests nor strides over axis I of
  /// `blockIdx`, so that it takes each block there to be one piece of the work.
  unsigned TrustedAxes = 0;

  bool trusts(unsigned Axis) const { return TrustedAxes >> Axis & 1; }
};

/// A read or a write of shared memory.
struct SharedAccess {
  Location Where;
  std::string Array; ///< In words: "'tile'", "a row of 'tile'".
  /// The offset past the last byte that is touched, or a lower bound for it.
  const Term *End = nullptr;
  const Term *When = nullptr;
  int64_t Capacity = 0; ///< In bytes, or 0 for dynamic shared memory.
  int64_t ElementBytes = 1;
  std::string ElementType; ///< As host code could spell it, or "".
};

/// An offset into global memory that is computed in 32 bits, or the counter of
/// a loop over it.
struct NarrowOffset {
  Location Where;
  /// What it would be with no overflow, in the thread and the turn that go
  /// furthest. It has no indices.
  const Term *Value = nullptr;
  const Term *When = nullptr;
  /// Of a counter, the bound of its loop. Otherwise null.
  const Term *LoopBound = nullptr;
  bool IsSigned = true;
  bool IsWidened = false;    ///< It is a product that is then given 64 bits.
  bool HasWideBound = false; ///< It is kept below a parameter of 64 bits.
  int64_t ElementBytes = 1;
  /// To compute it in 64 bits: the operands to cast, and the types to replace.
  std::vector<Span> Operands = {}, Types = {};
};

/// An access to global memory that no test keeps within the data.
struct UnguardedAccess {
  Location Where;
  unsigned Axis = 0; ///< Of the `blockIdx` that places it.
  /// Its offset, or if Bound is set the index that is tested.
  const Term *Index = nullptr;
  const Term *When = nullptr;
  bool IsStore = false;
  /// Where the kernel tests its place on that axis for other work, if it does.
  Location TestedAt = {};
  /// Set if only the first of a thread's elements is tested against this.
  const Term *Bound = nullptr;
  int64_t Further = 0; ///< The elements that the thread takes after that one.
  unsigned ThreadAxis = 0; ///< Of the `threadIdx` that places it in its block.
};

struct KernelIndexing {
  using Axes = std::array<const Term *, 3>;

  /// Of kind Turn, as are the turns of loops: a launch takes all their values.
  Axes ThreadIdx = {}, BlockIdx = {};
  /// A launch puts its own terms in the place of these and of Parameters.
  Axes BlockDim = {}, GridDim = {};
  /// Only those that the rest uses.
  std::vector<std::pair<const Term *, ParameterPart>> Parameters;
  /// Leaves out those on an index that the kernel strides over.
  std::vector<IndexGuard> Guards;
  std::vector<SharedAccess> Accesses;
  /// The one that uses the most axes. Its Offset is null if there is none.
  BlockStore Store;
  std::vector<NarrowOffset> Offsets;
  std::vector<UnguardedAccess> Unguarded;
  /// It reads `gridDim.x`, so it may do its work with any number of blocks.
  bool AdaptsToGrid = false;

  bool isEmpty() const {
    return Guards.empty() && Accesses.empty() && !Store.Offset &&
           Offsets.empty() && Unguarded.empty();
  }
};

} // namespace launchlint

#endif // LAUNCHLINT_FACTS_KERNELINDEXING_H
