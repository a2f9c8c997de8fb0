//===- Installation.cpp - What is installed with us -----------------------===//

#include "launchlint/Frontend/Installation.h"
#include "clang/Basic/Version.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <dlfcn.h>

using namespace llvm;

namespace launchlint {

std::string clangVersion() { return CLANG_VERSION_STRING; }

/// The plugin when we run inside clang-tidy, and otherwise the program.
static std::string findOwnFile() {
  static char Anchor;
  Dl_info Info;
  SmallString<256> Path;
  if (dladdr(&Anchor, &Info) && StringRef(Info.dli_fname).ends_with(".so") &&
      !sys::fs::real_path(Info.dli_fname, Path))
    return Path.str().str();
  return sys::fs::getMainExecutable("", &Anchor);
}

static Installation findInstallation() {
  std::string Own = findOwnFile();
  std::string Shared = (sys::path::parent_path(sys::path::parent_path(Own)) +
                        "/share/launchlint")
                           .str();
  Installation Found;
  for (const std::string &Directory :
       {Shared + "/clang", std::string(LAUNCHLINT_CLANG_RESOURCE_DIR)})
    if (Found.ResourceDirectory.empty() &&
        sys::fs::exists(Directory + "/include/stddef.h"))
      Found.ResourceDirectory = Directory;
  if (sys::fs::is_directory(Shared + "/sysroot"))
    Found.Sysroot = Shared + "/sysroot";
  return Found;
}

const Installation &installation() {
  static const Installation Found = findInstallation();
  return Found;
}

} // namespace launchlint
