//===- Roles.cpp - What a variable's name says it holds -------------------===//

#include "launchlint/Policy/Roles.h"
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

/// Word breaks say little here, since people write "nblocks" and "BLOCKSIZE".
static std::string letters(StringRef Name) { return join(wordsOf(Name), ""); }

Role roleOf(StringRef Name) {
  std::string Letters = letters(Name);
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

bool namesCount(StringRef Name) {
  Name = lastIdentifier(Name);
  SmallVector<std::string, 4> Words = wordsOf(Name);
  if (Words.empty() || roleOf(Name) != Role::None)
    return false;
  auto IsOneOf = [](StringRef Word, StringRef Choices) {
    return is_contained(split(Choices, ' '), Word);
  };
  return IsOneOf(Words.back(),
                 "size sizes shape numel count len length total elements nnz "
                 "rows cols columns nrows ncols width height channels batch") ||
         (Words.size() > 1 && any_of(Words, [&](StringRef Word) {
            return IsOneOf(Word, "num number n");
          }));
}

bool namesThreads(StringRef Name) {
  return roleOf(Name) == Role::Block &&
         StringRef(letters(Name)).contains("thread");
}

} // namespace launchlint
