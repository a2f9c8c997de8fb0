//===- Roles.h - What a variable's name says it holds -----------*- C++ -*-===//

#ifndef LAUNCHLINT_POLICY_ROLES_H
#define LAUNCHLINT_POLICY_ROLES_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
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

/// Whether \p Name speaks of threads, and so cannot be meant as a grid.
bool namesThreads(llvm::StringRef Name);

/// Whether the expression \p Name, as "m->get_num_rows()", counts data, as
/// against blocks or threads.
bool namesCount(llvm::StringRef Name);

} // namespace launchlint

#endif // LAUNCHLINT_POLICY_ROLES_H
