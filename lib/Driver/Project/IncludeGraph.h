//===- IncludeGraph.h - Which files lead to a launch ------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_DRIVER_PROJECT_INCLUDEGRAPH_H
#define LAUNCHLINT_LIB_DRIVER_PROJECT_INCLUDEGRAPH_H

#include "Cache/FileMemo.h"
#include "launchlint/Driver/Project.h"
#include "launchlint/Support/Location.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringMap.h"
#include <array>
#include <map>
#include <set>

namespace launchlint {

/// The includes as the lexer sees them. It takes every branch of an `#if` and
/// the include paths of every file, so it has each edge that a parse has, and
/// maybe more.
class IncludeGraph {
public:
  struct Node {
    std::string Path;
    std::vector<Location> Launches;
    std::vector<Node *> Includes, Includers;
    bool ReachesLaunch = false;
    /// Why it cannot be read, or its launches cannot be told.
    std::string Problem;
  };

  /// What is taken from the text of a file.
  struct Scan {
    std::vector<Location> Launches;
    std::vector<std::string> Includes; ///< As they are spelled.
    bool MayLaunch = false;
    std::string Problem;
  };

  /// \p Cache may be null.
  IncludeGraph(Project &P, const DiskCache *Cache) : P(P), Cache(Cache) {}

  /// Takes the include paths from \p Flags. They hold for later adds.
  void addSearchPaths(llvm::ArrayRef<std::string> Flags);

  /// Scans \p File and all that it includes.
  Node &add(llvm::StringRef File);

  /// Spares the next run the scans made so far.
  void save();

  /// The nodes that include \p N, directly or not.
  static llvm::SetVector<Node *> includersOf(Node &N);
  /// \p N and the nodes that it includes, directly or not.
  static llvm::SetVector<Node *> unitOf(Node &N);

private:
  void scan(Node &N, llvm::StringRef Root, std::vector<Node *> &Unscanned);
  const std::vector<std::string> &onSearchPath(llvm::StringRef Spelling);
  std::vector<std::string> resolve(llvm::StringRef Spelling,
                                   llvm::StringRef From, llvm::StringRef Root);

  Project &P;
  const DiskCache *Cache;
  llvm::StringMap<FileMemo<Scan>> ScansByRoot;
  std::set<std::string> SearchPaths;
  llvm::StringMap<std::vector<std::string>> FoundOnSearchPath;
  /// By the arguments of `resolve`.
  std::map<std::array<std::string, 3>, std::string> FoundNearby;
  llvm::StringMap<Node> Nodes;
};

LAUNCHLINT_FIELDS(IncludeGraph::Scan, Launches, Includes, MayLaunch, Problem)

} // namespace launchlint

#endif // LAUNCHLINT_LIB_DRIVER_PROJECT_INCLUDEGRAPH_H
