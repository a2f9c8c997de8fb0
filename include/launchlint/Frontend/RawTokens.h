//===- RawTokens.h - The tokens of a file as it is written ------*- C++ -*-===//

#ifndef LAUNCHLINT_FRONTEND_RAWTOKENS_H
#define LAUNCHLINT_FRONTEND_RAWTOKENS_H

#include "launchlint/Support/Location.h"
#include "clang/Lex/Token.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <vector>

namespace clang {
class LangOptions;
class SourceManager;
} // namespace clang

namespace launchlint {

/// Lexes without preprocessing, so that inactive code counts too. Indices out
/// of range, as -1 is, read as the end of the file.
class RawTokens {
public:
  explicit RawTokens(llvm::StringRef Source, bool KeepComments = false);
  RawTokens(const RawTokens &) = delete;

  llvm::StringRef text() const { return Text; }
  size_t size() const { return All.size(); }
  llvm::ArrayRef<clang::Token> all() const { return All; }
  const clang::Token &operator[](size_t I) const {
    return I < All.size() ? All[I] : All.back();
  }
  /// From the null location on, a token's raw location is its offset.
  unsigned offset(size_t I) const {
    return (*this)[I].getLocation().getRawEncoding();
  }
  llvm::StringRef spelling(size_t I) const {
    return llvm::StringRef(Text).substr(offset(I), (*this)[I].getLength());
  }
  /// The place of token \p I. It is quickest if I never decreases.
  Location locate(llvm::StringRef File, size_t I);

private:
  std::string Text; ///< A copy, since the lexer needs a null at the end.
  std::vector<clang::Token> All;
  unsigned Counted = 0, Line = 0, LineStart = 0;
};

/// Whether \p T stores to the operand before it.
bool isStoreOperator(const clang::Token &T);

/// Passes the tokens from \p Begin on to \p Visit, while that returns true.
void lexAsWritten(clang::SourceLocation Begin, const clang::SourceManager &SM,
                  const clang::LangOptions &Language,
                  llvm::function_ref<bool(const clang::Token &)> Visit);

} // namespace launchlint

#endif // LAUNCHLINT_FRONTEND_RAWTOKENS_H
