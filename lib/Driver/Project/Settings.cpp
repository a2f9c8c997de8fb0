//===- Settings.cpp - What a user can choose ------------------------------===//

#include "launchlint/Driver/Settings.h"
#include "launchlint/Driver/MemoryLimit.h"
#include "launchlint/Frontend/Scan.h"
#include "launchlint/Report/NoLint.h"
#include "launchlint/Support/Spaces.h"
#include "launchlint/Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/StringSaver.h"
#include "llvm/Support/YAMLParser.h"

using namespace llvm;

namespace launchlint {

/// CMake users write their lists with semicolons.
static std::vector<std::string> splitList(StringRef List) {
  const std::string Plain = withPlainSpaces(List);
  SmallVector<StringRef> Items;
  SplitString(Plain, Items, ",; ");
  return {Items.begin(), Items.end()};
}

std::vector<std::string> splitWords(StringRef Command) {
  BumpPtrAllocator Allocator;
  StringSaver Saver(Allocator);
  SmallVector<const char *> Words;
  cl::TokenizeGNUCommandLine(Command, Saver, Words);
  return {Words.begin(), Words.end()};
}

Error Settings::addProfiles(StringRef List) {
  for (StringRef Name : splitList(List)) {
    if (Name != "native")
      if (Error E = findProfile(Name).takeError())
        return E;
    if (Name.consume_back("-virtual"))
      append_range(Profiles, targetsOfPTX(Name));
    else
      Profiles.push_back(Name.str());
  }
  return Error::success();
}

Expected<const RuleInfo &> findRule(StringRef Name) {
  Name.consume_front(CheckPrefix);
  std::vector<std::string> Names;
  for (const RuleInfo &Rule : allRules()) {
    if (Rule.Name == Name)
      return Rule;
    Names.emplace_back(Rule.Name);
  }
  return unknownChoice("rule", Name, Names);
}

Error Settings::switchRules(StringRef List, bool On) {
  for (StringRef Name : splitList(List)) {
    if (Name == "all") {
      for (const RuleInfo &Rule : allRules())
        Rules.try_emplace(Rule.Name, On);
      continue;
    }
    Expected<const RuleInfo &> Rule = findRule(Name);
    if (!Rule)
      return Rule.takeError();
    Rules[Rule->Name] = On;
  }
  return Error::success();
}

Error Settings::addAssumption(StringRef Text) {
  Expected<Assumption> Parsed = Assumption::parse(Text);
  if (!Parsed)
    return Parsed.takeError();
  Assumptions.push_back(std::move(*Parsed));
  return Error::success();
}

Error Settings::setSMCount(StringRef Text) {
  uint16_t Count = 0;
  if (Text.getAsInteger(10, Count) || Count == 0)
    return createStringError(
        "the SM count must be a whole number from 1 to 65535, not '" + Text +
        "'");
  SMCount = Count;
  return Error::success();
}

Error Settings::setMemoryLimit(StringRef Text) {
  return parseMemoryLimit(Text).moveInto(MemoryLimit);
}

Error Settings::setThreshold(StringRef Text) {
  const std::string Levels[] = {"error",   "likely",     "possible",
                                "warning", "unanalyzed", "undecided"};
  const std::string *Level = find(Levels, Text);
  if (Level == std::end(Levels))
    return unknownChoice("level", Text, Levels);
  Threshold = FailOn(Level - Levels);
  return Error::success();
}

bool isSettingsFile(StringRef Path) {
  return is_contained({SettingsFileName, ShortSettingsFileName},
                      sys::path::filename(Path));
}

std::string Settings::resolve(StringRef Path) const {
  return Path.empty() ? "" : realPath(joinPath(Directory, Path));
}

namespace {

/// A key of the settings file.
struct Key {
  const char *Name;
  bool TakesList;
  Error (*Add)(Settings &, StringRef Value);
};

/// Uses the YAML parser and not yaml::Input, which names no nearest choice.
class SettingsReader {
public:
  explicit SettingsReader(StringRef Path) : Path(Path) {
    Result.Directory = sys::path::parent_path(Path);
  }

  Expected<Settings> read(StringRef Text);

private:
  void readEntry(yaml::KeyValueNode &Entry);
  void readValue(const Key &K, yaml::Node &Value);
  void fail(SMLoc Where, const Twine &Message);

  StringRef Path;
  SourceMgr Manager;
  Settings Result;
  StringSet<> Seen;
  std::string FirstError;
};

} // namespace

template <std::string Settings::*Field>
static Error setText(Settings &S, StringRef Value) {
  S.*Field = Value;
  return Error::success();
}

template <Error (Settings::*Method)(StringRef)>
static Error call(Settings &S, StringRef Value) {
  return (S.*Method)(Value);
}

template <bool On> static Error switchRules(Settings &S, StringRef Value) {
  return S.switchRules(Value, On);
}

template <std::vector<std::string> AnalysisOptions::*Field>
static Error addGlob(Settings &S, StringRef Value) {
  if (!expectedToOptional(GlobPattern::create(Value)))
    return createStringError("'" + Value + "' is not a valid pattern");
  (S.Analysis.*Field).push_back(Value.str());
  return Error::success();
}

template <std::optional<bool> Settings::*Field>
static Error setSwitch(Settings &S, StringRef Value) {
  S.*Field = yaml::parseBool(Value);
  return S.*Field
             ? Error::success()
             : createStringError("'" + Value + "' is neither true nor false");
}

template <std::vector<std::string> Settings::*Field>
static Error addText(Settings &S, StringRef Value) {
  (S.*Field).push_back(Value.str());
  return Error::success();
}

static Error addFlags(Settings &S, StringRef Value) {
  append_range(S.Flags, splitWords(Value));
  return Error::success();
}

static constexpr Key Keys[] = {
    {"arch", true, call<&Settings::addProfiles>},
    {"assume", true, call<&Settings::addAssumption>},
    {"baseline", false, setText<&Settings::Baseline>},
    {"build-directory", false, setText<&Settings::BuildDirectory>},
    {"check-macros", true, addGlob<&AnalysisOptions::CheckMacros>},
    {"cuda-path", false, setText<&Settings::CudaPath>},
    {"disable", true, switchRules<false>},
    {"enable", true, switchRules<true>},
    {"exclude", true, addText<&Settings::Excludes>},
    {"fail-on", false, call<&Settings::setThreshold>},
    {"flags", true, addFlags},
    {"memory-limit", false, call<&Settings::setMemoryLimit>},
    {"models", true, addText<&Settings::Models>},
    {"resource-usage", false, setText<&Settings::ResourceUsage>},
    {"show-unlikely", false, setSwitch<&Settings::ShowUnlikely>},
    {"single-file", false, setSwitch<&Settings::SingleFile>},
    {"size-getters", true, addGlob<&AnalysisOptions::SizeGetters>},
    {"sm-count", false, call<&Settings::setSMCount>},
    {"unsafe-fixes", false, setSwitch<&Settings::UnsafeFixes>},
};

static std::optional<std::string> scalarOf(yaml::Node *N) {
  SmallString<64> Storage;
  if (auto *Scalar = dyn_cast_or_null<yaml::ScalarNode>(N))
    return Scalar->getValue(Storage).str();
  if (auto *Block = dyn_cast_or_null<yaml::BlockScalarNode>(N))
    return Block->getValue().trim().str();
  return std::nullopt;
}

void SettingsReader::fail(SMLoc Where, const Twine &Message) {
  if (FirstError.empty())
    FirstError = (Path + ":" +
                  Twine(Where.isValid() ? Manager.FindLineNumber(Where) : 1) +
                  ": " + Message)
                     .str();
}

void SettingsReader::readValue(const Key &K, yaml::Node &Value) {
  SMLoc Where = Value.getSourceRange().Start;
  if (std::optional<std::string> Text = scalarOf(&Value)) {
    if (Error E = K.Add(Result, *Text))
      fail(Where, toString(std::move(E)));
  } else if (isa<yaml::AliasNode>(Value)) {
    fail(Where, "a value that begins with '*' needs quotes");
  } else if (!isa<yaml::NullNode>(Value)) {
    fail(Where,
         "'" + Twine(K.Name) + "' takes " +
             (K.TakesList ? "a value or a list of values" : "one value"));
  }
}

void SettingsReader::readEntry(yaml::KeyValueNode &Entry) {
  yaml::Node *KeyNode = Entry.getKey();
  if (!KeyNode)
    return; // The parser has said why.

  SMLoc Where = KeyNode->getSourceRange().Start;
  std::string Name = scalarOf(KeyNode).value_or("");
  const Key *K = find_if(Keys, [&](const Key &K) { return K.Name == Name; });
  if (K == std::end(Keys)) {
    std::vector<std::string> Names;
    for (const Key &Known : Keys)
      Names.emplace_back(Known.Name);
    return fail(Where, toString(unknownChoice("key", Name, Names)) +
                           " The keys are " + joinWords(Names));
  }
  if (!Seen.insert(Name).second)
    return fail(Where, "'" + Name + "' is given twice");

  yaml::Node *Value = Entry.getValue();
  if (!Value)
    return;
  auto *List = dyn_cast<yaml::SequenceNode>(Value);
  if (!List || !K->TakesList)
    return readValue(*K, *Value);
  for (yaml::Node &Item : *List) {
    if (isa<yaml::NullNode>(Item))
      fail(Where, "'" + Name +
                      "' has an empty item; one that begins with '!' or '#' "
                      "needs quotes");
    readValue(*K, Item);
    if (!FirstError.empty())
      return;
  }
}

Expected<Settings> SettingsReader::read(StringRef Text) {
  Manager.setDiagHandler(
      [](const SMDiagnostic &D, void *Self) {
        static_cast<SettingsReader *>(Self)->fail(
            D.getLoc(), "not valid YAML: " + D.getMessage());
      },
      this);
  yaml::Stream Stream(Text, Manager);
  // Going on after an error would skip its value, by a recursion as deep as
  // that nests.
  for (yaml::Document &Document : Stream) {
    yaml::Node *Top = Document.getRoot();
    if (auto *Map = dyn_cast_or_null<yaml::MappingNode>(Top)) {
      for (yaml::KeyValueNode &Entry : *Map) {
        readEntry(Entry);
        if (!FirstError.empty())
          break;
      }
    } else if (Top && !isa<yaml::NullNode>(Top)) {
      fail(Top->getSourceRange().Start, "expected lines of 'key: value'");
    }
    if (!FirstError.empty())
      break;
  }
  if (!FirstError.empty())
    return createStringError(FirstError);
  return std::move(Result);
}

Expected<Settings> parseSettings(StringRef Text, StringRef Path) {
  if (Error E = checkEncoding(Path, Text))
    return E;
  return SettingsReader(Path).read(toUTF8(Text));
}

} // namespace launchlint
