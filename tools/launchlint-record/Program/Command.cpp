//===- Command.cpp - Runs the command and passes signals on ---------------===//

#include "Program/Command.h"
#include <csignal>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace launchlint::record;

static pid_t start(char **Command, const sigset_t &Blocked) {
  posix_spawnattr_t Attributes;
  posix_spawnattr_init(&Attributes);
  posix_spawnattr_setsigmask(&Attributes, &Blocked);
  posix_spawnattr_setflags(&Attributes, POSIX_SPAWN_SETSIGMASK);
  pid_t Child;
  int Error =
      posix_spawnp(&Child, Command[0], nullptr, &Attributes, Command, environ);
  posix_spawnattr_destroy(&Attributes);
  if (Error)
    throw CannotStart(Error, std::generic_category(),
                      "cannot run '" + std::string(Command[0]) + "'");
  return Child;
}

/// A terminal sends the signal of a key to the command too.
static bool isFromKeyboard(const siginfo_t &Signal) {
  return Signal.si_code == SI_KERNEL &&
         (Signal.si_signo == SIGINT || Signal.si_signo == SIGQUIT);
}

int launchlint::record::runCommand(char **Command) {
  sigset_t Awaited, BlockedBefore;
  sigemptyset(&Awaited);
  for (int Signal :
       {SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM})
    sigaddset(&Awaited, Signal);
  sigprocmask(SIG_BLOCK, &Awaited, &BlockedBefore);
  // If our parent ignored this signal, the command's status would be lost.
  std::signal(SIGCHLD, SIG_DFL);

  pid_t Child = start(Command, BlockedBefore);
  // A closed pipe on stderr must not cost the trace either.
  std::signal(SIGPIPE, SIG_IGN);
  int Status = 0;
  while (waitpid(Child, &Status, WNOHANG) == 0) {
    siginfo_t Signal;
    if (sigwaitinfo(&Awaited, &Signal) > 0 && Signal.si_signo != SIGCHLD &&
        !isFromKeyboard(Signal))
      kill(Child, Signal.si_signo);
  }
  return WIFSIGNALED(Status) ? 128 + WTERMSIG(Status) : WEXITSTATUS(Status);
}
