//===- Tokens.cpp - The user's code after preprocessing -------------------===//

#include "Tokens.h"
#include "Chevrons.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

using namespace clang;

namespace launchlint {

Tokens::Tokens(std::vector<Token> All) : All(std::move(All)) {
  matchBrackets();
  findBodies();
}

void Tokens::matchBrackets() {
  Partners.resize(size());
  Enclosing.resize(size());
  std::vector<unsigned> Open;
  auto Close = [&](unsigned I, tok::TokenKind Opener) {
    // Braces outrank the others, so half-typed code harms only its own block.
    while (Opener == tok::l_brace && !Open.empty() &&
           All[Open.back()].isNot(Opener))
      Open.pop_back();
    if (Open.empty() || All[Open.back()].isNot(Opener))
      return;
    Partners[I] = Open.back();
    Partners[Open.back()] = I;
    Open.pop_back();
  };
  for (unsigned I = 0; I < size(); ++I) {
    Partners[I] = I;
    Enclosing[I] = Open.empty() ? size() : Open.back();
    Depth = std::max(Depth, Open.size());
    if (All[I].isOneOf(tok::l_paren, tok::l_square, tok::l_brace))
      Open.push_back(I);
    else if (All[I].is(tok::r_paren))
      Close(I, tok::l_paren);
    else if (All[I].is(tok::r_square))
      Close(I, tok::l_square);
    else if (All[I].is(tok::r_brace))
      Close(I, tok::l_brace);
  }
}

void Tokens::findBodies() {
  size_t Begin = 0;
  bool HasParameters = false;
  const IdentifierInfo *Name = nullptr;
  for (size_t I = 0; I < size(); ++I) {
    const Token &T = All[I];
    if (T.is(tok::kw_template) && (*this)[I + 1].is(tok::less)) {
      I = closingAngle(I + 1).value_or(I);
    } else if (opensAttribute(I)) {
      I = partner(I);
    } else if (T.is(tok::l_paren)) {
      if (!HasParameters && !endsSpecifier(partner(I))) {
        HasParameters = true;
        Name = name(I - 1);
        // An explicit specialization has its arguments after its name.
        for (size_t J = I - 1;
             !Name && countGreater((*this)[I - 1]) && J > Begin; --J)
          if (All[J].is(tok::less) && closingAngle(J) == I - 1)
            Name = name(J - 1);
      }
      I = partner(I);
    } else if (T.isOneOf(tok::l_brace, tok::r_brace, tok::semi)) {
      if (T.is(tok::l_brace) && HasParameters) {
        size_t Close = partner(I) == I ? size() - 1 : partner(I);
        Bodies.push_back({Begin, I, Close, Name});
        I = Close;
      }
      Begin = I + 1;
      HasParameters = false;
    }
  }
}

std::optional<size_t> Tokens::closingAngle(size_t I) const {
  // Each `<` starts a search, so the distance is bounded to keep the time
  // linear.
  const size_t Limit = std::min(size(), I + 256);
  int Open = 0;
  for (; I < Limit; ++I) {
    const Token &T = All[I];
    if (T.isOneOf(tok::l_paren, tok::l_square))
      I = partner(I);
    else if (T.isOneOf(tok::semi, tok::l_brace, tok::r_brace, tok::r_paren,
                       tok::r_square, tok::lesslessless))
      return std::nullopt;
    Open += T.is(tok::less);
    Open -= countGreater(T);
    if (Open <= 0)
      return I;
  }
  return std::nullopt;
}

bool Tokens::endsSpecifier(size_t I) const {
  return (*this)[I].is(tok::r_paren) &&
         (*this)[partner(I) - 1].isOneOf(tok::kw___attribute, tok::kw_alignas,
                                         tok::kw_decltype, tok::kw___declspec,
                                         tok::kw_typeof);
}

bool Tokens::startsStatement(size_t I) const {
  const Token &Before = (*this)[I - 1];
  return Before.isAnnotation() ||
         (Before.is(tok::colon) &&
          (*this)[I - 2].isOneOf(tok::kw_public, tok::kw_protected,
                                 tok::kw_private)) ||
         Before.isOneOf(tok::semi, tok::l_brace, tok::r_brace, tok::kw_else,
                        tok::eof);
}

const Tokens::Body *Tokens::bodyFrom(size_t I) const {
  auto It =
      llvm::partition_point(Bodies, [&](const Body &B) { return B.Close < I; });
  return It == Bodies.end() ? nullptr : &*It;
}

bool Tokens::isInBody(size_t I) const {
  const Body *B = bodyFrom(I);
  return B && B->Open < I;
}

bool Tokens::isAttribute(size_t I, StringRef Name) const {
  return (*this)[I].is(tok::kw___attribute) && isName(I + 3, Name);
}

bool Tokens::hasAttribute(const Body &B, StringRef Name) const {
  return llvm::any_of(llvm::seq(B.Begin, B.Open),
                      [&](size_t I) { return isAttribute(I, Name); });
}

std::optional<size_t> Tokens::find(SourceLocation Loc) const {
  if (Indexed == 0)
    Indices.reserve(size());
  for (; Indexed < size(); ++Indexed)
    if (All[Indexed].getLocation().isValid())
      Indices.try_emplace(All[Indexed].getLocation(), Indexed);
  auto It = Loc.isValid() ? Indices.find(Loc) : Indices.end();
  return It == Indices.end() ? std::nullopt : std::optional<size_t>(It->second);
}

bool Tokens::continueFrom(Tokens &Preamble) {
  auto AreSame = [](const Token &A, const Token &B) {
    return A.getKind() == B.getKind() && A.getLocation() == B.getLocation() &&
           (A.isAnnotation() || A.getIdentifierInfo() == B.getIdentifierInfo());
  };
  ArrayRef<Token> Shared = Preamble.all().drop_back();
  if (!llvm::equal(Shared, all().drop_back().take_front(Shared.size()),
                   AreSame))
    return false;
  Indexed = std::min(std::exchange(Preamble.Indexed, 0), Shared.size());
  Indices = std::move(Preamble.Indices);
  // The preamble's end is no token here.
  Indices.erase(Preamble.all().back().getLocation());
  return true;
}

void TokenEditor::replace(size_t Begin, size_t End, ArrayRef<Token> New) {
  Edits.emplace(std::pair(Begin, End), New.vec());
}

void TokenEditor::applyTo(Tokens &Code) {
  if (Edits.empty())
    return;
  std::vector<Token> Result;
  size_t Added = 0;
  for (const auto &[Range, New] : Edits)
    Added += New.size();
  Result.reserve(Code.size() + Added);
  size_t Copied = 0;
  for (const auto &[Range, New] : Edits) {
    auto [Begin, End] = Range;
    if (Begin < Copied || End < Begin || End >= Code.size())
      continue;
    llvm::append_range(Result, Code.all().slice(Copied, Begin - Copied));
    llvm::append_range(Result, New);
    Copied = End;
  }
  llvm::append_range(Result, Code.all().drop_front(Copied));
  Code = Tokens(std::move(Result));
}

Token makeToken(tok::TokenKind Kind, const Token &At) {
  Token T;
  T.startToken();
  T.setKind(Kind);
  T.setLocation(At.getLocation());
  T.setLength(At.isAnnotation() ? 1 : At.getLength());
  return T;
}

Token makeToken(IdentifierInfo *Name, const Token &At) {
  Token T = makeToken(Name->getTokenID(), At);
  T.setIdentifierInfo(Name);
  return T;
}

std::vector<Token> lexSnippet(const std::string &Text, const Token &At,
                              Preprocessor &PP) {
  Lexer Lex(SourceLocation(), PP.getLangOpts(), Text.data(), Text.data(),
            Text.data() + Text.size());
  std::vector<Token> Result;
  Token T;
  for (Lex.LexFromRawLexer(T); T.isNot(tok::eof); Lex.LexFromRawLexer(T))
    Result.push_back(
        T.is(tok::raw_identifier)
            ? makeToken(PP.getIdentifierInfo(T.getRawIdentifier()), At)
            : makeToken(T.getKind(), At));
  return Result;
}

bool usesCxx20(const Tokens &Code) {
  for (size_t I = 0; I < Code.size(); ++I) {
    bool FollowsHead =
        countGreater(Code[I - 1]) || Code[I - 1].is(tok::r_paren);
    if (Code.isName(I, "consteval") ||
        (FollowsHead &&
         (Code.isName(I, "requires") || Code.isName(I, "concept")) &&
         Code[I + 1].isOneOf(tok::identifier, tok::l_paren)))
      return true;
  }
  return false;
}

bool isBuiltinType(const Token &T) {
  return T.isOneOf(tok::kw_void, tok::kw_bool, tok::kw_char, tok::kw_short,
                   tok::kw_int, tok::kw_long, tok::kw_float, tok::kw_double,
                   tok::kw_signed, tok::kw_unsigned, tok::kw_auto,
                   tok::kw_wchar_t, tok::kw___int128);
}

} // namespace launchlint
