//===- LaunchFact.h - What is known of each launch --------------*- C++ -*-===//

#ifndef LAUNCHLINT_FACTS_LAUNCHFACT_H
#define LAUNCHLINT_FACTS_LAUNCHFACT_H

#include "launchlint/Facts/KernelIndexing.h"
#include "launchlint/Support/CallPath.h"
#include "launchlint/Support/Kernel.h"
#include "launchlint/Symbolic/Term.h"
#include <memory>
#include <vector>

namespace launchlint {

struct FunctionSummary;

/// A variable that a value went through on its way to a launch.
struct Waypoint {
  Location Where;
  std::string Name;
  /// What it held: one term, or the three of a dim3.
  llvm::SmallVector<const Term *, 3> Held;
  bool IsParameter = false;
  std::string Function =
      ""; ///< Whose variable it is, if that is still running.
};

/// One number of a launch's configuration.
struct Quantity {
  const Term *Value = nullptr;
  std::vector<Waypoint> Trail; ///< Nearest to the launch first.
  /// The families of opaque symbols that may depend on this value, so that a
  /// branch on one of them may be a test of it.
  llvm::SmallVector<unsigned, 2> TestedBy;
  /// It supports no error: it may come from a macro that a missing header would
  /// have set otherwise, or from memory that was since written unseen.
  bool Guessed = false;
};

using Dimensions = std::array<Quantity, 3>;

/// An expression that was given as the grid or as the block.
struct Argument {
  Span Range; ///< Invalid inside a macro's definition.
  std::string Text;
  std::string Name; ///< Of the variable, if it is no more than that.
};

/// The grid and block arguments of the launch, or of a call that forwards them.
struct ArgumentPair {
  Argument Grid, Block;
};

/// A comparison with a limit that ran before the launch.
struct LimitCheck {
  Location Where;
  const Term *Condition, *Checked, *Limit;
};

struct CallSite {
  Location Where;
  std::string Callee;
};

struct KernelFact {
  Kernel Attributes;
  DeclaredShared DeclaredSharedBytes; ///< Empty unless it is needed.
  KernelIndexing Indexing = {};
};

/// An integer division in the text.
struct Division {
  const Term *Dividend = nullptr, *Divisor = nullptr;
  Argument DividendWritten, DivisorWritten;
};

/// What a symbol of kind Device stands for.
struct DeviceQuery {
  enum Kind {
    MaxThreads,
    MaxBlockX,
    MaxBlockY,
    MaxBlockZ,
    MaxGridX,
    MaxGridY,
    MaxGridZ,
    SharedDefault,
    SharedOptIn,
    SharedPerSM,
    RegistersPerBlock,
    RegistersPerSM,
    ThreadsPerSM,
    BlocksPerSM,
    Major,
    Minor,
    SMCount,
    // No code asks for these two. They are what a request is held to, and so
    // are at their most on "any", where an answer may be any GPU's.
    GrantedOptIn,
    GrantedOversized,
    // The rest are about a kernel.
    StaticShared,
    LargestBlock,   ///< That the kernel can run.
    BestBlock,      ///< The largest of those that fill an SM best.
    ResidentBlocks, ///< On one SM, for Threads and SharedBytes.
    BlockFits,      ///< Whether an SM holds such a block at all.
    // These are the kernel's attributes when the entry point is called.
    InitialSharedLimit,
    InitialNonPortable,
    InitialCluster, ///< One axis of the cluster that it requires.
  };

  /// Who might have set a kernel's attributes before.
  enum Setter { Nobody, Unseen, Seen };

  Kind What = MaxThreads;
  const KernelFact *Of = nullptr;
  const Term *Threads = nullptr;
  const Term *SharedBytes = nullptr;
  Setter SetBy = Nobody;
  /// The most that they set InitialSharedLimit to, if that is known.
  std::optional<int64_t> SetToAtMost = std::nullopt;
};

/// One launch on one call path and loop turn, however it was spelled.
struct LaunchFact {
  enum Kind {
    Plain,
    Cooperative,
    /// No launch, but a request to allow a kernel Shared bytes.
    SharedOptIn,
  };

  Kind Form = Plain;
  Location Site;     ///< Of the `<<<` or the API's name, as it is spelled.
  Location AtLaunch; ///< The same, or the use of the macro that holds it.
  Location Where; ///< The same, or the call of a wrapper that forwards to it.
  std::string Function;           ///< That holds Where.
  const KernelFact *Of = nullptr; ///< Null when the kernel is not known.
  bool OneOfSeveralKernels = false;

  const Term *Path = nullptr; ///< When the launch is reached.
  Dimensions Grid, Block;
  Quantity Shared;
  /// From a launch attribute. A zero x means that there is none.
  Dimensions Cluster;
  const Term *SharedLimit = nullptr; ///< The dynamic bytes that Of may take.
  const Term *NonPortable = nullptr; ///< Whether Of may have large clusters.
  const Term *Resident = nullptr;    ///< Blocks an SM holds, if Cooperative.
  std::vector<Location> OptIns;      ///< The requests that went before.

  std::vector<ArgumentPair> Arguments; ///< The launch's own first.
  /// What block.x was rounded up by dividing by, if it was.
  const Term *BlockDivisor = nullptr;
  std::vector<LimitCheck> Checks;
  std::vector<CallSite> Calls; ///< Innermost first.

  bool ErrorIsRead = false;
  bool Tentative = false; ///< See LaunchResult::Tentative.
  /// Its entry point is a function in a header, on inputs of its own. It counts
  /// only where the callers in sight leave the launch undecided.
  bool IsLastResort = false;
  /// False where nothing shows that the code ever runs.
  bool Runs = true;

  /// Path without the conditions that are only supposed. Null if there are
  /// none.
  const Term *KnownPath = nullptr;
  /// The checks out of sight that are supposed to bound the sizes.
  std::vector<std::string> SupposedChecks;
  /// What else is supposed of it, in words.
  std::vector<std::string> Suppositions;
  /// What the program needs in order to get this far, though nothing tests it:
  /// divisors that are not zero, and loops that end. May be null.
  const Term *Needed = nullptr;

  // The rest serves the Linker.
  FunctionSummary *Entry = nullptr; ///< The entry point that leads to it.
  /// Says that the earlier calls into other files have returned. May be null.
  const Term *Returned = nullptr;
  unsigned EarlierCalls =
      0; ///< How many of the entry point's calls went before.
  /// The parameters that are the grid and the block, if Entry only forwards.
  std::optional<std::pair<unsigned, unsigned>> Forwarded;
  /// Where it stood, and in which function, before it moved to another file.
  std::vector<CallSite> Formerly;
  /// The other translation units that it took something from.
  std::vector<std::string> Files;
  /// The macros that were supposed for it or for those.
  std::vector<std::string> Macros;

  std::shared_ptr<const EntryPoint> Start; ///< Null for an initialiser.
  /// The functions that are running at the launch, and what they assume.
  std::vector<std::string> Functions;
  std::vector<AssumeComment> Assumed;
  /// Says that no checked launch before it was refused. May be null.
  const Term *Survived = nullptr;
  /// What cudaFuncSetAttribute requires of each axis, or 0. All may be null.
  std::array<const Term *, 3> RequiredCluster = {};

  /// What is passed for the parameters that the kernel's indexing may use.
  std::vector<std::pair<ParameterPart, Quantity>> KernelArguments;
  /// Says that no other code sees to what the grid leaves over. May be null.
  const Term *HasNoTail = nullptr;
  /// The divisions in the launch's own function that are axes of its grid.
  std::vector<Division> GridDivisions;
  Argument SharedWritten;

  auto sizes() const {
    return llvm::concat<const Quantity>(Grid, Block, Cluster,
                                        llvm::ArrayRef(Shared));
  }
};

/// A launch in the text.
struct LaunchSite {
  Location Where;
  bool Parsed = false;
  bool Inactive = false;
  /// Why it was not parsed, or why its facts do not cover every path to it.
  std::string Gap;
  /// Why it may run even if no fact reaches it, or "".
  std::string Unproved = "";
};

/// All launches of one translation unit.
struct LaunchFacts {
  TermFactory Terms;
  std::vector<LaunchSite> Sites;
  std::deque<LaunchFact> Launches;
  std::deque<KernelFact> Kernels;
  llvm::DenseMap<const Term *, DeviceQuery> Queries;
  /// Some kernel has bounds or a cluster, so an unknown one may have them too.
  bool HasKernelAttributes = false;
  /// The conditions under which loops make their first turns.
  llvm::DenseSet<const Term *> LoopTests;
  /// The sites that were seen to set up a graph node with no kernel.
  std::vector<Location> OtherNodes;
};

} // namespace launchlint

#endif // LAUNCHLINT_FACTS_LAUNCHFACT_H
