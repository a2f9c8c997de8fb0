//===- FileView.cpp - The file system that Clang sees ---------------------===//

#include "FileView.h"
#include "Prelude/Prelude.h"
#include "launchlint/Support/Files.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/xxhash.h"
#include <tuple>

using namespace llvm;

namespace launchlint {

static bool belongsToToolkit(StringRef Path) {
  static const Regex Name(
      "^(cu(da|blas|dnn|fft|file|pti|rand|solver|sparse|[A-Z])|nv|npp|sm_|"
      "device_|library_types|surface_|texture_)");
  return Path.starts_with("/usr/") && Name.match(sys::path::filename(Path)) &&
         sys::fs::exists(sys::path::parent_path(Path) + "/cuda_runtime_api.h");
}

FileView::FileView(StringRef WorkingDirectory, bool UsesToolkit)
    : ProxyFileSystem(makeIntrusiveRefCnt<vfs::OverlayFileSystem>(
          IntrusiveRefCntPtr<vfs::FileSystem>(
              vfs::createPhysicalFileSystem()))),
      Memory(makeIntrusiveRefCnt<vfs::InMemoryFileSystem>()),
      Directory(WorkingDirectory), UsesToolkit(UsesToolkit) {
  static_cast<vfs::OverlayFileSystem &>(getUnderlyingFS()).pushOverlay(Memory);
  // Without the directory, relative includes are missing like any other.
  std::ignore = ProxyFileSystem::setCurrentWorkingDirectory(WorkingDirectory);
  for (const PreludeFile &File : preludeFiles())
    add(BuiltIn + "/launchlint/" + File.Name,
        MemoryBufferRef(File.Text, File.Name));
}

void FileView::add(const Twine &Path, StringRef Text) {
  Memory->addFile(Path, 0, MemoryBuffer::getMemBufferCopy(Text, Path));
}

void FileView::add(const Twine &Path, MemoryBufferRef Bytes) {
  Memory->addFileNoOwn(Path, 0, Bytes);
}

void FileView::noteFound(StringRef Path, const vfs::Status &Status) {
  if (Status.isRegularFile() && !Memory->exists(Path))
    Found.try_emplace(Path, Status);
}

std::vector<std::string> FileView::filesFound() const {
  std::vector<std::string> Paths;
  for (StringRef Path : Found.keys())
    Paths.push_back(joinPath(Directory, Path));
  sort(Paths);
  return Paths;
}

bool FileView::isUpToDate() {
  auto IsUnchanged = [&](const auto &File) {
    const vfs::Status &Old = File.getValue();
    ErrorOr<vfs::Status> New = ProxyFileSystem::status(File.getKey());
    return New && New->equivalent(Old) && New->getSize() == Old.getSize() &&
           New->getLastModificationTime() == Old.getLastModificationTime();
  };
  return all_of(Found, IsUnchanged) &&
         none_of(Absent.keys(), [&](StringRef Path) {
           return bool(ProxyFileSystem::status(Path));
         });
}

ErrorOr<vfs::Status> FileView::status(const Twine &Path) {
  std::string Name = Path.str();
  ErrorOr<vfs::Status> Result = ProxyFileSystem::status(Name);
  if (Result) {
    noteFound(Name, *Result);
    return Result;
  }
  // Clang looks for a header's directory before it opens the header.
  if (StringRef(Name).starts_with(Toolkit) ||
      StringRef(Name).starts_with(Guessed))
    return vfs::Status(Name, sys::fs::UniqueID(0, xxh3_64bits(Name)), {}, 0, 0,
                       0, sys::fs::file_type::directory_file,
                       sys::fs::all_read);
  if (!isVirtual(Name))
    Absent.insert(Name);
  return Result;
}

ErrorOr<std::unique_ptr<vfs::File>>
FileView::openFileForRead(const Twine &Path) {
  std::string Name = Path.str();
  StringRef Spelling = Name;
  std::string Text;
  if (Spelling.consume_front(Toolkit) && isToolkitHeader(Spelling.substr(1))) {
    Text = toolkitHeaderText(Spelling.substr(1));
  } else if (Spelling.consume_front(Guessed)) {
    std::string Found = Guess ? Guess(Spelling.substr(1)) : "";
    if (Found.empty())
      return std::make_error_code(std::errc::no_such_file_or_directory);
    Text = "#include \"" + Found + "\"\n";
  } else if (!UsesToolkit && belongsToToolkit(Name)) {
    return std::make_error_code(std::errc::no_such_file_or_directory);
  } else if (StringRef Why = whyUnreadable(joinPath(Directory, Name));
             !Why.empty()) {
    Refusal = ("cannot read '" + Name + "': " + Why).str();
  } else {
    auto Result = ProxyFileSystem::openFileForRead(Name);
    if (!Result && !isVirtual(Name) &&
        Result.getError() == std::errc::no_such_file_or_directory)
      Absent.insert(Name);
    if (Result)
      if (ErrorOr<vfs::Status> Status = (*Result)->status())
        noteFound(Name, *Status);
    return Result;
  }
  // Stored under a name of its own, since the spelling may climb with "..".
  std::string Stored = (BuiltIn + "/forward/" + Twine(++Forwarders)).str();
  add(Stored, Text);
  return vfs::File::getWithPath(Memory->openFileForRead(Stored), Name);
}

} // namespace launchlint
