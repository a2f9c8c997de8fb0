//===- IncludeGraph.cpp - Which files lead to a launch --------------------===//

#include "IncludeGraph.h"
#include "launchlint/Frontend/HeaderFinder.h"
#include "launchlint/Frontend/Scan.h"
#include "launchlint/Support/Files.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace launchlint {

void IncludeGraph::addSearchPaths(ArrayRef<std::string> Flags) {
  for (size_t I = 0; I < Flags.size(); ++I) {
    StringRef Path = Flags[I];
    if (!Path.consume_front("-I") && !Path.consume_front("-iquote"))
      continue;
    if (Path.empty() && I + 1 < Flags.size())
      Path = Flags[++I];
    // The toolkit's headers have launches of their own, which are not checked.
    if (!SearchPaths.count(Path.str()) &&
        !sys::fs::exists(joinPath(Path, "cuda_runtime_api.h"))) {
      SearchPaths.insert(Path.str());
      FoundOnSearchPath.clear();
    }
  }
}

const std::vector<std::string> &IncludeGraph::onSearchPath(StringRef Spelling) {
  auto [It, IsNew] = FoundOnSearchPath.try_emplace(Spelling);
  if (IsNew)
    for (const std::string &Directory : SearchPaths)
      if (std::string Path = joinPath(Directory, Spelling);
          sys::fs::is_regular_file(Path))
        It->second.push_back(P.realPathOf(Path));
  return It->second;
}

std::vector<std::string> IncludeGraph::resolve(StringRef Spelling,
                                               StringRef From, StringRef Root) {
  std::vector<std::string> Files = onSearchPath(Spelling);
  auto [It, IsNew] =
      FoundNearby.try_emplace({Spelling.str(), From.str(), Root.str()});
  if (IsNew) {
    std::string Near = joinPath(From, Spelling);
    if (!sys::fs::is_regular_file(Near))
      Near = P.headersUnder(Root).find(Spelling, From);
    if (!Near.empty())
      It->second = P.realPathOf(Near);
  }
  if (!It->second.empty())
    Files.push_back(It->second);
  return Files;
}

static void markReaching(IncludeGraph::Node &Start) {
  for (std::vector Work = {&Start}; !Work.empty();) {
    IncludeGraph::Node *N = Work.back();
    Work.pop_back();
    if (!std::exchange(N->ReachesLaunch, true))
      append_range(Work, N->Includers);
  }
}

static IncludeGraph::Scan scanFile(StringRef Path, StringRef Text) {
  IncludeGraph::Scan Result;
  if (Error E = checkEncoding(Path, Text)) {
    // Visual Studio saves some headers as UTF-16. Without a launch they are no
    // concern of ours.
    Result.Problem = toString(std::move(E));
    Result.MayLaunch = Text.contains(StringRef("<\0<\0<", 5));
    return Result;
  }
  ScanResult Scanned = scanText(Path, Text);
  for (ScannedLaunch &Launch : Scanned.Launches)
    Result.Launches.push_back(std::move(Launch.Where));
  for (ScannedInclude &Include : Scanned.Includes)
    Result.Includes.push_back(std::move(Include.Spelling));
  Result.MayLaunch = !Scanned.Launches.empty() || Scanned.MayLaunchIndirectly ||
                     Scanned.MayHideLaunches;
  return Result;
}

void IncludeGraph::scan(Node &N, StringRef Root,
                        std::vector<Node *> &Unscanned) {
  FileMemo<Scan> &Scans =
      ScansByRoot.try_emplace(Root, Cache, "scans", Root).first->second;
  Expected<Scan &> Scanned =
      Scans.get(N.Path, [&](StringRef Text) { return scanFile(N.Path, Text); });
  if (!Scanned) {
    N.Problem = toString(Scanned.takeError());
    return markReaching(N);
  }
  N.Launches = Scanned->Launches;
  N.Problem = Scanned->Problem;
  if (Scanned->MayLaunch)
    markReaching(N);

  for (StringRef Spelling : Scanned->Includes) {
    for (std::string &File :
         resolve(Spelling, sys::path::parent_path(N.Path), Root)) {
      auto [It, IsNew] = Nodes.try_emplace(File);
      Node &Included = It->second;
      if (IsNew) {
        Included.Path = std::move(File);
        Unscanned.push_back(&Included);
      }
      N.Includes.push_back(&Included);
      Included.Includers.push_back(&N);
      if (Included.ReachesLaunch)
        markReaching(N);
    }
  }
}

IncludeGraph::Node &IncludeGraph::add(StringRef File) {
  auto [It, IsNew] = Nodes.try_emplace(File);
  Node &Top = It->second;
  if (!IsNew)
    return Top;
  Top.Path = File;
  std::string Root = P.rootOf(sys::path::parent_path(File));
  for (std::vector Unscanned = {&Top}; !Unscanned.empty();) {
    Node *N = Unscanned.back();
    Unscanned.pop_back();
    scan(*N, Root, Unscanned);
  }
  return Top;
}

void IncludeGraph::save() {
  for (auto &Entry : ScansByRoot)
    Entry.second.save();
}

template <typename NodeT>
static SetVector<NodeT *> closure(NodeT &Start,
                                  std::vector<NodeT *> NodeT::*Edges) {
  SetVector<NodeT *> Found;
  Found.insert(&Start);
  for (size_t I = 0; I < Found.size(); ++I)
    for (NodeT *Next : Found[I]->*Edges)
      Found.insert(Next);
  return Found;
}

SetVector<IncludeGraph::Node *> IncludeGraph::includersOf(Node &N) {
  SetVector<Node *> Found = closure(N, &Node::Includers);
  Found.remove(&N);
  return Found;
}

SetVector<IncludeGraph::Node *> IncludeGraph::unitOf(Node &N) {
  return closure(N, &Node::Includes);
}

} // namespace launchlint
