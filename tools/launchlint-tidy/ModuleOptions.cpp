//===- ModuleOptions.cpp - Options that the checks share ------------------===//

#include "ModuleOptions.h"
#include "clang-tidy/ClangTidyDiagnosticConsumer.h"
#include "launchlint/Report/NoLint.h"
#include "launchlint/Rules/Rules.h"
#include "launchlint/Support/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/YAMLParser.h"

using namespace launchlint;
using namespace llvm;
using clang::tidy::ClangTidyContext;

static constexpr StringLiteral CertainOnly = "CertainOnly";

namespace {
struct SharedOption {
  StringLiteral Name;
  Error (*Apply)(Settings &, StringRef Value);
};
} // namespace

static Error setPath(std::string &Path, StringRef Value) {
  Path = Value.str();
  return Error::success();
}

static Error setSwitch(std::optional<bool> &Switch, StringRef Value) {
  Switch = Value == "0" || Value == "1" ? Value == "1" : yaml::parseBool(Value);
  return Switch
             ? Error::success()
             : createStringError("'" + Value + "' is neither true nor false");
}

static constexpr SharedOption SharedOptions[] = {
    {"Arch", [](Settings &S, StringRef V) { return S.addProfiles(V); }},
    {"Enable", [](Settings &S, StringRef V) { return S.switchRules(V, true); }},
    {"SMCount", [](Settings &S, StringRef V) { return S.setSMCount(V); }},
    {"MemoryLimit",
     [](Settings &S, StringRef V) { return S.setMemoryLimit(V); }},
    {"SingleFile",
     [](Settings &S, StringRef V) { return setSwitch(S.SingleFile, V); }},
    {"ShowUnlikely",
     [](Settings &S, StringRef V) { return setSwitch(S.ShowUnlikely, V); }},
    {"UnsafeFixes",
     [](Settings &S, StringRef V) { return setSwitch(S.UnsafeFixes, V); }},
    {"CudaPath",
     [](Settings &S, StringRef V) { return setPath(S.CudaPath, V); }},
    {"ResourceUsage",
     [](Settings &S, StringRef V) { return setPath(S.ResourceUsage, V); }},
    {"Assume",
     [](Settings &S, StringRef V) -> Error {
       for (StringRef Text : split(V, ';'))
         if (!Text.trim().empty())
           if (Error E = S.addAssumption(Text))
             return E;
       return Error::success();
     }},
};

std::vector<std::string> launchlint::optionNames() {
  std::vector<std::string> Names = {CertainOnly.str()};
  for (const SharedOption &Option : SharedOptions)
    Names.push_back(Option.Name.str());
  return Names;
}

std::string launchlint::checkName(StringRef Rule) {
  return (CheckPrefix + Rule).str();
}

static StringRef lookup(const ClangTidyContext &Tidy, StringRef Owner,
                        StringRef Name) {
  const auto &Options = Tidy.getOptions().CheckOptions;
  auto Found = Options.find((Owner + "." + Name).str());
  return Found == Options.end() ? StringRef() : Found->second.Value;
}

StringRef launchlint::optionValue(const ClangTidyContext &Tidy, StringRef Rule,
                                  StringRef Name) {
  StringRef Own = lookup(Tidy, checkName(Rule), Name);
  return Own.empty() ? lookup(Tidy, ModuleName, Name) : Own;
}

static Expected<StringRef> sharedValue(const ClangTidyContext &Tidy,
                                       StringRef Name) {
  StringRef Value = lookup(Tidy, ModuleName, Name);
  for (const RuleInfo &Rule : allRules()) {
    StringRef Own = lookup(Tidy, checkName(Rule.Name), Name);
    if (Own.empty())
      continue;
    if (!Value.empty() && Own != Value)
      return createStringError("the checks share it, but it is both '" + Value +
                               "' and '" + Own + "'");
    Value = Own;
  }
  return Value;
}

/// Whether the list of checks has \p Check in full, and not only by a glob.
static bool isNamed(const ClangTidyContext &Tidy, StringRef Check) {
  SmallVector<StringRef> Globs;
  std::string Checks = Tidy.getOptions().Checks.value_or("");
  SplitString(Checks, Globs, ", \t\n");
  return is_contained(Globs, Check);
}

Expected<Settings> launchlint::readSettings(const ClangTidyContext &Tidy) {
  const clang::tidy::ClangTidyOptions &Options = Tidy.getOptions();
  for (StringRef Key : Options.CheckOptions.keys()) {
    auto [Owner, Name] = Key.rsplit('.');
    if (Owner.starts_with(ModuleName) && !is_contained(optionNames(), Name))
      return unknownChoice("option", Name, optionNames());
  }

  Settings S;
  for (const SharedOption &Option : SharedOptions) {
    Expected<StringRef> Value = sharedValue(Tidy, Option.Name);
    if (Value && Value->empty())
      continue;
    if (Error E = Value ? Option.Apply(S, *Value) : Value.takeError())
      return createStringError("option '" + Option.Name +
                               "': " + toString(std::move(E)));
  }

  // A glob leaves each rule as the settings file or its default has it.
  for (const RuleInfo &Rule : allRules()) {
    std::string Check = checkName(Rule.Name);
    if (!Tidy.isCheckEnabled(Check))
      S.Rules[Rule.Name] = false;
    else if (isNamed(Tidy, Check))
      S.Rules[Rule.Name] = true;
  }

  for (const auto &Flags : {Options.ExtraArgsBefore, Options.ExtraArgs})
    if (Flags)
      append_range(S.Flags, *Flags);
  return S;
}

Expected<bool> launchlint::isCertainOnly(const ClangTidyContext &Tidy,
                                         StringRef Rule) {
  StringRef Value = optionValue(Tidy, Rule, CertainOnly);
  std::optional<bool> IsSet = false;
  if (Error E = Value.empty() ? Error::success() : setSwitch(IsSet, Value))
    return createStringError("option '" + CertainOnly +
                             "': " + toString(std::move(E)));
  return *IsSet;
}
