//===- Main.cpp - The launchlint program ----------------------------------===//

#include "Commands.h"
#include "launchlint/Server/Server.h"
#include "launchlint/Support/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace launchlint;

void launchlint::printMessage(StringRef Kind, const Twine &Message) {
  static const std::string Here = joinPath(realPath("."), "");
  std::string Text = Message.str();
  // A path begins the message or follows a quote.
  if (Here != "/") {
    SmallVector<StringRef> Parts;
    StringRef Rest = Text;
    Rest.consume_front(Here);
    Rest.split(Parts, "'" + Here);
    Text = join(Parts, "'");
  }
  errs() << "launchlint: " << Kind << ": " << printable(Text) << '\n';
}

static Expected<ExitStatus> statusOf(Error E) {
  if (E)
    return E;
  return Clean;
}

static Expected<ExitStatus> serve(ArrayRef<const char *> Arguments) {
  Expected<std::optional<Options>> Parsed = parseCommandLine(Arguments);
  if (!Parsed || !*Parsed)
    return statusOf(Parsed.takeError());
  const Options &Opts = **Parsed;
  Expected<bool> WasShutDown =
      runLanguageServer({Opts.Overrides, Opts.Run.CacheDirectory,
                         Opts.Run.Timeout, Opts.Run.Shortcuts});
  if (!WasShutDown)
    return WasShutDown.takeError();
  // The protocol asks for these statuses.
  return *WasShutDown ? Clean : Found;
}

static Expected<ExitStatus> run(ArrayRef<const char *> Given) {
  // Some editors add this to the command of every server, wherever they like.
  auto Others = to_vector(make_filter_range(
      Given, [](StringRef Word) { return Word != "--stdio"; }));
  ArrayRef<const char *> Arguments = Others;
  StringRef Command = Arguments.empty() ? "" : Arguments.front();
  bool WantsHelp = any_of(Arguments, [](StringRef Word) {
    return Word == "--help" || Word == "-h";
  });
  if (Command == "explain" && !WantsHelp)
    return statusOf(explain(Arguments.drop_front()));
  if (Command == "profiles" && !WantsHelp)
    return statusOf(listProfiles(Arguments.drop_front()));
  if (Command == "lsp" || Arguments.size() < Given.size())
    return serve(Arguments.drop_front(Command == "lsp"));
  const std::string Commands[] = {"explain", "limits", "profiles", "reproduce",
                                  "lsp"};
  auto IsMistyped = [&](StringRef Name) {
    return Command.edit_distance(Name) == 1 && !sys::fs::exists(Command);
  };
  if (any_of(Commands, IsMistyped))
    return unknownChoice("command or path", Command, Commands);

  Expected<std::optional<Options>> Opts = parseCommandLine(
      Arguments.drop_front(Command == "limits" || Command == "reproduce"));
  if (!Opts || !*Opts)
    return statusOf(Opts.takeError());
  if (Command == "reproduce")
    return runReproduce(**Opts);
  return Command == "limits" ? runLimits(**Opts) : runCheck(**Opts);
}

int main(int Argc, const char **Argv) {
  ExitStatus Status = Trouble;
  handleAllErrors(
      run({Argv + 1, Argv + Argc}).moveInto(Status),
      [](const ErrorInfoBase &E) { printMessage("error", E.message()); });

  outs().flush();
  if (outs().has_error()) {
    printMessage("error",
                 "cannot write the report: " + outs().error().message());
    outs().clear_error();
    return Trouble;
  }
  return Status;
}
