//===- FileView.h - The file system that Clang sees -------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_INVOCATION_FILEVIEW_H
#define LAUNCHLINT_LIB_FRONTEND_INVOCATION_FILEVIEW_H

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <functional>

namespace launchlint {

/// The real files under the unsaved buffers, and three directories that exist
/// only here.
class FileView : public llvm::vfs::ProxyFileSystem {
public:
  /// Holds the prelude, under `launchlint/`, and generated files.
  static constexpr llvm::StringRef BuiltIn = "/<launchlint>/include";
  /// Holds a stand-in for each header of the toolkit.
  static constexpr llvm::StringRef Toolkit = "/<launchlint>/toolkit";
  /// Searched last. Each header in it includes the one that Guess names.
  static constexpr llvm::StringRef Guessed = "/<launchlint>/guessed";

  static bool isVirtual(llvm::StringRef Path) {
    return Path.starts_with("/<launchlint>/");
  }

  /// Unless \p UsesToolkit, a toolkit that is installed among the system's
  /// headers is hidden, so that results are the same on every machine.
  FileView(llvm::StringRef WorkingDirectory, bool UsesToolkit);

  /// Lays a copy of \p Text over whatever is at \p Path.
  void add(const llvm::Twine &Path, llvm::StringRef Text);
  /// The same without a copy.
  void add(const llvm::Twine &Path, llvm::MemoryBufferRef Bytes);

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine &Path) override;
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
  openFileForRead(const llvm::Twine &Path) override;

  /// Whether \p Path was found on the disk, under no buffer.
  bool isOnDisk(llvm::StringRef Path) const { return Found.contains(Path); }
  /// Those paths, absolute but with their links unresolved.
  std::vector<std::string> filesFound() const;
  /// Whether the disk would give each answer that it gave again.
  bool isUpToDate();

  /// From an include's spelling to a path, or to the empty string.
  std::function<std::string(llvm::StringRef)> Guess;
  /// The real paths that were asked for and do not exist.
  llvm::StringSet<> Absent;
  /// Why a file was given as empty and must not be trusted, or "".
  std::string Refusal;

private:
  void noteFound(llvm::StringRef Path, const llvm::vfs::Status &Status);

  llvm::IntrusiveRefCntPtr<llvm::vfs::InMemoryFileSystem> Memory;
  llvm::StringMap<llvm::vfs::Status> Found; ///< Files, not directories.
  std::string Directory;
  bool UsesToolkit;
  unsigned Forwarders = 0;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_INVOCATION_FILEVIEW_H
