//===- Discovery.cpp - From paths to translation units --------------------===//

#include "launchlint/Driver/Discovery.h"
#include "IncludeGraph.h"
#include "IncludeIndex.h"
#include "Walk.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using sys::path::parent_path;
namespace fs = llvm::sys::fs;

namespace launchlint {

using Node = IncludeGraph::Node;

struct Discovery::Impl {
  Impl(Project &P, StringRef CacheDirectory)
      : P(P), Cache(CacheDirectory.empty()
                        ? nullptr
                        : std::make_unique<DiskCache>(CacheDirectory)),
        Graph(P, Cache.get()) {}

  Error collect(StringRef Path);
  Error want(StringRef File);
  void addSearchPaths(StringRef File);
  void scanAround(StringRef Header);
  Error addIncluders(Node &Header);
  bool standsAlone(Node &N);
  Error sortOut();

  Project &P;
  std::unique_ptr<DiskCache> Cache;
  IncludeGraph Graph;
  IncludeIndex Index;
  std::set<std::string> Wanted;
  StringSet<> Named;
  bool IsPartial = false; ///< Some path is less than a whole repository.
  StringSet<> HaveSearchPaths;

  std::vector<std::string> Units;
  std::vector<Node *> Headers;
  StringSet<> Read, HaveLaunches;

  std::vector<Failure> Failures;
  std::vector<std::string> Excluded;
};

static bool isSource(StringRef File) {
  return is_contained({FileKind::CudaSource, FileKind::Source}, kindOf(File));
}

static bool mentionsMain(StringRef File) {
  static const Regex Main("[[:space:]]main[[:space:]]*\\(");
  return Main.match(Sources().text(File));
}

Error Discovery::Impl::want(StringRef File) {
  Expected<bool> IsExcluded = P.isExcluded(File, /*IsDirectory=*/false);
  if (IsExcluded && !*IsExcluded)
    Wanted.insert(File.str());
  return IsExcluded.takeError();
}

Error Discovery::Impl::collect(StringRef Given) {
  std::string Path = realPath(Given);
  fs::file_status Status;
  std::error_code EC = fs::status(Given, Status);
  if (EC || fs::is_other(Status)) {
    Failures.push_back({Path, "cannot read '" + Path + "': " +
                                  (EC ? EC.message() : "not a regular file")});
    return Error::success();
  }

  Expected<bool> IsExcluded = P.isExcluded(Path, fs::is_directory(Status));
  if (!IsExcluded)
    return IsExcluded.takeError();
  if (*IsExcluded) {
    Excluded.push_back(Path);
    return Error::success();
  }
  IsPartial |= !fs::is_directory(Status) || P.rootOf(Path) != Path;
  if (!fs::is_directory(Status)) {
    Named.insert(Path);
    return want(Path);
  }

  if (Error E = P.settingsIn(Path).takeError())
    return E;
  const Listing &Found = P.sourcesUnder(Path);
  for (const std::string &File : Found.Files)
    if (Error E = want(File))
      return E;
  for (const Failure &F : Found.Unreadable)
    if (!expectedToOptional(P.isExcluded(F.File, true)).value_or(false))
      Failures.push_back(F);
  return Error::success();
}

void Discovery::Impl::addSearchPaths(StringRef File) {
  if (!HaveSearchPaths.insert(File).second)
    return;
  // A file that cannot be read is reported when its job is run.
  if (std::optional<Job> J = expectedToOptional(P.jobFor(File)))
    Graph.addSearchPaths(J->Parse.Flags);
}

/// Adds to the graph every file that may include \p Header.
void Discovery::Impl::scanAround(StringRef Header) {
  // The walk of the root misses the header's directory if Git ignores that.
  Index.addDirectory(P, P.rootOf(parent_path(Header)));
  Index.addDirectory(P, parent_path(Header));
  std::vector<std::string> Files = Index.candidatesFor(Header);
  for (const std::string &File : Files)
    addSearchPaths(File);
  for (const std::string &File : Files)
    Graph.add(File);
}

Error Discovery::Impl::addIncluders(Node &Header) {
  // A named header may only hold a constant that a launch elsewhere uses.
  if (!Named.contains(Header.Path)) {
    auto IsWantedSource = [&](Node *N) {
      return isSource(N->Path) && Wanted.count(N->Path);
    };
    if (!Header.ReachesLaunch ||
        any_of(IncludeGraph::includersOf(Header), IsWantedSource))
      return Error::success();
  }
  scanAround(Header.Path);
  for (Node *Includer : IncludeGraph::includersOf(Header))
    if (Error E = want(Includer->Path))
      return E;
  return Error::success();
}

/// A source that another one includes is mostly a header by another name.
bool Discovery::Impl::standsAlone(Node &N) {
  if (!isSource(N.Path))
    return kindOf(N.Path) == FileKind::Other && P.isCompiled(N.Path);
  auto IsWanted = [&](Node *Includer) { return Wanted.count(Includer->Path); };
  return Named.contains(N.Path) || none_of(N.Includers, IsWanted) ||
         P.isCompiled(N.Path) || mentionsMain(N.Path);
}

Error Discovery::Impl::sortOut() {
  // A named CUDA source is parsed whatever a scan says, so this spares the
  // scan.
  if (all_of(Wanted, [&](StringRef File) {
        return Named.contains(File) && kindOf(File) == FileKind::CudaSource;
      })) {
    append_range(Units, Wanted);
    return Error::success();
  }

  for (const std::string &File : Wanted)
    if (isSource(File) || Named.contains(File))
      addSearchPaths(File);
  auto Nodes =
      map_to_vector(Wanted, [&](StringRef File) { return &Graph.add(File); });
  for (Node *N : Nodes)
    if (!isSource(N->Path))
      if (Error E = addIncluders(*N))
        return E;

  for (const std::string &File : Wanted) {
    Node &N = Graph.add(File);
    bool IsNamed = Named.contains(File);
    bool IsCuda = sys::path::extension(File).starts_with_insensitive(".cu");
    if (!N.Problem.empty()) {
      if (N.ReachesLaunch || IsNamed || IsCuda)
        Failures.push_back({File, N.Problem});
    } else if (N.ReachesLaunch ||
               (IsNamed && kindOf(File) == FileKind::CudaSource)) {
      if (standsAlone(N))
        Units.push_back(File);
      else
        Headers.push_back(&N);
    }
  }
  Graph.save();
  return Error::success();
}

Discovery::Discovery(Project &P, StringRef CacheDirectory)
    : Self(std::make_unique<Impl>(P, CacheDirectory)) {}
Discovery::~Discovery() = default;

Error Discovery::plan(ArrayRef<std::string> Paths) {
  for (const std::string &Path : Paths)
    if (Error E = Self->collect(Path))
      return E;
  if (Paths.empty()) {
    auto Compiled = Self->P.compiledFiles();
    if (!Compiled)
      return Compiled.takeError();
    erase_if(*Compiled, [](StringRef File) {
      return !isSource(File) &&
             (kindOf(File) != FileKind::Other || !fs::exists(File));
    });
    if (Compiled->empty())
      return createStringError(
          "the compile database lists no C, C++ or CUDA source");
    for (const std::string &File : *Compiled)
      if (Error E = Self->want(File))
        return E;
  }
  return Self->sortOut();
}

std::vector<std::string> Discovery::nextRound() {
  if (!Self->Units.empty())
    return std::exchange(Self->Units, {});

  // A header that was read as a system header has its launches left out.
  std::vector<Node *> &Headers = Self->Headers;
  erase_if(Headers, [&](Node *N) {
    return (N->Launches.empty() ? Self->Read : Self->HaveLaunches)
        .contains(N->Path);
  });

  // The outermost go first, since they may cover the others.
  DenseSet<Node *> Pending(Headers.begin(), Headers.end());
  auto Outermost = partition(Headers, [&](Node *N) {
    return any_of(IncludeGraph::includersOf(*N),
                  [&](Node *Includer) { return Pending.contains(Includer); });
  });
  if (Outermost == Headers.end())
    Outermost = Headers.begin(); // They include each other.

  std::vector<std::string> Round;
  for (Node *N : make_range(Outermost, Headers.end()))
    Round.push_back(N->Path);
  Headers.erase(Outermost, Headers.end());
  sort(Round);
  return Round;
}

void Discovery::record(const JobResult &Result) {
  if (Self->Headers.empty())
    return;
  for (const std::string &File : Result.Summary.Read)
    if (Self->Read.insert(File).second)
      Self->Read.insert(Self->P.realPathOf(File));
  for (const LaunchResult &Launch : Result.Unit.Launches)
    Self->HaveLaunches.insert(Launch.Where.File);
}

std::vector<Location> Discovery::giveUpOn(StringRef File) {
  SetVector<Node *> Lost = IncludeGraph::unitOf(Self->Graph.add(File));
  erase_if(Self->Headers, [&](Node *N) { return Lost.contains(N); });
  std::vector<Location> Launches;
  for (Node *N : Lost)
    append_range(Launches, N->Launches);
  return Launches;
}

std::vector<std::string> Discovery::partialSources() const {
  std::vector<std::string> Sources;
  if (Self->IsPartial)
    copy_if(Self->Wanted, std::back_inserter(Sources), isSource);
  return Sources;
}

ArrayRef<Failure> Discovery::failures() const { return Self->Failures; }

ArrayRef<std::string> Discovery::excluded() const { return Self->Excluded; }

} // namespace launchlint
