//===- Preamble.cpp - Parses the top of a file ahead of the rest ----------===//

#include "ParsePass.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Parse/Parser.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace launchlint {

llvm::Expected<Outcome>
ParsePass::parsePreamble(unsigned Offset, llvm::function_ref<void()> Then) {
  const SourceManager &SM = CI.getSourceManager();
  SourceLocation Stop = SM.getComposedLoc(SM.getMainFileID(), Offset);
  llvm::Expected<bool> PlanHolds = prepare(Stop, Preamble);
  if (!PlanHolds)
    return PlanHolds.takeError();
  if (!*PlanHolds)
    return Outcome::Replanned;
  // The `;` may be in a comment, or in a branch that is skipped.
  if (Lexed.back().getLocation() != Stop || Preprocessed->NamesMainFile)
    return Outcome::Done;
  auto *Main = static_cast<Lexer *>(preprocessor().getCurrentFileLexer());

  StandIns->prepare(Preamble->Code, *Preamble->Names, R.Next.Types,
                    CI.getSema());
  Token Semicolon = makeToken(tok::semi, Lexed.back());
  // The parser skips a run of semicolons on one line, and must stop at this
  // one.
  Semicolon.setFlag(Token::StartOfLine);
  enter(*Preamble, 1, Semicolon);
  const Token &Next = P->getCurToken();
  while (Next.isNot(tok::eof) && Next.getLocation() != Stop)
    P->ParseTopLevelDecl();
  // A declaration goes on below, or an error would name the wrong file.
  if (Next.isNot(tok::semi) ||
      llvm::any_of(Errors.Entries, [&](const ErrorLog::Entry &Error) {
        return Error.IsFatal || SM.isInMainFile(Error.Where);
      }))
    return Outcome::Done;

  for (size_t I = 0; I < Lookahead; ++I)
    preprocessor().Lex(Lexed.back());
  Lexed.pop_back();
  Main->seek(Offset, /*IsAtStartOfLine=*/true);
  // Scan the headers now, so that the copies of this process need not.
  for (FileID Header : llvm::drop_begin(Preprocessed->Entered))
    std::ignore = Preprocessed->launchesIn(Header);
  Then();
  return Outcome::Done;
}

/// Whether the preamble was parsed as it would be with the whole file in sight.
bool ParsePass::preambleIsValid() {
  // The main file had another name then, so `#pragma once` did not know it.
  auto MayBeMain = [&](FileID File) {
    OptionalFileEntryRef Entry =
        CI.getSourceManager().getFileEntryRefForID(File);
    return Entry && llvm::sys::path::filename(Entry->getName()) ==
                        llvm::sys::path::filename(R.Options.File);
  };
  return Whole->Code.continueFrom(Preamble->Code) &&
         llvm::none_of(llvm::drop_begin(Preprocessed->Entered), MayBeMain) &&
         StandIns->wouldAnswerTheSame() &&
         Skipper.wouldSkipTheSame(*Whole->Bodies);
}

} // namespace launchlint
