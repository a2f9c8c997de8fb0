//===- DeviceModels.cpp - Questions to the device about its limits --------===//

#include "Models.h"
#include "launchlint/Device/Profile.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

namespace {

struct Property {
  llvm::StringLiteral Field; ///< Of cudaDeviceProp.
  int Attribute;             ///< In both the runtime's and the driver's enum.
  DeviceQuery::Kind What;
  unsigned Count = 1; ///< Of consecutive attributes and kinds, for an array.
};

} // namespace

static constexpr Property Properties[] = {
    {"maxThreadsPerBlock", 1, DeviceQuery::MaxThreads},
    {"maxThreadsDim", 2, DeviceQuery::MaxBlockX, 3},
    {"maxGridSize", 5, DeviceQuery::MaxGridX, 3},
    {"sharedMemPerBlock", 8, DeviceQuery::SharedDefault},
    {"regsPerBlock", 12, DeviceQuery::RegistersPerBlock},
    {"multiProcessorCount", 16, DeviceQuery::SMCount},
    {"maxThreadsPerMultiProcessor", 39, DeviceQuery::ThreadsPerSM},
    {"major", 75, DeviceQuery::Major},
    {"minor", 76, DeviceQuery::Minor},
    {"sharedMemPerMultiprocessor", 81, DeviceQuery::SharedPerSM},
    {"regsPerMultiprocessor", 82, DeviceQuery::RegistersPerSM},
    {"sharedMemPerBlockOptin", 97, DeviceQuery::SharedOptIn},
    {"maxBlocksPerMultiProcessor", 106, DeviceQuery::BlocksPerSM},
};
static constexpr int WarpSizeAttribute = 10;
static constexpr int SharedOptInAttribute = 8;
static constexpr int ClusterWidthAttribute = 11; ///< Height and depth follow.
static constexpr int NonPortableClusterAttribute = 14;
static constexpr int RuntimeSharedModeAttribute = 16;
static constexpr int DriverSharedModeAttribute = 17;

static Value limit(ModelContext &C, const Property &P, unsigned Index) {
  std::string Name =
      P.Field.str() + (P.Count > 1 ? "[" + std::to_string(Index) + "]" : "");
  return C.Values.number(
      C.Kernels.query({DeviceQuery::Kind(P.What + Index)}, Name), IntType);
}

Value deviceProperty(ModelContext &C, Value Place, StringRef Name,
                     bool TypeIsKnown) {
  const auto *P =
      find_if(Properties, [&](const Property &P) { return P.Field == Name; });
  bool IsOrdinary = Name == "major" || Name == "minor";
  if ((P == std::end(Properties) && Name != "warpSize") ||
      (IsOrdinary && !TypeIsKnown))
    return {};
  bool IsUnset = true;
  forEachPart(C.Mem.load(Place), [&](Value V) {
    IsUnset &= V->is(Datum::Unknown) || V->is(Datum::Choice);
  });
  if (!IsUnset)
    return {};
  if (Name == "warpSize")
    return C.Values.integer(32);
  if (P->Count == 1)
    return limit(C, *P, 0);
  Value Array = C.Values.zero();
  for (unsigned I = 0; I < P->Count; ++I)
    Array = C.Values.with(Array, C.Values.index(I), limit(C, *P, I));
  return Array;
}

Operand unknownStatus(ModelContext &C, const Invocation &Call) {
  return {C.Values.toNumber(
      C.Values.unknown(Symbol::Foreign, Call.Name + "(...)", Reason::Status),
      IntType)};
}

static void output(ModelContext &C, const Invocation &Call, unsigned I,
                   const Term *Answer) {
  C.assign(C.argument(Call, I), C.Values.number(Answer, IntType), Call.NameLoc);
}

static ModelResult getAttribute(ModelContext &C, const Invocation &Call) {
  const Term *Attribute = C.numberAt(Call, 1);
  const Term *Answer =
      Attribute->is(WarpSizeAttribute) ? C.Terms.constant(32) : nullptr;
  for (const Property &P : Properties)
    for (unsigned I = 0; I < P.Count; ++I)
      if (Attribute->is(P.Attribute + I))
        Answer = limit(C, P, I)->Scalar;
  if (!Answer)
    return std::nullopt;
  output(C, Call, 0, Answer);
  return unknownStatus(C, Call);
}

static ModelResult bestBlockSize(ModelContext &C, const Invocation &Call) {
  Value Kernel = C.argument(Call, 2);
  const Term *Threads =
      C.Kernels.query({DeviceQuery::BestBlock, C.Kernels.kernelOf(Kernel)},
                      "the suggested block size");
  bool HasCallback = Call.Name.contains("VariableSMem") ||
                     (!Call.Name.starts_with("cuda") &&
                      !C.Values.truth(C.argument(Call, 3))->is(0));
  if (HasCallback)
    Threads = C.Terms.min(
        Threads,
        C.Terms.max(C.Terms.constant(32),
                    C.Values.scalar(C.Values.unknown(Symbol::Foreign,
                                                     "the suggested block size",
                                                     Reason::DependsOnCallback),
                                    IntType)));
  // The driver's call has a callback before the other arguments.
  const Term *Limit = C.numberAt(Call, Call.Name.starts_with("cuda") ? 4 : 5);
  Threads = C.Terms.ite(C.Terms.less(C.Terms.constant(0), Limit),
                        C.Terms.min(Threads, Limit), Threads);
  const Term *Resident = C.Kernels.residentBlocks(C.Kernels.kernelOf(Kernel),
                                                  Threads, C.Terms.constant(0));
  output(C, Call, 0,
         C.Terms.mul(Resident, C.Kernels.query({DeviceQuery::SMCount},
                                               "multiProcessorCount")));
  output(C, Call, 1, Threads);
  return unknownStatus(C, Call);
}

static ModelResult activeBlocks(ModelContext &C, const Invocation &Call) {
  const KernelFact *K = C.Kernels.kernelOf(C.argument(Call, 1));
  const Term *Bytes = C.numberAt(Call, 3);
  Value Blocks =
      C.Values.number(C.Kernels.occupancy(K, C.numberAt(Call, 2), Bytes,
                                          C.Settings.sharedLimit(K)),
                      IntType);
  // Another file may have opted the kernel in.
  if (K && K->Attributes.ExternallyVisible &&
      Bytes->Bounds.Hi > anyProfile().SharedDefault)
    Blocks = C.Values.guessed(Blocks);
  C.assign(C.argument(Call, 0), Blocks, Call.NameLoc);
  return unknownStatus(C, Call);
}

static ModelResult getKernelAttributes(ModelContext &C,
                                       const Invocation &Call) {
  Value Place = C.argument(Call, 0), Kernel = C.argument(Call, 1);
  C.Mem.invalidate(Place, Symbol::Foreign, Reason::DecidedByCompiler);
  C.Mem.store(
      C.Values.select(Place, C.Values.key("maxThreadsPerBlock")),
      C.Values.number(C.Kernels.query({DeviceQuery::LargestBlock,
                                       C.Kernels.kernelOf(Kernel)},
                                      "the kernel's maxThreadsPerBlock"),
                      IntType));
  C.Mem.store(
      C.Values.select(Place, C.Values.key("sharedSizeBytes")),
      C.Values.number(C.Kernels.staticShared(C.Kernels.kernelOf(Kernel)),
                      SizeType));
  return unknownStatus(C, Call);
}

/// \p At has the positions of the kernel, the attribute and its value.
static ModelResult setAttribute(ModelContext &C, const Invocation &Call,
                                std::array<unsigned, 3> At) {
  Value Kernel = C.argument(Call, At[0]);
  const Term *Attribute = C.numberAt(Call, At[1]);
  Value Setting = C.Values.toNumber(C.argument(Call, At[2]), IntType);
  Operand Status = unknownStatus(C, Call);
  if (!Attribute->isConstant())
    C.Kernels.anyKernelEscapes();
  if (Attribute->is(NonPortableClusterAttribute))
    C.Settings.allowLargeClusters(Kernel, Setting);
  if (Attribute->is(Call.Name.starts_with("cuda") ? RuntimeSharedModeAttribute
                                                  : DriverSharedModeAttribute))
    C.Settings.setSharedMode(Kernel, Setting, Call.NameLoc);
  for (unsigned Axis = 0; Axis < 3; ++Axis)
    if (Attribute->is(ClusterWidthAttribute + Axis))
      C.Settings.requireCluster(Kernel, Axis, Setting);
  if (!Attribute->is(SharedOptInAttribute))
    return Status;
  // A check of the status keeps a refused request from reaching the launch.
  const Term *Granted = C.optIn(Kernel, Setting, Call.NameLoc);
  return Operand{C.Values.choose(Granted, Status.V, C.Values.integer(1))};
}

static ModelResult setKernelAttribute(ModelContext &C, const Invocation &Call) {
  return setAttribute(C, Call, {0, 1, 2});
}

/// Code that has chosen no device is taken to name the one that it runs on.
static ModelResult setAttributeForDevice(ModelContext &C,
                                         const Invocation &Call) {
  const Term *Current = C.Settings.device(), *Named = C.numberAt(Call, 3);
  if (C.Settings.hasChosenDevice() && Current->isConstant() &&
      Named->isConstant())
    C.Settings.setDevice(Named);
  ModelResult Status = Call.Name.starts_with("cuda")
                           ? setAttribute(C, Call, {0, 1, 2})
                           : setAttribute(C, Call, {2, 0, 1});
  C.Settings.setDevice(Current);
  return Status;
}

static ModelResult functionOfSymbol(ModelContext &C, const Invocation &Call) {
  C.Mem.store(C.argument(Call, 0), C.argument(Call, 1));
  return unknownStatus(C, Call);
}

static ModelResult allocateShared(ModelContext &C, const Invocation &Call) {
  Value Pointer = C.argument(Call, 0);
  Value Array = C.Values.unknown(Symbol::Foreign, C.Mem.nameOf(Pointer),
                                 Reason::InManagedMemory);
  Array->Source->IsAllocation = true;
  C.Mem.store(Pointer, Array);
  C.Mem.Managed.push_back(C.Values.resolve(Array));
  return unknownStatus(C, Call);
}

static ModelResult registerShared(ModelContext &C, const Invocation &Call) {
  if (Value Place = C.Values.resolve(C.argument(Call, 0));
      Place->is(Datum::Pointer))
    C.Mem.Managed.push_back(Place);
  return unknownStatus(C, Call);
}

static ModelResult setDevice(ModelContext &C, const Invocation &Call) {
  C.Settings.setDevice(C.numberAt(Call, 0));
  return unknownStatus(C, Call);
}

static ModelResult resetDevice(ModelContext &C, const Invocation &Call) {
  C.Settings.reset();
  return unknownStatus(C, Call);
}

static ModelResult getDevice(ModelContext &C, const Invocation &Call) {
  output(C, Call, 0, C.Settings.device());
  return unknownStatus(C, Call);
}

static ModelResult lastError(ModelContext &C, const Invocation &Call) {
  if (!Call.IsDiscarded)
    C.errorIsRead();
  return unknownStatus(C, Call);
}

ArrayRef<ModelEntry> deviceModels() {
  static constexpr ModelEntry Models[] = {
      {"cudaDeviceGetAttribute", 3, getAttribute},
      {"cuDeviceGetAttribute", 3, getAttribute},
      {"cudaOccupancyMaxPotentialBlockSize", 3, bestBlockSize},
      {"cudaOccupancyMaxPotentialBlockSizeWithFlags", 3, bestBlockSize},
      {"cudaOccupancyMaxPotentialBlockSizeVariableSMem", 4, bestBlockSize},
      {"cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags", 4,
       bestBlockSize},
      {"cuOccupancyMaxPotentialBlockSize", 6, bestBlockSize},
      {"cudaOccupancyMaxActiveBlocksPerMultiprocessor", 4, activeBlocks},
      {"cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags", 4,
       activeBlocks},
      {"cuOccupancyMaxActiveBlocksPerMultiprocessor", 4, activeBlocks},
      {"cudaFuncGetAttributes", 2, getKernelAttributes},
      {"cudaFuncSetAttribute", 3, setKernelAttribute},
      {"cuFuncSetAttribute", 3, setKernelAttribute},
      {"cudaKernelSetAttributeForDevice", 4, setAttributeForDevice},
      {"cuKernelSetAttribute", 4, setAttributeForDevice},
      {"cudaGetKernel", 2, functionOfSymbol},
      {"cuKernelGetFunction", 2, functionOfSymbol},
      {"cudaGetFuncBySymbol", 2, functionOfSymbol},
      {"cudaMallocManaged", 2, allocateShared},
      {"cudaMallocHost", 2, allocateShared},
      {"cudaHostAlloc", 2, allocateShared},
      {"cuMemAllocManaged", 2, allocateShared},
      {"cuMemAllocHost", 2, allocateShared},
      {"cuMemHostAlloc", 2, allocateShared},
      {"cudaHostRegister", 2, registerShared},
      {"cuMemHostRegister", 2, registerShared},
      {"cudaSetDevice", 1, setDevice},
      {"cudaDeviceReset", 0, resetDevice},
      {"cudaGetDevice", 1, getDevice},
      {"cudaGetLastError", 0, lastError},
      {"cudaPeekAtLastError", 0, lastError},
  };
  return Models;
}

} // namespace launchlint
