//===- DiskCache.cpp - Bytes kept from one run to the next ----------------===//

#include "launchlint/Support/DiskCache.h"
#include "launchlint/Support/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Object/BuildID.h"
#include "llvm/Object/ObjectFile.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/xxhash.h"
#include <link.h>

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace launchlint {

std::string digest(StringRef Bytes) {
  XXH128_hash_t Hash = xxh3_128bits({Bytes.bytes_begin(), Bytes.size()});
  return formatv("{0:x-16}{1:x-16}", Hash.high64, Hash.low64);
}

/// The linker's build ID, or else a digest of the file. Its time would not do:
/// a CI job installs the same program anew, and must still use its cache.
static std::string describeBinary(StringRef Path) {
  auto File = expectedToOptional(object::ObjectFile::createObjectFile(Path));
  if (!File)
    return "";
  const object::BuildIDRef ID = object::getBuildID(File->getBinary());
  return ID.empty() ? digest(File->getBinary()->getData()) : toHex(ID);
}

/// Changes with the program and with each library that it loaded.
static std::string describeProgram() {
  std::vector<std::string> Binaries = {fs::getMainExecutable("", nullptr)};
  dl_iterate_phdr(
      [](dl_phdr_info *Library, size_t, void *Out) {
        static_cast<decltype(Binaries) *>(Out)->emplace_back(
            Library->dlpi_name);
        return 0;
      },
      &Binaries);

  std::string Text = LAUNCHLINT_VERSION;
  for (const std::string &Path : Binaries)
    Text += "\n" + Path + " " + describeBinary(Path);
  return Text;
}

/// Adds the variables from which Clang takes include paths.
static std::string describeEnvironment() {
  static const std::string Program = describeProgram();
  std::string Text = Program;
  for (StringRef Name : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"})
    Text += "\n" + sys::Process::GetEnv(Name).value_or("");
  return digest(Text);
}

DiskCache::DiskCache(StringRef Directory)
    : Directory(Directory), Environment(describeEnvironment()) {}

/// pruneCache looks only at names with this prefix.
std::string DiskCache::pathFor(StringRef Kind, StringRef Key) const {
  return joinPath(Directory, ("llvmcache-" + Kind + "-" + digest(Key)).str());
}

std::string DiskCache::checksum(StringRef Bytes) const {
  return digest(Environment + digest(Bytes));
}

std::optional<DiskCache::Entry> DiskCache::load(StringRef Kind,
                                                StringRef Key) const {
  auto File = expectedToOptional(readFile(pathFor(Kind, Key)));
  if (!File)
    return std::nullopt;
  StringRef Text = (*File)->getBuffer(), Bytes = Text.substr(DigestSize);
  if (!Text.starts_with(checksum(Bytes)))
    return std::nullopt;
  return Entry{Bytes, std::move(*File)};
}

void DiskCache::save(StringRef Kind, StringRef Key, StringRef Bytes) const {
  consumeError(
      replaceFile(pathFor(Kind, Key), (checksum(Bytes) + Bytes).str()));
}

void DiskCache::prune() const {
  CachePruningPolicy Policy;
  Policy.MaxSizeBytes = uint64_t(2) << 30;
  // The share of free space would make a full disk's cache forget everything.
  Policy.MaxSizePercentageOfAvailableSpace = 0;
  pruneCache(Directory, Policy);
}

} // namespace launchlint
