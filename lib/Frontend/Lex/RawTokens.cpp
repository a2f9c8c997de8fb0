//===- RawTokens.cpp - The tokens of a file as it is written --------------===//

#include "launchlint/Frontend/RawTokens.h"
#include "launchlint/Support/Files.h"
#include "clang/Basic/LangOptions.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace launchlint {

RawTokens::RawTokens(StringRef Source, bool KeepComments) : Text(Source) {
  LangOptions Language;
  Language.CPlusPlus = Language.CPlusPlus11 = Language.CPlusPlus14 = true;
  Language.LineComment = Language.RawStringLiterals = Language.CUDA = true;
  const char *Begin = Text.c_str();
  Lexer Lex(SourceLocation(), Language, Begin, Begin, Begin + Text.size());
  Lex.SetCommentRetentionState(KeepComments);
  // Growing costs as much as lexing, and room that is not touched is free.
  All.reserve(Text.size() / 3);
  do
    Lex.LexFromRawLexer(All.emplace_back());
  while (All.back().isNot(tok::eof));
}

Location RawTokens::locate(StringRef File, size_t I) {
  unsigned Offset = offset(I);
  if (Line == 0 || Offset < Counted) {
    Line = 1;
    Counted = LineStart =
        StringRef(Text).starts_with(ByteOrderMark) ? ByteOrderMark.size() : 0;
  }
  for (; Counted < Offset; ++Counted) {
    char C = Text[Counted];
    if (C == '\n' || (C == '\r' && Text[Counted + 1] != '\n')) {
      ++Line;
      LineStart = Counted + 1;
    }
  }
  return {File.str(), Line, Offset - LineStart + 1, Offset};
}

bool isStoreOperator(const Token &T) {
  return T.isOneOf(tok::equal, tok::plusequal, tok::minusequal, tok::starequal,
                   tok::slashequal, tok::percentequal, tok::ampequal,
                   tok::pipeequal, tok::caretequal, tok::lesslessequal,
                   tok::greatergreaterequal, tok::plusplus, tok::minusminus);
}

void lexAsWritten(SourceLocation Begin, const SourceManager &SM,
                  const LangOptions &Language,
                  llvm::function_ref<bool(const Token &)> Visit) {
  auto [File, Offset] = SM.getDecomposedLoc(Begin);
  StringRef Text = SM.getBufferData(File);
  Lexer Lex(SM.getLocForStartOfFile(File), Language, Text.begin(),
            Text.begin() + Offset, Text.end());
  Token T;
  do
    Lex.LexFromRawLexer(T);
  while (T.isNot(tok::eof) && Visit(T));
}

} // namespace launchlint
