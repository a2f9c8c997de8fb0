//===- Text.h - Wording shared by all messages ------------------*- C++ -*-===//

#ifndef LAUNCHLINT_SUPPORT_TEXT_H
#define LAUNCHLINT_SUPPORT_TEXT_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace launchlint {

/// Holds every C++ integer of either sign, and the product of a block's axes.
__extension__ using Int = __int128;

/// "65535".
std::string toDecimal(Int Value);

/// "65,535".
std::string withCommas(Int Value);

/// "a, b and c".
std::string joinWords(llvm::ArrayRef<std::string> Words);

/// "1 file", "2 files".
std::string counted(size_t Count, llvm::StringRef One, llvm::StringRef Many);

/// Whether \p C can be part of an identifier.
bool isInWord(char C);

/// Passes each identifier in \p Text to \p Visit, as a part of that text.
void forEachWord(llvm::StringRef Text,
                 llvm::function_ref<void(llvm::StringRef)> Visit);

/// Adds to \p Names those of \p More that it lacks.
void addNew(std::vector<std::string> &Names, llvm::ArrayRef<std::string> More);

/// "unknown rule 'grid-sise'; did you mean 'grid-size'?"
llvm::Error unknownChoice(llvm::StringRef What, llvm::StringRef Given,
                          llvm::ArrayRef<std::string> Choices);

} // namespace launchlint

#endif // LAUNCHLINT_SUPPORT_TEXT_H
