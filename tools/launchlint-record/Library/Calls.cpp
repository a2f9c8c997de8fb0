//===- Calls.cpp - Reads a launch from a call's arguments -----------------===//

#include "Library/Calls.h"

using namespace launchlint::record;

const WatchedCall *launchlint::record::findWatchedCall(cuda::Domain Domain,
                                                       uint32_t Id) {
  for (const WatchedCall &Watched : WatchedCalls)
    if (Watched.Id == Id && Watched.Domain == Domain)
      return &Watched;
  return nullptr;
}

static void readStart(const void *Arguments, Launch &Result) {
  const auto &Start = *static_cast<const cuda::KernelAndSizes *>(Arguments);
  static_cast<Sizes &>(Result) = Start.Launch;
  Result.Kernel = Start.Kernel;
}

static void readRuntimeLaunch(const void *Arguments, Launch &Result) {
  const auto &Call = *static_cast<const cuda::RuntimeLaunch *>(Arguments);
  Result.Kernel = Call.Kernel;
  Result.Grid = Call.Grid;
  Result.Block = Call.Block;
  Result.SharedBytes = Call.SharedBytes;
}

static void readConfigured(const void *Arguments, Launch &Result) {
  auto [Config, Kernel] =
      *static_cast<const cuda::ConfiguredLaunch *>(Arguments);
  if (!Config)
    return;
  static_cast<Sizes &>(Result) = Config->Launch;
  Result.Kernel = Kernel;
  for (unsigned I = 0; Config->Attributes && I < Config->AttributeCount; ++I) {
    const auto &[Id, Value] = Config->Attributes[I];
    if (Id == cuda::LaunchAttribute::Cooperative)
      Result.IsCooperative = Value[0];
    else if (Id == cuda::LaunchAttribute::Cluster)
      Result.Cluster = Dim3{Value[0], Value[1], Value[2]};
  }
}

static void readNode(const WatchedCall &Watched, const void *Arguments,
                     Launch &Result) {
  const void *Node =
      static_cast<const void *const *>(Arguments)[Watched.NodeArgument];
  if (!Node)
    return;
  if (Watched.Form == CallForm::AnyNode) {
    const auto *Any = static_cast<const cuda::AnyNode *>(Node);
    if (Any->Type != cuda::AnyNode::KernelType)
      return;
    Node = &Any->Node;
  }
  readStart(Node, Result);
  if (!Result.Kernel && Result.HasDriverHandle &&
      Watched.Form != CallForm::KernelNode)
    Result.Kernel = static_cast<const cuda::DriverNode *>(Node)->LibraryKernel;
}

std::optional<Launch> launchlint::record::readLaunch(const WatchedCall &Watched,
                                                     const cuda::Call &Call) {
  if (!Call.Arguments)
    return std::nullopt;
  Launch Result{};
  Result.HasDriverHandle = Watched.Domain == cuda::Domain::Driver;
  Result.IsCooperative = Watched.Form == CallForm::Cooperative;
  Result.IsGraphNode = Watched.NodeArgument != 0;
  Result.KernelName = Result.IsGraphNode ? nullptr : Call.KernelName;

  if (Result.IsGraphNode)
    readNode(Watched, Call.Arguments, Result);
  else if (Watched.Form == CallForm::Configured)
    readConfigured(Call.Arguments, Result);
  else if (Result.HasDriverHandle)
    readStart(Call.Arguments, Result);
  else
    readRuntimeLaunch(Call.Arguments, Result);

  if (!Result.Kernel)
    return std::nullopt;
  return Result;
}
