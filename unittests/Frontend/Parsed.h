//===- Parsed.h - What the tests see of a parse -----------------*- C++ -*-===//

#ifndef LAUNCHLINT_UNITTESTS_FRONTEND_PARSED_H
#define LAUNCHLINT_UNITTESTS_FRONTEND_PARSED_H

#include "launchlint/Frontend/Parse.h"
#include "launchlint/Frontend/ParsedUnit.h"
#include "llvm/ADT/SmallString.h"
#include <string>
#include <vector>

namespace launchlint::test {

/// A directory that is removed with this object.
class Scratch {
public:
  Scratch();
  Scratch(const Scratch &) = delete;
  Scratch &operator=(const Scratch &) = delete;
  ~Scratch();

  std::string path(llvm::StringRef Relative = "") const;
  /// Returns the file's path.
  std::string write(llvm::StringRef Relative, llvm::StringRef Text) const;

private:
  llvm::SmallString<128> Root;
};

/// A `<<<` in a valid function that is not a template, though it may be
/// instantiated from one.
struct SeenLaunch {
  Location Where;
  std::optional<int64_t> Block; ///< If Clang folds it to a constant.
  bool BlockIsGuessed = false;
  std::optional<Kernel> Callee;
  std::optional<int64_t> SharedBytes;
};

struct Parsed {
  std::string Failure;
  ParseSummary Summary;
  std::vector<TextLaunch> Text;
  std::vector<SeenLaunch> Launches;
  /// For each piece of dropped code its names, and "jump" if it may.
  std::vector<std::string> Dropped;
  /// The variables that are invalid or of a placeholder's type.
  std::vector<std::string> Unknown;

  /// The file's own variables that are named outside the tree.
  std::vector<std::string> NamedOutside;

  /// The block of each launch, or -1 where it is not constant.
  std::vector<int64_t> blocks() const;
};

/// Options for \p File, with a cache that all tests share.
ParseOptions optionsFor(const std::string &File);

Parsed parseFile(const ParseOptions &Options);
Parsed
observe(llvm::function_ref<llvm::Expected<ParseSummary>(UnitUser)> Parse);

/// Parses \p Code as an unsaved file, after the declaration of a kernel `k`.
Parsed parseCode(llvm::StringRef Code, std::vector<std::string> Flags = {});

} // namespace launchlint::test

#endif // LAUNCHLINT_UNITTESTS_FRONTEND_PARSED_H
