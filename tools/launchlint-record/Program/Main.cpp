//===- Main.cpp - launchlint-record ---------------------------------------===//

#include "Program/Command.h"
#include "Program/Options.h"
#include "Program/Report.h"
#include "Program/Trace.h"
#include "Shared/Channel.h"
#include <algorithm>
#include <dlfcn.h>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <set>
#include <thread>

using namespace launchlint::record;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

enum ExitStatus {
  LaunchRefused = 1,
  CouldNotWatch = 2,
  CommandNotExecutable = 126,
  CommandNotFound = 127,
};

static constexpr char InjectionVariable[] = "CUDA_INJECTION64_PATH";
/// How long the command's other processes get to end after it.
static constexpr auto GracePeriod = 2s;

static void printError(const std::string &Text) {
  std::cerr << "launchlint-record: error: " << Text << "\n";
}

static std::string findLibrary() {
  fs::path Folder =
      fs::read_symlink("/proc/self/exe").parent_path().parent_path() / "lib";
  for (const fs::path &Place : {Folder, Folder / "launchlint"})
    if (fs::exists(Place / LAUNCHLINT_RECORD_LIBRARY))
      return Place / LAUNCHLINT_RECORD_LIBRARY;
  throw std::runtime_error("cannot find " LAUNCHLINT_RECORD_LIBRARY " in " +
                           Folder.string() + " or its folder 'launchlint'");
}

static void writeFile(const std::string &Path, const std::string &Text) {
  std::ofstream File(Path);
  if (File) {
    File << Text;
    File.close();
  }
  if (!File)
    throw std::system_error(errno, std::generic_category(),
                            "cannot write '" + Path + "'");
}

static void prepareEnvironment(const Options &Given, const Channel &Link) {
  if (const char *Other = std::getenv(InjectionVariable); Other && *Other)
    throw std::runtime_error(std::string("another profiler is in use: ") +
                             InjectionVariable + " is already '" + Other + "'");
  setenv(InjectionVariable, findLibrary().c_str(), /*replace=*/1);
  setenv(ChannelVariable, Link.address().c_str(), /*replace=*/1);
  if (Given.Cupti.empty())
    return;
  if (!fs::is_regular_file(Given.Cupti))
    throw std::runtime_error("--cupti: '" + Given.Cupti + "' is not a file");
  setenv(CuptiVariable, fs::absolute(Given.Cupti).c_str(), /*replace=*/1);
}

static bool otherProcessesEnd(const Channel &Link) {
  auto Deadline = std::chrono::steady_clock::now() + GracePeriod;
  while (Link.isInUse()) {
    if (std::chrono::steady_clock::now() > Deadline)
      return false;
    std::this_thread::sleep_for(10ms);
  }
  return true;
}

static std::string whyNothingWasRecorded() {
  if (!dlopen("libcuda.so.1", RTLD_LAZY))
    return std::string("no NVIDIA driver: ") + dlerror();
  return std::string("no process was recorded: the command did not start CUDA, "
                     "ran under another profiler, or lost ") +
         InjectionVariable;
}

/// The reasons why launches may have been missed, once the command has ended.
static std::vector<std::string> findProblems(const Channel &Link) {
  std::set<std::string> Problems;
  if (!otherProcessesEnd(Link))
    Problems.insert("a process that uses CUDA was still running after the "
                    "command had ended");
  const Table &Records = Link.table();
  for (Ref Problem : Records.all(RecordKind::Problem))
    Problems.emplace(Records.key(Problem));
  for (const std::string &Complaint : Link.receiveComplaints())
    Problems.insert(Complaint);
  if (Records.totals().TableIsFull)
    Problems.insert("the table of call sites is full, so some launches were "
                    "not recorded; raise --table-size");
  if (Problems.empty() && !Records.totals().Processes)
    Problems.insert(whyNothingWasRecorded());
  return {Problems.begin(), Problems.end()};
}

static int record(const Options &Given) {
  Channel Link(Given.TableBytes);
  // This fails before a long run, and leaves no older trace to be mistaken. A
  // pipe or a device gets only the real trace.
  if (std::error_code Ignored; !fs::is_other(Given.Output, Ignored))
    writeFile(Given.Output, formatTrace({}, {"the recording did not finish"}));
  prepareEnvironment(Given, Link);
  int Status = runCommand(Given.Command);

  std::vector<std::string> Problems = findProblems(Link);
  const Totals &Run = Link.table().totals();
  std::vector<Site> Sites = collectSites(Link.table());
  printRefusals(std::cerr, Sites);
  for (const std::string &Problem : Problems)
    printError(Problem);
  writeFile(Given.Output, formatTrace(Sites, Problems));
  printSummary(std::cerr, Sites, Run, Problems.empty());

  bool HasRefusal =
      Run.LostRefusals ||
      std::any_of(Sites.begin(), Sites.end(),
                  [](const Site &Place) { return Place.Refused.Count; });
  if (!HasRefusal && Problems.empty())
    return Status;
  if (Status)
    std::cerr << "launchlint-record: note: the command's own status was "
              << Status << "\n";
  return HasRefusal ? LaunchRefused : CouldNotWatch;
}

int main(int Argc, char **Argv) {
  try {
    Options Given = parseOptions(Argc, Argv);
    if (!Given.ShowHelp)
      return record(Given);
    std::cout << Usage;
    return 0;
  } catch (const CannotStart &Error) {
    printError(Error.what());
    return Error.code() == std::errc::no_such_file_or_directory
               ? CommandNotFound
               : CommandNotExecutable;
  } catch (const std::exception &Error) {
    printError(Error.what());
    return CouldNotWatch;
  }
}
