//===- BuildPlanner.h - Which files it takes to link a function -*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_DRIVER_PROGRAM_BUILDPLANNER_H
#define LAUNCHLINT_LIB_DRIVER_PROGRAM_BUILDPLANNER_H

#include "launchlint/Driver/WholeProgram.h"
#include "launchlint/Frontend/Annotations.h"
#include "launchlint/Reproduce/Reproducer.h"
#include "llvm/ADT/SetVector.h"

namespace launchlint {

/// Follows the symbols that some code uses to the files that define them, as a
/// linker would in an archive. It parses those files in this process.
class BuildPlanner {
public:
  /// \p Macros are supposed for every file. With \p KeepsAll, nothing in a file
  /// is dropped for being unused, as in a shared library.
  BuildPlanner(WholeProgram &Program, std::vector<std::string> Macros,
               bool KeepsAll)
      : Program(Program), Macros(std::move(Macros)), KeepsAll(KeepsAll) {}

  /// Adds \p File, with all that \p Start in it needs. Call it first.
  llvm::Expected<Callable> addEntry(const std::string &File,
                                    const EntryPoint &Start);
  /// Adds \p File, with the functions that it binds to Python, and returns
  /// those.
  llvm::Expected<std::vector<PythonBinding>>
  addBindings(const std::string &File);

  BuildPlan plan() const;

private:
  struct Unit {
    ParseOptions Options;
    ParseSummary Parse;
    SymbolTable Table;
    std::vector<bool> IsNeeded; ///< For each symbol.
  };

  llvm::Expected<Unit &> read(const std::string &File, UnitUser Also = nullptr);
  void link(Unit &U);
  void need(Unit &U, size_t Symbol);
  /// Links \p U if it defines \p Name, and says whether it does. A Name that is
  /// not qualified stands for any function that is called so.
  bool define(Unit &U, const Signature &Name);
  /// Links the unit that defines \p Name, and returns it. May be null.
  Unit *resolve(const Unit &User, const Signature &Name);
  void followUses(const Unit &User, llvm::MutableArrayRef<Slot> Parameters);

  WholeProgram &Program;
  const std::vector<std::string> Macros;
  const bool KeepsAll;
  std::map<std::string, Unit> Units;
  llvm::SetVector<Unit *> Linked;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_DRIVER_PROGRAM_BUILDPLANNER_H
