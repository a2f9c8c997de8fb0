//===- FactDigest.h - Tells whether launch facts have changed ---*- C++ -*-===//

#ifndef LAUNCHLINT_FACTS_FACTDIGEST_H
#define LAUNCHLINT_FACTS_FACTDIGEST_H

#include "launchlint/Support/Location.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"

namespace launchlint {

struct UnitFacts;

/// Stands for all that the linker and the rules can see of a unit. It leaves
/// out the offsets of locations, which each keystroke shifts.
class FactDigest {
public:
  explicit FactDigest(const UnitFacts &Facts);

  llvm::StringRef text() const { return Text; }

  /// Gives \p Where the offset that the facts have for its line and column, if
  /// they cite that place.
  void updateOffset(Location &Where) const;

private:
  class Writer;

  std::string Text;
  /// By file, and then by line and column.
  llvm::StringMap<llvm::DenseMap<std::pair<unsigned, unsigned>, unsigned>>
      Offsets;
};

} // namespace launchlint

#endif // LAUNCHLINT_FACTS_FACTDIGEST_H
