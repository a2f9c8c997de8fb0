//===- Memory.h - Reads and writes through pointers -------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_DOMAIN_MEMORY_H
#define LAUNCHLINT_LIB_ANALYSIS_DOMAIN_MEMORY_H

#include "Aliases.h"
#include "State.h"
#include "llvm/ADT/MapVector.h"

namespace launchlint {

/// The variables of one call, or the captures of one closure.
struct Scope {
  /// A pointer to each variable's object, or to what a reference is bound to.
  /// They keep their order, which decides between two that are declared at one
  /// place.
  llvm::SmallMapVector<const clang::ValueDecl *, Value, 8> Places;
  const Scope *Outer = nullptr;
  Value This;
};

/// The current state, as seen through pointers.
class Memory {
public:
  Memory(TermFactory &Terms, ValueFactory &Values)
      : States(Terms, Values), Shared(Terms, Values, *this), Values(Values) {}

  /// The condition under which a run gets here.
  const Term *path() { return States.pathOf(Now.Path); }
  /// Goes on with only the runs in which \p Test holds.
  void assume(const Term *Test) { States.assume(Now, Test); }
  /// What \p O holds now. Unlike `load`, this does not count as a read of it.
  Value held(const Object *O) const { return States.read(Now, O); }

  Value load(Value Place);
  Value valueOf(Operand O) { return O.IsPlace ? load(O.V) : O.V; }
  /// Makes a temporary for an operand that is no place.
  Value placeOf(Operand O);
  /// Ends the temporaries that were made since there were \p Count.
  void releaseTemporaries(size_t Count);
  size_t temporaryCount() const { return Temporaries.size(); }
  /// With \p IsObject, \p V is a struct with fields of any type, which an
  /// unknown value does not show.
  void store(Value Place, Value V, bool IsObject = false);
  /// A new object that holds \p V.
  Value allocate(Value V, llvm::StringRef Name = "") {
    return Values.pointer(Values.object(V, Name));
  }

  /// Makes what \p Place points to opaque, and all that it leads to.
  void invalidate(Value Place, Symbol::Kind As, Reason Why,
                  bool MayStay = false);
  /// The same where it most often stays as it is, which is then presumed.
  void doubt(Value Place, Symbol::Kind As, Reason Why) {
    invalidate(Place, As, Why, /*MayStay=*/true);
  }
  /// Makes opaque all that the pointers and closures within \p V lead to.
  void invalidateReachable(Value V, Symbol::Kind As, Reason Why);

  /// Calls \p Visit on each place that the pointers and closures within \p V
  /// lead to. A pointer to an element leads to all of its array.
  void forEachReachable(Value V, llvm::function_ref<void(Value)> Visit);

  /// The name of what \p Place points to: "plan.grid".
  std::string nameOf(Value Place) const;

  StateManager States;
  State Now;
  Aliases Shared;
  /// The places on the host that any kernel can write.
  llvm::SmallVector<Value> Managed;
  /// What is being invalidated is filled from the caller's data.
  bool IsFilledFromData = false;

private:
  using Visited = llvm::SmallDenseSet<const Datum *, 8>;

  Value read(Value Pointer);
  void write(Value Pointer, Value V);
  void visitPointee(Value Place, Visited &Seen,
                    llvm::function_ref<void(Value)> Visit);
  void visitParts(Value V, Visited &Seen,
                  llvm::function_ref<void(Value)> Visit);
  void overwrite(Value Pointer, Symbol::Kind As, Reason Why, bool MayStay);

  ValueFactory &Values;
  llvm::SmallVector<Object *> Temporaries;
};

/// Calls \p Visit on \p V and on each value that is stored within it.
void forEachPart(Value V, llvm::function_ref<void(Value)> Visit);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_DOMAIN_MEMORY_H
