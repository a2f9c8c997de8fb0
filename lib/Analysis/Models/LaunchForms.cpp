//===- LaunchForms.cpp - The ways to spell a launch -----------------------===//

#include "Models.h"
#include "launchlint/Policy/Budgets.h"
#include "launchlint/Policy/Conventions.h"
#include "launchlint/Policy/Roles.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

static constexpr int ClusterDimensionAttribute = 4;
static constexpr int CooperativeAttribute = 2;
static constexpr int PreferredClusterAttribute = 11;
static constexpr int ClusterModeAttribute = 17;
static constexpr int SharedModeAttribute = 18;

Axes axesOf(ModelContext &C, Value Dim3) {
  Axes Result;
  for (auto [Axis, Name] : zip(Result, AxisNames))
    Axis = C.Values.field(Dim3, Name);
  return Result;
}

/// Whether \p O, whose type is not known, was read as a size of the caller's
/// data.
static bool isSize(const Origin &O) {
  return O.Meaning.MeasuresData &&
         !namesSetting(lastIdentifier(O.Meaning.Name));
}

/// The axes of \p V, the value of \p Written, which Clang may not have
/// converted.
static Axes axesOf(ModelContext &C, Value V, const Expr *Written) {
  bool IsScalar =
      isUsedAsNumber(V) ||
      (V->origin() && (arithmeticOf(Written->getType(), C.Context) ||
                       (Written->isTypeDependent() && isSize(*V->Source))));
  return axesOf(C, IsScalar ? C.Ops.makeDim3(V) : V);
}

/// Whether argument \p Index of a launch, its stream, is left out or is 0.
static bool isDefaultStream(ModelContext &C, ArrayRef<const Expr *> Written,
                            size_t Index) {
  const Expr *Stream = Index < Written.size() ? Written[Index] : nullptr;
  return !Stream || Stream->isDefaultArgument() ||
         (!Stream->containsErrors() &&
          Stream->IgnoreImpCasts()->isNullPointerConstant(
              C.Context, Expr::NPC_ValueDependentIsNotNull));
}

/// Invalidates what the host stored where the device can write.
static void invalidateManaged(ModelContext &C) {
  for (Value Place : C.Mem.Managed)
    if (Value Held = C.Mem.held(Place->Target);
        !Held->is(Datum::Unknown) || Held->Source->Scalar)
      C.Mem.invalidate(Place, Symbol::Foreign, Reason::SetByKernel);
}

Operand evaluateChevrons(ModelContext &C, const CUDAKernelCallExpr *Launch) {
  const CallExpr *Configuration = Launch->getConfig();
  if (!Configuration || Configuration->getNumArgs() < 2)
    return {C.Values.zero()};
  LaunchRequest R;
  R.Site = Configuration->getBeginLoc();
  R.Kernel = C.kernelOf(Launch);
  R.GridWritten = Configuration->getArg(0);
  R.BlockWritten = Configuration->getArg(1);
  R.Grid = axesOf(C, C.valueOf(R.GridWritten), R.GridWritten);
  R.Block = axesOf(C, C.valueOf(R.BlockWritten), R.BlockWritten);
  if (Configuration->getNumArgs() > 2)
    R.SharedWritten = Configuration->getArg(2);
  R.Shared = R.SharedWritten ? C.valueOf(R.SharedWritten) : C.Values.zero();
  // A macro out of sight may stand for several arguments.
  R.IsOnDefaultStream =
      !Configuration->containsErrors() &&
      isDefaultStream(
          C, {Configuration->getArgs(), Configuration->getNumArgs()}, 3);
  C.launch(R);
  invalidateManaged(C);

  // A kernel can write through the pointers that it is given.
  SmallVector<Value> Arguments;
  for (const Expr *Argument : Launch->arguments()) {
    Value V = Arguments.emplace_back(C.valueOf(Argument));
    if (V->is(Datum::Pointer) &&
        !Argument->getType()->getPointeeType().isNull() &&
        !Argument->getType()->getPointeeType().isConstQualified())
      C.Mem.invalidate(V, Symbol::Foreign, Reason::SetByKernel);
    forEachPart(V, [&](Value Part) {
      if (Part->is(Datum::Unknown) && Part->Source->Pointee)
        C.Mem.invalidate(Part, Symbol::Foreign, Reason::SetByKernel);
    });
  }
  C.passToKernel(Arguments);
  return {C.Values.zero()};
}

/// `(kernel, grid, block, arguments, shared, stream)`.
static void readRuntimeArguments(ModelContext &C, const Invocation &Call,
                                 LaunchRequest &R) {
  R.Kernel = C.argument(Call, 0);
  R.GridWritten = Call.Written[1];
  R.BlockWritten = Call.Written[2];
  R.Grid = axesOf(C, C.argument(Call, 1), R.GridWritten);
  R.Block = axesOf(C, C.argument(Call, 2), R.BlockWritten);
  R.Shared = Call.Arguments.size() > 4 ? C.argument(Call, 4) : C.Values.zero();
  R.IsOnDefaultStream = isDefaultStream(C, Call.Written, 5);
}

/// `(kernel, gx, gy, gz, bx, by, bz, shared, ...)`.
static void readDriverArguments(ModelContext &C, const Invocation &Call,
                                LaunchRequest &R) {
  R.Kernel = C.argument(Call, 0);
  for (unsigned I = 0; I < 3; ++I) {
    R.Grid[I] = C.argument(Call, 1 + I);
    R.Block[I] = C.argument(Call, 4 + I);
  }
  R.Shared = C.argument(Call, 7);
  R.IsOnDefaultStream = isDefaultStream(C, Call.Written, 8);
}

static bool isDriverCall(const Invocation &Call) {
  return !Call.Name.starts_with("cuda");
}

static void readDimensions(ModelContext &C, Value Struct, bool IsDriver,
                           LaunchRequest &R) {
  for (auto [Into, Name] :
       {std::pair(&R.Grid, "gridDim"), std::pair(&R.Block, "blockDim")}) {
    if (!IsDriver) {
      *Into = axesOf(C, C.Values.field(Struct, Name));
      continue;
    }
    for (auto [Axis, Letter] : zip(*Into, AxisNames))
      Axis = C.Values.field(Struct, Name + Letter.upper());
  }
}

/// Makes the cluster of \p R opaque where \p When holds.
static void hideCluster(ModelContext &C, const Term *When, Reason Why,
                        LaunchRequest &R) {
  Axes Hidden =
      axesOf(C, C.Values.unknown(Symbol::Foreign, "the cluster", Why));
  for (auto [Axis, Instead] : zip(R.Cluster, Hidden))
    Axis = C.Values.choose(When, Instead,
                           Axis ? Axis : C.Values.integer(0, UnsignedType));
}

/// A preferred cluster must be a multiple of the regular one, and divide the
/// grid. What the driver does with another is not modelled.
static void checkPreferredCluster(ModelContext &C, const Term *IsGiven,
                                  const Axes &Preferred, LaunchRequest &R) {
  constexpr Int LargestCluster = 16;
  TermFactory &Terms = C.Terms;
  auto Scalar = [&](Value V) { return C.Values.scalar(V, UnsignedType); };
  auto Divides = [&](Value Part, Value Whole) {
    const Term *Divisor = Terms.max(Scalar(Part), Terms.constant(1));
    return Terms.negate(
        Terms.truth(Terms.make(Op::Rem, {Scalar(Whole), Divisor})));
  };
  const Term *IsValid = Terms.constant(1), *Blocks = IsValid;
  for (unsigned I = 0; I < 3; ++I) {
    IsValid = Terms.all({IsValid, Divides(R.Cluster[I], Preferred[I]),
                         Divides(Preferred[I], R.Grid[I])});
    Blocks = Terms.mul(Blocks, Scalar(Preferred[I]));
  }
  IsValid = Terms.both(IsValid, Terms.within(Blocks, {0, LargestCluster}));
  hideCluster(C, Terms.both(IsGiven, Terms.negate(IsValid)),
              Reason::PreferredClusterMayNotFit, R);
}

static void readAttributes(ModelContext &C, Value Configuration, bool IsDriver,
                           LaunchRequest &R) {
  const Term *Count =
      C.Values.scalar(C.Values.field(Configuration, "numAttrs"), UnsignedType);
  Value Attributes = C.Values.field(Configuration, "attrs");
  R.Cluster.fill(C.Values.integer(0, UnsignedType));
  R.SharedMode = R.ClusterMode = C.Terms.constant(0);
  SmallVector<std::pair<const Term *, Axes>, 1> Preferred;
  for (unsigned I = 0;
       I < Count->Bounds.Hi && !MaxLaunchAttributes.isUsedUpBy(I); ++I) {
    Value Attribute = C.Mem.load(C.Ops.offset(Attributes, C.Values.integer(I)));
    Value Setting = C.Values.field(Attribute, IsDriver ? "value" : "val");
    const Term *Own =
        C.Values.toNumber(C.Values.field(Attribute, "id"))->Scalar;
    auto Is = [&](int Id) {
      return C.Terms.both(C.Terms.less(C.Terms.constant(I), Count),
                          C.Terms.equal(Own, C.Terms.constant(Id)));
    };
    Axes Cluster = axesOf(C, C.Values.field(Setting, "clusterDim"));
    for (auto [Old, New] : zip(R.Cluster, Cluster))
      Old = C.Values.choose(Is(ClusterDimensionAttribute),
                            C.Values.toNumber(New, UnsignedType), Old);
    if (Own->is(CooperativeAttribute))
      R.CooperativeWhen =
          C.Terms.both(Is(CooperativeAttribute),
                       C.Values.truth(C.Values.field(Setting, "cooperative")));
    auto ReadMode = [&](int Id, StringRef Field, const Term *&Mode) {
      if (!Is(Id)->is(0))
        Mode = C.Terms.ite(
            Is(Id), C.Values.scalar(C.Values.field(Setting, Field), IntType),
            Mode);
    };
    ReadMode(SharedModeAttribute, "sharedMemoryMode", R.SharedMode);
    ReadMode(ClusterModeAttribute, "portableClusterSizeMode", R.ClusterMode);
    if (const Term *IsGiven = Is(PreferredClusterAttribute); !IsGiven->is(0))
      Preferred.emplace_back(
          IsGiven, axesOf(C, C.Values.field(Setting, "preferredClusterDim")));
  }
  for (const auto &[IsGiven, Cluster] : Preferred)
    checkPreferredCluster(C, IsGiven, Cluster, R);
}

/// `(&configuration, kernel, ...)`.
static void readConfiguration(ModelContext &C, const Invocation &Call,
                              LaunchRequest &R) {
  Value Configuration = C.Mem.load(C.argument(Call, 0));
  R.Kernel = C.argument(Call, 1);
  readDimensions(C, Configuration, isDriverCall(Call), R);
  R.Shared =
      C.Values.field(Configuration, isDriverCall(Call) ? "sharedMemBytes"
                                                       : "dynamicSmemBytes");
  readAttributes(C, Configuration, isDriverCall(Call), R);
}

static void readKernelNode(ModelContext &C, Value Parameters, bool IsDriver,
                           LaunchRequest &R) {
  R.Kernel = C.Values.field(Parameters, "func");
  readDimensions(C, Parameters, IsDriver, R);
  R.Shared = C.Values.field(Parameters, "sharedMemBytes");
  // A node gets its attributes after it is made, under a handle.
  if (isAnyReferenced(
          {"cudaGraphKernelNodeSetAttribute", "cuGraphKernelNodeSetAttribute"},
          C.Context) &&
      isAnyReferenced({"cudaLaunchAttributeClusterDimension",
                       "CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION"},
                      C.Context))
    hideCluster(C, C.Terms.constant(1), Reason::SetOnGraphNode, R);
}

/// `(..., &parameters)`.
static void readGraphNode(ModelContext &C, const Invocation &Call,
                          LaunchRequest &R) {
  readKernelNode(C, C.Mem.load(C.valueOf(Call.Arguments.back())),
                 isDriverCall(Call), R);
}

/// The same with the parameters of a node of any type. A kernel's is type 0.
static void readAnyNode(ModelContext &C, const Invocation &Call,
                        LaunchRequest &R) {
  Value Node = C.valueOf(Call.Arguments.back());
  R.MayBeOtherNode = true;
  R.When =
      C.Terms.negate(C.Values.truth(C.Values.field(C.Mem.load(Node), "type")));
  if (const CXXRecordDecl *Class =
          Call.Written.back()->getType()->getPointeeCXXRecordDecl())
    for (const FieldDecl *Field : Class->fields())
      if (Field->isAnonymousStructOrUnion())
        Node = C.Values.select(Node, C.Values.key(Field));
  readKernelNode(C, C.Values.field(C.Mem.load(Node), "kernel"),
                 isDriverCall(Call), R);
}

/// `(launches, count, ...)`. All of them must have the sizes of the first.
static void readLaunchList(ModelContext &C, const Invocation &Call,
                           LaunchRequest &R) {
  Value First = C.Mem.load(C.argument(Call, 0));
  bool IsDriver = isDriverCall(Call);
  R.Kernel = C.Values.field(First, IsDriver ? "function" : "func");
  readDimensions(C, First, IsDriver, R);
  R.Shared = C.Values.field(First, IsDriver ? "sharedMemBytes" : "sharedMem");
}

/// `(kernel)` or `(kernel, width, height, ...)`.
static void readGridAlone(ModelContext &C, const Invocation &Call,
                          LaunchRequest &R) {
  R.Kernel = C.argument(Call, 0);
  R.Grid.fill(C.Values.integer(1));
  for (unsigned I = 1; I < std::min<size_t>(Call.Arguments.size(), 3); ++I)
    R.Grid[I - 1] = C.argument(Call, I);
  R.Block = axesOf(C, C.Values.unknown(Symbol::Foreign, "the block",
                                       Reason::SetByBlockShape));
  R.Shared = C.Values.zero();
}

namespace {

struct LaunchFunction {
  llvm::StringLiteral Name;
  unsigned MinArguments;
  void (*Read)(ModelContext &, const Invocation &, LaunchRequest &);
};

} // namespace

static const LaunchFunction *findLaunchFunction(StringRef Name) {
  static constexpr LaunchFunction Functions[] = {
#define LAUNCH_FUNCTION(NAME, ARGUMENTS, LAYOUT)                               \
  {NAME, ARGUMENTS, read##LAYOUT},
#include "launchlint/Support/LaunchFunctions.def"
  };
  // The toolkit's macros add suffixes such as "_v2" and "_ptsz".
  Name = Name.split('_').first;
  const auto *Found = find_if(
      Functions, [&](const LaunchFunction &F) { return F.Name == Name; });
  return Found == std::end(Functions) ? nullptr : Found;
}

/// A kernel can write through the pointers among its arguments, which come one
/// by one or as an array of their addresses.
static void invalidateArguments(ModelContext &C, const Invocation &Call) {
  auto Invalidate = [&](Value Argument) {
    forEachPart(Argument, [&](Value V) {
      if (V->is(Datum::Pointer) ||
          (V->is(Datum::Unknown) && V->Source->Pointee))
        C.Mem.invalidate(V, Symbol::Foreign, Reason::SetByKernel);
    });
  };
  for (size_t I = 2; I < Call.Arguments.size(); ++I) {
    Value V = C.argument(Call, I);
    if (Call.Name == "cudaLaunchKernelEx")
      Invalidate(V);
    else if (V->is(Datum::Pointer) && !Call.Name.contains("Graph"))
      forEachPart(C.Mem.held(V->Target), [&](Value Address) {
        if (Address->is(Datum::Pointer))
          Invalidate(C.Mem.load(Address));
      });
  }
}

/// The kernel's arguments, as far as \p Call shows them.
static SmallVector<Value> kernelArguments(ModelContext &C,
                                          const Invocation &Call,
                                          const LaunchFunction &Function) {
  SmallVector<Value> Arguments;
  if (Call.Name == "cudaLaunchKernelEx") {
    for (Operand Each : ArrayRef(Call.Arguments).drop_front(2))
      Arguments.push_back(C.valueOf(Each));
    return Arguments;
  }
  size_t Index = Function.Read == readRuntimeArguments  ? 3
                 : Function.Read == readDriverArguments ? 9
                 : Function.Read == readConfiguration   ? 2
                                                        : Call.Arguments.size();
  if (Index >= Call.Arguments.size())
    return Arguments;
  Value Array = C.argument(Call, Index);
  if (!Array->is(Datum::Pointer) || Array->path().size() != 1)
    return Arguments;
  Value Addresses = C.Mem.held(Array->Target);
  for (size_t I = 0; I < Addresses->parts().size(); ++I) {
    Value Address = C.Values.part(Addresses, C.Values.index(I));
    if (!Address->is(Datum::Pointer))
      break;
    Arguments.push_back(C.Mem.load(Address));
  }
  return Arguments;
}

ModelResult applyLaunchFunction(ModelContext &C, const Invocation &Call) {
  if (Call.Name.starts_with("cudaGraphLaunch"))
    invalidateManaged(C);
  const LaunchFunction *Function = findLaunchFunction(Call.Name);
  if (!Function)
    return std::nullopt;
  LaunchRequest R;
  R.Site = Call.NameLoc;
  R.Cooperative = Call.Name.contains("Cooperative");
  R.ErrorIsRead = !Call.IsDiscarded;
  if (Call.Arguments.size() >= Function->MinArguments) {
    Function->Read(C, Call, R);
  } else {
    Value Unknown =
        C.Values.unknown(Symbol::Foreign, Call.Name, Reason::ForeignArguments);
    R.Kernel = R.Shared = Unknown;
    R.Grid = R.Block = axesOf(C, Unknown);
  }
  if (const Term *Cooperative = R.CooperativeWhen) {
    LaunchRequest Other = R;
    Other.Cooperative = true;
    Other.When = Cooperative;
    C.launch(Other);
    R.When = C.Terms.negate(Cooperative);
  }
  C.launch(R);
  C.passToKernel(Call.Arguments.size() >= Function->MinArguments
                     ? kernelArguments(C, Call, *Function)
                     : SmallVector<Value>());
  invalidateManaged(C);
  invalidateArguments(C, Call);
  return unknownStatus(C, Call);
}

} // namespace launchlint
