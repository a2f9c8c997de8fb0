//===- Aliases.h - Objects that have more than one name ---------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_DOMAIN_ALIASES_H
#define LAUNCHLINT_LIB_ANALYSIS_DOMAIN_ALIASES_H

#include "Value.h"

namespace launchlint {

class Memory;

/// An object may be written under another name if its address has escaped, or
/// if it was reached through a pointer from outside. This invalidates what was
/// stored in such objects when that may have happened.
///
/// What was only read from one is supposed to stay as it is, or no check of a
/// caller's struct would outlive the next call. It then supports no error.
class Aliases {
public:
  Aliases(TermFactory &Terms, ValueFactory &Values, Memory &Mem)
      : Terms(Terms), Values(Values), Mem(Mem) {}

  /// Notes that \p By may keep the pointers within \p V, and all they lead to.
  void escape(Value V, Keeper By);
  /// The same for the one place \p Place.
  void escapePlace(Value Place, Keeper By);
  /// Lets the pointers escape that were in the values given up since the last
  /// call. See ValueFactory::forget.
  void escapeForgotten();
  /// Notes that a call was given \p Pointer as a pointer to const, and may have
  /// returned it.
  void lendAsConst(Value Pointer);
  /// Notes that a cast lets code write through \p Pointer, a pointer to const.
  void noteConstIsCastAway(Value Pointer);
  /// Invalidates what code that \p Runs may write through the pointers it kept.
  void clobber(Keeper Runs, Reason Why);

  /// Invalidates what the store of \p V at \p Place may have replaced.
  void noteStore(Value Place, Value V, bool IsObject);
  /// Invalidates what else a library may replace as it writes through \p
  /// Pointer.
  void noteLibraryWrite(Value Pointer, Reason Why);
  /// Notes that a pointer or a reference to \p Place, which a call returned, is
  /// kept.
  void noteBorrowed(Value Place);
  /// Notes that the container at \p To takes over the elements of that at \p
  /// From, and the pointers to them.
  void noteHandover(Value From, Value To);
  /// Notes that unknown code has changed \p O, and so any pointer into it.
  void noteInvalidation(const Object &O, Reason Why);

  /// \p V, with a trail that tells when it was stored at \p Place if that is
  /// exposed.
  Value stamp(Value Place, Value V);
  /// Whether what \p S stored may since have been replaced out of sight.
  bool mayBeStale(const Step &S) const {
    return S.Exposure && S.Exposure != Exposure;
  }
  /// \p V, read from \p O, with a trail that makes it stale if it may have
  /// changed since it was last read.
  Value noteRead(const Object &O, Value V);

  /// Who could write \p O when there had been \p Calls calls into other files.
  Escapes holdersOf(const Object &O, unsigned Calls) const;
  /// Whether anything may have been written under another name.
  bool hasChanges() const { return Changes != 0; }
  bool hasUnseenCodeRun() const { return Exposure > 1; }

  /// The evaluation is for callers in other files, who cannot see what a
  /// global of this file points to.
  bool GlobalsOutlive = false;
  /// Counts the calls into other files.
  unsigned ExternalCalls = 0;
  /// The objects that the last of them is being given, whose callee can be
  /// asked whether it keeps them.
  llvm::SmallVector<const Object *, 4> Lent;
  /// Says of each pair of the caller's pointers that they point to different
  /// objects.
  Substitution AllDistinct;
  /// The lambdas whose closures are where the analysis cannot follow them.
  llvm::SmallSetVector<const clang::LambdaExpr *, 2> LostLambdas;
  /// The functions whose addresses are there.
  llvm::SmallSetVector<const clang::FunctionDecl *, 2> LostFunctions;

private:
  /// Calls \p Visit on each watched object, and stops watching those of which
  /// nothing is then known.
  void forEachWatched(llvm::function_ref<void(Object *)> Visit);
  /// A flag that tells whether two objects from outside are one.
  const Term *areSame(const Object &A, const Object &B);
  Value withExposure(Value V, unsigned When);
  /// Replaces the parts of \p O that are known, and that \p Hit accepts. With
  /// \p If, only when that holds.
  void overwrite(Object *O,
                 llvm::function_ref<bool(llvm::ArrayRef<Key>, Value)> Hit,
                 Symbol::Kind As, Reason Why,
                 llvm::function_ref<const Term *()> If = {});
  /// Replaces the parts of \p O that escaped.
  void overwriteEscaped(Object *O, Reason Why);
  /// Notes that \p New, which replaces \p Old in \p O, is Old unless a callee
  /// kept O.
  void linkUnchanged(const Object &O, Value Old, Value New);

  TermFactory &Terms;
  ValueFactory &Values;
  Memory &Mem;

  /// The parts of each object that escaped.
  llvm::DenseMap<const Object *, llvm::SmallVector<llvm::ArrayRef<Key>, 1>>
      EscapedParts;
  /// What escaped by being forgotten. That can happen to any state as two are
  /// merged, so every state watches these.
  llvm::SmallSetVector<Object *, 4> Strays;
  llvm::DenseMap<const Object *, llvm::SmallVector<unsigned, 2>> LentTo;
  /// What was given to lendAsConst, and has not escaped for that reason yet.
  llvm::SmallVector<Value, 2> LentAsConst;
  /// How many calls there had been when each object escaped in another way.
  llvm::DenseMap<const Object *, unsigned> LostAfter;
  /// Code out of sight is being run, which is all that changes memory now.
  bool IsClobbering = false;
  /// Counts the calls of code out of sight.
  unsigned Exposure = 1;
  /// Counts those, and the stores to shared objects.
  unsigned Changes = 0;
  llvm::DenseMap<const Origin *, unsigned> ChangesAtLastRead;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_DOMAIN_ALIASES_H
