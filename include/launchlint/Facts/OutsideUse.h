//===- OutsideUse.h - How other files use the names of one ------*- C++ -*-===//

#ifndef LAUNCHLINT_FACTS_OUTSIDEUSE_H
#define LAUNCHLINT_FACTS_OUTSIDEUSE_H

#include "launchlint/Facts/OtherFiles.h"

namespace launchlint {

/// Something that other files may do with a name of this one, and that decides
/// how this one is evaluated. Analysis lists these before it evaluates
/// anything, and linking says which of them may happen.
struct OutsideUse {
  enum Kind {
    Call,          ///< They call a function, which makes it an entry point.
    CallAtStartup, ///< They call a function before `main` begins.
    Write,         ///< They write a global.
  };

  Kind What = Call;
  Signature Of;
  /// For a Write, the functions that are declared beside the global. If one is
  /// defined nowhere in the repository, a file of the program is missing.
  std::vector<Signature> Neighbours = {};
  bool MayHappen = true;
};

} // namespace launchlint

#endif // LAUNCHLINT_FACTS_OUTSIDEUSE_H
