//===- PreludeCache.h - Precompiled preludes on disk ------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_PRELUDE_PRELUDECACHE_H
#define LAUNCHLINT_LIB_FRONTEND_PRELUDE_PRELUDECACHE_H

#include "Prelude.h"
#include "llvm/Support/MemoryBuffer.h"
#include <memory>

namespace launchlint {

class Compiler;

/// One precompiled prelude, shared between processes through a directory. Each
/// failure leaves bytes() empty, which costs time and changes no result.
class CachedPrelude {
public:
  /// Reads the prelude, and builds it first if it is absent or damaged. With an
  /// empty \p Directory, does neither.
  CachedPrelude(const Compiler &Clang, Library Headers,
                llvm::StringRef Directory);

  llvm::StringRef bytes() const { return Bytes; }

  /// To be called when Clang refuses bytes(), as it does once a standard header
  /// has changed. Builds them anew, or gives up if they are new.
  void refresh();

private:
  bool read();
  void build(bool Replace);

  const Compiler &Clang;
  Library Headers;
  std::string Path;
  std::unique_ptr<llvm::MemoryBuffer> File;
  std::string Built;
  llvm::StringRef Bytes;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_PRELUDE_PRELUDECACHE_H
