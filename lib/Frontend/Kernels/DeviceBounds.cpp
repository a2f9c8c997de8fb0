//===- DeviceBounds.cpp - Launch bounds of the device passes --------------===//

#include "DeviceBounds.h"
#include "launchlint/Frontend/RawTokens.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace launchlint {

using Words = std::vector<StringRef>;

/// With no \p End, they end at the first `)`.
static Words wordsIn(const ASTContext &Context, SourceLocation Begin,
                     SourceLocation End = {}) {
  const SourceManager &SM = Context.getSourceManager();
  Words Result;
  lexAsWritten(Begin, SM, Context.getLangOpts(), [&](const Token &T) {
    Result.emplace_back(SM.getCharacterData(T.getLocation()), T.getLength());
    return End.isValid() ? T.getLocation() < End : T.isNot(tok::r_paren);
  });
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

std::optional<int64_t>
leastBoundIn(ArrayRef<const Directives::DeviceRegion *> Regions,
             const FunctionDecl *Kernel) {
  const ASTContext &Context = Kernel->getASTContext();
  Words Bounds;
  for (const Directives::DeviceRegion *Region : Regions) {
    ArrayRef<SourceRange> Conditionals = Region->Range;
    Words Given;
    if (Region->Macro) {
      Conditionals = Region->DefinedIn;
      // Another macro may stand there, and pass this one anything.
      if (Words Use = wordsIn(Context, Region->Range.getBegin());
          Use.front() == Region->Macro->getName())
        Given = plainArguments(Use);
    }
    const size_t Earlier = Bounds.size();
    for (SourceRange Text : Conditionals)
      addBounds(wordsIn(Context, Text.getBegin(), Text.getEnd()), Given,
                Bounds);
    if (Bounds.size() == Earlier)
      return std::nullopt;
  }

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
