//===- Spaces.cpp - Spaces that are not ASCII -----------------------------===//

#include "launchlint/Support/Spaces.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/ConvertUTF.h"

using namespace llvm;

namespace launchlint {

static bool isUnicodeSpace(UTF32 Code) {
  return (Code >= 0x2000 && Code <= 0x200B) ||
         is_contained<UTF32>({0xA0, 0x202F, 0x205F, 0x3000, 0xFEFF}, Code);
}

std::string withPlainSpaces(StringRef Text) {
  std::string Plain;
  for (const UTF8 *At = Text.bytes_begin(); At != Text.bytes_end();) {
    const UTF8 *Next = At;
    UTF32 Code = 0;
    // A byte that is not UTF-8 is taken for Latin-1.
    if (convertUTF8Sequence(&Next, Text.bytes_end(), &Code, strictConversion) !=
        conversionOK) {
      Code = *At;
      Next = At + 1;
    }
    if (isUnicodeSpace(Code))
      Plain += ' ';
    else
      Plain.append(At, Next);
    At = Next;
  }
  return Plain;
}

} // namespace launchlint
