//===- ControlFlow.h - Splits and merges the state --------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_ENGINE_CONTROLFLOW_H
#define LAUNCHLINT_LIB_ANALYSIS_ENGINE_CONTROLFLOW_H

#include "Domain/Domain.h"
#include "llvm/ADT/MapVector.h"

namespace launchlint {

/// Runs that have left the normal flow and wait for their target.
struct Jump {
  enum Kind { Return, Break, Continue, Goto, Throw };

  Kind What;
  const void *Target; ///< A frame, a statement, or null for Throw.
  State From;
  Value Result;
  clang::QualType Thrown;
  unsigned Objects; ///< How many there were when it left.
};

/// Splits the state at a branch or a jump, and merges it where the runs meet.
class ControlFlow {
public:
  explicit ControlFlow(Domain &D)
      : NoTrapOrHang(D.Terms.constant(1)), OuterPath(NoTrapOrHang),
        Terms(D.Terms), Values(D.Values), Mem(D.Mem), Tests(D.Tests) {}

  /// Goes on with only the runs in which \p Test holds. The others end.
  void require(const Term *Test);
  /// The same for a test that the name \p Check only suggests.
  void suppose(const Term *Test, llvm::StringRef Check);
  /// Notes that no run gets past this point unless \p Test holds, though
  /// nothing tests it: a divisor is not zero, a loop ends.
  void trapUnless(const Term *Test);
  /// Notes that the runs on some path were left out by a guess, and why.
  void notePruned(Reason Why);
  /// Notes that code out of sight may throw here.
  void mayThrow(bool IsLibrary = false);
  /// \p Path without the conditions that are only supposed.
  const Term *knownPart(const Term *Path);
  /// Whether the launches that are met now are to be left unrecorded.
  bool isQuiet() const { return DryRuns || IsDetached; }

  /// Runs \p Then where \p Test holds and \p Else elsewhere, and merges them.
  Operand branch(Value Test, llvm::function_ref<Operand()> Then,
                 llvm::function_ref<Operand()> Else);
  /// Runs \p Then only where \p Test holds.
  void when(Value Test, llvm::function_ref<void()> Then);
  /// Forgets the jumps from \p First on, and so the runs that took them.
  void dropJumps(size_t First) {
    Jumps.erase(Jumps.begin() + First, Jumps.end());
  }
  void jump(Jump::Kind What, const void *Target, Value Result = {});
  /// Merges in the jumps to \p Target. Returns their result, or \p Result for
  /// the runs that were here already.
  Value land(Jump::Kind What, const void *Target, Value Result = {});
  /// Goes on only if an opaque test of \p Tested passes, and returns that test.
  Value requireOpaque(llvm::ArrayRef<Value> Tested, const llvm::Twine &Name,
                      bool Deep, Reason Why = Reason::MayBeCheck);

  std::vector<Jump> Jumps;
  /// The conditions of the branches around the current statement.
  llvm::SmallVector<Value> EnclosingTests;
  /// Counts the places where runs ended. While it stands still, merged paths
  /// add up to the path that they split from.
  unsigned Endings = 0;
  /// Counts what the result of a call may depend on, or a call may do, beyond
  /// its
  /// arguments. While it stands still, a helper is pure.
  unsigned Effects = 0;
  /// Code of the user's that is out of sight has run.
  bool UnseenCodeRan = false;
  unsigned TryDepth = 0;
  /// Counts the calls of unseen code that may throw.
  unsigned Throwers = 0;
  unsigned UnseenThrowers = 0; ///< Those of them that are not the library's.
  /// While this is not 0, code is run only to find what it changes.
  unsigned DryRuns = 0;
  /// See DetachedFrame.
  bool IsDetached = false;
  /// The states in which a run ended within a `try`, perhaps by throwing.
  std::vector<State> EndedInTry;
  /// The conditions that are supposed, each with its check if it comes from
  /// one.
  llvm::MapVector<const Term *, llvm::StringRef> Supposed;
  /// All that was passed to trapUnless, each on its path.
  const Term *NoTrapOrHang;
  /// The caller's path, while a helper is run on an empty one.
  const Term *OuterPath;
  /// Why a launch that was not met may run all the same, if it may.
  Reason Pruned;

private:
  TermFactory &Terms;
  ValueFactory &Values;
  Memory &Mem;
  OpaqueTests &Tests;
  Substitution KnownParts;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_ENGINE_CONTROLFLOW_H
