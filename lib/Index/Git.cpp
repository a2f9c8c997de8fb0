//===- Git.cpp - Questions to Git -----------------------------------------===//

#include "launchlint/Index/Git.h"
#include "launchlint/Support/Files.h"
#include "launchlint/Support/Program.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Program.h"
#include <unistd.h>

using namespace llvm;

namespace launchlint {

/// Our environment without the variables by which Git tells a hook of its
/// repository. They would point a command in any other, such as a submodule, to
/// the wrong one.
static std::vector<StringRef> environmentForGit() {
  constexpr StringLiteral OfOneRepository[] = {
      "GIT_ALTERNATE_OBJECT_DIRECTORIES",
      "GIT_COMMON_DIR",
      "GIT_DIR",
      "GIT_IMPLICIT_WORK_TREE",
      "GIT_INDEX_FILE",
      "GIT_OBJECT_DIRECTORY",
      "GIT_PREFIX",
      "GIT_WORK_TREE"};
  std::vector<StringRef> Kept;
  for (char **Variable = environ; *Variable; ++Variable)
    if (!is_contained(OfOneRepository, StringRef(*Variable).split('=').first))
      Kept.emplace_back(*Variable);
  return Kept;
}

/// Gives nothing for the exit status 1 if \p MaySayNo.
static Expected<std::optional<std::string>>
execute(StringRef Directory, ArrayRef<StringRef> Arguments, bool MaySayNo) {
  ErrorOr<std::string> Git = sys::findProgramByName("git");
  if (!Git)
    return createStringError("git is not installed");
  // A repository's own settings could name a program to watch its files.
  std::vector<StringRef> Command = {*Git, "-C", Directory, "-c",
                                    "core.fsmonitor=false"};
  append_range(Command, Arguments);
  Expected<ProgramResult> Ran = runProgram(Command, environmentForGit());
  if (!Ran)
    return Ran.takeError();
  const auto &[Status, Text] = *Ran;
  if (Status == 1 && MaySayNo)
    return std::nullopt;
  if (Status == 0)
    return Text;
  const StringRef Said = Text;
  return createStringError("git " + Arguments.front() + " failed: " +
                           (Said.trim().empty()
                                ? "exit status " + std::to_string(Status)
                                : Said.trim().split('\n').first.str()));
}

Expected<std::string> runGit(StringRef Directory,
                             ArrayRef<StringRef> Arguments) {
  auto Output = execute(Directory, Arguments, /*MaySayNo=*/false);
  if (!Output)
    return Output.takeError();
  return std::move(**Output);
}

Expected<std::optional<std::string>> askGit(StringRef Directory,
                                            ArrayRef<StringRef> Arguments) {
  return execute(Directory, Arguments, /*MaySayNo=*/true);
}

} // namespace launchlint
