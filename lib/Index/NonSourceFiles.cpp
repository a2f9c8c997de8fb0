//===- NonSourceFiles.cpp - What the files that are not C++ name ----------===//

#include "launchlint/Index/NonSourceFiles.h"
#include "launchlint/Support/Files.h"
#include "launchlint/Support/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <set>

using namespace llvm;

namespace launchlint {

/// A macro, and its number if one is given.
using Definitions = std::set<std::pair<std::string, std::string>>;

/// Each build system has its own ways to define a macro, and its users add
/// more. So in the build's own files, every word in capitals counts.
static Definitions definitionsIn(StringRef Text, bool IsOfBuild) {
  Definitions Found;
  if (!IsOfBuild && !Text.contains("-D"))
    return Found;
  forEachWord(Text, [&](StringRef Word) {
    StringRef Before = Text.take_front(Word.begin() - Text.begin()),
              After = Text.drop_front(Word.end() - Text.begin());
    const bool IsFlag = Before.ends_with("-D ") ||
                        (Before.ends_with("-") && Word.consume_front("D"));
    if (Word.empty() || (!IsFlag && (!IsOfBuild || any_of(Word, isLower))))
      return;
    StringRef Value =
        After.consume_front("=") ? After.take_while(isInWord) : "";
    Found.emplace(Word, IsFlag && all_of(Value, isDigit) ? Value : "");
  });
  return Found;
}

const std::string &NonSourceFiles::buildMacros() {
  if (Macros)
    return *Macros;
  using Record = std::vector<std::pair<std::string, std::string>>;
  FileMemo<Record> Stored(Cache, "macros", Root);
  std::map<std::string, std::set<std::string>> Values;
  for (const std::string &Path : Disk.sourcesUnder(Root).Texts) {
    const Record *Named = Stored.get(Path, [&](StringRef Text) {
      Definitions Found =
          definitionsIn(Text, textKindOf(Path) == TextKind::Build);
      return Record(Found.begin(), Found.end());
    });
    if (!Named)
      continue;
    for (const auto &[Name, Value] : *Named)
      if (std::set<std::string> &Known = Values[Name]; !Value.empty())
        Known.insert(Value);
  }
  Macros.emplace();
  for (const auto &[Name, Known] : Values)
    *Macros += "\n" + Name + "=" + (Known.size() == 1 ? *Known.begin() : "");
  return *Macros;
}

/// Fortran ignores case, and adds an underscore to its symbols.
static NameHash hashSymbol(StringRef Name) {
  return hashName(Name.rtrim('_').lower());
}

static std::vector<NameHash> symbolsIn(StringRef Text) {
  std::vector<NameHash> All;
  forEachWord(Text, [&](StringRef Word) { All.push_back(hashSymbol(Word)); });
  sort(All);
  All.erase(unique(All), All.end());
  return All;
}

bool NonSourceFiles::isNamedIn(TextKind Kind, NameHash Symbol) {
  auto [It, IsNew] = WordsByKind.try_emplace(Kind);
  if (!Words)
    Words.emplace(Cache, "words", Root);
  if (IsNew)
    for (const std::string &Path : Disk.sourcesUnder(Root).Texts)
      if (const std::vector<NameHash> *Found =
              textKindOf(Path) == Kind ? Words->get(Path, symbolsIn) : nullptr)
        It->second.push_back(Found);
  return any_of(It->second, [&](const std::vector<NameHash> *List) {
    return binary_search(*List, Symbol);
  });
}

size_t NonSourceFiles::countScriptsWith(StringRef Text, StringRef Directory) {
  FileMemo<bool> Holds(Cache, "scripts", (Root + ":" + Text).str());
  return count_if(Disk.sourcesUnder(Root).Texts, [&](const std::string &Path) {
    const bool *Found =
        StringRef(Path).ends_with(".py") && isUnder(Path, Directory)
            ? Holds.get(Path, [&](StringRef All) { return All.contains(Text); })
            : nullptr;
    return Found && *Found;
  });
}

bool NonSourceFiles::mayUse(StringRef Name, bool HasPlainSymbol) {
  return isNamedIn(TextKind::Binding, hashSymbol(Name)) ||
         (HasPlainSymbol && isNamedIn(TextKind::Program, hashSymbol(Name)));
}

} // namespace launchlint
