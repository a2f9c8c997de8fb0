//===- Configurations.h - Which macros to suppose --------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_DRIVER_CONFIGURATIONS_H
#define LAUNCHLINT_LIB_DRIVER_CONFIGURATIONS_H

#include "launchlint/Rules/Finding.h"
#include <map>
#include <set>

namespace launchlint {

class ParsedUnit;

/// Chooses the configurations in which a file is checked after the one with no
/// macros, and takes from each what the earlier ones left open.
class Configurations {
public:
  using Macros = std::vector<std::string>;

  /// Notes what would enable the code that \p Unit has skipped.
  void learn(ParsedUnit &Unit);
  /// The next that may settle a launch of \p Result, if any.
  std::optional<Macros> next(const UnitResult &Result);
  /// Adds to \p Result from \p New, the result of that configuration.
  void merge(UnitResult &Result, UnitResult New) const;

private:
  using MacroSet = std::set<std::string>;

  /// Without these the file is not built with CUDA, or is all but empty.
  MacroSet Essential;
  bool LacksBulk = false;
  /// What each skipped launch asks for.
  std::map<Location, MacroSet> Wanted;
  std::set<MacroSet> Tried;
  /// The current one has the essential macros alone.
  bool IsEssential = false;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_DRIVER_CONFIGURATIONS_H
