//===- CallPath.h - The functions on the way to a launch --------*- C++ -*-===//

#ifndef LAUNCHLINT_SUPPORT_CALLPATH_H
#define LAUNCHLINT_SUPPORT_CALLPATH_H

#include "launchlint/Support/Location.h"
#include <vector>

namespace launchlint {

/// A function whose parameters are the inputs of a launch.
struct EntryPoint {
  std::string Function;
  Location Where;
  std::vector<std::string> Parameters;
  /// What Python calls it, as "torch.ops.lib.scale", if it is bound.
  std::string PythonName;
  /// The file that binds it, if Python passes it these very parameters.
  std::string BoundIn = "";
  /// As code calls it: "lib::scale<float>".
  std::string QualifiedName = "";
};

/// A comment `// launchlint: assume rows <= 4096`.
struct AssumeComment {
  Location Where;
  std::string Bound;
  std::string Function; ///< That holds it, once that is known.
};

} // namespace launchlint

#endif // LAUNCHLINT_SUPPORT_CALLPATH_H
