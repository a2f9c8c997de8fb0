//===- Roles.cpp - What a variable's name says it holds -------------------===//

#include "launchlint/Policy/Roles.h"
#include "launchlint/Policy/Conventions.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace launchlint {

SmallVector<std::string, 4> wordsOf(StringRef Name) {
  SmallVector<std::string, 4> Words;
  char Previous = '_';
  for (char C : Name) {
    if (isAlpha(C)) {
      if (!isAlpha(Previous) || (isLower(Previous) && isUpper(C)))
        Words.emplace_back();
      Words.back() += toLower(C);
    }
    Previous = C;
  }
  return Words;
}

Role roleOf(StringRef Name) {
  // Word breaks say little here, since people write "nblocks" and "BLOCKSIZE".
  std::string Letters = join(wordsOf(Name), "");
  StringRef Text = Letters;
  if (Text == "tpb" || Text == "bpg")
    return Text == "tpb" ? Role::Block : Role::Grid;
  // In "threadsPerBlock" and "blocksPerGrid" the first part is what is counted.
  auto [Counted, Unit] = Text.split("per");
  if (Unit.starts_with("block"))
    return Counted.empty() || Counted.contains("thread") ? Role::Block
                                                         : Role::None;
  if (Unit.starts_with("thread"))
    return Role::None;
  if (Text.contains("grid"))
    return Text.contains("thread") ? Role::None : Role::Grid;

  size_t Block = Text.find("block");
  if (Block == StringRef::npos)
    return Text.contains("thread") ? Role::Block : Role::None;
  StringRef Before = Text.take_front(Block), After = Text.drop_front(Block + 5);
  if (After.contains("size") || After.contains("shape") ||
      After.contains("thread"))
    return Role::Block;
  bool IsCount = After.starts_with("s") || After.starts_with("num") ||
                 After.starts_with("count") || After.starts_with("cnt") ||
                 Before == "n" || Before.ends_with("num") ||
                 Before.ends_with("numof");
  return IsCount ? Role::Grid : Role::Block;
}

StringRef lastIdentifier(StringRef Name) {
  for (int Depth = 0; !Name.empty(); Name = Name.drop_back()) {
    if (!Depth && !StringRef(")]").contains(Name.back()))
      break;
    Depth += StringRef(")]").contains(Name.back()) -
             StringRef("([").contains(Name.back());
  }
  size_t Begin = Name.size();
  while (Begin && (isAlnum(Name[Begin - 1]) || Name[Begin - 1] == '_'))
    --Begin;
  // Prose, such as "the current device", is no expression.
  return Begin && Name[Begin - 1] == ' ' ? "" : Name.substr(Begin);
}

static const InputRole *findRole(ArrayRef<std::string> Words) {
  static constexpr InputRole Roles[] = {
#define INPUT_ROLE(Kind, Counts, Least, Usual, Most, Endings)                  \
  {InputRole::Kind, Counts, Least, Usual, Most, Endings},
#include "launchlint/Policy/Conventions.def"
  };
  std::string Text = " " + join(Words, " ");
  for (const InputRole &Role : Roles)
    for (StringRef Ending : split(Role.Endings, '|'))
      // A single letter means something only as the whole name.
      if (StringRef Rest = Text; Rest.consume_back(Ending) &&
                                 Rest.ends_with(" ") &&
                                 (Ending.size() > 1 || Words.size() == 1))
        return &Role;
  return nullptr;
}

const InputRole *inputRoleOf(StringRef Expression) {
  StringRef Name = lastIdentifier(Expression);
  SmallVector<std::string, 4> Words = wordsOf(Name);
  const InputRole *Role = nullptr;
  if (namesAxisOfCount(Name)) {
    std::string Stem = namesAxisOfWindow(Name) ? "kernel" : Words.end()[-2];
    Role = findRole(Stem);
    if (Role && Role->What != InputRole::Window && Stem != "tiles")
      Role = nullptr;
  }
  Role = Role ? Role : findRole(Words);
  return Role && Role->What <= InputRole::Count && growsWithData(Name) ? nullptr
                                                                       : Role;
}

std::optional<Measure> measureOf(StringRef Expression) {
  const StringRef Name = lastIdentifier(Expression);
  const StringRef Owner =
      Expression.take_front(Name.empty() ? 0 : Name.data() - Expression.data());
  const StringRef Index =
      Expression.drop_front(Owner.size() + Name.size()).trim("()[]");
  if (int Axis = 0; namesExtents(Name) && !Index.getAsInteger(10, Axis))
    return Measure{Measure::Extent, Owner, Axis};
  if (Owner.empty() || !Index.empty())
    return std::nullopt;
  if (namesRank(Name))
    return Measure{Measure::Rank, Owner};
  if (countsElements(Name) || wordsOf(Name) == wordsOf("size"))
    return Measure{Measure::Elements, Owner};
  return std::nullopt;
}

} // namespace launchlint
