//===- Sources.h - The text of the files in a report ------------*- C++ -*-===//

#ifndef LAUNCHLINT_REPORT_SOURCES_H
#define LAUNCHLINT_REPORT_SOURCES_H

#include "launchlint/Support/Files.h"
#include "launchlint/Support/Location.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/MemoryBuffer.h"
#include <map>
#include <memory>

namespace launchlint {

/// \p Text with U+FFFD for what is not UTF-8.
std::string toUTF8(llvm::StringRef Text);

/// Reads each file once.
class Sources {
public:
  /// \p Unsaved is read in place of the files, as ParseOptions::Buffers is.
  explicit Sources(const std::map<std::string, std::string> &Unsaved = {});

  /// Empty if \p File cannot be read.
  llvm::StringRef text(llvm::StringRef File);

  /// The line that holds \p Where, without its end or a byte order mark.
  llvm::StringRef line(const Location &Where);

  /// The place of the byte \p Offset.
  Location locate(llvm::StringRef File, unsigned Offset);

  /// The place just after \p Range.
  Location endOf(const Span &Range);

  /// The column of \p Where in UTF-16 code units, from 1.
  unsigned utf16Column(const Location &Where);

private:
  llvm::StringMap<std::unique_ptr<llvm::MemoryBuffer>> Buffers;
};

} // namespace launchlint

#endif // LAUNCHLINT_REPORT_SOURCES_H
