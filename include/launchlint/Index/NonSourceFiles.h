//===- NonSourceFiles.h - What the files that are not C++ name --*- C++ -*-===//

#ifndef LAUNCHLINT_INDEX_NONSOURCEFILES_H
#define LAUNCHLINT_INDEX_NONSOURCEFILES_H

#include "launchlint/Index/FileMemo.h"
#include "launchlint/Index/FileTree.h"
#include "launchlint/Support/NameHash.h"

namespace launchlint {

/// The words of the build's files and of the code in other languages, under one
/// root. No such file is parsed: a word says only that it may be meant.
class NonSourceFiles {
public:
  /// \p Cache may be null.
  NonSourceFiles(llvm::StringRef Root, FileTree &Disk, const DiskCache *Cache)
      : Root(Root), Disk(Disk), Cache(Cache) {}

  /// As ParseOptions::BuildMacros.
  const std::string &buildMacros();

  /// Whether code in another language may use the function or variable \p Name.
  /// With \p HasPlainSymbol its symbol is that name, as in C.
  bool mayUse(llvm::StringRef Name, bool HasPlainSymbol);

  /// How many Python files under \p Directory hold \p Text.
  size_t countScriptsWith(llvm::StringRef Text, llvm::StringRef Directory);

private:
  bool isNamedIn(TextKind Kind, NameHash Symbol);

  std::string Root;
  FileTree &Disk;
  const DiskCache *Cache;
  std::optional<std::string> Macros;
  /// The sorted words of each file.
  std::optional<FileMemo<std::vector<NameHash>>> Words;
  std::map<TextKind, std::vector<const std::vector<NameHash> *>> WordsByKind;
};

} // namespace launchlint

#endif // LAUNCHLINT_INDEX_NONSOURCEFILES_H
