//===- NameHash.h - An identifier in four bytes -----------------*- C++ -*-===//

#ifndef LAUNCHLINT_SUPPORT_NAMEHASH_H
#define LAUNCHLINT_SUPPORT_NAMEHASH_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/xxhash.h"

namespace launchlint {

/// Stands for an identifier. Two may share one, so it can only say "may".
using NameHash = uint32_t;

inline NameHash hashName(llvm::StringRef Identifier) {
  // The largest values are reserved by hash tables.
  return Identifier.empty() ? 0 : NameHash(llvm::xxh3_64bits(Identifier)) >> 1;
}

} // namespace launchlint

#endif // LAUNCHLINT_SUPPORT_NAMEHASH_H
