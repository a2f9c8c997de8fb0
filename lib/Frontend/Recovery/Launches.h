//===- Launches.h - Launches in the token stream ----------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_RECOVERY_LAUNCHES_H
#define LAUNCHLINT_LIB_FRONTEND_RECOVERY_LAUNCHES_H

#include "Lex/Tokens.h"

namespace launchlint {

/// Respells `<< <`, `>> >`, `operator<<<T>` and a size in bare braces, which
/// nvcc accepts, as Clang needs them.
void translateLaunches(Tokens &Code, clang::Preprocessor &PP);

/// The indices of every `<<<` and of every name of a launching API call.
std::vector<size_t> findLaunches(const Tokens &Code);

/// Wraps each launch in device code in a lambda that is called at once. Clang
/// takes that for host code, and so treats the launch like any other.
void wrapDeviceLaunches(Tokens &Code, clang::Preprocessor &PP);

/// The indices of the tokens that Clang drops along with what does not resolve
/// in them: each `<<<`, and the `for` of each range-based loop.
std::vector<size_t> findRescueSites(const Tokens &Code);

/// How much of a launch is given up so that Clang keeps its sizes. Of a loop,
/// either level gives up the range.
enum class Rescue {
  None,
  Arguments, ///< The kernel's arguments and the stream.
  Kernel,    ///< Those and the kernel.
};

/// The name that stands for what was given up. It never resolves.
constexpr llvm::StringRef UnknownName = "__launchlint_unknown";

/// Applies \p Levels, which go with findRescueSites(Code) and may be fewer.
void rescueLaunches(Tokens &Code, llvm::ArrayRef<Rescue> Levels,
                    clang::Preprocessor &PP);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_RECOVERY_LAUNCHES_H
