//===- Symbolizer.h - Source lines of return addresses ----------*- C++ -*-===//

#ifndef LAUNCHLINT_TOOLS_RECORD_PROGRAM_SYMBOLIZER_H
#define LAUNCHLINT_TOOLS_RECORD_PROGRAM_SYMBOLIZER_H

#include "Shared/Table.h"
#include <map>
#include <string>

struct backtrace_state;

namespace launchlint::record {

struct SourceFrame {
  std::string File; ///< Empty without debug information.
  int Line = 0;
  std::string Function; ///< Demangled, and empty without a symbol.
  std::string Address;  ///< "module+0xoffset"
  /// Whether a tail call may have removed a frame just inside this one.
  bool IsUncertain = false;
};

/// Returns a name that is not mangled as it is.
std::string demangle(const std::string &Name);

class Symbolizer {
public:
  explicit Symbolizer(const Table &Records) : Records(Records) {}

  /// The path's frames, innermost first, with inlined calls expanded.
  std::vector<SourceFrame> expand(const CallPathRecord &Path);

private:
  struct OpenModule {
    std::string Path;
    uintptr_t LoadAddress;
    /// Null if the file is gone or has changed.
    backtrace_state *Reader;
  };

  const OpenModule &open(Ref Module);
  std::vector<SourceFrame> expand(const FrameRecord &Frame);

  const Table &Records;
  std::map<Ref, OpenModule> Modules;
};

} // namespace launchlint::record

#endif
