//===- KernelFact.h - Kernels, and questions to the GPU ---------*- C++ -*-===//

#ifndef LAUNCHLINT_FACTS_KERNELFACT_H
#define LAUNCHLINT_FACTS_KERNELFACT_H

#include "launchlint/Facts/KernelIndexing.h"
#include "launchlint/Support/Kernel.h"

namespace launchlint {

struct KernelFact {
  Kernel Attributes;
  DeclaredShared DeclaredSharedBytes; ///< Empty unless it is needed.
  KernelIndexing Indexing = {};
};

/// What a symbol of kind Device stands for.
struct DeviceQuery {
  enum Kind {
    MaxThreads,
    MaxBlockX,
    MaxBlockY,
    MaxBlockZ,
    MaxGridX,
    MaxGridY,
    MaxGridZ,
    SharedDefault,
    SharedOptIn,
    SharedPerSM,
    RegistersPerBlock,
    RegistersPerSM,
    ThreadsPerSM,
    BlocksPerSM,
    Major,
    Minor,
    SMCount,
    // No code asks for these two. They are what a request is held to, and so
    // are at their most on "any", where an answer may be any GPU's.
    GrantedOptIn,
    GrantedOversized,
    // The rest are about a kernel.
    StaticShared,
    LargestBlock,   ///< That the kernel can run.
    BestBlock,      ///< The largest of those that fill an SM best.
    ResidentBlocks, ///< On one SM, for Threads and SharedBytes.
    BlockFits,      ///< Whether an SM holds such a block at all.
    // These are the kernel's attributes when the entry point is called.
    InitialSharedLimit,
    InitialNonPortable,
    InitialCluster, ///< One axis of the cluster that it requires.
  };

  /// Who might have set a kernel's attributes before.
  enum Setter { Nobody, Unseen, Seen };

  Kind What = MaxThreads;
  const KernelFact *Of = nullptr;
  const Term *Threads = nullptr;
  const Term *SharedBytes = nullptr;
  Setter SetBy = Nobody;
  /// The most that they set InitialSharedLimit to, if that is known.
  std::optional<int64_t> SetToAtMost = std::nullopt;
};

} // namespace launchlint

#endif // LAUNCHLINT_FACTS_KERNELFACT_H
