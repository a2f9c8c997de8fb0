//===- Sandbox.h - A repository for tests of the index ----------*- C++ -*-===//

#ifndef LAUNCHLINT_UNITTESTS_INDEX_SANDBOX_H
#define LAUNCHLINT_UNITTESTS_INDEX_SANDBOX_H

#include "launchlint/Index/Index.h"
#include "llvm/ADT/StringExtras.h"
#include "gtest/gtest.h"

namespace launchlint {

/// Holds a repository whose files are all unsaved, so nothing is on the disk.
class Sandbox : public testing::Test, public ProjectView {
protected:
  static constexpr llvm::StringLiteral Root = "/nonexistent/repo";

  static std::string pathOf(llvm::StringRef Name) {
    return joinPath(Root, Name);
  }

  /// Call it before `Repo` is used.
  void write(llvm::StringRef Name, llvm::StringRef Text) {
    Texts[pathOf(Name)] = Text;
  }
  const IndexedFile &file(llvm::StringRef Name) {
    return Repo.Includes.file(pathOf(Name));
  }

  /// The names of \p Items, with spaces between them.
  template <typename Range> static std::string list(const Range &Items) {
    return llvm::join(
        llvm::map_range(Items, [](const auto &Item) { return nameOf(Item); }),
        " ");
  }

  std::string rootOf(llvm::StringRef /*Directory*/) override {
    return Root.str();
  }
  bool isLeftOut(llvm::StringRef File) override {
    return File.contains("/excluded/");
  }
  bool isCompiled(llvm::StringRef File) override {
    return Objects.contains(File);
  }
  llvm::StringRef objectOf(llvm::StringRef File) override {
    return Objects.lookup(File);
  }

  llvm::StringMap<llvm::StringRef> Objects; ///< By the path of the source.
  UnsavedTexts Texts;
  FileTree Disk;
  Repository Repo{Root, *this, Disk, Texts, /*Cache=*/nullptr};

private:
  static llvm::StringRef nameOf(llvm::StringRef Path) {
    return relativeTo(Path, Root);
  }
  static llvm::StringRef nameOf(const IndexedFile *F) {
    return nameOf(F->Path);
  }
  static llvm::StringRef nameOf(const NameIndex::User &U) {
    return nameOf(U.Source);
  }
  static llvm::StringRef nameOf(const Answer::Found &F) {
    return nameOf(F.File);
  }
};

/// Of a function with no parameters.
inline Signature signatureOf(llvm::StringRef Name, llvm::StringRef Owner = "") {
  Signature S;
  S.Name = Name;
  S.Owner = Owner;
  S.Qualified = Owner.empty() ? Name.str() : (Owner + "::" + Name).str();
  return S;
}

} // namespace launchlint

#endif // LAUNCHLINT_UNITTESTS_INDEX_SANDBOX_H
