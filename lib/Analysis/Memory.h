//===- Memory.h - Reads and writes through pointers -------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_MEMORY_H
#define LAUNCHLINT_LIB_ANALYSIS_MEMORY_H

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
  void store(Value Place, Value V);
  /// A new object that holds \p V.
  Value allocate(Value V, llvm::StringRef Name = "") {
    return Values.pointer(Values.object(V, Name));
  }

  /// Makes what \p Place points to opaque, and all that it leads to.
  void forget(Value Place, Symbol::Kind As, const llvm::Twine &Why);
  /// The same for all that the pointers and closures within \p V lead to.
  void forgetReachable(Value V, Symbol::Kind As, const llvm::Twine &Why);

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

private:
  struct Oblivion {
    Symbol::Kind As;
    std::string Why;
    llvm::DenseSet<const Datum *> Seen;
  };

  void forget(Value Place, Oblivion &O);
  void forgetReachable(Value V, Oblivion &O);

  ValueFactory &Values;
  unsigned Exposure = 1;
  const Object *LastExposed = nullptr;
};

/// Calls \p Visit on \p V and on each value that is stored within it.
void forEachPart(Value V, llvm::function_ref<void(Value)> Visit);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_MEMORY_H
