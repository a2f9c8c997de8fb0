//===- StoredValues.h - What earlier calls may have left behind -*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_STOREDVALUES_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_STOREDVALUES_H

#include "Evaluator.h"

namespace launchlint {

/// The values that the writers in sight store in a variable or a field that
/// outlives a call. When an entry point is called it holds any of them.
class StoredValues {
public:
  StoredValues(Evaluator &E, llvm::StringRef Name);

  /// What the writers find there. Each is evaluated once, on any value.
  Value previous() const { return Previous; }
  void add(Value V) { Stored.push_back(V); }
  llvm::ArrayRef<Value> values() const { return Stored; }
  /// Says that the program, and not its caller, decides which writers ran.
  void setOrderIsFixed() { Choice.Source = Symbol::Lost; }
  /// \p Initial or any value that was added, chosen afresh for each part.
  Value any(Value Initial);

private:
  Value overlay(Value Base, Value Old, Value New);

  Evaluator &E;
  Value Previous;
  Symbol Choice;
  llvm::SmallVector<Value, 2> Stored;
};

/// What the code in sight does to a field.
struct FieldWrites {
  FieldWrites(const Evaluator &E, const clang::FieldDecl *Field);

  /// What is stored in it, which is called \p Name. Null if that cannot be
  /// told.
  std::unique_ptr<StoredValues> evaluate(Evaluator &E,
                                         llvm::StringRef Name) const;

  const clang::FieldDecl *Field;
  const Writers &All;
  StoragePolicy Policy;
};

/// Makes the field at \p Place, if it is an input, no more than its class lets
/// it be.
void settleField(Evaluator &E, Value Place, const clang::FieldDecl *Field);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_STOREDVALUES_H
