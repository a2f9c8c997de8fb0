//===- Mentions.cpp - What code may do, by its tokens ---------------------===//

#include "launchlint/Frontend/Mentions.h"
#include "launchlint/Frontend/RawTokens.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace launchlint {

namespace {

/// Goes through the tokens outside directives once.
class MentionReader {
public:
  MentionReader(ArrayRef<Token> Code, Mentions &Into) : Code(Code), Into(Into) {
    End.startToken();
    End.setKind(tok::eof);
  }

  void run();

private:
  const Token &at(size_t I) const { return I < Code.size() ? Code[I] : End; }
  Mentions::Name nameAt(size_t I) const {
    return at(I).isOneOf(tok::identifier, tok::kw_this)
               ? at(I).getIdentifierInfo()
               : nullptr;
  }
  /// Follows the head of a statement. Returns whether it declares token \p I.
  bool declares(size_t I);
  /// Reads the name at \p I with the fields and elements that follow it.
  void readPlace(size_t I);

  ArrayRef<Token> Code;
  Mentions &Into;
  Token End;
  /// The statement has had only what a type can be made of.
  bool InType = true;
  bool HasType = false;
  unsigned Angles = 0;
  /// The statement has a string, as one that only prints does.
  bool HasText = false;
};

} // namespace

bool MentionReader::declares(size_t I) {
  const Token &T = at(I);
  if (T.isOneOf(tok::semi, tok::l_brace, tok::r_brace, tok::colon)) {
    InType = true;
    HasType = HasText = false;
    Angles = 0;
    return false;
  }
  if (!InType)
    return false;
  if (T.is(tok::less)) {
    ++Angles;
  } else if (Angles) {
    Angles -= std::min<unsigned>(Angles, T.is(tok::greater) +
                                             2 * T.is(tok::greatergreater));
  } else if (T.isOneOf(tok::kw_return, tok::kw_else, tok::kw_throw, tok::kw_do,
                       tok::kw_new, tok::kw_delete, tok::kw_case)) {
    InType = false;
  } else if (T.getIdentifierInfo()) {
    if (HasType && T.is(tok::identifier) &&
        at(I + 1).isOneOf(tok::l_paren, tok::equal, tok::semi, tok::l_brace,
                          tok::l_square, tok::comma))
      return true;
    HasType |= at(I + 1).isNot(tok::coloncolon);
  } else {
    InType = T.is(tok::coloncolon) ||
             (HasType && T.isOneOf(tok::star, tok::amp, tok::string_literal));
  }
  return false;
}

static bool isComparison(const Token &T) {
  return T.isOneOf(tok::less, tok::lessequal, tok::greater, tok::greaterequal,
                   tok::equalequal, tok::exclaimequal);
}

static bool endsOperand(const Token &T) {
  return T.isLiteral() || T.isOneOf(tok::identifier, tok::r_square);
}

void MentionReader::readPlace(size_t I) {
  const Token &Before = at(I - 1);
  const bool IsPrefixed = !endsOperand(at(I - 2));
  Mentions::Store Place = {nameAt(I), nullptr,
                           Before.is(tok::star) && IsPrefixed, nameAt(I)};
  bool CallsMember = false;
  size_t Next = I + 1;
  for (unsigned Open = 0; at(Next).isNot(tok::eof); ++Next) {
    if (Open || at(Next).is(tok::l_square)) {
      Open += at(Next).is(tok::l_square) - at(Next).is(tok::r_square);
      Place.IsThroughPointer |= !Place.Field;
    } else if (at(Next).isOneOf(tok::period, tok::arrow) && nameAt(Next + 1)) {
      Place.IsThroughPointer |= !Place.Field && at(Next).is(tok::arrow);
      Place.Last = nameAt(++Next);
      CallsMember = at(Next + 1).is(tok::l_paren);
      if (Next == I + 2)
        Place.Field = Place.Last;
    } else {
      break;
    }
  }
  const Token &After = at(Next);
  if (isComparison(Before) || isComparison(After) || CallsMember)
    Into.Compared.insert(Place.Variable);
  if (isStoreOperator(After) ||
      Before.isOneOf(tok::plusplus, tok::minusminus, tok::greatergreater) ||
      (Before.is(tok::amp) && IsPrefixed))
    Into.Stores.push_back(Place);
  else if (!HasText &&
           (CallsMember || (Before.isOneOf(tok::l_paren, tok::comma) &&
                            After.isOneOf(tok::r_paren, tok::comma))))
    Into.Passed.insert(Place.Variable);
}

void MentionReader::run() {
  for (const auto &[I, T] : llvm::enumerate(Code)) {
    Into.HasCode = true;
    Into.HasStatements |= T.isOneOf(tok::semi, tok::l_brace, tok::r_brace);
    Into.MayReturn |= T.is(tok::kw_return);
    Into.MayBreak |= T.is(tok::kw_break);
    Into.MayContinue |= T.is(tok::kw_continue);
    Into.MayThrow |= T.isOneOf(tok::kw_throw, tok::kw_goto);
    HasText |= T.is(tok::string_literal);
    if (declares(I)) {
      Into.Declared.insert(nameAt(I));
    } else if (nameAt(I)) {
      Into.Used.insert(nameAt(I));
      if (at(I + 1).isOneOf(tok::l_paren, tok::less))
        Into.Called.insert(nameAt(I));
      if (!at(I - 1).isOneOf(tok::period, tok::arrow))
        readPlace(I);
    }
  }
}

void Mentions::read(SourceRange Range, Preprocessor &PP) {
  std::vector<Token> Code;
  // How many tokens of a directive have been read, or 0 outside one.
  unsigned InDirective = 0;
  bool Defines = false;
  lexAsWritten(
      Range.getBegin(), PP.getSourceManager(), PP.getLangOpts(), [&](Token T) {
        if (T.getLocation() >= Range.getEnd())
          return false;
        StringRef Word = T.is(tok::raw_identifier) ? T.getRawIdentifier() : "";
        if (!Word.empty())
          PP.LookUpIdentifierInfo(T);
        // The range begins in a directive.
        if (T.isAtStartOfLine() || T.getLocation() == Range.getBegin())
          InDirective = T.is(tok::hash) || T.getLocation() == Range.getBegin();
        else if (InDirective)
          ++InDirective;

        if (!InDirective) {
          Code.push_back(T);
        } else if (InDirective == 2) {
          Defines = Word == "define" || Word == "undef";
          HasInclude |= Word == "include";
        } else if (Defines && !Word.empty()) {
          (InDirective == 3 ? Macros : Used).insert(T.getIdentifierInfo());
        }
        return true;
      });
  const size_t First = Used.size();
  MentionReader(Code, *this).run();
  for (size_t I = First; I < Used.size(); ++I)
    if (const MacroInfo *Macro = PP.getMacroInfo(Used[I]))
      for (const Token &T : Macro->tokens())
        if (T.is(tok::identifier) && Used.insert(T.getIdentifierInfo()))
          Called.insert(T.getIdentifierInfo());
}

} // namespace launchlint
