//===- CompileCommand.h - Commands of nvcc and Clang ------------*- C++ -*-===//

#ifndef LAUNCHLINT_FRONTEND_COMPILECOMMAND_H
#define LAUNCHLINT_FRONTEND_COMPILECOMMAND_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace launchlint {

/// What matters of a compile command.
struct CompileCommand {
  std::vector<std::string> Flags;       ///< For ParseOptions::Flags.
  std::vector<std::string> Targets;     ///< For findProfile, or "native".
  std::vector<std::string> Macros = {}; ///< For ParseOptions::CompilerMacros.
};

/// The macros for a file without a command: those of nvcc with GCC.
std::vector<std::string> supposedCompilerMacros();

/// Translates a whole command of nvcc, Clang or GCC, which may begin with a
/// launcher such as ccache. Response files are read relative to \p Directory.
llvm::Expected<CompileCommand>
translateCommand(llvm::ArrayRef<std::string> Arguments,
                 llvm::StringRef Directory);

/// Translates flags alone, in nvcc's spelling or in Clang's.
llvm::Expected<CompileCommand> translateFlags(llvm::ArrayRef<std::string> Flags,
                                              llvm::StringRef Directory);

} // namespace launchlint

#endif // LAUNCHLINT_FRONTEND_COMPILECOMMAND_H
