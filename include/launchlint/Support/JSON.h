//===- JSON.h - JSON that users hand in -------------------------*- C++ -*-===//

#ifndef LAUNCHLINT_SUPPORT_JSON_H
#define LAUNCHLINT_SUPPORT_JSON_H

#include "llvm/Support/JSON.h"

namespace launchlint {

/// Fails if \p Text nests over 64 deep, since LLVM's parser recurses.
llvm::Error checkNesting(llvm::StringRef Text);

/// Parses \p Text if it passes that.
llvm::Expected<llvm::json::Value> parseJSON(llvm::StringRef Text);

} // namespace launchlint

#endif // LAUNCHLINT_SUPPORT_JSON_H
