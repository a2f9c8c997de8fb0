//===- Roles.h - What a variable's name says it holds -----------*- C++ -*-===//

#ifndef LAUNCHLINT_POLICY_ROLES_H
#define LAUNCHLINT_POLICY_ROLES_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>

namespace launchlint {

enum class Role { None, Grid, Block };

/// The lower-case words of an identifier in snake case or camel case.
llvm::SmallVector<std::string, 4> wordsOf(llvm::StringRef Name);

/// "rows" of "a[0]->rows(1)".
llvm::StringRef lastIdentifier(llvm::StringRef Name);

/// "blocks", "numBlocks" and "gridSize" name a grid; "block", "threads" and
/// "blockSize" name a block.
Role roleOf(llvm::StringRef Name);

/// What an input counts: an INPUT_ROLE of Conventions.def.
struct InputRole {
  enum Kind {
    Heads,
    Hidden,
    Fixed,  ///< Another part of a model or a machine, which stays small.
    Count,  ///< It is mostly small, but some people's data has many.
    Window, ///< Of a convolution or a filter.
    Side,   ///< Of an image, a matrix or a sequence.
    Batch,  ///< There may be one or millions, and each is large.
    Amount, ///< There may be one or millions, and each may be one number.
  };
  Kind What;
  const char *Counts;
  int64_t Least, Usual, Most; ///< Of its ordinary values.
  llvm::StringRef Endings;
};

/// The role that the last identifier of \p Expression names. May be null.
const InputRole *inputRoleOf(llvm::StringRef Expression);

/// What an input's name says that it measures of a tensor or a container.
struct Measure {
  enum Kind { Extent, Rank, Elements };
  Kind What;
  llvm::StringRef Owner; ///< "x." of "x.size(1)".
  int Axis = 0;          ///< Of an extent. A negative one counts from the end.
};
std::optional<Measure> measureOf(llvm::StringRef Expression);

} // namespace launchlint

#endif // LAUNCHLINT_POLICY_ROLES_H
