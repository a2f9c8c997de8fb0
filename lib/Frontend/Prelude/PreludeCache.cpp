//===- PreludeCache.cpp - Precompiled preludes on disk --------------------===//

#include "PreludeCache.h"
#include "Invocation/Compiler.h"
#include "launchlint/Support/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Duration.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace launchlint {

// A file is Clang's precompiled header, a null, and a checksum of the header:
// Clang trusts what it reads, and would crash on damage.
static constexpr size_t TrailerSize = 17;

static std::string trailerOf(StringRef Header) {
  return '\0' + utohexstr(xxh3_64bits(Header), true, TrailerSize - 1);
}

CachedPrelude::CachedPrelude(const Compiler &Clang, Library Headers,
                             StringRef Directory)
    : Clang(Clang), Headers(Headers) {
  if (Directory.empty())
    return;
  // The prefix lets llvm::pruneCache expire the file.
  Path = (Directory + "/llvmcache-prelude-v2-" +
          utohexstr(Clang.preludeKey(Headers)) + ".pch")
             .str();
  if (!read())
    build(/*Replace=*/false);
}

void CachedPrelude::refresh() {
  Bytes = "";
  if (Built.empty())
    build(/*Replace=*/true);
}

bool CachedPrelude::read() {
  auto Buffer = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                      /*RequiresNullTerminator=*/false);
  if (!Buffer || (*Buffer)->getBufferSize() <= TrailerSize)
    return false;
  StringRef Header = (*Buffer)->getBuffer().drop_back(TrailerSize);
  if (!(*Buffer)->getBuffer().ends_with(trailerOf(Header)))
    return false;
  File = std::move(*Buffer);
  Bytes = Header;
  return true;
}

void CachedPrelude::build(bool Replace) {
  if (sys::fs::create_directories(sys::path::parent_path(Path)))
    return;
  // The lock only spares other workers the same work, and ends with its holder.
  // It is the atomic write that keeps the file whole.
  std::error_code Unwritable;
  raw_fd_ostream LockFile(Path + ".lock", Unwritable, sys::fs::OF_Append);
  if (Unwritable)
    return;
  Expected<sys::fs::FileLocker> Lock =
      LockFile.tryLockFor(std::chrono::milliseconds(10000));
  if (!Lock)
    consumeError(Lock.takeError());
  if (!Replace && read())
    return;

  Built = Clang.precompile(Headers);
  Bytes = Built;
  if (!Built.empty())
    consumeError(replaceFile(Path, Built + trailerOf(Built)));
}

} // namespace launchlint
