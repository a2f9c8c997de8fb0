//===- Cache.cpp - Results that are still true ----------------------------===//

#include "launchlint/Driver/Cache.h"
#include "Process/Archive.h"
#include "launchlint/Frontend/HeaderFinder.h"
#include "launchlint/Support/Files.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/xxhash.h"
#include <link.h>

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace launchlint {

constexpr size_t DigestSize = 32;

std::string digest(StringRef Bytes) {
  XXH128_hash_t Hash = xxh3_128bits({Bytes.bytes_begin(), Bytes.size()});
  return formatv("{0:x-16}{1:x-16}", Hash.high64, Hash.low64);
}

/// Changes with the program, each library that it loaded, and the variables
/// from which Clang takes include paths.
static std::string describeEnvironment() {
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
    if (fs::file_status Status; !fs::status(Path, Status))
      Text += formatv("\n{0} {1} {2}", Path, Status.getSize(),
                      Status.getLastModificationTime().time_since_epoch());
  for (StringRef Name : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"})
    Text += "\n" + sys::Process::GetEnv(Name).value_or("");
  return digest(Text);
}

std::string defaultCacheDirectory() {
  SmallString<128> Path(
      sys::Process::GetEnv("LAUNCHLINT_CACHE_DIR").value_or(""));
  if (Path.empty() && sys::path::cache_directory(Path))
    sys::path::append(Path, "launchlint");
  if (Path.empty() || fs::create_directories(Path) || !fs::is_directory(Path) ||
      !fs::can_write(Path))
    return "";
  return realPath(Path);
}

ResultCache::ResultCache(StringRef Directory, Project &P)
    : Directory(Directory), P(P), Environment(describeEnvironment()) {}

/// pruneCache looks only at names with this prefix.
std::string ResultCache::pathFor(const Job &J) const {
  return joinPath(Directory, "llvmcache-result-" + digest(serialize(J)));
}

const std::string &ResultCache::contentOf(StringRef File) {
  auto [It, IsNew] = Digests.try_emplace(File, "unreadable");
  if (IsNew)
    if (auto Buffer = expectedToOptional(readFile(File)))
      It->second = digest((*Buffer)->getBuffer());
  return It->second;
}

/// Only the program that wrote a payload can read it.
std::string ResultCache::checksum(StringRef Payload) const {
  return digest(Environment + digest(Payload));
}

std::string ResultCache::digestInputs(const Job &J,
                                      const ParseSummary &Summary) {
  std::string Text = serialize(J);
  if (const ResourceUsage *Resources = J.Check.Resources.get()) {
    auto [It, IsNew] = LogDigests.try_emplace(Resources);
    if (IsNew)
      It->second = digest(P.logOf(*Resources));
    Text += It->second;
  }
  for (const std::string &File : Summary.Read)
    Text += contentOf(File);
  return digest(Text);
}

/// Whether each include would still find the file that it found.
bool ResultCache::lookupsHold(const Job &J, const ParseSummary &Summary) {
  auto Appeared = [&](const std::string &Path) {
    auto [It, IsNew] = Exists.try_emplace(Path);
    if (IsNew)
      It->second = fs::exists(Path);
    return It->second;
  };
  auto Moved = [&](const HeaderGuess &Guess) {
    return P.headersUnder(J.Parse.Root).find(Guess.Spelling, Guess.From) !=
           Guess.Found;
  };
  auto Relinked = [](const auto &Link) {
    return realPath(Link.first) != Link.second;
  };
  return none_of(Summary.Absent, Appeared) && none_of(Summary.Guesses, Moved) &&
         none_of(Summary.Links, Relinked);
}

std::optional<JobResult> ResultCache::lookup(const Job &J) {
  auto Buffer = expectedToOptional(readFile(pathFor(J)));
  if (!Buffer)
    return std::nullopt;
  // An entry is the digest of the inputs, the checksum, and the payload.
  StringRef Entry = (*Buffer)->getBuffer();
  StringRef Payload = Entry.substr(2 * DigestSize);
  if (Entry.substr(DigestSize, DigestSize) != checksum(Payload))
    return std::nullopt;
  std::optional<JobResult> Result = deserializeResult(Payload);
  if (!Result || !Entry.starts_with(digestInputs(J, Result->Summary)) ||
      !lookupsHold(J, Result->Summary))
    return std::nullopt;
  return Result;
}

void ResultCache::store(const Job &J, const JobResult &Result) {
  std::string Inputs = digestInputs(J, Result.Summary);
  // The worker may have read another text than the one just digested.
  if (any_of(Result.Summary.Read,
             [&](StringRef File) { return changedSince(File, Start); }))
    return;
  std::string Payload = serialize(Result);
  consumeError(replaceFile(pathFor(J), Inputs + checksum(Payload) + Payload));
}

std::string ResultCache::load(StringRef Name) const {
  auto Buffer = expectedToOptional(
      readFile(joinPath(Directory, "llvmcache-" + digest(Name))));
  StringRef Entry = Buffer ? (*Buffer)->getBuffer() : "";
  return Entry.starts_with(checksum(Entry.substr(DigestSize)))
             ? Entry.substr(DigestSize).str()
             : "";
}

void ResultCache::save(StringRef Name, StringRef Bytes) const {
  consumeError(replaceFile(joinPath(Directory, "llvmcache-" + digest(Name)),
                           checksum(Bytes) + Bytes.str()));
}

void ResultCache::prune() {
  CachePruningPolicy Policy;
  Policy.MaxSizeBytes = uint64_t(2) << 30;
  // The share of free space would make a full disk's cache forget everything.
  Policy.MaxSizePercentageOfAvailableSpace = 0;
  pruneCache(Directory, Policy);
}

} // namespace launchlint
