//===- Cache.cpp - Results that are still true ----------------------------===//

#include "launchlint/Driver/Cache.h"
#include "Process/Archive.h"
#include "launchlint/Support/Files.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace launchlint {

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

std::string ResultCache::digestInputs(const Job &J,
                                      const ParseSummary &Summary) {
  std::string Text = serialize(J);
  if (const ResourceUsage *Resources = J.Check.Resources.get()) {
    auto [It, IsNew] = LogDigests.try_emplace(Resources);
    if (IsNew)
      It->second = digest(P.logOf(*Resources));
    Text += It->second;
  }
  StringRef Root = J.Parse.Root;
  FileMemo<std::string> &Digests =
      DigestsByRoot.try_emplace(Root, &Entries, "digests", Root).first->second;
  for (const std::string &File : Summary.Read) {
    const std::string *Digest = Digests.get(File, digest);
    Text += Digest ? StringRef(*Digest) : "unreadable";
  }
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
    return P.disk()
               .headersUnder(J.Parse.Root)
               .find(Guess.Spelling, Guess.From) != Guess.Found;
  };
  auto Relinked = [&](const auto &Link) {
    return P.disk().realPathOf(Link.first) != Link.second;
  };
  return none_of(Summary.Absent, Appeared) && none_of(Summary.Guesses, Moved) &&
         none_of(Summary.Links, Relinked);
}

std::optional<JobResult> ResultCache::lookup(const Job &J) {
  std::optional<DiskCache::Entry> Found = Entries.load("result", serialize(J));
  if (!Found)
    return std::nullopt;
  // The digest of the inputs comes first.
  std::optional<JobResult> Result =
      fromBytes<JobResult>(Found->Bytes.substr(DigestSize));
  if (!Result || !Found->Bytes.starts_with(digestInputs(J, Result->Parse)) ||
      !lookupsHold(J, Result->Parse))
    return std::nullopt;
  return Result;
}

void ResultCache::store(const Job &J, const JobResult &Result) {
  std::string Inputs = digestInputs(J, Result.Parse);
  // The worker may have read another text than the one just digested.
  if (any_of(Result.Parse.Read,
             [&](StringRef File) { return changedSince(File, Start); }))
    return;
  Entries.save("result", serialize(J), Inputs + toBytes(Result));
}

} // namespace launchlint
