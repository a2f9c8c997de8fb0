//===- RealPaths.cpp - Resolves each link once ----------------------------===//

#include "RealPaths.h"
#include "launchlint/Support/Files.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace launchlint {

const std::string &RealPaths::of(StringRef Path) {
  if (auto It = Known.find(Path); It != Known.end())
    return It->second;
  auto [Directory, Name] = Path.rsplit('/');
  fs::file_status Status;
  bool IsPlainEntry = !Directory.empty() && !Name.ltrim('.').empty() &&
                      !fs::status(Path, Status, /*Follow=*/false) &&
                      !fs::is_symlink_file(Status);
  std::string Real =
      IsPlainEntry ? joinPath(of(Directory), Name) : realPath(Path);
  return Known[Path] = std::move(Real);
}

} // namespace launchlint
