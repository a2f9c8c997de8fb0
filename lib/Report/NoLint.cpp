//===- NoLint.cpp - Suppression by comments -------------------------------===//

#include "launchlint/Report/NoLint.h"
#include "launchlint/Rules/Rules.h"
#include "launchlint/Support/Spaces.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/GlobPattern.h"

using namespace llvm;

namespace launchlint {
/// As in clang-tidy, only `*` is special, so a glob that begins with `-`
/// matches nothing and takes nothing back.
static bool matches(StringRef Glob, StringRef Check) {
  auto Pattern = Glob.find_first_of("?[\\") == StringRef::npos
                     ? expectedToOptional(GlobPattern::create(Glob))
                     : std::nullopt;
  return Pattern && Pattern->match(Check);
}

bool NoLintComments::Comment::names(StringRef Rule) const {
  std::string Check = (CheckPrefix + Rule).str();
  return any_of(Globs, [&](StringRef Glob) { return matches(Glob, Check); });
}

/// Reads the "(a, b)" that \p Text may begin with.
static std::vector<std::string> parseGlobs(StringRef Text) {
  size_t Close = Text.find_first_of(")\r\n");
  if (!Text.starts_with("(") || !Text.substr(Close).starts_with(")"))
    return {"*"};
  std::vector<std::string> Globs;
  for (StringRef Glob : split(Text.slice(1, Close), ','))
    Globs.push_back(StringRef(withPlainSpaces(Glob)).trim().str());
  return Globs;
}

/// Like clang-tidy, this looks at the text and not only at comments, and a
/// block counts only if its two ends list the same checks.
std::vector<NoLintComments::Comment> &
NoLintComments::commentsIn(StringRef File) {
  auto [It, IsNew] = ByFile.try_emplace(File);
  std::vector<Comment> &Found = It->second;
  if (!IsNew)
    return Found;
  constexpr StringLiteral Marker = "NOLINT";
  StringRef Text = Files.text(File);
  auto NextLine = [&](size_t Offset) {
    size_t End = std::min(Text.find_first_of("\r\n", Offset), Text.size());
    return End + (Text.substr(End).starts_with("\r\n") ? 2 : 1);
  };
  std::vector<size_t> Open;
  for (size_t At = Text.find(Marker); At != StringRef::npos;
       At = Text.find(Marker, At + 1)) {
    StringRef Rest = Text.substr(At + Marker.size());
    StringRef Kind = Rest.take_while(isAlpha);
    std::vector<std::string> Globs = parseGlobs(Rest.drop_front(Kind.size()));
    if (Kind.empty()) {
      Found.push_back(
          {At, Text.find_last_of("\r\n", At) + 1, NextLine(At), Globs});
    } else if (Kind == "NEXTLINE") {
      Found.push_back({At, NextLine(At), NextLine(NextLine(At)), Globs});
    } else if (Kind == "BEGIN") {
      Open.push_back(Found.size());
      Found.push_back({At, At, At, Globs,
                       "NOLINTBEGIN has no NOLINTEND with the same checks, and "
                       "hides nothing"});
    } else if (Kind == "END" && !Open.empty() &&
               Found[Open.back()].Globs == Globs) {
      Found[Open.back()].End = At;
      Found[Open.back()].Mistake = "";
      Open.pop_back();
    } else if (Kind == "END") {
      Found.push_back({At, At, At, Globs,
                       "NOLINTEND has no NOLINTBEGIN with the same checks"});
    }
  }
  return Found;
}

std::vector<Finding> NoLintComments::apply(std::vector<Finding> &Findings) {
  std::vector<Finding> Kept, Suppressed;
  for (Finding &F : Findings) {
    bool Covered = false;
    for (const Location &Where :
         concat<const Location>(ArrayRef(F.Where), F.Aliases))
      for (Comment &C : commentsIn(Where.File))
        if (C.Begin <= Where.Offset && Where.Offset < C.End && C.names(F.Rule))
          Covered = C.IsUsed = true;
    (Covered ? Suppressed : Kept).push_back(std::move(F));
  }
  Findings = std::move(Kept);
  return Suppressed;
}

std::vector<Note> NoLintComments::mistakesIn(StringRef File) {
  std::vector<Note> Notes;
  for (const Comment &C : commentsIn(File)) {
    auto Say = [&](const Twine &Message) {
      Notes.push_back({Files.locate(File, C.Offset), Message.str()});
    };
    if (!C.Mistake.empty() &&
        any_of(allRules(), [&](const RuleInfo &R) { return C.names(R.Name); }))
      Say(C.Mistake);
    for (StringRef Glob : C.Globs)
      if (any_of(allRules(), [&](const RuleInfo &R) { return R.Name == Glob; }))
        Say("NOLINT(" + Glob + ") hides nothing: write '" + CheckPrefix + Glob +
            "'");
      else if (Glob.starts_with(("-" + CheckPrefix).str()))
        Say("'" + Glob +
            "' has no effect: as in clang-tidy, NOLINT ignores negative globs");
  }
  return Notes;
}

std::vector<Note> NoLintComments::unusedIn(StringRef File,
                                           ArrayRef<std::string> Rules) {
  std::vector<Note> Notes;
  for (const Comment &C : commentsIn(File)) {
    auto IsOurs = [](StringRef Glob) { return Glob.starts_with(CheckPrefix); };
    if (C.IsUsed || !C.Mistake.empty() || none_of(C.Globs, IsOurs))
      continue;
    // A comment for a rule that is off may serve another run.
    if (any_of(Rules, [&](StringRef Rule) { return C.names(Rule); }) ||
        none_of(allRules(), [&](const RuleInfo &R) { return C.names(R.Name); }))
      Notes.push_back(
          {Files.locate(File, C.Offset),
           "NOLINT(" + join(C.Globs, ",") + ") matches no finding"});
  }
  return Notes;
}

} // namespace launchlint
