//===- Files.cpp - Paths and whole files ----------------------------------===//

#include "launchlint/Support/Files.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace launchlint {

std::string realPath(StringRef Path) {
  SmallString<256> Result;
  if (fs::real_path(Path, Result)) {
    Result = Path;
    // This fails only without a working directory; the path then stays as is.
    std::ignore = fs::make_absolute(Result);
    sys::path::remove_dots(Result, /*remove_dot_dot=*/true);
  }
  return std::string(Result);
}

bool isUnder(StringRef Path, StringRef Directory) {
  return Path.consume_front(Directory.rtrim('/')) &&
         (Path.empty() || Path.front() == '/');
}

StringRef relativeTo(StringRef Path, StringRef Directory) {
  if (!isUnder(Path, Directory))
    return Path;
  return Path.drop_front(Directory.rtrim('/').size()).ltrim('/');
}

std::string joinPath(StringRef Directory, StringRef Name) {
  if (Directory.empty() || sys::path::is_absolute(Name))
    return Name.str();
  return (Directory.rtrim('/') + "/" + Name).str();
}

std::optional<std::string> repositoryOf(StringRef Path) {
  for (; !Path.empty(); Path = sys::path::parent_path(Path))
    if (fs::exists(joinPath(Path, ".git")))
      return Path.str();
  return std::nullopt;
}

StringRef whyUnreadable(StringRef Path) {
  constexpr uint64_t MaxBytes = 256 << 20;
  fs::file_status Status;
  if (Path == "/dev/null" || fs::status(Path, Status) ||
      fs::is_directory(Status))
    return "";
  if (!fs::is_regular_file(Status))
    return "it is not a regular file";
  return Status.getSize() > MaxBytes ? "it is larger than 256 MiB" : "";
}

Expected<std::unique_ptr<MemoryBuffer>> readFile(StringRef Path) {
  if (StringRef Why = whyUnreadable(Path); !Why.empty())
    return createStringError("cannot read '" + Path + "': " + Why);
  // A mapped file would crash us if an editor truncated it meanwhile.
  auto Buffer = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                      /*RequiresNullTerminator=*/true,
                                      /*IsVolatile=*/true);
  if (!Buffer)
    return createStringError("cannot read '" + Path +
                             "': " + Buffer.getError().message());
  return std::move(*Buffer);
}

/// Writes a copy and renames it. llvm::writeToOutput would lose the mode, and
/// takes each '%' in the directory's name for a random digit.
static std::error_code writeThrough(StringRef Copy, StringRef Path,
                                    StringRef Content) {
  int FD = -1;
  if (std::error_code EC = fs::openFileForWrite(Copy, FD, fs::CD_CreateNew))
    return EC;
  raw_fd_ostream OS(FD, /*shouldClose=*/true);
  if (fs::file_status Old; !fs::status(Path, Old)) {
    // Only root may give a file away; others become its owner.
    std::ignore = fs::changeFileOwnership(FD, Old.getUser(), Old.getGroup());
    if (std::error_code EC = fs::setPermissions(FD, Old.permissions()))
      return EC;
  }
  OS << Content;
  OS.close();
  std::error_code EC = OS.error();
  OS.clear_error();
  return EC ? EC : fs::rename(Copy, Path);
}

static Error cannotWrite(StringRef Path, const Twine &Why) {
  return createStringError("cannot write '" + Path + "': " + Why);
}

Error checkWritable(StringRef Path) {
  if (fs::file_status Old; !fs::status(Path, Old)) {
    if (!fs::is_regular_file(Old))
      return cannotWrite(Path, "it is not a regular file");
    if (!(Old.permissions() & fs::all_write))
      return cannotWrite(Path, "it is read-only");
  }
  return Error::success();
}

Error replaceFile(StringRef Path, StringRef Content) {
  if (Error E = checkWritable(Path))
    return E;
  SmallString<32> Name;
  fs::createUniquePath(".launchlint-%%%%%%%%%%%%", Name,
                       /*MakeAbsolute=*/false);
  std::string Copy = joinPath(sys::path::parent_path(Path), Name);
  if (std::error_code EC = writeThrough(Copy, Path, Content)) {
    std::ignore = fs::remove(Copy);
    return cannotWrite(Path, EC.message());
  }
  return Error::success();
}

bool changedSince(StringRef File, sys::TimePoint<> Start) {
  fs::file_status Status;
  if (fs::status(File, Status))
    return true;
  // A time in the future comes from another machine's clock.
  sys::TimePoint<> Written = Status.getLastModificationTime();
  return Start <= Written && Written <= std::chrono::system_clock::now();
}

} // namespace launchlint
