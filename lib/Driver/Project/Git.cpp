//===- Git.cpp - Questions to Git -----------------------------------------===//

#include "Git.h"
#include "launchlint/Support/Files.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace launchlint {

Expected<std::string> runGit(StringRef Directory,
                             ArrayRef<StringRef> Arguments) {
  ErrorOr<std::string> Git = sys::findProgramByName("git");
  if (!Git)
    return createStringError("git is not installed");
  SmallString<128> Output, Errors;
  for (SmallString<128> *Path : {&Output, &Errors})
    if (std::error_code EC =
            sys::fs::createTemporaryFile("launchlint", "txt", *Path))
      return createStringError("cannot make a temporary file: " + EC.message());
  FileRemover RemoveOutput(Output), RemoveErrors(Errors);

  // A repository's own settings could name a program to watch its files.
  std::vector<StringRef> Command = {*Git, "-C", Directory, "-c",
                                    "core.fsmonitor=false"};
  append_range(Command, Arguments);
  bool Failed = sys::ExecuteAndWait(*Git, Command, std::nullopt,
                                    {StringRef(), Output.str(), Errors.str()});
  auto Text = readFile(Failed ? Errors : Output);
  if (!Text)
    return Text.takeError();
  if (Failed)
    return createStringError("git " + Arguments.front() + " failed: " +
                             (*Text)->getBuffer().trim().split('\n').first);
  return (*Text)->getBuffer().str();
}

} // namespace launchlint
