//===- StatementMatch.h - Statements through an edit ------------*- C++ -*-===//

#ifndef LAUNCHLINT_FRONTEND_STATEMENTMATCH_H
#define LAUNCHLINT_FRONTEND_STATEMENTMATCH_H

#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>
#include <vector>

namespace launchlint {

/// Says which statement of an old text became which of a new one. A statement
/// may be edited or moved within its function, and a function may be moved or
/// renamed. Spacing and comments do not count.
class StatementMatch {
public:
  struct Statement {
    unsigned Offset = 0;
    std::string Function;         ///< Unqualified. Empty outside any.
    std::vector<uint64_t> Tokens; ///< The hash of each.
    /// The offset of its counterpart in the other text, if it has one.
    std::optional<unsigned> Counterpart = std::nullopt;
  };

  StatementMatch(llvm::StringRef OldText, llvm::StringRef NewText);

  /// The statement around \p Offset.
  const Statement &oldAt(unsigned Offset) const;
  const Statement &newAt(unsigned Offset) const;

private:
  std::vector<Statement> Old, New;
};

} // namespace launchlint

#endif // LAUNCHLINT_FRONTEND_STATEMENTMATCH_H
