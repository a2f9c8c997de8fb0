//===- Snippet.cpp - A source line with its marks -------------------------===//

#include "Snippet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Unicode.h"

using namespace llvm;

namespace launchlint {

constexpr size_t TabStop = 8;
/// The bytes shown on each side of the caret. Generated lines have no bound.
constexpr size_t Context = 200;

namespace {

/// One character as a terminal shows it.
struct Glyph {
  std::string Text;
  size_t Width;
  size_t Bytes; ///< In the source.
};

/// A source line as a terminal shows it.
struct DisplayLine {
  explicit DisplayLine(StringRef Source);

  size_t column(size_t Byte) const {
    return Columns[std::min(Byte, Columns.size() - 1)];
  }

  std::string Text;
  std::vector<size_t> Columns; ///< Of each byte, and of the end.
};

} // namespace

static Glyph firstGlyph(StringRef Text) {
  const UTF8 *Next = Text.bytes_begin();
  UTF32 Code = 0;
  if (convertUTF8Sequence(&Next, Text.bytes_end(), &Code, strictConversion) !=
      conversionOK)
    return {formatv("<{0:X-2}>", unsigned(*Text.bytes_begin())), 4, 1};

  StringRef Bytes = Text.take_front(Next - Text.bytes_begin());
  int Width = sys::unicode::columnWidthUTF8(Bytes);
  if (Width >= 0)
    return {Bytes.str(), size_t(Width), Bytes.size()};
  std::string Spelled = formatv("<U+{0:X-4}>", Code);
  return {Spelled, Spelled.size(), Bytes.size()};
}

std::string printable(StringRef Text) {
  std::string Result;
  while (!Text.empty()) {
    Glyph G = firstGlyph(Text);
    Result += G.Text;
    Text = Text.drop_front(G.Bytes);
  }
  return Result;
}

DisplayLine::DisplayLine(StringRef Source) {
  size_t Column = 0;
  while (!Source.empty()) {
    size_t ToStop = TabStop - Column % TabStop;
    Glyph G = Source.front() == '\t'
                  ? Glyph{std::string(ToStop, ' '), ToStop, 1}
                  : firstGlyph(Source);
    Text += G.Text;
    Columns.insert(Columns.end(), G.Bytes, Column);
    Column += G.Width;
    Source = Source.drop_front(G.Bytes);
  }
  Columns.push_back(Column);
}

/// The stretch from the first replacement to the last as it would read, and
/// its offset in \p Line, which begins at \p Begin. Empty if the fix reaches
/// beyond the line.
static std::pair<size_t, std::string> previewFix(const Finding &F,
                                                 StringRef Line, size_t Begin) {
  if (F.Fixes.empty())
    return {};
  std::vector<Replacement> Fix = F.Fixes.front().Edits;
  sort(Fix, [](const Replacement &A, const Replacement &B) {
    return A.Range.Begin < B.Range.Begin;
  });
  std::string Preview;
  size_t First = Fix.front().Range.Begin.Offset - Begin;
  size_t Done = First;
  for (const auto &[Range, Text] : Fix) {
    if (Range.Begin.File != F.Where.File || Range.Begin.Offset < Begin ||
        StringRef(Text).contains('\n') ||
        Range.Begin.Offset + Range.Length > Begin + Line.size())
      return {};
    Preview += Line.slice(Done, Range.Begin.Offset - Begin);
    Preview += Text;
    Done = Range.Begin.Offset - Begin + Range.Length;
  }
  return {First, Preview};
}

void printSnippet(const Finding &F, Sources &Files, raw_ostream &OS) {
  StringRef Line = Files.line(F.Where);
  size_t Caret = F.Where.Column - 1;
  if (Caret >= Line.size())
    return;
  size_t Hidden = Caret > Context ? Caret - Context : 0;
  Caret -= Hidden;
  Line = Line.substr(Hidden, Caret + Context);
  size_t Begin = F.Where.Offset - Caret;
  DisplayLine Display(Line);

  std::string Marks(Display.column(Line.size()) + 1, ' ');
  for (const Span &Range : F.Highlights) {
    if (Range.Begin.File != F.Where.File)
      continue;
    size_t From = std::max<size_t>(Range.Begin.Offset, Begin);
    size_t To = std::max<size_t>(Range.Begin.Offset + Range.Length, Begin);
    std::fill(&Marks[Display.column(From - Begin)],
              &Marks[Display.column(To - Begin)], '~');
  }
  Marks[Display.column(Caret)] = '^';

  std::string Number = formatv("{0,5}", F.Where.Line);
  OS << Number << " | " << Display.Text << '\n';
  auto PrintUnder = [&](size_t Indent, StringRef Text, bool Bold) {
    OS.indent(Number.size()) << " | ";
    OS.indent(Indent).changeColor(raw_ostream::GREEN, Bold) << Text;
    OS.resetColor() << '\n';
  };
  PrintUnder(0, StringRef(Marks).rtrim(), /*Bold=*/true);
  if (auto [At, Preview] = previewFix(F, Line, Begin); !Preview.empty())
    PrintUnder(Display.column(At), DisplayLine(Preview).Text, /*Bold=*/false);
}

} // namespace launchlint
