//===- ScratchDirectory.cpp - A directory for one run ---------------------===//

#include "launchlint/Driver/ScratchDirectory.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace launchlint {

ScratchDirectory::ScratchDirectory() {
  SmallString<128> Made;
  if (sys::fs::createUniqueDirectory("launchlint", Made))
    return;
  Path = std::string(Made);

  int Ends[2];
  if (pipe2(Ends, O_CLOEXEC) != 0)
    return;
  Janitor = fork();
  if (Janitor == 0) {
    setsid(); // Out of reach of the terminal's Ctrl-C.
    close(Ends[1]);
    char Byte;
    sys::RetryAfterSignal(-1, read, Ends[0], &Byte, 1);
    std::ignore = sys::fs::remove_directories(Path);
    _exit(0);
  }
  close(Ends[0]);
  Lifeline = Ends[1];
}

void ScratchDirectory::handToNextProgram() { fcntl(Lifeline, F_SETFD, 0); }

ScratchDirectory::~ScratchDirectory() {
  if (Lifeline >= 0)
    close(Lifeline);
  if (Janitor > 0)
    sys::RetryAfterSignal(-1, waitpid, Janitor, nullptr, 0);
  else if (!Path.empty())
    std::ignore = sys::fs::remove_directories(Path);
}

} // namespace launchlint
