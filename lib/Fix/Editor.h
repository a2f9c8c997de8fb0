//===- Editor.h - Collects the edits of one fix -----------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FIX_EDITOR_H
#define LAUNCHLINT_LIB_FIX_EDITOR_H

#include "Workbench.h"
#include <set>

namespace launchlint {

/// Text is given with '\n', and with '\t' for one level of indentation. Each
/// file gets its own line ends and its own blanks.
class Editor {
public:
  explicit Editor(Workbench &W) : W(W) {}

  void replace(const Code &C, TokenRange Range, const llvm::Twine &Text);
  void insertBefore(const Code &C, size_t I, const llvm::Twine &Text);
  void insertAfter(const Code &C, size_t I, const llvm::Twine &Text);
  /// Removes \p Range and the blanks after it.
  void remove(const Code &C, TokenRange Range);
  /// Adds \p Text to the list in the brackets that open at \p Open.
  void appendArgument(const Code &C, size_t Open, const llvm::Twine &Text);

  /// Puts \p Lines before \p Statement, in braces with it if it needs them.
  void prepend(const Code &C, TokenRange Statement, llvm::StringRef Lines);
  /// Puts \p Lines after \p Statement, which is one of a block.
  void append(const Code &C, TokenRange Statement, llvm::StringRef Lines);
  /// Makes \p Range the body of \p Head, after the lines \p First.
  void enclose(const Code &C, TokenRange Range, const llvm::Twine &Head,
               llvm::StringRef First = "");
  /// The same for one \p Statement, with the lines \p Before ahead of it all.
  void nest(const Code &C, TokenRange Statement, const llvm::Twine &Head,
            llvm::StringRef Before = "");
  /// \p Snake in the style of the names in \p Scope, and unlike all of them.
  std::string newName(const Code &C, TokenRange Scope,
                      const llvm::Twine &Snake);
  /// Includes the standard \p Header, unless \p C has it or one of \p Or.
  void include(const Code &C, llvm::StringRef Header, llvm::StringRef Or = "");

  /// The edits, formatted as a `.clang-format` above each file asks. None if
  /// they overlap.
  std::optional<Fix> finish(std::string Title, FixSafety Safety);

private:
  struct Edit {
    unsigned Offset, Length;
    std::string Text;
    ptrdiff_t Order; ///< Among the insertions at one place.
  };
  void add(const Code &C, unsigned Begin, unsigned End, std::string Text);
  /// Ends a block after the token \p Last, indented as \p Like is.
  void close(const Code &C, size_t Last, size_t Like);
  /// \p Lines in the style of \p C, with the indentation of \p At after each
  /// line's end.
  static std::string layOut(const Code &C, size_t At, llvm::StringRef Lines);

  Workbench &W;
  std::map<std::string, std::vector<Edit>> Edits;
  std::map<std::string, std::set<std::string>> Headers;
  std::set<std::tuple<const Code *, size_t, std::string>> NewNames;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FIX_EDITOR_H
