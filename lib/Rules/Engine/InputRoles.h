//===- InputRoles.h - What an input counts ----------------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_RULES_ENGINE_INPUTROLES_H
#define LAUNCHLINT_LIB_RULES_ENGINE_INPUTROLES_H

#include "Launch.h"

namespace launchlint {

/// A row of InputRoles.def.
struct InputRole {
  enum Kind {
    Heads,
    Hidden,
    Count,  ///< Another part of a model or an algorithm, which stays small.
    Window, ///< Of a convolution or a filter.
    Side,   ///< Of an image or a matrix.
    Many,   ///< Of which there may be one, or millions.
  };

  Kind What;
  const char *Counts;
  Range Ordinary;
  llvm::StringRef Names;
};

/// The role of the input \p S, going by its name and by those of the variables
/// that hold it on the way to \p L. The widest wins. May be null.
const InputRole *roleOfInput(const Term *S, const Launch &L);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_RULES_ENGINE_INPUTROLES_H
