//===- Text.cpp - Wording shared by all messages --------------------------===//

#include "launchlint/Support/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace launchlint {

std::string toDecimal(Int Value) {
  uint64_t Words[] = {uint64_t(Value), uint64_t(Value >> 64)};
  return toString(APInt(128, Words), 10, /*Signed=*/true);
}

std::string withCommas(Int Value) {
  std::string Text = toDecimal(Value);
  for (int I = int(Text.size()) - 3; I > int(Value < 0); I -= 3)
    Text.insert(I, ",");
  return Text;
}

std::string joinWords(ArrayRef<std::string> Words) {
  if (Words.size() < 2)
    return join(Words, "");
  return join(Words.drop_back(), ", ") + " and " + Words.back();
}

std::string counted(size_t Count, StringRef One, StringRef Many) {
  return withCommas(Count) + " " + (Count == 1 ? One : Many).str();
}

bool isInWord(char C) { return isAlnum(C) || C == '_'; }

void forEachWord(StringRef Text, function_ref<void(StringRef)> Visit) {
  while (!(Text = Text.drop_until(isInWord)).empty()) {
    StringRef Word = Text.take_while(isInWord);
    if (!isDigit(Word.front()))
      Visit(Word);
    Text = Text.drop_front(Word.size());
  }
}

void addNew(std::vector<std::string> &Names, ArrayRef<std::string> More) {
  for (const std::string &Name : More)
    if (!is_contained(Names, Name))
      Names.push_back(Name);
}

Error unknownChoice(StringRef What, StringRef Given,
                    ArrayRef<std::string> Choices) {
  std::string Message = ("unknown " + What + " '" + Given + "'").str();
  const auto *Nearest = min_element(Choices, [&](StringRef A, StringRef B) {
    return Given.edit_distance_insensitive(A) <
           Given.edit_distance_insensitive(B);
  });
  if (Nearest != Choices.end() &&
      Given.edit_distance_insensitive(*Nearest) <=
          std::max(Given.size(), Nearest->size()) / 2)
    Message += "; did you mean '" + *Nearest + "'?";
  else if (!Choices.empty())
    Message += "; the choices are " + joinWords(Choices);
  return createStringError(inconvertibleErrorCode(), Message);
}

} // namespace launchlint
