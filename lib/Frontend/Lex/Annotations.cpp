//===- Annotations.cpp - What the text says beside its launches -----------===//

#include "launchlint/Frontend/Annotations.h"
#include "launchlint/Frontend/RawTokens.h"
#include "launchlint/Support/Spaces.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace launchlint {

std::vector<AssumeComment> findAssumeComments(StringRef File, StringRef Text) {
  constexpr StringRef Marker = "launchlint";
  std::vector<AssumeComment> Found;
  if (!Text.contains(Marker))
    return Found;
  RawTokens Code(Text, /*KeepComments=*/true);
  for (size_t I = 0; I < Code.size(); ++I) {
    if (Code[I].isNot(tok::comment))
      continue;
    const std::string Comment = withPlainSpaces(Code.spelling(I));
    StringRef Words = StringRef(Comment).ltrim("/*! \t\r\n");
    if (!Words.consume_front(Marker) || !Words.ltrim().starts_with(":"))
      continue;
    Words = Words.ltrim().drop_front().ltrim();
    Words.consume_back("*/");
    // What follows a semicolon is the writer's reason.
    if (Words.consume_front("assume"))
      Found.push_back(
          {Code.locate(File, I), Words.split(';').first.trim().str(), ""});
  }
  return Found;
}

/// Whether a statement begins at token \p I. After a parenthesis, as that of an
/// `if` or of a macro with no semicolon, a name begins one.
static bool beginsStatement(const RawTokens &Code, size_t I) {
  return Code[I - 1].isOneOf(tok::semi, tok::l_brace, tok::r_brace, tok::eof) ||
         llvm::is_contained({"else", "do"}, Code.spelling(I - 1)) ||
         (Code[I - 1].isOneOf(tok::r_paren, tok::colon) &&
          Code[I].is(tok::raw_identifier));
}

static bool isInDirective(const RawTokens &Code, size_t I) {
  while (I > 0 && !Code[I].isAtStartOfLine())
    --I;
  return Code[I].is(tok::hash);
}

/// The first and the last token of the statement around token \p At.
static std::pair<size_t, size_t> statementAround(const RawTokens &Code,
                                                 size_t At) {
  size_t First = At, Last = At;
  auto CrossesDirective = [&](size_t I) {
    return Code[I].isAtStartOfLine() &&
           (Code[I].is(tok::hash) || isInDirective(Code, I - 1));
  };
  while (!beginsStatement(Code, First) && !CrossesDirective(First))
    --First;
  for (int Depth = 0; !Code[Last + 1].is(tok::eof); ++Last) {
    Depth += Code[Last].isOneOf(tok::l_paren, tok::l_brace) -
             Code[Last].isOneOf(tok::r_paren, tok::r_brace);
    bool Ends =
        Code[Last].is(tok::semi) || Code[Last + 1].is(tok::r_brace) ||
        (Code[Last].is(tok::r_paren) && Code[Last + 1].isAtStartOfLine() &&
         Code[Last + 1].is(tok::raw_identifier));
    if ((Depth <= 0 && Ends) || CrossesDirective(Last + 1))
      break;
  }
  return {First, Last};
}

std::vector<std::vector<Location>>
linesOfStatements(StringRef Text, ArrayRef<Location> Places) {
  RawTokens Code(Text);
  std::vector<std::vector<Location>> Result;
  for (const Location &Place : Places) {
    size_t At = *llvm::partition_point(
        llvm::seq<size_t>(Code.size() - 1),
        [&](size_t I) { return Code.offset(I) < Place.Offset; });
    auto [First, Last] = statementAround(Code, At);
    std::vector<Location> &Lines = Result.emplace_back();
    for (size_t I = First; I <= Last; ++I)
      if (Location Where = Code.locate(Place.File, I);
          Lines.empty() || Lines.back().Line != Where.Line)
        Lines.push_back(std::move(Where));
  }
  return Result;
}

/// Adds the functions named in the call of `def` or `impl` whose parenthesis is
/// at \p Open.
static void readBinding(const RawTokens &Code, size_t Open, StringRef Prefix,
                        bool IsOperator, std::vector<PythonBinding> &Found) {
  std::string Name;
  bool InLambda = false;
  int Depth = 1;
  for (size_t I = Open + 1; Depth > 0 && Code[I].isNot(tok::eof); ++I) {
    Depth += Code[I].is(tok::l_paren) - Code[I].is(tok::r_paren);
    InLambda |= Code[I].is(tok::l_square);
    if (Name.empty() && Code[I].is(tok::string_literal)) {
      // A schema is "library::name.overload(arguments) -> result".
      StringRef Schema = Code.spelling(I).trim('"');
      auto [Before, After] =
          Schema.take_front(Schema.find_first_of(".(")).split("::");
      Name = (After.empty() ? Prefix + Before
                            : "torch.ops." + Before + "." + After)
                 .str();
    } else if (!Name.empty() && Code[I].is(tok::raw_identifier) &&
               (InLambda ? Code[I + 1].is(tok::l_paren)
                         : Code[I + 1].isOneOf(tok::comma, tok::r_paren,
                                               tok::less))) {
      Found.push_back({Code.spelling(I).str(), Name, InLambda, IsOperator});
    }
  }
}

std::vector<PythonBinding> findPythonBindings(StringRef Text) {
  RawTokens Code(Text);
  std::vector<PythonBinding> Found;
  std::string Prefix;
  bool IsOperator = false;
  for (size_t I = 0; I < Code.size(); ++I) {
    StringRef Word = Code.spelling(I), First = Code.spelling(I + 2);
    if (Code[I].isNot(tok::raw_identifier) || Code[I + 1].isNot(tok::l_paren))
      continue;
    // A name in capitals is a macro, which the build defines.
    std::string Module =
        any_of(First, llvm::isLower) ? (First + ".").str() : "";
    if (Word.contains("TORCH_LIBRARY"))
      std::tie(Prefix, IsOperator) =
          std::pair(Module.empty() ? "" : "torch.ops." + Module, true);
    else if (Word == "PYBIND11_MODULE" || Word == "NB_MODULE")
      std::tie(Prefix, IsOperator) = std::pair(Module, false);
    else if (Word.ends_with("DLL_EXPORT_TYPED_FUNC"))
      Found.push_back({Code.spelling(I + 4).str(), First.str()});
    else if ((Word == "def" || Word == "impl") && Code[I - 1].is(tok::period))
      readBinding(Code, I + 1, Prefix, IsOperator, Found);
  }
  return Found;
}

} // namespace launchlint
