//===- Project.cpp - From a file to its job -------------------------------===//

#include "launchlint/Driver/Project.h"
#include "Database.h"
#include "SettingsTree.h"
#include "SourceLinks.h"
#include "Targets.h"
#include "Traces.h"
#include "launchlint/Frontend/CompileCommand.h"
#include "launchlint/Policy/Budgets.h"
#include "launchlint/Policy/Conventions.h"
#include "launchlint/Support/Files.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;
using sys::path::parent_path;

namespace launchlint {
namespace {

struct ResourceLog {
  std::unique_ptr<MemoryBuffer> Text;
  std::shared_ptr<const ResourceUsage> Figures;
};

} // namespace

struct Project::Impl {
  explicit Impl(Settings Given) : Tree(std::move(Given)) {}

  Expected<const Database *> databaseAt(StringRef Path);
  Expected<const Database *> databaseNamedBy(const Settings &Layer);
  Expected<const Database *> databaseFor(StringRef File);
  Error loadResources(StringRef Path, Job &J);
  Error overlay(const Settings &Layer, Job &J);

  SettingsTree Tree;
  const Settings &Overrides = Tree.Overrides;
  std::vector<std::string> GivenDirectories;
  StringMap<std::string> Roots;
  StringSet<> GuessedRoots; ///< Nothing marks them as the top of a project.
  StringMap<std::string> Objects;
  StringMap<std::string> UsualDatabases;
  StringMap<Database> Databases;
  StringMap<ResourceLog> Logs;
  std::vector<std::string> GivenFiles;
  std::shared_ptr<const Trace> Recorded;
  FileTree Disk;
  SourceLinks Links;
};

Expected<const Database *> Project::Impl::databaseAt(StringRef Path) {
  if (!Databases.contains(Path)) {
    Expected<Database> Read = Database::read(Path);
    if (!Read)
      return Read.takeError();
    Databases[Path] = std::move(*Read);
  }
  return &Databases[Path];
}

/// Whoever names a database counts on its files and flags, so an empty one is a
/// mistake.
Expected<const Database *>
Project::Impl::databaseNamedBy(const Settings &Layer) {
  std::string Path = Layer.resolve(Layer.BuildDirectory);
  Expected<const Database *> DB = databaseAt(Path);
  if (DB && (*DB)->entries().empty())
    return createStringError("the compile database at '" + Path +
                             "' lists no files");
  return DB;
}

/// May be null.
Expected<const Database *> Project::Impl::databaseFor(StringRef File) {
  Expected<const Settings &> Nearest = Tree.of(File);
  if (!Nearest)
    return Nearest.takeError();
  for (const Settings *Layer : {&Overrides, &*Nearest})
    if (!Layer->BuildDirectory.empty())
      return databaseNamedBy(*Layer);

  for (StringRef Above = parent_path(File); !Above.empty();
       Above = parent_path(Above)) {
    auto [It, IsNew] = UsualDatabases.try_emplace(Above);
    if (IsNew)
      It->second = Database::findIn(Above);
    if (!It->second.empty())
      return databaseAt(It->second);
  }
  return nullptr;
}

Error Project::Impl::loadResources(StringRef Path, Job &J) {
  ResourceLog &Log = Logs[Path];
  if (!Log.Figures) {
    if (Error E = readFile(Path).moveInto(Log.Text))
      return E;
    auto Figures = ResourceUsage::parse(Log.Text->getBuffer());
    if (!Figures)
      return createStringError("cannot use '" + Path +
                               "': " + toString(Figures.takeError()));
    Log.Figures = std::make_shared<ResourceUsage>(std::move(*Figures));
  }
  J.Check.Resources = Log.Figures;
  return Error::success();
}

/// Lists add to what \p J has. All else, profiles included, replaces it.
Error Project::Impl::overlay(const Settings &Layer, Job &J) {
  std::vector<std::string> Targets = Layer.Profiles;
  if (!Layer.Flags.empty()) {
    auto Translated = translateFlags(Layer.Flags, Layer.resolve("."));
    if (!Translated)
      return Translated.takeError();
    append_range(J.Parse.Flags, Translated->Flags);
    append_range(J.Parse.CompilerMacros, Translated->Macros);
    if (Targets.empty())
      Targets = Translated->Targets;
  }
  // An option replaces the key unread, so --arch works where the settings'
  // "native" would find no GPU.
  bool Overridden = &Layer != &Overrides && !Overrides.Profiles.empty();
  if (!Targets.empty() && !Overridden)
    if (Error E = resolveTargets(Targets).moveInto(J.Check.Profiles))
      return E;

  for (const auto &[Rule, On] : Layer.Rules) {
    if (On)
      J.Check.Rules.insert(Rule);
    else
      J.Check.Rules.erase(Rule);
  }
  append_range(J.Check.Assumptions, Layer.Assumptions);
  if (Error E = Assumption::checkConsistent(J.Check.Assumptions))
    return E;
  append_range(J.Analysis.SizeGetters, Layer.Analysis.SizeGetters);
  append_range(J.Analysis.CheckMacros, Layer.Analysis.CheckMacros);
  for (StringRef Model : Layer.Models) {
    J.Parse.Models.push_back(Layer.resolve(Model));
    if (Error E = readFile(J.Parse.Models.back()).takeError())
      return E;
  }
  if (Layer.MemoryLimit)
    J.MemoryLimit = Layer.MemoryLimit;
  if (Layer.SMCount)
    J.Check.SMCount = Layer.SMCount;

  if (!Layer.CudaPath.empty())
    J.Parse.CudaPath = Layer.resolve(Layer.CudaPath);
  if (Layer.ResourceUsage.empty() ||
      (&Layer != &Overrides && !Overrides.ResourceUsage.empty()))
    return Error::success();
  return loadResources(Layer.resolve(Layer.ResourceUsage), J);
}

static Error checkToolkit(StringRef Path) {
  if (Path.empty() || sys::fs::exists(joinPath(Path, "include/cuda_runtime.h")))
    return Error::success();
  return createStringError("'" + Path +
                           "' is no CUDA Toolkit: it lacks "
                           "include/cuda_runtime.h");
}

Project::Project(Settings Overrides, ArrayRef<std::string> Paths)
    : Self(std::make_unique<Impl>(std::move(Overrides))) {
  for (const std::string &Path : Paths)
    if (sys::fs::is_directory(Path))
      Self->GivenDirectories.push_back(realPath(Path));
    else
      Self->Links.add(Self->GivenFiles.emplace_back(Path));
  for (const std::string &Directory : Self->GivenDirectories)
    Self->Links.addListing(Directory, disk().sourcesUnder(Directory));
}

Project::~Project() = default;

void Project::rewindSettings(const Revision &Before) {
  Self->Tree.rewind(Before);
}

Error Project::checkOverrides() {
  Job J;
  if (Error E = Self->overlay(Self->Overrides, J))
    return E;
  if (Error E = checkToolkit(J.Parse.CudaPath))
    return E;
  if (Error E = trace().takeError())
    return E;
  return compiledFiles().takeError();
}

Expected<std::shared_ptr<const Trace>> Project::trace() {
  if (Self->Recorded || Self->Overrides.Traces.empty())
    return Self->Recorded;
  SetVector<std::string, std::vector<std::string>, std::set<std::string>> Roots;
  for (const std::string &Directory : Self->GivenDirectories)
    Roots.insert(rootOf(Directory));
  for (const std::string &File : Self->GivenFiles)
    Roots.insert(rootOf(parent_path(realPath(File))));
  if (Roots.empty())
    Roots.insert(rootOf(realPath(".")));
  Expected<Trace> Read =
      readTraces(Self->Overrides.Traces, Roots.getArrayRef(), disk());
  if (!Read)
    return Read.takeError();
  return Self->Recorded = std::make_shared<Trace>(std::move(*Read));
}

Expected<Job> Project::jobFor(StringRef File) {
  Expected<const Database *> DB = Self->databaseFor(File);
  if (!DB)
    return DB.takeError();
  ArrayRef<Database::Entry> Entries =
      *DB ? (*DB)->lookup(File) : ArrayRef<Database::Entry>();
  std::optional<Job> First;
  std::set<Job::Build> Seen;
  auto AddBuild = [&](Expected<Job> J, StringRef Link) -> Error {
    if (!J)
      return J.takeError();
    J->Parse.Link = Link;
    if (!Seen.insert(J->build()).second)
      return Error::success();
    if (First)
      First->OtherBuilds.push_back(J->build());
    else
      First = std::move(*J);
    return Error::success();
  };
  if (isCompiled(File)) {
    for (const Database::Entry &Entry : Entries)
      if (Error E = AddBuild(jobFor(File, Entry.words(), Entry.Directory),
                             asLink(joinPath(Entry.Directory, Entry.File))))
        return E;
    return std::move(*First);
  }
  for (const std::string &Link : Self->Links.to(File)) {
    if (Entries.empty())
      if (Error E = AddBuild(jobFor(File, {}, parent_path(File)), Link))
        return E;
    for (const Database::Entry &Entry : Entries)
      if (Error E =
              AddBuild(jobFor(File, Entry.words(), Entry.Directory), Link))
        return E;
  }
  return std::move(*First);
}

/// Gives \p J the output of \p Command, if that is there, fresh and readable.
static bool findObject(ArrayRef<std::string> Command, StringRef Directory,
                       Job &J) {
  const std::string *Flag = find(Command, "-o");
  if (Command.end() - Flag < 2 ||
      none_of(
          Command,
          [&](StringRef Word) {
            return Word.ends_with(sys::path::filename(J.Parse.File));
          }))
    return false;
  const std::string Path = joinPath(Directory, Flag[1]);
  sys::fs::file_status Object, Source;
  if (sys::fs::status(Path, Object) || sys::fs::status(J.Parse.File, Source) ||
      Object.getLastModificationTime() < Source.getLastModificationTime() ||
      !sys::findProgramByName("cuobjdump"))
    return false;
  J.Object = {Path,
              Object.getLastModificationTime().time_since_epoch().count()};
  return true;
}

/// Whether a folder or the file in \p Path, below the root, is named for HIP.
static bool liesAmongHIP(StringRef Path) {
  return namesHIPFile(sys::path::stem(Path)) ||
         any_of(make_range(sys::path::begin(Path), sys::path::end(Path)),
                namesHIPFolder);
}

Expected<Job> Project::jobFor(StringRef File, ArrayRef<std::string> Command,
                              StringRef Directory) {
  Job J;
  J.Purpose = isCheckedAlone(File) ? Job::CheckAlone : Job::CheckInProgram;
  J.Parse.File = File;
  J.Parse.Directory = Directory;
  J.Parse.Root = rootOf(parent_path(File));
  if (Error E = trace().moveInto(J.Check.Recorded))
    return E;
  J.Check.Profiles = {&anyProfile()};
  for (const RuleInfo &Rule : allRules())
    if (Rule.OnByDefault)
      J.Check.Rules.insert(Rule.Name);

  J.Parse.CompilerMacros = supposedCompilerMacros();
  if (!Command.empty()) {
    auto Translated = translateCommand(Command, Directory);
    if (!Translated)
      return createFileError(File, Translated.takeError());
    J.Parse.Flags = std::move(Translated->Flags);
    J.Parse.CompilerMacros = std::move(Translated->Macros);
    // A build for "native" is often checked on a machine without a GPU, and a
    // build may name a GPU that is newer than our table. "any" stands in.
    auto Profiles = expectedToOptional(resolveTargets(Translated->Targets));
    if (Profiles && !Profiles->empty())
      J.Check.Profiles = std::move(*Profiles);
  } else if (liesAmongHIP(File.drop_front(J.Parse.Root.size()))) {
    J.Parse.Flags = {"-D__HIP__"};
  }

  Expected<const Settings &> Nearest = Self->Tree.of(File);
  if (!Nearest)
    return Nearest.takeError();
  if (Error E = Self->overlay(*Nearest, J))
    return createStringError(settingsPath(Nearest->Directory) + ": " +
                             toString(std::move(E)));
  if (Error E = Self->overlay(Self->Overrides, J))
    return E;
  if (Error E = checkToolkit(J.Parse.CudaPath))
    return E;
  J.MaySupposeMacros =
      !hasCommand(File) && none_of(J.Parse.Flags, [](StringRef Flag) {
        return Flag.starts_with("-D") || Flag.starts_with("-U");
      });
  // The report must not list a rule as checked that had nothing to go by.
  if (!J.Check.Resources && !findObject(Command, Directory, J) &&
      !J.Check.Recorded)
    J.Check.Rules.erase("registers");
  J.Analysis.ReadsKernels = needsKernelBodies(J.Check);
  return J;
}

Expected<const Settings &> Project::settingsIn(StringRef Directory) {
  return Self->Tree.in(Directory);
}

Expected<bool> Project::isExcluded(StringRef Path, bool IsDirectory) {
  return Self->Tree.isExcluded(Path, IsDirectory);
}

void Project::dropExcluded(UnitResult &Result) {
  auto IsExcluded = [&](const auto &Item) {
    return expectedToOptional(isExcluded(Item.Where.File, false))
        .value_or(false);
  };
  erase_if(Result.Findings, IsExcluded);
  erase_if(Result.Launches, IsExcluded);
  erase_if(Result.Entries,
           [&](const EntryLimits &Entry) { return IsExcluded(Entry.Start); });
}

bool Project::isCheckedAlone(StringRef File) {
  if (std::optional<bool> Chosen =
          Self->Tree.choiceAt(File, &Settings::SingleFile))
    return *Chosen;
  // A file in a home directory has nothing to do with the projects below it.
  const std::string Root = rootOf(parent_path(File));
  return Self->GuessedRoots.contains(Root) && !hasCommand(File) &&
         disk().sourcesUnder(Root).Files.size() > MaxLooseSources;
}

std::string Project::baselineAt(StringRef File) {
  if (!Self->Overrides.Baseline.empty())
    return joinPath(Self->Overrides.Directory, Self->Overrides.Baseline);
  Expected<const Settings &> Nearest = settingsIn(parent_path(File));
  if (Nearest)
    return Nearest->resolve(Nearest->Baseline);
  consumeError(Nearest.takeError());
  return "";
}

const Settings &Project::overrides() const { return Self->Overrides; }

FailOn Project::thresholdAt(StringRef File) {
  return Self->Tree.choiceAt(File, &Settings::Threshold)
      .value_or(FailOn::Error);
}

bool Project::failsRun(const Finding &F) {
  return F.Level == Severity::Error ||
         thresholdAt(F.Where.File) >= (F.isUnlikely()   ? FailOn::Warning
                                       : F.isPossible() ? FailOn::Possible
                                                        : FailOn::Likely);
}

FixSafety Project::leastSafetyAt(StringRef File) {
  return Self->Tree.choiceAt(File, &Settings::UnsafeFixes).value_or(false)
             ? FixSafety::Unsafe
             : FixSafety::Safe;
}

void Project::chooseFix(Finding &F) {
  const FixSafety Least = leastSafetyAt(F.Where.File);
  bool IsChosen = false;
  for (Fix &Each : F.Fixes)
    Each.IsApplied = Each.Safety >= Least && !std::exchange(IsChosen, true);
}

bool Project::showsUnlikelyAt(StringRef File) {
  // What fails a run must be in its report.
  return thresholdAt(File) >= FailOn::Warning ||
         Self->Tree.choiceAt(File, &Settings::ShowUnlikely).value_or(false);
}

std::string Project::rootOf(StringRef Directory) {
  auto [It, IsNew] = Self->Roots.try_emplace(Directory, Directory);
  std::string &Root = It->second;
  if (!IsNew)
    return Root;
  if (std::optional<std::string> Top = repositoryOf(Directory))
    return Root = *Top;

  std::optional<std::string> Found;
  // jobFor reports a settings file that cannot be read.
  if (auto Nearest = settingsIn(Directory); !Nearest)
    consumeError(Nearest.takeError());
  else if (!Nearest->Directory.empty())
    Found = Nearest->Directory;
  for (const std::string &Given : Self->GivenDirectories)
    if (isUnder(Found.value_or(Root), Given))
      Found = Given;
  if (!Found)
    Self->GuessedRoots.insert(Root);
  return Root = Found.value_or(Root);
}

bool Project::hasCommand(StringRef File) {
  File = disk().realPathOf(File);
  auto DB = expectedToOptional(Self->databaseFor(File));
  return DB && *DB && !(*DB)->lookup(File).empty();
}

bool Project::isLeftOut(StringRef File) {
  return expectedToOptional(isExcluded(File, /*IsDirectory=*/false))
      .value_or(true);
}

bool Project::isCompiled(StringRef File) {
  auto DB = expectedToOptional(Self->databaseFor(File));
  return DB && *DB && (*DB)->entries().count(File.str());
}

StringRef Project::objectOf(StringRef File) {
  auto [It, IsNew] = Self->Objects.try_emplace(File);
  if (IsNew && isCompiled(File)) {
    const Database::Entry &Entry =
        cantFail(Self->databaseFor(File))->lookup(File).front();
    std::vector<std::string> Words = Entry.words();
    if (auto Flag = find(Words, "-o"); Words.end() - Flag > 1)
      It->second = joinPath(Entry.Directory, Flag[1]);
  }
  return It->second;
}

Expected<std::vector<std::string>> Project::compiledFiles() {
  const Settings &Given = Self->Overrides;
  std::vector<std::string> Files;
  if (Given.BuildDirectory.empty())
    return Files;
  auto DB = Self->databaseNamedBy(Given);
  if (!DB)
    return DB.takeError();
  append_range(Files, make_first_range((*DB)->entries()));
  return Files;
}

FileTree &Project::disk() { return Self->Disk; }

StringRef Project::logOf(const ResourceUsage &Resources) const {
  for (const auto &Log : Self->Logs)
    if (Log.second.Figures.get() == &Resources)
      return Log.second.Text->getBuffer();
  llvm_unreachable("these figures belong to another project");
}

} // namespace launchlint
