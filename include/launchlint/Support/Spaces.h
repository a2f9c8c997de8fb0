//===- Spaces.h - Spaces that are not ASCII ---------------------*- C++ -*-===//

#ifndef LAUNCHLINT_SUPPORT_SPACES_H
#define LAUNCHLINT_SUPPORT_SPACES_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace launchlint {

/// \p Text with a plain space for each no-break space or other space of
/// Unicode, which text that was pasted from a page or a chat often has.
std::string withPlainSpaces(llvm::StringRef Text);

} // namespace launchlint

#endif // LAUNCHLINT_SUPPORT_SPACES_H
