//===- PythonNames.h - What Python calls an entry point ---------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_DRIVER_PROGRAM_PYTHONNAMES_H
#define LAUNCHLINT_LIB_DRIVER_PROGRAM_PYTHONNAMES_H

#include "launchlint/Frontend/Annotations.h"
#include "launchlint/Index/NameIndex.h"
#include "launchlint/Report/Sources.h"
#include "launchlint/Rules/Finding.h"

namespace launchlint {

class PythonNames {
public:
  explicit PythonNames(const std::map<std::string, std::string> &Unsaved)
      : Text(Unsaved) {}

  /// Fills in the Python name of \p Start, an entry point of \p F, and says in
  /// a note how to get there. With no \p Names, only its own file can bind it.
  /// Returns false if Python has no name for it.
  bool describe(EntryPoint &Start, Finding &F, NameIndex *Names);
  /// Null if Python has no name for \p Start.
  const PythonBinding *find(const EntryPoint &Start, NameIndex *Names);

private:
  const PythonBinding *findIn(llvm::StringRef File, llvm::StringRef Function);

  Sources Text;
  llvm::StringMap<std::vector<PythonBinding>> ByFile;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_DRIVER_PROGRAM_PYTHONNAMES_H
