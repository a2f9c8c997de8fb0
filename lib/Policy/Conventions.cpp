//===- Conventions.cpp - What names are taken to mean ---------------------===//

#include "launchlint/Policy/Conventions.h"
#include "launchlint/Policy/Roles.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace launchlint {
namespace {

/// Tests one name against lists. Conventions.def says what each test means.
class NameMatcher {
public:
  explicit NameMatcher(StringRef Name) : Name(Name) {}

#define CONVENTION(Function, Test)                                             \
  bool Function() { return Test; }
#include "launchlint/Policy/Conventions.def"

private:
  template <typename Fn>
  static bool anyItem(StringRef List, const Fn &Matches) {
    return any_of(split(List, ' '), Matches);
  }
  static bool isListed(StringRef Text, StringRef List) {
    return anyItem(List, [&](StringRef Item) { return Item == Text; });
  }

  ArrayRef<std::string> words() {
    if (Words.empty())
      Words = wordsOf(Name);
    return Words;
  }
  SmallString<32> letters() {
    SmallString<32> Letters;
    for (const std::string &Word : words())
      Letters += Word;
    return Letters;
  }

  bool is(StringRef List) const { return isListed(Name, List); }
  bool startsWith(StringRef List) const {
    return anyItem(List,
                   [&](StringRef Item) { return Name.starts_with(Item); });
  }
  bool endsWith(StringRef List) const {
    return anyItem(List, [&](StringRef Item) { return Name.ends_with(Item); });
  }
  /// Whether it starts with an item, and a capital follows that.
  bool hasPrefix(StringRef List) const {
    return anyItem(List, [&](StringRef Item) {
      return Name.size() > Item.size() && Name.starts_with(Item) &&
             isUpper(Name[Item.size()]);
    });
  }
  /// Whether its first word is \p Letter before a noun, as "nloc" and "natoms"
  /// are, and not a word of its own, as "nodes" is.
  bool startsAsCount(StringRef Letter) {
    StringRef Noun = words().front();
    return Noun.consume_front(Letter) && !Noun.empty() &&
           (!StringRef("aeiou").contains(Noun.front()) ||
            (Noun.size() > 4 && Noun.back() == 's'));
  }
  bool hasText(StringRef List) const {
    return anyItem(List, [Lower = Name.lower()](StringRef Item) {
      return Lower.find(Item) != std::string::npos;
    });
  }
  bool hasLetters(StringRef List) { return isListed(letters(), List); }
  bool hasWord(StringRef List) {
    return anyItem(List,
                   [&](StringRef Item) { return is_contained(words(), Item); });
  }
  bool hasWordOrPlural(StringRef List) {
    return any_of(words(), [&](StringRef Word) {
      Word.consume_back("s");
      return isListed(Word, List);
    });
  }
  bool endsInWord(StringRef List) {
    return !words().empty() && isListed(words().back(), List);
  }

  StringRef Name;
  SmallVector<std::string, 4> Words;
};

} // namespace

// The evaluator asks about a callee's name at each call, so answers are kept.
#define CONVENTION(Function, Test)                                             \
  bool Function(StringRef Name) {                                              \
    static thread_local StringMap<bool> Answers;                               \
    auto [It, IsNew] = Answers.try_emplace(Name);                              \
    if (IsNew)                                                                 \
      It->second = NameMatcher(Name).Function();                               \
    return It->second;                                                         \
  }
#include "launchlint/Policy/Conventions.def"

static std::vector<GlobPattern> compile(ArrayRef<std::string> Globs) {
  std::vector<GlobPattern> Patterns;
  for (StringRef Glob : Globs)
    if (std::optional<GlobPattern> P =
            expectedToOptional(GlobPattern::create(Glob)))
      Patterns.push_back(std::move(*P));
  return Patterns;
}

static bool matches(ArrayRef<GlobPattern> Patterns, StringRef Name) {
  return any_of(Patterns, [&](const GlobPattern &P) { return P.match(Name); });
}

Conventions::Conventions(ArrayRef<std::string> SizeGetters,
                         ArrayRef<std::string> Checks)
    : SizeGetters(compile(SizeGetters)), Checks(compile(Checks)) {}

bool Conventions::isSizeGetter(StringRef Name) const {
  if (StringRef Rest = Name; Rest.consume_front_insensitive("get") &&
                             !Rest.empty() && !isLower(Rest[0]) &&
                             isSizeGetter(Rest.ltrim('_')))
    return true;
  return namesSizeGetter(Name) || matches(SizeGetters, Name);
}

bool Conventions::isCheck(StringRef Name) const {
  return namesCheck(Name) || matches(Checks, Name);
}

} // namespace launchlint
