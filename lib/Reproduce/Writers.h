//===- Writers.h - The three kinds of reproducer ----------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_REPRODUCE_WRITERS_H
#define LAUNCHLINT_LIB_REPRODUCE_WRITERS_H

#include "launchlint/Reproduce/Reproducer.h"
#include "llvm/ADT/StringMap.h"

namespace launchlint {

/// For a real number that no input gives. Code often skips its work for 0 or 1.
constexpr llvm::StringLiteral OrdinaryReal = "0.5";

llvm::Expected<std::string> writeCudaProgram(const Scenario &S);
llvm::Expected<std::string> writeShellScript(const Scenario &S);
llvm::Expected<std::string> writePytestModule(const Scenario &S);

/// \p Template with each `@NAME@` replaced. The parts are not searched again,
/// so users' text stays as it is.
std::string fillIn(llvm::StringRef Template,
                   const llvm::StringMap<std::string> &Parts);

/// "src/scale.cu:13: grid.y exceeds 65,535 ... [grid-size]", on one line.
std::string headlineOf(const Scenario &S);

/// \p Word as a shell must be given it.
std::string quoteForShell(llvm::StringRef Word);

/// The command that compiles \p Sources to the program "reproduce".
std::string nvccCommand(const BuildPlan &Build,
                        llvm::ArrayRef<std::string> Sources,
                        llvm::ArrayRef<std::string> MoreFlags = {});

/// The name that a trace has for the kernel of \p F. May be empty.
std::string kernelWordOf(const Finding &F);

/// The compute capabilities, as "80, 86", on which alone \p F holds. Empty if
/// it holds on all.
std::string capabilitiesOf(const Finding &F);

llvm::Error cannotBuild(const Slot &Parameter);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_REPRODUCE_WRITERS_H
