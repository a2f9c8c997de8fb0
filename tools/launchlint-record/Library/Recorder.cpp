//===- Recorder.cpp - Puts a launch into the table ------------------------===//

#include "Library/Recorder.h"
#include "Library/Driver.h"
#include "Library/Limits.h"
#include "Library/PathCache.h"
#include "Shared/FileStamp.h"

using namespace launchlint::record;

static Ref internModule(Table &Records, const LoadedModule &Module) {
  std::string Path = Module.path();
  ModuleRecord Record{Records.intern(RecordKind::Text, Path), Module.Bias != 0,
                      stampOf(Path)};
  return Record.Path ? Records.intern(RecordKind::Module, bytesOf(Record)) : 0;
}

/// Null if the table is full.
static Counters *internCallPath(Table &Records, const Launch &Seen,
                                const CallStack &Stack) {
  LoadedKernel Kernel(Seen);
  CallPathRecord Path{};
  Path.Kernel = Records.intern(RecordKind::Text, Kernel.name());
  if (!Path.Kernel)
    return nullptr;
  Path.Capability =
      deviceAttribute(cuda::DeviceAttribute::Major).value_or(0) * 10 +
      deviceAttribute(cuda::DeviceAttribute::Minor).value_or(0);
  Path.Registers =
      Kernel.attribute(cuda::KernelAttribute::Registers).value_or(-1);
  Path.StaticSharedBytes =
      Kernel.attribute(cuda::KernelAttribute::StaticSharedBytes).value_or(-1);

  for (size_t I = 0; I < Stack.Frames.size() && I < Path.Frames.size(); ++I) {
    const auto &[Module, Address, IsUncertain] = Stack.Frames[I];
    bool IsAsBefore = I > 0 && Stack.Frames[I - 1].Module.Bias == Module.Bias;
    Ref File =
        IsAsBefore ? Path.Frames[I - 1].Module : internModule(Records, Module);
    if (!File)
      return nullptr;
    Path.Frames[I] = {File, IsUncertain, Address - Module.Bias};
  }
  return Records.counters(
      Records.intern(RecordKind::CallPath, bytesOf(Path), sizeof(Counters)));
}

/// Null if the table is full.
static Counters *countersFor(Table &Records, const Launch &Seen,
                             cuda::Domain Domain, const cuda::Call &Call) {
  PathCache &Cache = PathCache::ofThisThread();
  PathCache::Key Key{__builtin_frame_address(0), Seen.Kernel, Call.ContextId};
  if (std::optional<Counters *> Known = Cache.find(Key))
    return *Known;
  CallStack Stack = unwindStack(Key.Anchor, Domain == cuda::Domain::Runtime);
  Counters *Path = internCallPath(Records, Seen, Stack);
  Cache.add(Key, std::move(Stack.Slots), Path);
  return Path;
}

static void countAccepted(Counters &Path, const Sizes &Seen) {
  for (int Axis = 0; Axis < 3; ++Axis) {
    Path.Grid[Axis].include(Seen.Grid[Axis]);
    Path.Block[Axis].include(Seen.Block[Axis]);
  }
  Path.Threads.include(Seen.Block[0] * Seen.Block[1] * Seen.Block[2]);
  Path.SharedBytes.include(Seen.SharedBytes);
  ++Path.Accepted;
}

/// Returns false if the table is full.
static bool countRefused(Table &Records, Counters &Path, const Launch &Seen,
                         const char *Error) {
  if (!Path.FirstRefusal) {
    std::string Limit = findBrokenLimit(Seen).value_or(
        "the sizes are within every limit that the driver tells of; check the "
        "arguments, and any __block_size__ of the kernel");
    RefusalRecord Refusal{Seen, Records.intern(RecordKind::Text, Error),
                          Records.intern(RecordKind::Text, Limit)};
    Ref Added = Records.append(RecordKind::Refusal, bytesOf(Refusal));
    if (!Added)
      return false;
    Ref None = 0;
    Path.FirstRefusal.compare_exchange_strong(None, Added);
  }
  ++Path.Refused;
  return true;
}

void launchlint::record::recordLaunch(Table &Records, const Launch &Seen,
                                      cuda::Domain Domain,
                                      const cuda::Call &Call) {
  int Result = *Call.Result;
  if (Result == cuda::Success) {
    if (Counters *Path = countersFor(Records, Seen, Domain, Call))
      countAccepted(*Path, Seen);
    return;
  }

  Totals &Run = Records.totals();
  const char *Error = refusalName(Result, Domain);
  // Programs try to update a graph, and rebuild it if that is not allowed.
  bool IsAboutGraph = Seen.IsGraphNode && Result == cuda::InvalidValue &&
                      !findBrokenLimit(Seen);
  if (!Error || IsAboutGraph) {
    int32_t None = 0;
    Run.FirstOtherError.compare_exchange_strong(None, Result);
    ++Run.OtherFailures;
    return;
  }
  Counters *Path = countersFor(Records, Seen, Domain, Call);
  if (!Path || !countRefused(Records, *Path, Seen, Error))
    ++Run.LostRefusals;
}
