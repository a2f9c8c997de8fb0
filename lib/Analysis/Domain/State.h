//===- State.h - Memory and the path condition at one point -----*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_DOMAIN_STATE_H
#define LAUNCHLINT_LIB_ANALYSIS_DOMAIN_STATE_H

#include "Value.h"
#include "llvm/ADT/ImmutableMap.h"

namespace launchlint {

/// A list whose tail is shared, so that two states find where they parted in
/// time that grows with what they did since.
template <typename T> struct History {
  T Item;
  const History *Earlier;
  unsigned Length;
};

struct Condition {
  const Term *Latest;
  const Term *Whole; ///< Latest and all before it.
};

using PathCondition = const History<Condition> *;
using Store = llvm::ImmutableMap<const Object *, const Value *>;

/// Stands for every run that is at this point. Cheap to copy.
struct State {
  bool Live = true; ///< False where no run gets.
  PathCondition Path = nullptr;
  Store Contents{nullptr};
  const History<Object *> *Writes = nullptr;
  /// The objects that may have other names, and hold something known. See
  /// Aliases.
  llvm::ArrayRef<Object *> Watched;

  void print(llvm::raw_ostream &OS) const;
  void dump() const;
};

class StateManager {
public:
  StateManager(TermFactory &Terms, ValueFactory &Values)
      : Terms(Terms), Values(Values) {}

  Value read(const State &S, const Object *O) const;
  void write(State &S, Object *O, Value V);

  /// What \p V is in \p S. That is V, unless it is a handle that was changed.
  Value current(const State &S, Value V);
  /// Makes every copy of the handle \p Old into \p New, which is unknown.
  void changeHandle(State &S, Value Old, Value New);

  void setWatched(State &S, llvm::ArrayRef<Object *> Objects) {
    S.Watched = Objects.copy(Arena);
  }
  void watch(State &S, Object *O);

  /// The writes since this was last asked, which are most of the work.
  unsigned takeWriteCount() { return std::exchange(WriteCount, 0); }

  /// The objects in scope that \p S has written since \p Ancestor.
  llvm::SmallSetVector<Object *, 8> writtenSince(const State &S,
                                                 const State &Ancestor) const;

  const Term *pathOf(PathCondition Path) {
    return Path ? Path->Item.Whole : Terms.constant(1);
  }
  /// What \p Path demands beyond \p Ancestor, earliest first.
  llvm::SmallVector<const Term *> conditionsSince(PathCondition Path,
                                                  PathCondition Ancestor) const;
  /// \p Test, or the constant that the path of \p S makes it.
  const Term *decide(const State &S, const Term *Test);
  void assume(State &S, const Term *Test);
  /// Whether \p Path has only added to \p Ancestor.
  static bool extends(PathCondition Path, PathCondition Ancestor);
  /// Whether no run can take both paths, as far as their form shows.
  bool exclude(PathCondition A, PathCondition B);

  /// Makes \p Into stand for the runs of \p Other too. Returns the condition
  /// that tells those runs from the ones it had.
  const Term *merge(State &Into, const State &Other);

private:
  template <typename T> const History<T> *push(const History<T> *List, T Item) {
    return new (Arena) History<T>{Item, List, List ? List->Length + 1 : 1};
  }

  TermFactory &Terms;
  ValueFactory &Values;
  unsigned WriteCount = 0;
  bool HasChangedHandle = false;
  llvm::BumpPtrAllocator Arena;
  Store::Factory Stores{/*canonicalize=*/false};
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_DOMAIN_STATE_H
