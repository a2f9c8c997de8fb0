//===- Discovery.cpp - From paths to translation units --------------------===//

#include "launchlint/Driver/Discovery.h"
#include "launchlint/Index/Index.h"
#include "launchlint/Support/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using sys::path::parent_path;
namespace fs = llvm::sys::fs;

namespace launchlint {

struct Discovery::Impl {
  Impl(Project &P, Index &Lexed) : P(P), Lexed(Lexed) {}

  const IndexedFile &fileAt(StringRef Path) {
    return Lexed.around(Path).Includes.file(Path);
  }
  FileSet reachOf(StringRef Path) {
    return Lexed.around(Path).Includes.reachOf(fileAt(Path));
  }
  Error collect(StringRef Path);
  Error want(StringRef File);
  void addSearchPaths(StringRef File);
  Error wantIncludersOf(StringRef Header);
  bool mayLaunch(const FileSet &Reach);
  void noteIncludes(StringRef File);
  bool standsAlone(const IndexedFile &F);
  Error sortOut();
  void deferIdleUnits();

  Project &P;
  Index &Lexed;
  std::set<std::string> Wanted;
  StringSet<> Named;
  bool IsPartial = false; ///< Some path is less than a whole repository.
  StringSet<> HaveSearchPaths, HaveIncludersLexed;
  StringSet<> Definitions; ///< The `-D` flags of those with search paths.
  /// Whether each wanted file has a launch or includes one.
  StringMap<bool> ReachesLaunch;
  /// The wanted files that reach a launch and include each file, at any depth.
  StringMap<std::vector<StringRef>> Includers;

  std::vector<std::string> Units, Idle, Headers;
  /// The launches with a result that any tentative one gives way to.
  std::set<Location> Settled;
  StringSet<> Read, HaveLaunches;

  std::vector<Failure> Failures;
  std::vector<std::string> Excluded;
};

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
  const Listing &Found = P.disk().sourcesUnder(Path);
  for (const std::string &File : Found.Files)
    if (Error E = want(File))
      return E;
  for (const auto &[Directory, Message] : Found.Unreadable)
    if (!expectedToOptional(P.isExcluded(Directory, true)).value_or(false))
      Failures.push_back({Directory, Message});
  return Error::success();
}

void Discovery::Impl::addSearchPaths(StringRef File) {
  if (!HaveSearchPaths.insert(File).second)
    return;
  // A file that cannot be read is reported when its job is run.
  std::optional<Job> J = expectedToOptional(P.jobFor(File));
  if (!J)
    return;
  Lexed.around(File).Includes.addSearchPaths(J->Parse.Flags);
  for (StringRef Flag : J->Parse.Flags)
    if (Flag.starts_with("-D"))
      Definitions.insert(Flag);
}

/// A launch in a header's macro counts only where that is used. If nothing uses
/// it, the header is checked alone.
bool Discovery::Impl::mayLaunch(const FileSet &Reach) {
  const IndexedFile &Top = *Reach.front();
  auto IsUsed = [&](StringRef Macro) {
    return any_of(Definitions.keys(),
                  [&](StringRef Flag) { return Flag.contains(Macro); }) ||
           Lexed.around(Top.Path).names().mayExpand(Reach, Macro);
  };
  return !Top.Text.Launches.empty() || any_of(Reach, [](const IndexedFile *F) {
    return F->Text.MayLaunch;
  }) || any_of(Reach, [&](const IndexedFile *F) {
    return any_of(F->Text.LaunchMacros, IsUsed);
  });
}

void Discovery::Impl::noteIncludes(StringRef File) {
  auto [It, IsNew] = ReachesLaunch.try_emplace(File);
  if (!IsNew)
    return;
  FileSet Reach = reachOf(File);
  It->second = mayLaunch(Reach);
  if (It->second)
    for (const IndexedFile *Included : drop_begin(Reach))
      Includers[Included->Path].push_back(It->getKey());
}

Error Discovery::Impl::wantIncludersOf(StringRef Header) {
  Repository &R = Lexed.around(Header);
  // The walk of the root misses the header's directory if Git ignores that.
  for (StringRef Directory : {StringRef(R.Root), parent_path(Header)})
    if (HaveIncludersLexed.insert(Directory).second)
      R.Includes.filesUnder(Directory);
  FileSet Candidates = R.Includes.possibleIncludersOf(&fileAt(Header));
  for (const IndexedFile *F : Candidates)
    addSearchPaths(F->Path);
  for (const IndexedFile *F : Candidates) {
    if (none_of(reachOf(F->Path), [&](const IndexedFile *Included) {
          return Included->Path == Header;
        }))
      continue;
    if (Error E = want(F->Path))
      return E;
    if (Wanted.count(F->Path))
      noteIncludes(F->Path);
  }
  return Error::success();
}

/// A source that another one includes is mostly a header by another name.
bool Discovery::Impl::standsAlone(const IndexedFile &F) {
  if (!F.IsSource)
    return kindOf(F.Path) == FileKind::Other && P.isCompiled(F.Path);
  return Named.contains(F.Path) || Includers[F.Path].empty() ||
         P.isCompiled(F.Path) || F.hasMain();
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
  for (const std::string &File : Wanted)
    noteIncludes(File);
  // A named header may only hold a constant that a launch elsewhere uses.
  for (const std::string &File : std::set(Wanted))
    if (!isSource(File) &&
        (Named.contains(File) ||
         (ReachesLaunch[File] && none_of(Includers[File], isSource))))
      if (Error E = wantIncludersOf(File))
        return E;

  for (const std::string &File : Wanted) {
    const IndexedFile &F = fileAt(File);
    bool IsNamed = Named.contains(File);
    bool IsCuda = sys::path::extension(File).starts_with_insensitive(".cu");
    if (!F.Text.Problem.empty()) {
      if (ReachesLaunch[File] || IsNamed || IsCuda)
        Failures.push_back({File, F.Text.Problem});
    } else if (ReachesLaunch[File] ||
               (IsNamed && kindOf(File) == FileKind::CudaSource)) {
      (standsAlone(F) ? Units : Headers).push_back(File);
    }
  }
  return Error::success();
}

/// A header with a launch in a template may be included by most of a project.
/// A unit that never uses the template has only tentative results for it.
void Discovery::Impl::deferIdleUnits() {
  std::vector<NameHash> InFlags;
  for (StringRef Flag : Definitions.keys())
    forEachWord(Flag.split('=').second,
                [&](StringRef Word) { InFlags.push_back(hashName(Word)); });
  erase_if(Units, [&](const std::string &File) {
    const bool IsIdle =
        !Named.contains(File) && !fileAt(File).Text.MayLaunch &&
        !P.isCheckedAlone(File) &&
        Lexed.around(File).names().leavesLaunchesUnused(reachOf(File), InFlags);
    if (IsIdle)
      Idle.push_back(File);
    return IsIdle;
  });
}

Discovery::Discovery(Project &P, Index &Lexed)
    : Self(std::make_unique<Impl>(P, Lexed)) {}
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

void Discovery::deferIdleUnits() { Self->deferIdleUnits(); }

std::vector<std::string> Discovery::nextRound() {
  if (!Self->Units.empty())
    return std::exchange(Self->Units, {});

  erase_if(Self->Idle, [&](StringRef File) {
    return all_of(Self->reachOf(File), [&](const IndexedFile *F) {
      return all_of(F->Text.Launches, [&](const Location &Where) {
        return Self->Settled.count(Where);
      });
    });
  });
  if (!Self->Idle.empty())
    return std::exchange(Self->Idle, {});

  // A header that was read as a system header has its launches left out.
  std::vector<std::string> &Headers = Self->Headers;
  erase_if(Headers, [&](StringRef File) {
    return (Self->fileAt(File).Text.Launches.empty() ? Self->Read
                                                     : Self->HaveLaunches)
        .contains(File);
  });

  // The outermost go first, since they may cover the others.
  StringSet<> Pending;
  Pending.insert(Headers.begin(), Headers.end());
  std::vector<std::string> Round, Inner;
  for (std::string &File : Headers) {
    bool IsInner = any_of(Self->Includers[File], [&](StringRef Includer) {
      return Pending.contains(Includer);
    });
    (IsInner ? Inner : Round).push_back(std::move(File));
  }
  if (Round.empty())
    Round.swap(Inner); // They include each other.
  Headers = std::move(Inner);
  return Round;
}

void Discovery::record(const JobResult &Result) {
  for (const LaunchResult &Launch : Result.Unit.Launches)
    if (!Launch.Tentative && Launch.State > Status::Unreachable)
      Self->Settled.insert(Launch.Where);
  if (Self->Headers.empty())
    return;
  for (const std::string &File : Result.Parse.Read)
    if (Self->Read.insert(File).second)
      Self->Read.insert(Self->P.disk().realPathOf(File));
  for (const LaunchResult &Launch : Result.Unit.Launches)
    Self->HaveLaunches.insert(Launch.Where.File);
}

std::vector<Location> Discovery::giveUpOn(StringRef File) {
  std::vector<Location> Launches;
  for (const IndexedFile *Lost : Self->reachOf(File)) {
    erase(Self->Headers, Lost->Path);
    append_range(Launches, Lost->Text.Launches);
  }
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
