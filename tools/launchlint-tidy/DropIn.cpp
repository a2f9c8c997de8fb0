//===- DropIn.cpp - clang-tidy, set up for CUDA ---------------------------===//

// Editors let a user name a clang-tidy, but not always its arguments. This
// program takes clang-tidy's arguments and runs it with the plugin, and with a
// compile database in which each CUDA command is one that Clang accepts.

#include "HostCommand.h"
#include "TidyCommand.h"
#include "launchlint/Driver/ScratchDirectory.h"
#include "launchlint/Support/Files.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/WithColor.h"
#include "llvm/Support/raw_ostream.h"
#include <cstdlib>
#include <unistd.h>

using namespace launchlint;
using namespace llvm;

/// A plugin fits only the clang-tidy of the LLVM that it was built against.
static Expected<std::string> findClangTidy() {
  std::string Name = "clang-tidy-" + std::to_string(LLVM_VERSION_MAJOR);
  if (auto Found =
          sys::findProgramByName("clang-tidy", {LAUNCHLINT_LLVM_TOOLS_DIR}))
    return *Found;
  if (auto Found = sys::findProgramByName(Name))
    return *Found;
  return createStringError("cannot find " + Name + "; please install it");
}

static Expected<std::string> findPlugin(const char *Program) {
  static char Anchor;
  SmallString<256> Path(sys::path::parent_path(
      sys::path::parent_path(sys::fs::getMainExecutable(Program, &Anchor))));
  sys::path::append(Path, "lib", "launchlint-tidy.so");
  if (!sys::fs::exists(Path))
    return createStringError("cannot find the plugin " + Path);
  return Path.str().str();
}

/// Turns the checks on before the user's `-checks`, so that those still have
/// the last word. clang-tidy takes the option only once.
static void enableChecks(std::vector<std::string> &Options) {
  for (auto It = Options.begin(); It != Options.end(); ++It) {
    StringRef Name = StringRef(*It).split('=').first;
    if (Name != "-checks" && Name != "--checks")
      continue;
    if (Name.size() < It->size())
      It->insert(Name.size() + 1, "cuda-launch-*,");
    else if (++It != Options.end())
      It->insert(0, "cuda-launch-*,");
    return;
  }
  Options.emplace_back("--checks=cuda-launch-*");
}

static Error writeDatabase(TidyCommand &Tidy, StringRef Scratch) {
  json::Array Entries;
  for (const std::string &Source : Tidy.Sources) {
    auto Command = hostCommand(Tidy, Source, Scratch);
    if (!Command)
      return Command.takeError();
    Entries.push_back(json::Object{{"directory", Command->Directory},
                                   {"file", Command->Filename},
                                   {"arguments", Command->CommandLine}});
  }
  return replaceFile(joinPath(Scratch, "compile_commands.json"),
                     formatv("{0}", json::Value(std::move(Entries))).str());
}

/// Leaves the user's command line where the plugin will look for it.
static Error passOn(ArrayRef<const char *> Arguments, StringRef Scratch) {
  std::string Text;
  for (StringRef Argument : Arguments)
    Text += Argument.str() + '\0';
  std::string Path = joinPath(Scratch, "command-line");
  setenv(CommandLineVariable, Path.c_str(), /*replace=*/1);
  return replaceFile(Path, Text);
}

/// Returns only if it fails.
static Error becomeClangTidy(ArrayRef<const char *> Arguments) {
  Expected<std::string> Program = findClangTidy();
  if (!Program)
    return Program.takeError();
  Expected<std::string> Plugin = findPlugin(Arguments.front());
  if (!Plugin)
    return Plugin.takeError();
  ScratchDirectory Scratch;
  if (Scratch.path().empty())
    return createStringError("cannot make a temporary directory");

  TidyCommand Tidy(Arguments);
  if (Error E = writeDatabase(Tidy, Scratch.path()))
    return E;
  if (Error E = passOn(Arguments, Scratch.path()))
    return E;

  enableChecks(Tidy.Options);
  std::vector<std::string> Command = {*Program, "--load=" + *Plugin, "-p",
                                      Scratch.path()};
  append_range(Command, Tidy.Options);
  SmallVector<char *> Words;
  for (std::string &Word : Command)
    Words.push_back(Word.data());
  Words.push_back(nullptr);
  Scratch.handToNextProgram();
  execv(Words.front(), Words.data());
  return createFileError(*Program, errnoAsErrorCode());
}

int main(int Count, const char **Arguments) {
  std::string Cause = toString(becomeClangTidy(ArrayRef(Arguments, Count)));
  WithColor::error(errs(), "launchlint-clang-tidy") << Cause << '\n';
  return 2;
}
