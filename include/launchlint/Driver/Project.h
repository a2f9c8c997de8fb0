//===- Project.h - From a file to its job -----------------------*- C++ -*-===//

#ifndef LAUNCHLINT_DRIVER_PROJECT_H
#define LAUNCHLINT_DRIVER_PROJECT_H

#include "launchlint/Driver/Pipeline.h"
#include "launchlint/Driver/Settings.h"
#include "launchlint/Index/FileTree.h"
#include "launchlint/Index/ProjectView.h"
#include <memory>

namespace launchlint {

struct Revision;

/// Joins a door's options with the settings files, compile databases and ptxas
/// logs around each source file. Each of those is read once, so a door that
/// lives long makes a new Project for each check. All paths are as realPath
/// gives them.
class Project final : public ProjectView {
public:
  /// \p Paths are what the user asked to check. The directories among them
  /// serve as the root of files that are in no repository.
  explicit Project(Settings Overrides, llvm::ArrayRef<std::string> Paths = {});
  ~Project() override;

  /// Gives each file the settings and the excludes that it had at \p Before,
  /// under the name that it had then. Call it first.
  void rewindSettings(const Revision &Before);

  /// Fails if the overrides name something that cannot be used. jobFor would
  /// too, but there may be no file to call it on.
  llvm::Error checkOverrides();

  /// The job that checks \p File. The caller adds Parse.CacheDirectory and
  /// Parse.Buffers. A FileError concerns this file's compile command alone.
  llvm::Expected<Job> jobFor(llvm::StringRef File);

  /// The same for a door that was handed the whole compile command, which is
  /// run in \p Directory and takes the place of the database's.
  llvm::Expected<Job> jobFor(llvm::StringRef File,
                             llvm::ArrayRef<std::string> Command,
                             llvm::StringRef Directory);

  /// The nearest settings file at or above \p Directory, or empty settings.
  llvm::Expected<const Settings &> settingsIn(llvm::StringRef Directory);

  /// Whether the overrides or any settings file above \p Path exclude it.
  llvm::Expected<bool> isExcluded(llvm::StringRef Path, bool IsDirectory);

  /// Removes what lies in excluded files, which are still read where they are
  /// included.
  void dropExcluded(UnitResult &Result);

  /// Whether the overrides or the settings at \p File ask for unlikely
  /// warnings.
  bool showsUnlikelyAt(llvm::StringRef File);

  /// Whether \p File is checked without the rest of its program.
  bool isCheckedAlone(llvm::StringRef File);

  /// The baseline that holds for \p File, or "".
  std::string baselineAt(llvm::StringRef File);

  const Settings &overrides() const;

  /// The level that fails a run for what lies in \p File.
  FailOn thresholdAt(llvm::StringRef File);

  /// Whether \p F is at the `--fail-on` level of its place.
  bool failsRun(const Finding &F);
  /// The least safety of the fixes that `--fix` applies at \p File.
  FixSafety leastSafetyAt(llvm::StringRef File);
  /// Marks the best fix of \p F that the settings at its place let `--fix`
  /// apply.
  void chooseFix(Finding &F);

  /// The repository that holds \p Directory; failing that, the outermost of
  /// the paths given or of the settings file's directory; else itself.
  std::string rootOf(llvm::StringRef Directory) override;

  /// Whether the compile database has an entry for \p File, or one to borrow.
  bool hasCommand(llvm::StringRef File);

  bool isLeftOut(llvm::StringRef File) override;
  bool isCompiled(llvm::StringRef File) override;
  llvm::StringRef objectOf(llvm::StringRef File) override;

  /// The files of the database that the overrides name.
  llvm::Expected<std::vector<std::string>> compiledFiles();

  FileTree &disk();

  /// The traces that the overrides name, as one. Null if they name none.
  llvm::Expected<std::shared_ptr<const Trace>> trace();

  /// The text from which \p Resources, of one of our jobs, was read.
  llvm::StringRef logOf(const ResourceUsage &Resources) const;

private:
  struct Impl;
  std::unique_ptr<Impl> Self;
};

} // namespace launchlint

#endif // LAUNCHLINT_DRIVER_PROJECT_H
