//===- UnusedCode.h - What a unit includes and never names ------*- C++ -*-===//
//
// Most of what the headers of a file declare has no bearing on it, and parsing
// that is most of the work. A declaration in a header is unused unless one of
// these leads to it by name:
//
//   - the main file, and whatever can act without being named, as a variable,
//     an operator, an explicit instantiation or an exported function can;
//   - code that may write a global;
//   - code that may lead to a launch, if all launches are wanted.
//
// Names are matched without their scopes, which errs towards "used".
//
//===----------------------------------------------------------------------===//

#ifndef LAUNCHLINT_LIB_FRONTEND_LEX_UNUSEDCODE_H
#define LAUNCHLINT_LIB_FRONTEND_LEX_UNUSEDCODE_H

#include "Tokens.h"
#include "llvm/ADT/BitVector.h"

namespace clang {
class SourceManager;
} // namespace clang

namespace launchlint {

class DeclaredNames;

/// A bit for each token, which is set in the unused declarations.
llvm::BitVector findUnusedCode(const Tokens &Code, const DeclaredNames &Names,
                               const clang::SourceManager &SM,
                               bool WantsAllLaunches);

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_LEX_UNUSEDCODE_H
