//===- Program.cpp - Runs another program ---------------------------------===//

#include "launchlint/Support/Program.h"
#include "launchlint/Support/Files.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace launchlint {

Expected<ProgramResult>
runProgram(ArrayRef<StringRef> Command,
           std::optional<ArrayRef<StringRef>> Environment) {
  SmallString<128> Output, Errors;
  for (SmallString<128> *Path : {&Output, &Errors})
    if (std::error_code EC =
            sys::fs::createTemporaryFile("launchlint", "txt", *Path))
      return createStringError("cannot make a temporary file: " + EC.message());
  FileRemover RemoveOutput(Output), RemoveErrors(Errors);
  const int Status =
      sys::ExecuteAndWait(Command.front(), Command, Environment,
                          {StringRef(), Output.str(), Errors.str()});
  auto Text = readFile(Status ? Errors : Output);
  if (!Text)
    return Text.takeError();
  return ProgramResult{Status, (*Text)->getBuffer().str()};
}

} // namespace launchlint
