//===- Stubs.h - Tells CUDA's frames from the user's ------------*- C++ -*-===//

#ifndef LAUNCHLINT_TOOLS_RECORD_PROGRAM_STUBS_H
#define LAUNCHLINT_TOOLS_RECORD_PROGRAM_STUBS_H

#include "Program/Symbolizer.h"

namespace launchlint::record {

/// Removes the frames inside the launch statement: the runtime's, those of its
/// headers, and the stubs that the compiler wrote for `Kernel` (demangled).
void dropStubs(std::vector<SourceFrame> &Frames, const std::string &Kernel);

} // namespace launchlint::record

#endif
