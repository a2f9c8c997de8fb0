//===- BlockSize.cpp - The rule block-size --------------------------------===//

#include "Engine/Launch.h"

namespace launchlint {

void addBlockSize(const Launch &L, std::vector<Limit> &Limits) {
  Limit Total = L.threadsAtMost(L.GPU.MaxThreads);
  Total.Is = "this block has {value} threads, {allows} {limit}";
  Total.Can = "the block exceeds {limit} threads";
  Total.Advice = isClamped(L.Threads)
                     ? "lower the cap to " + withCommas(L.GPU.MaxThreads)
                 : L.Threads->has(Symbol::Input)
                     ? "clamp the block and loop in the kernel, or give it a "
                       "fixed size and let the grid cover the rest"
                     : "give the block a fixed size, such as 256 threads, and "
                       "let the grid cover the rest";
  Limits.push_back(Total);

  for (unsigned I = 0; I < 3; ++I) {
    Limit Axis = L.axisAtMost(LaunchPart::Block, I, L.GPU.MaxBlock[I]);
    Axis.Advice = I == 2 ? "block.z has a lower limit than x and y: clamp it, "
                           "or use another axis"
                         : Total.Advice;
    Limits.push_back(std::move(Axis));
  }
}

} // namespace launchlint
