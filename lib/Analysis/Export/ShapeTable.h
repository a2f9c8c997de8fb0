//===- ShapeTable.h - The shapes of one summary -----------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_EXPORT_SHAPETABLE_H
#define LAUNCHLINT_LIB_ANALYSIS_EXPORT_SHAPETABLE_H

#include "launchlint/Facts/Summary.h"
#include <unordered_map>

namespace launchlint {

/// Stores equal shapes once. A function passes much the same objects to each of
/// its calls.
class ShapeTable {
public:
  explicit ShapeTable(std::deque<Shape> &Shapes) : Shapes(Shapes) {}

  SummaryIndex add(Shape S);
  /// Points \p Index to a copy that nothing shares, and returns that.
  Shape &unshare(SummaryIndex &Index);
  /// How many shapes were added, the repeated ones too.
  size_t added() const { return Added; }

private:
  std::deque<Shape> &Shapes;
  std::unordered_multimap<size_t, SummaryIndex> ByHash;
  size_t Added = 0;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_EXPORT_SHAPETABLE_H
