//===- Globals.h - Variables with static storage ----------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_GLOBALS_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_GLOBALS_H

#include "Recording/KernelSettings.h"
#include "StoredValues.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace launchlint {

struct GlobalVariablesNeeds {
  KernelSettings &Settings;
};

/// Makes the object of each global and static local when it is first used. It
/// then holds its initial value, or any that its writers store.
class GlobalVariables : Component<Evaluator, GlobalVariablesNeeds> {
public:
  using Component::Component;

  /// What may have run without being evaluated.
  enum class Code { OutOfSight, InSight };

  Value placeOf(const clang::VarDecl *V);
  /// A place that holds \p V, for a variable that is not declared in sight.
  Value addUndeclared(Value V);
  /// The places of those in use that are called \p Name.
  llvm::SmallVector<Value> named(const clang::IdentifierInfo *Name) const;
  /// Invalidates the variables that \p Ran can write.
  void invalidate(Code Ran, Reason Why);

  /// Has the effects of reaching the declaration of the static local \p V.
  void declare(const clang::VarDecl *V);
  /// Runs the initialiser of the global \p V as an entry point.
  void runInitializer(const clang::VarDecl *V);

  /// Sets the kernels' attributes as the initialisers of globals do.
  void applyStartupSettings();
  /// What this file gives \p V at first, which is empty if another defines it.
  Value definedValue(const clang::VarDecl *V);
  /// What the writers in sight store in \p V. Null if that cannot be told.
  std::unique_ptr<StoredValues> storedValues(const clang::VarDecl *V);

private:
  struct Variable {
    Value Place;
    Value Initial;
    /// Set if all its writers are in sight.
    std::unique_ptr<StoredValues> Stored;
    /// What it was last reset to, if nothing has looked at it since.
    const Datum *Unread = nullptr;
  };

  bool isWrittenOutOfSight(const clang::VarDecl *V) const;
  bool canBeWrittenBy(const clang::VarDecl *V, Code Ran) const;
  bool isWrittenAtStartup(const clang::VarDecl *V) const;
  bool isStillInitial(const clang::VarDecl *V) const;
  Value initialValue(const clang::VarDecl *V);
  void linkToWriters(const clang::VarDecl *V, Value Unknown);
  void initializeCopy(const clang::VarDecl *V);
  void resetForAnyTime();

  llvm::MapVector<const clang::VarDecl *, Value> Constants;
  llvm::MapVector<const clang::VarDecl *, std::unique_ptr<Variable>> Mutable;
  /// What any code may write: undeclared variables, and what initialisers
  /// allocated.
  llvm::SmallVector<Value> Unowned;
  llvm::SmallPtrSet<const clang::VarDecl *, 2> Initializing;
  bool RanOutOfSight = false, RanInSight = false;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_GLOBALS_H
