//===- ShellScript.cpp - The command lines of a main ----------------------===//

#include "InputValues.h"
#include "Writers.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace launchlint {

static constexpr char ScriptTemplate[] =
#include "script.sh.inc"
    ;

static constexpr int64_t MaxArguments = 256;

namespace {

/// The numbers that a program reads from its arguments and its environment.
struct Invocation {
  std::map<int64_t, InputValue> Arguments;
  std::map<std::string, InputValue> Variables;
  std::optional<InputValue> Count; ///< argc.

  std::string commandLine(StringRef Watcher, int64_t InputValue::*Which) const;
};

} // namespace

static Invocation takeInvocation(const Callable &Main, InputValues &Inputs) {
  static const Regex Argument("^[A-Za-z_:]+\\(([A-Za-z_0-9]+)\\[([0-9]+)\\]"
                              "(, [^\"]*)?\\)$");
  static const Regex Variable("^[A-Za-z_:]+\\((std::)?getenv\\("
                              "\"([A-Za-z_][A-Za-z_0-9]*)\"\\)(, [^\"]*)?\\)$");
  Invocation Result;
  if (!Main.Parameters.empty())
    Result.Count = Inputs.take(Main.Parameters[0].Name);
  for (const std::string &Name : Inputs.namesFrom("")) {
    SmallVector<StringRef> Parts;
    if (int64_t Index = 0;
        Argument.match(Name, &Parts) && Main.Parameters.size() > 1 &&
        Parts[1] == Main.Parameters[1].Name &&
        to_integer(Parts[2], Index, 10) && !Result.Arguments.count(Index))
      Result.Arguments[Index] = *Inputs.take(Name);
    else if (Variable.match(Name, &Parts))
      Result.Variables[Parts[2].str()] = *Inputs.take(Name);
  }
  return Result;
}

std::string Invocation::commandLine(StringRef Watcher,
                                    int64_t InputValue::*Which) const {
  std::string Line;
  for (const auto &[Name, Value] : Variables)
    Line += Name + "=" + itostr(Value.*Which) + " ";
  Line += Watcher;
  Line += " ./reproduce";
  const int64_t End = Count               ? *Count.*Which
                      : Arguments.empty() ? 1
                                          : Arguments.rbegin()->first + 1;
  for (int64_t I = 1; I < std::min(End, MaxArguments); ++I) {
    const auto Given = Arguments.find(I);
    Line += " " + itostr(Given == Arguments.end() ? 1 : Given->second.*Which);
  }
  return Line;
}

Expected<std::string> writeShellScript(const Scenario &S) {
  const Witness &W = *S.Found.Example;
  InputValues Inputs(W);
  const Invocation Run = takeInvocation(S.Entry, Inputs);
  if (Error E = Inputs.checkAllTaken())
    return E;

  // The recorder sees the errors that the program ignores. Padding keeps an
  // access past one buffer from landing in the next.
  const StringRef Recorder = "launchlint-record -o reproduce.json --";
  const StringRef Watcher =
      W.Refused ? Recorder
                : "compute-sanitizer --error-exitcode=1 --padding=1024";
  std::vector<std::string> Lines = {
      "command -v " + Watcher.split(' ').first.str() +
      " > /dev/null || cannot_tell 'a tool is missing'"};
  const std::string Kernel = W.Refused ? kernelWordOf(S.Found) : "";
  auto CheckIsReached = [&] {
    if (!Kernel.empty())
      Lines.push_back("grep -q " +
                      quoteForShell(R"("name": *"[^"]*)" + Kernel) +
                      " reproduce.json || cannot_tell 'the run did not get to "
                      "the launch'");
  };
  if (Inputs.hasControl()) {
    Lines.push_back(Run.commandLine(Watcher, &InputValue::Control) +
                    " || cannot_tell 'the control fails'");
    CheckIsReached();
  }
  Lines.push_back(Run.commandLine(Watcher, &InputValue::Witness));
  Lines.emplace_back("status=$?");
  if (!Inputs.hasControl())
    CheckIsReached();
  Lines.emplace_back("test $status = 0 || exit 1");
  if (const std::string GPUs = capabilitiesOf(S.Found); !GPUs.empty())
    Lines.push_back("grep -qE '\"sm_(" + join(split(GPUs, ", "), "|") +
                    ")\"' reproduce.json || cannot_tell 'the finding is about "
                    "another GPU'");
  return fillIn(ScriptTemplate,
                {{"FINDING", headlineOf(S)},
                 {"COMMAND", nvccCommand(S.Build, S.Build.Sources)},
                 {"RUNS", join(Lines, "\n")}});
}

} // namespace launchlint
