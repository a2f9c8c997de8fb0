//===- Options.cpp - The command line of a check --------------------------===//

#include "Options.h"
#include "launchlint/Driver/Cache.h"
#include "launchlint/Frontend/Installation.h"
#include "launchlint/Support/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/Threading.h"
#include <cmath>

using namespace llvm;

namespace launchlint {
namespace {

/// What the options fill in.
struct Parsed : Options {
  bool NoCache = false;
  bool Help = false;
  bool Version = false;
};

/// llvm::cl is not used because it would accept, list and suggest the hundreds
/// of options that the linked libraries register.
struct Option {
  StringLiteral Name;
  StringLiteral Value; ///< Empty for a switch.
  StringLiteral Help;  ///< Empty for an option that is hidden.
  Error (*Apply)(Parsed &, StringRef Value);
};

} // namespace

constexpr StringLiteral Usage =
    R"(Finds CUDA kernel launches that fail, before they run.

usage: launchlint [PATH...] [OPTION...] [-- COMPILER_FLAG...]
       launchlint limits [PATH...]  list how far each input of the code can go
       launchlint reproduce FILE:LINE
                                    print a program that shows a finding
       launchlint explain [RULE]    describe a rule, or list them all
       launchlint explain ERROR     list the rules that cause a CUDA error
       launchlint profiles          list the limits of each GPU
       launchlint lsp               run the language server

A PATH is a file or a directory. Without one, the files of the database given
with -p are checked, or else the working directory. Options override the nearest
.launchlint.yaml.

options:
)";

constexpr StringLiteral Examples = R"(
examples:
  launchlint                               check everything under here
  launchlint --arch sm_80,sm_90 src/       check a directory for two GPUs
  launchlint -p build                      take flags and targets from a build
  launchlint blur.cu -- -DGPU -Iinclude    give flags by hand
  launchlint --assume 'rows<=4096'         state what you know of an input
  launchlint limits --format markdown      make a table for your docs
  launchlint --format sarif > out.sarif    report to code scanning

exit status: 0 if nothing is at the --fail-on level, 1 if something is, and 2 if
the job could not be done.
)";

template <auto Field> static Error turnOn(Parsed &P, StringRef) {
  P.*Field = true;
  return Error::success();
}

template <Error (Settings::*Method)(StringRef)>
static Error call(Parsed &P, StringRef Value) {
  return (P.Overrides.*Method)(Value);
}

template <std::string Settings::*Field>
static Error setPath(Parsed &P, StringRef Value) {
  P.Overrides.*Field = Value;
  return Error::success();
}

template <std::optional<bool> Settings::*Field>
static Error setSwitch(Parsed &P, StringRef) {
  P.Overrides.*Field = true;
  return Error::success();
}

template <bool On> static Error switchRules(Parsed &P, StringRef Value) {
  return P.Overrides.switchRules(Value, On);
}

static Error setFormat(Parsed &P, StringRef Value) {
  const std::string Names[] = {"text",    "json", "sarif",   "github",
                               "concise", "html", "markdown"};
  const std::string *Name = find(Names, Value);
  if (Name == std::end(Names))
    return unknownChoice("format", Value, Names);
  P.Output = Format(Name - Names);
  return Error::success();
}

static Error setColor(Parsed &P, StringRef Value) {
  const std::string Names[] = {"auto", "always", "never"};
  if (!is_contained(Names, Value))
    return unknownChoice("value", Value, Names);
  P.Color = Value == "auto" ? std::nullopt : std::optional(Value == "always");
  return Error::success();
}

static Error setWorkers(Parsed &P, StringRef Value) {
  if (Value.getAsInteger(10, P.Run.Workers) || P.Run.Workers == 0)
    return createStringError("expected a whole number from 1, not '" + Value +
                             "'");
  return Error::success();
}

static Error setTimeout(Parsed &P, StringRef Value) {
  double Seconds = 0;
  if (Value.getAsDouble(Seconds) || !(Seconds >= 0 && Seconds < 1e9))
    return createStringError("expected seconds, not '" + Value + "'");
  P.Run.Timeout = std::chrono::milliseconds(int64_t(std::ceil(Seconds * 1000)));
  return Error::success();
}

template <std::vector<std::string> Settings::*Field>
static Error addTo(Parsed &P, StringRef Value) {
  (P.Overrides.*Field).push_back(Value.str());
  return Error::success();
}

template <std::string Options::*Field>
static Error setText(Parsed &P, StringRef Value) {
  P.*Field = Value;
  return Error::success();
}

static Error noShortcuts(Parsed &P, StringRef) {
  P.Run.Shortcuts = false;
  return Error::success();
}

static constexpr Option AllOptions[] = {
    {"-p", "DIR", "read DIR/compile_commands.json",
     setPath<&Settings::BuildDirectory>},
    {"--arch", "GPUS", "such as sm_80,sm_90, 8.6, native or any",
     call<&Settings::addProfiles>},
    {"--enable", "RULES", "turn on these rules, or 'all'", switchRules<true>},
    {"--disable", "RULES", "turn off these rules, or 'all'",
     switchRules<false>},
    {"--assume", "BOUND", "bound an input, as in 'blur: rows <= 4096'",
     call<&Settings::addAssumption>},
    {"--exclude", "PATTERN", "leave out these paths, written as in .gitignore",
     addTo<&Settings::Excludes>},
    {"--single-file", "", "check each file without the rest of its program",
     setSwitch<&Settings::SingleFile>},
    {"--cuda-path", "DIR", "read this toolkit's headers, not the built-in ones",
     setPath<&Settings::CudaPath>},
    {"--resource-usage", "LOG", "take registers from a log of nvcc -Xptxas -v",
     setPath<&Settings::ResourceUsage>},
    {"--trace", "FILE", "add what launchlint-record saw in a run",
     addTo<&Settings::Traces>},
    {"--sm-count", "N", "the GPU's number of SMs, for cooperative launches",
     call<&Settings::setSMCount>},
    {"--format", "FORMAT",
     "text (default), concise, json, sarif, github or html", setFormat},
    {"--color", "WHEN", "auto (the default), always or never", setColor},
    {"--launches", "", "list each launch with its sizes and its status",
     turnOn<&Parsed::ListLaunches>},
    {"--statistics", "", "count by rule, status, directory, reason and budget",
     turnOn<&Parsed::Statistics>},
    {"--full", "", "show possible warnings in full, and every place of each",
     turnOn<&Parsed::Full>},
    {"--show-unlikely", "", "show the warnings that nobody is likely to meet",
     setSwitch<&Settings::ShowUnlikely>},
    {"--fail-on", "LEVEL",
     "error (default), likely, possible, warning, unanalyzed or undecided",
     call<&Settings::setThreshold>},
    {"--fix", "", "apply the fixes that cannot change a working program",
     turnOn<&Parsed::Fix>},
    {"--diff", "", "print those fixes as a patch, and change nothing",
     turnOn<&Parsed::Diff>},
    {"--show-fixes", "", "put each finding's fixes in a text or JSON report",
     turnOn<&Parsed::ShowFixes>},
    {"--unsafe-fixes", "", "let --fix and --diff take the fixes that can, too",
     setSwitch<&Settings::UnsafeFixes>},
    {"--baseline", "FILE", "report only the findings that are not in FILE",
     setPath<&Settings::Baseline>},
    {"--write-baseline", "FILE", "record today's findings in FILE",
     setText<&Options::WriteBaseline>},
    {"--upgrade-baseline", "FILE", "rewrite FILE in the current format",
     setText<&Options::UpgradeBaseline>},
    {"--changed-since", "REV", "report only what is new or worse than at REV",
     setText<&Options::ChangedSince>},
    {"--compiler-errors", "", "show Clang's errors and the missing headers",
     turnOn<&Parsed::ShowCompilerErrors>},
    {"--verbose", "", "name each file that is parsed or found in the cache",
     turnOn<&Parsed::Verbose>},
    {"--no-cache", "", "neither read nor write the cache",
     turnOn<&Parsed::NoCache>},
    {"--no-shortcuts", "", "", noShortcuts},
    {"-j", "N", "check N files at once (default: one for each core)",
     setWorkers},
    {"--timeout", "SECONDS", "give up on a file (default: 120; 0 for never)",
     setTimeout},
    {"--memory-limit", "SIZE",
     "give up on a file (default: up to 4G; 0 for never)",
     call<&Settings::setMemoryLimit>},
    {"--help", "", "show this help", turnOn<&Parsed::Help>},
    {"-h", "", "", turnOn<&Parsed::Help>},
    {"--version", "", "show the version", turnOn<&Parsed::Version>},
};

static void printHelp() {
  outs() << Usage;
  for (const Option &O : AllOptions)
    if (!O.Help.empty())
      outs() << "  " << left_justify((O.Name + " " + O.Value).str(), 24)
             << O.Help << '\n';
  outs() << Examples;
}

static Error unknownOption(StringRef Name) {
  if (any_of(StringRef("DIU"), [&](char C) { return Name[1] == C; }))
    return createStringError("unknown option '" + Name +
                             "'; compiler flags go after '--'");
  std::vector<std::string> Names;
  for (const Option &O : AllOptions)
    if (!O.Help.empty())
      Names.push_back(O.Name.str());
  return unknownChoice("option", Name, Names);
}

/// Applies the option at the front of \p Rest and drops what it has used.
static Error takeOption(ArrayRef<const char *> &Rest, Parsed &P) {
  StringRef Word = Rest.front();
  Rest = Rest.drop_front();
  auto [Name, Value] = Word.split('=');
  if (Word.starts_with("-j") && Name.size() > 2 && isDigit(Word[2]))
    std::tie(Name, Value) = std::pair(Word.take_front(2), Word.drop_front(2));

  const Option *O = find_if(
      AllOptions, [Name = Name](const Option &O) { return O.Name == Name; });
  if (O == std::end(AllOptions))
    return unknownOption(Name);
  if (O->Value.empty() && Name != Word)
    return createStringError(Name + " takes no value");
  if (!O->Value.empty() && Name == Word && !Rest.empty() &&
      !StringRef(Rest.front()).starts_with("--")) {
    Value = Rest.front();
    Rest = Rest.drop_front();
  }
  if (!O->Value.empty() && Value.empty())
    return createStringError(Name + " needs a value: " + Name + " " + O->Value);
  if (Error E = O->Apply(P, Value))
    return createStringError(Name + ": " + toString(std::move(E)));
  return Error::success();
}

Expected<std::optional<Options>>
parseCommandLine(ArrayRef<const char *> Arguments) {
  Parsed P;
  P.Run.Workers = hardware_concurrency().compute_thread_count();
  while (!Arguments.empty()) {
    StringRef Word = Arguments.front();
    if (Word == "--") {
      P.Overrides.Flags.assign(Arguments.begin() + 1, Arguments.end());
      break;
    }
    if (Word.size() < 2 || Word.front() != '-') {
      P.Paths.push_back(Word.str());
      Arguments = Arguments.drop_front();
    } else if (Error E = takeOption(Arguments, P)) {
      return E;
    }
  }

  if (P.Help)
    printHelp();
  else if (P.Version)
    outs() << "launchlint " LAUNCHLINT_VERSION " (Clang " << clangVersion()
           << ")\n";
  if (P.Help || P.Version)
    return std::nullopt;

  if (P.Paths.empty() && P.Overrides.BuildDirectory.empty())
    P.Paths = {"."};
  P.Run.ListsLimits = P.Output == Format::HTML;
  if (!P.NoCache)
    P.Run.CacheDirectory = defaultCacheDirectory();
  return std::optional<Options>(std::move(P));
}

} // namespace launchlint
