//===- LaunchRequest.h - A launch before it becomes a fact ------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_RECORDING_LAUNCHREQUEST_H
#define LAUNCHLINT_LIB_ANALYSIS_RECORDING_LAUNCHREQUEST_H

#include "Domain/Value.h"

namespace launchlint {

using Axes = std::array<Value, 3>;

/// A launch as any of its spellings gives it.
struct LaunchRequest {
  clang::SourceLocation Site;
  Value Kernel;
  Axes Grid, Block, Cluster; ///< Cluster may be left empty.
  Value Shared;
  const Term *When = nullptr; ///< The call is a launch. Null for always.
  const Term *CooperativeWhen = nullptr; ///< By an attribute. May be null.
  /// What attributes set as `sharedMemoryMode` and `portableClusterSizeMode`.
  /// Null or 0 leaves it to the kernel's.
  const Term *SharedMode = nullptr, *ClusterMode = nullptr;
  /// The function out of sight that is supposed to make it, if any.
  llvm::StringRef Launcher;
  bool MayBeOtherNode = false;
  bool Cooperative = false;
  bool ErrorIsRead = false;
  bool IsOnDefaultStream = false; ///< As it is written.
  /// Null unless each is one argument.
  const clang::Expr *GridWritten = nullptr, *BlockWritten = nullptr;
  const clang::Expr *SharedWritten = nullptr;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_RECORDING_LAUNCHREQUEST_H
