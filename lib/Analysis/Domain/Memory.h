//===- Memory.h - Reads and writes through pointers -------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_DOMAIN_MEMORY_H
#define LAUNCHLINT_LIB_ANALYSIS_DOMAIN_MEMORY_H

#include "State.h"

namespace launchlint {

/// The variables of one call, or the captures of one closure.
struct Scope {
  /// A pointer to each variable's object, or to what a reference is bound to.
  llvm::SmallDenseMap<const clang::ValueDecl *, Value, 8> Places;
  const Scope *Outer = nullptr;
  Value This;
};

/// The current state, as seen through pointers.
class Memory {
public:
  Memory(TermFactory &Terms, ValueFactory &Values)
      : States(Terms, Values), Values(Values) {}

  Value load(Value Place);
  Value valueOf(Operand O) { return O.IsPlace ? load(O.V) : O.V; }
  /// Makes a temporary for an operand that is no place.
  Value placeOf(Operand O);
  /// Ends the temporaries that were made since there were \p Count.
  void releaseTemporaries(size_t Count);
  size_t temporaryCount() const { return Temporaries.size(); }
  void store(Value Place, Value V);
  /// A new object that holds \p V.
  Value allocate(Value V, llvm::StringRef Name = "") {
    return Values.pointer(Values.object(V, Name));
  }

  /// Makes what \p Place points to opaque, and all that it leads to.
  void invalidate(Value Place, Symbol::Kind As, const llvm::Twine &Why);
  /// The same for all that the pointers and closures within \p V lead to.
  void invalidateReachable(Value V, Symbol::Kind As, const llvm::Twine &Why);

  /// \p V, with a trail that tells when it was stored at \p Place if that is
  /// exposed.
  Value expose(Value Place, Value V);
  /// Notes that code out of sight may have written any exposed object.
  void disturb() { ++Exposure; }
  /// Whether what \p S stored may since have been replaced under another name.
  bool mayBeStale(const Step &S) const {
    return S.Exposure && S.Exposure != Exposure;
  }

  /// The name of what \p Place points to: "plan.grid".
  std::string nameOf(Value Place) const;

  StateManager States;
  State Now;
  /// The places on the host that any kernel can write.
  llvm::SmallVector<Value> Managed;

private:
  struct Invalidation {
    Symbol::Kind As;
    std::string Why;
    llvm::DenseSet<const Datum *> Seen;
  };

  void invalidate(Value Place, Invalidation &Inv);
  void invalidateReachable(Value V, Invalidation &Inv);

  ValueFactory &Values;
  llvm::SmallVector<Object *> Temporaries;
  unsigned Exposure = 1;
  const Object *LastExposed = nullptr;
};

/// Calls \p Visit on \p V and on each value that is stored within it.
void forEachPart(Value V, llvm::function_ref<void(Value)> Visit);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_DOMAIN_MEMORY_H
