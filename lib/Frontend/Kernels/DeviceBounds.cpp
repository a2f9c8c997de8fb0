//===- DeviceBounds.cpp - Launch bounds of the device passes --------------===//

#include "DeviceBounds.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace launchlint {

using Words = std::vector<StringRef>;

/// The tokens as written from \p Begin to \p End, or with no \p End to the
/// first
/// `)`.
static Words wordsIn(const ASTContext &Context, SourceLocation Begin,
                     SourceLocation End = {}) {
  const SourceManager &SM = Context.getSourceManager();
  auto [File, Offset] = SM.getDecomposedLoc(Begin);
  StringRef Text = SM.getBufferData(File);
  Lexer Lex(SM.getLocForStartOfFile(File), Context.getLangOpts(), Text.begin(),
            Text.begin() + Offset, Text.end());
  Words Result;
  Token T;
  for (Lex.LexFromRawLexer(T); T.isNot(tok::eof); Lex.LexFromRawLexer(T)) {
    Result.emplace_back(SM.getCharacterData(T.getLocation()), T.getLength());
    if (End.isValid() ? T.getLocation() >= End : T.is(tok::r_paren))
      break;
  }
  return Result;
}

/// The arguments after the name at the front of \p Call, as far as each is one
/// token.
static Words plainArguments(ArrayRef<StringRef> Call) {
  Words Arguments;
  for (size_t I = 2; I + 1 < Call.size(); I += 2) {
    if (Call[I - 1] != (I == 2 ? "(" : ",") ||
        (Call[I + 1] != "," && Call[I + 1] != ")"))
      break;
    Arguments.push_back(Call[I]);
  }
  return Arguments;
}

static std::optional<int64_t> valueOfWord(StringRef Word,
                                          const FunctionDecl *Kernel) {
  if (int64_t Number; !Word.getAsInteger(0, Number))
    return Number;
  if (const FunctionTemplateDecl *Template = Kernel->getPrimaryTemplate())
    for (const auto &[Parameter, Argument] :
         llvm::zip(*Template->getTemplateParameters(),
                   Kernel->getTemplateSpecializationArgs()->asArray()))
      if (Parameter->getName() == Word &&
          Argument.getKind() == TemplateArgument::Integral)
        return Argument.getAsIntegral().tryExtValue();
  return std::nullopt;
}

/// Adds the first argument of each `__launch_bounds__` in \p Text, or "" if it
/// is not plain. \p Given replace the parameters of the macros defined there.
static void addBounds(ArrayRef<StringRef> Text, ArrayRef<StringRef> Given,
                      Words &Bounds) {
  Words Parameters;
  for (; !Text.empty(); Text = Text.drop_front()) {
    if (Text.front() == "#")
      Parameters = Text.size() > 2 && Text[1] == "define"
                       ? plainArguments(Text.drop_front(2))
                       : Words();
    if (Text.front() != "__launch_bounds__")
      continue;
    Words Arguments = plainArguments(Text);
    StringRef Bound = Arguments.empty() ? "" : Arguments.front();
    if (size_t I = llvm::find(Parameters, Bound) - Parameters.begin();
        I < Parameters.size())
      Bound = I < Given.size() ? Given[I] : "";
    Bounds.push_back(Bound);
  }
}

std::optional<int64_t> leastBoundIn(const Directives::DeviceRegion &Region,
                                    const FunctionDecl *Kernel) {
  const ASTContext &Context = Kernel->getASTContext();
  ArrayRef<SourceRange> Conditionals = Region.Range;
  Words Given, Bounds;
  if (Region.Macro) {
    Conditionals = Region.DefinedIn;
    // Another macro may stand there, and pass this one anything.
    if (Words Use = wordsIn(Context, Region.Range.getBegin());
        Use.front() == Region.Macro->getName())
      Given = plainArguments(Use);
  }
  for (SourceRange Text : Conditionals)
    addBounds(wordsIn(Context, Text.getBegin(), Text.getEnd()), Given, Bounds);

  std::optional<int64_t> Least;
  for (StringRef Bound : Bounds) {
    std::optional<int64_t> Threads = valueOfWord(Bound, Kernel);
    if (!Threads)
      return std::nullopt;
    Least = std::min(*Threads, Least.value_or(*Threads));
  }
  return Least;
}

} // namespace launchlint
