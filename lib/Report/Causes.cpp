//===- Causes.cpp - The findings that one change would mend ---------------===//

#include "Causes.h"
#include "Fingerprint.h"
#include "launchlint/Policy/Roles.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace launchlint {

static std::string withoutNumbers(std::string Text) {
  erase_if(Text, [](char C) { return isDigit(C) || C == ','; });
  return Text;
}

static std::string keyOf(const Location &Where) {
  return join_items(':', Where.File, utostr(Where.Line), utostr(Where.Column));
}

/// Two findings of one rule and likelihood that share one of these have one
/// cause.
static std::vector<std::string> causesOf(const Finding &F, bool InOverview) {
  std::vector<std::string> Causes;
  // One launch, as in a macro or a wrapper, is reported at each of its users.
  if (F.Site.isValid() && F.Level == Severity::Warning)
    Causes.push_back("launch " + keyOf(F.Site) + F.Axis);
  if (!F.Supports)
    return Causes;
  const StringRef Input = F.Supports->Input;
  // One input of a function breaks several launches, or an earlier one first.
  if (!F.EntryPoints.empty())
    Causes.push_back("input " + keyOf(F.EntryPoints.front().Where) +
                     Input.str());
  // A block or shared memory has a formula to mend. A grid fails for no other
  // reason than how far its input goes, which is one question for the project.
  if (InOverview && (!F.Axis.empty() || F.Supports->IsLeast)) {
    const InputRole *Role = Input.contains(' ') ? nullptr : inputRoleOf(Input);
    Causes.push_back("range " + (Role ? Role->Counts : Input.str()));
  }
  return Causes;
}

std::vector<Item> groupByCause(ArrayRef<Finding> Findings, Sources &Files,
                               function_ref<bool(const Finding &)> Overview) {
  std::vector<Item> Items;
  StringMap<size_t> Indices;
  for (const Finding &F : Findings) {
    std::vector<std::string> Keys = causesOf(F, Overview(F));
    // Near-identical files, or the uses of one macro, differ in little but
    // their numbers.
    Keys.push_back(
        withoutNumbers(join_items('\0', "code", F.Message, codeOf(F, Files))));
    for (std::string &Key : Keys)
      Key = join_items('\0', F.Rule, likelihoodName(F), Key);

    const auto Shared = find_if(Keys, [&](const std::string &Key) {
      auto It = Indices.find(Key);
      if (It == Indices.end() || &Key != &Keys.back())
        return It != Indices.end();
      // Equal lines in one file are as many places to mend.
      const Finding &First = *Items[It->second].front();
      return First.Site == F.Site ? F.Site.isValid()
                                  : First.Where.File != F.Where.File;
    });
    if (Shared != Keys.end()) {
      Items[Indices[*Shared]].push_back(&F);
      continue;
    }
    for (const std::string &Key : Keys)
      Indices.try_emplace(Key, Items.size());
    Items.push_back({&F});
  }
  return Items;
}

std::vector<Note> furtherPlacesOf(const Item &Alike) {
  std::vector<Note> Notes;
  for (const Finding *Other : drop_begin(Alike))
    Notes.push_back({Other->Where, Other->Message == Alike.front()->Message
                                       ? "the same holds here"
                                       : "likewise, " + Other->Message});
  return Notes;
}

} // namespace launchlint
