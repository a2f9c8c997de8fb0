//===- Sources.cpp - The text of the files in a report --------------------===//

#include "launchlint/Report/Sources.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace launchlint {

std::string toUTF8(StringRef Text) {
  return json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text);
}

Sources::Sources(const std::map<std::string, std::string> &Unsaved) {
  for (const auto &[File, Text] : Unsaved)
    Buffers[File] = MemoryBuffer::getMemBufferCopy(Text);
}

StringRef Sources::text(StringRef File) {
  auto [It, IsNew] = Buffers.try_emplace(File);
  if (IsNew)
    consumeError(readFile(File).moveInto(It->second));
  return It->second ? It->second->getBuffer() : "";
}

StringRef Sources::line(const Location &Where) {
  if (!Where.isValid())
    return "";
  return text(Where.File)
      .substr(Where.Offset - (Where.Column - 1))
      .take_until([](char C) { return C == '\n' || C == '\r'; });
}

Location Sources::locate(StringRef File, unsigned Offset) {
  unsigned Start =
      text(File).starts_with(ByteOrderMark) ? ByteOrderMark.size() : 0;
  return endOf({{File.str(), 1, 1, Start}, Offset - Start});
}

Location Sources::endOf(const Span &Range) {
  Location End = Range.Begin;
  StringRef Text = text(End.File).substr(End.Offset, Range.Length);
  size_t LastBreak = Text.find_last_of("\r\n");
  End.Offset += Range.Length;
  End.Line += Text.count('\n') + Text.count('\r') - Text.count("\r\n");
  End.Column = LastBreak == StringRef::npos ? End.Column + Range.Length
                                            : Text.size() - LastBreak;
  return End;
}

unsigned Sources::utf16Column(const Location &Where) {
  SmallVector<UTF16, 128> Units;
  convertUTF8ToUTF16String(toUTF8(line(Where).take_front(Where.Column - 1)),
                           Units);
  return Units.size() + 1;
}

} // namespace launchlint
