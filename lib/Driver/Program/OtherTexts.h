//===- OtherTexts.h - What the files that are not C++ name ------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_DRIVER_PROGRAM_OTHERTEXTS_H
#define LAUNCHLINT_LIB_DRIVER_PROGRAM_OTHERTEXTS_H

#include "launchlint/Driver/Project.h"
#include "launchlint/Support/NameHash.h"

namespace launchlint {

class DiskCache;

/// The words of the build's files and of the code in other languages, under one
/// root. No such file is parsed: a word says only that it may be meant.
class OtherTexts {
public:
  /// \p Cache may be null.
  OtherTexts(Project &P, llvm::StringRef Root, const DiskCache *Cache)
      : P(P), Root(Root), Cache(Cache) {}

  /// As ParseOptions::BuildMacros.
  const std::string &buildMacros();

  /// Whether code in another language may use the function or variable \p Name.
  /// With \p HasPlainSymbol its symbol is that name, as in C.
  bool mayUse(llvm::StringRef Name, bool HasPlainSymbol);

private:
  /// The sorted words of each file.
  using WordLists = std::vector<std::vector<NameHash>>;

  const WordLists &wordsOf(bool OfBindings);

  Project &P;
  std::string Root;
  const DiskCache *Cache;
  std::optional<std::string> Macros;
  std::array<std::optional<WordLists>, 2> Words;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_DRIVER_PROGRAM_OTHERTEXTS_H
