//===- LaunchFact.h - What is known of each launch --------------*- C++ -*-===//

#ifndef LAUNCHLINT_FACTS_LAUNCHFACT_H
#define LAUNCHLINT_FACTS_LAUNCHFACT_H

#include "launchlint/Facts/KernelFact.h"
#include "launchlint/Facts/Quantity.h"
#include "launchlint/Facts/Reachability.h"
#include "launchlint/Support/CallPath.h"
#include <memory>
#include <vector>

namespace launchlint {

struct FunctionSummary;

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

/// An integer division in the text.
struct Division {
  const Term *Dividend = nullptr, *Divisor = nullptr;
  Argument DividendWritten, DivisorWritten;
};

/// Where a launch is in the text.
struct Placement {
  Location Site;   ///< Of the `<<<` or the API's name, as it is spelled.
  Location Launch; ///< The same, or the use of the macro that holds it.
  /// Where findings go: Launch, or the call of a wrapper that forwards to it.
  Location Where;
  std::string Function; ///< The one that holds Where.
  std::vector<CallSite>
      Calls; ///< Those that lead to Function, innermost first.
  /// Where it stood, and in which function, before it moved to another file.
  std::vector<CallSite> Formerly;
};

/// The entry point from which a launch is reached.
struct LaunchOrigin {
  FunctionSummary *Entry = nullptr;
  std::shared_ptr<const EntryPoint> Start; ///< Null for an initialiser.
  /// The functions that are running at the launch.
  std::vector<std::string> Functions;
  /// How many of the entry point's calls into other files went before.
  unsigned EarlierCalls = 0;
  /// The parameters that are the grid and the block, if Entry only forwards.
  std::optional<std::pair<unsigned, unsigned>> Forwarded;
  /// The other translation units that the launch took something from.
  std::vector<std::string> Files;
  /// The numbers that the calls from other files on the way pass, each as the
  /// callee's parameter.
  std::vector<Waypoint> Passed;
  bool Tentative = false; ///< See LaunchResult::Tentative.
  /// The entry point is a function in a header, on inputs of its own. It counts
  /// only where the callers in sight leave the launch undecided.
  bool IsLastResort = false;
};

/// What the program has set of a kernel's attributes when it launches it.
struct KernelState {
  const Term *SharedLimit = nullptr; ///< The dynamic bytes that it may take.
  const Term *NonPortable = nullptr; ///< Whether it may have large clusters.
  std::vector<Location> OptIns;      ///< The requests that went before.
  /// What cudaFuncSetAttribute requires of each axis, or 0. All may be null.
  std::array<const Term *, 3> RequiredCluster = {};
};

/// How the sizes of a launch are written, for messages and fixes.
struct LaunchSpelling {
  std::vector<ArgumentPair> Arguments; ///< The launch's own first.
  Argument Shared;
  /// What block.x was rounded up by dividing by, if it was.
  const Term *BlockDivisor = nullptr;
  /// The divisions in the launch's own function that are axes of its grid.
  std::vector<Division> GridDivisions;
  std::vector<LimitCheck> Checks;
};

/// What a launch asks its kernel to cover.
struct KernelWork {
  /// What is passed for the parameters that the kernel's indexing may use.
  std::vector<std::pair<ParameterPart, Quantity>> Arguments;
  /// Says that no other code sees to what the grid leaves over. May be null.
  const Term *RemainderIsUnhandled = nullptr;
  /// The entry point launches the kernel on other grids too.
  bool HasOtherGrids = false;
};

/// A stream that the code around a launch works on, and the launch does not.
struct IgnoredStream {
  enum Kind {
    Given,     ///< A parameter, a field, or what a call returned.
    Current,   ///< A function in sight returns it.
    OfTensors, ///< The framework's whose tensors the function is given.
  };

  Kind What = Given;
  Location Where;
  std::string Name;
  /// Code for it at the launch. Empty if it is a caller's.
  std::string Spelling;
};

/// What is taken to hold of a launch, and is not known.
struct Suppositions {
  /// The checks out of sight that are supposed to bound the sizes.
  std::vector<std::string> Checks;
  /// The macros that were supposed for its file, or for one that it links to.
  std::vector<std::string> Macros;
  /// What the running functions assume in comments.
  std::vector<AssumeComment> Comments;
  /// An opt-in that a flag skips is supposed to have been made by an earlier
  /// call.
  bool EarlierOptIn = false;
  /// The function out of sight that is supposed to make the launch, if any.
  std::string Launcher;
  /// The sizes have ordinary values for what is opaque, and opaque tests may
  /// pass.
  bool OpaqueValues = false;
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
  const KernelFact *Of = nullptr; ///< Null when the kernel is not known.
  bool OneOfSeveralKernels = false;
  Dimensions Grid, Block;
  Quantity Shared;
  /// From a launch attribute. A zero x means that there is none.
  Dimensions Cluster;
  const Term *Resident = nullptr; ///< Blocks an SM holds, if Cooperative.

  Reachability Reach;
  /// Says that no checked launch before it was refused. May be null.
  const Term *EarlierLaunchesSucceeded = nullptr;
  bool ErrorIsRead = false;
  /// Set only if the launch goes to the default stream.
  std::optional<IgnoredStream> OtherStream;

  Placement At;
  LaunchOrigin From;
  KernelState Settings;
  LaunchSpelling Written;
  KernelWork Work;
  Suppositions Supposed;

  auto sizes() const {
    return llvm::concat<const Quantity>(Grid, Block, Cluster,
                                        llvm::ArrayRef(Shared));
  }
  auto sizes() {
    return llvm::concat<Quantity>(Grid, Block, Cluster,
                                  llvm::MutableArrayRef(Shared));
  }
  /// The families that may depend on any size. See Quantity::TestedBy.
  llvm::DenseSet<unsigned> testers() const {
    llvm::DenseSet<unsigned> All;
    for (const Quantity &Q : sizes())
      All.insert(Q.TestedBy.begin(), Q.TestedBy.end());
    return All;
  }
};

} // namespace launchlint

#endif // LAUNCHLINT_FACTS_LAUNCHFACT_H
