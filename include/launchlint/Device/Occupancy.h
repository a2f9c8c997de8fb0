//===- Occupancy.h - How registers limit blocks -----------------*- C++ -*-===//

#ifndef LAUNCHLINT_DEVICE_OCCUPANCY_H
#define LAUNCHLINT_DEVICE_OCCUPANCY_H

#include "launchlint/Device/Profile.h"

namespace launchlint {

/// No thread of any GPU can have more.
constexpr int64_t MostRegisters = 255;

constexpr int64_t WarpSize = 32;

/// The largest block that fits when each thread takes \p Registers.
int64_t maxThreadsForRegisters(const Profile &P, int64_t Registers);

/// The warps that one SM holds when each thread takes \p Registers.
int64_t residentWarps(const Profile &P, int64_t Registers);

/// The blocks that one SM holds when each uses \p Barriers.
int64_t residentBlocks(const Profile &P, int64_t Barriers);

/// The largest block of up to \p Most threads that fills an SM as well as any.
int64_t bestBlock(const Profile &P, int64_t Registers, int64_t Most);

/// Shared bytes that the driver keeps for itself in each block.
int64_t reservedSharedBytes(const Profile &P);

/// The unit in which an SM hands out shared memory.
int64_t sharedAllocationUnit(const Profile &P);

} // namespace launchlint

#endif // LAUNCHLINT_DEVICE_OCCUPANCY_H
