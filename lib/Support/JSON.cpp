//===- JSON.cpp - JSON that users hand in ---------------------------------===//

#include "launchlint/Support/JSON.h"

using namespace llvm;

namespace launchlint {

Error checkNesting(StringRef Text) {
  constexpr int MaxNesting = 64;
  int Depth = 0;
  bool InString = false;
  for (size_t I = 0; I < Text.size(); ++I) {
    char C = Text[I];
    I += InString && C == '\\';
    InString ^= C == '"';
    if (!InString)
      Depth += (C == '[' || C == '{') - (C == ']' || C == '}');
    if (Depth > MaxNesting)
      return createStringError("it nests more than " + Twine(MaxNesting) +
                               " deep");
  }
  return Error::success();
}

Expected<json::Value> parseJSON(StringRef Text) {
  if (Error E = checkNesting(Text))
    return E;
  return json::parse(Text);
}

} // namespace launchlint
