//===- ParsePass.h - One run of Clang over a file ---------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_PARSEPASS_H
#define LAUNCHLINT_LIB_FRONTEND_PARSEPASS_H

#include "BodySkipper.h"
#include "ParseRequest.h"
#include "Recovery/Instantiations.h"
#include "Unit.h"
#include <deque>
#include <set>

namespace clang {
class CompilerInstance;
class Parser;
} // namespace clang

namespace launchlint {

/// Clang parses the prelude as usual. The user's code is then preprocessed to
/// its end, repaired as a sequence of tokens, and handed to the parser. Tokens
/// keep their locations, so nothing has to be mapped back.
class ParsePass {
public:
  using Steps = llvm::function_ref<llvm::Expected<Outcome>(ParsePass &)>;

  /// Starts Clang as \p R plans, and calls \p Then once the prelude is parsed.
  static llvm::Expected<Outcome>
  run(ParseRequest &R, const llvm::IntrusiveRefCntPtr<FileView> &FS,
      llvm::StringRef Precompiled, Steps Then);

  /// Parses ahead the code before the `;` at \p Offset in the main file. Calls
  /// \p Then if it can stop there, with that `;` read but left out of the code.
  llvm::Expected<Outcome> parsePreamble(unsigned Offset,
                                        llvm::function_ref<void()> Then);

  /// Parses what is left, and calls \p Use if the outcome is Done.
  llvm::Expected<Outcome> finish(UnitUser Use);

  clang::Preprocessor &preprocessor() const;
  const Directives &directives() const { return *Preprocessed; }

private:
  class Action;

  /// How far the parser may look past the last token.
  static constexpr size_t Lookahead = 8;

  ParsePass(ParseRequest &R, FileView &FS, ErrorLog &Errors,
            clang::CompilerInstance &CI, BodySkipper &Skipper);
  ~ParsePass();

  llvm::Error parsePrelude();
  void notePreludeFiles();
  void guessHeaders();
  /// Preprocesses up to the token at \p Last, or the end, and repairs all that
  /// was read. Returns false to replan.
  llvm::Expected<bool> prepare(clang::SourceLocation Last,
                               std::optional<PreparedCode> &Into);
  llvm::Error checkHeaders() const;
  void enter(const PreparedCode &Prepared, size_t First,
             llvm::ArrayRef<clang::Token> Ending);
  bool preambleIsValid();
  std::vector<const clang::Decl *> parseToEnd(const Tokens &Code);
  bool turnOnCuda();
  bool switchHeaders(Library Headers);
  bool clashesWithPrelude() const;
  bool learnTypes(const Tokens &Code);
  void summarize(Unit &U);

  ParseRequest &R;
  FileView &FS;
  ErrorLog &Errors;
  clang::CompilerInstance &CI;
  BodySkipper &Skipper;
  llvm::IntrusiveRefCntPtr<Placeholders> StandIns;
  Instantiations *Templates = nullptr;
  Directives *Preprocessed = nullptr;
  std::unique_ptr<clang::Parser> P;

  std::set<std::string> PreludeFiles;
  std::vector<clang::Token> Lexed;
  // The preprocessor keeps pointers into these until it is destroyed.
  std::optional<PreparedCode> Preamble, Whole;
  std::deque<std::vector<clang::Token>> Streams;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_PARSEPASS_H
