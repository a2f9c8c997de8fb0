//===- Fields.h - The records that summaries are made of --------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FACTS_FIELDS_H
#define LAUNCHLINT_LIB_FACTS_FIELDS_H

#include "launchlint/Facts/UnitFacts.h"

namespace launchlint {

LAUNCHLINT_FIELDS(Range, Lo, Hi)
LAUNCHLINT_FIELDS(Reason, What, IsThroughKeptPointer, Subject)
LAUNCHLINT_FIELDS(Arithmetic, Bits, Signed, Real)
LAUNCHLINT_FIELDS(Waypoint, Where, Name, Held, IsParameter, Function)
LAUNCHLINT_FIELDS(Argument, Range, Text, Name)
LAUNCHLINT_FIELDS(Kernel, Name, MangledName, Where, ExternallyVisible,
                  MaxThreads, MaxClusterBlocks, RequiredBlock, Cluster,
                  BlockLimitUnknown, ClusterUnknown, LeastMaxThreads)
LAUNCHLINT_FIELDS(ParameterPart, Index, Fields)
LAUNCHLINT_FIELDS(IndexGuard, Where, Index, Bound, When, TakesSeveral,
                  GuardsStore, GuardsAll, IsInclusive)
LAUNCHLINT_FIELDS(BlockStore, Where, Offset, When, TrustedAxes)
LAUNCHLINT_FIELDS(SharedAccess, Where, Array, End, When, Capacity, ElementBytes,
                  ElementType)
LAUNCHLINT_FIELDS(NarrowOffset, Where, Value, When, LoopBound, IsSigned,
                  IsWidened, HasWideBound, ElementBytes, Operands, Types)
LAUNCHLINT_FIELDS(UnguardedAccess, Where, Axis, Index, When, IsStore, TestedAt,
                  Bound, Further, ThreadAxis)
LAUNCHLINT_FIELDS(KernelIndexing, ThreadIdx, BlockIdx, BlockDim, GridDim,
                  Parameters, Guards, Accesses, Store, Offsets, Unguarded,
                  AdaptsToGrid)
LAUNCHLINT_FIELDS(DeclaredShared, Bytes, IsComplete)
LAUNCHLINT_FIELDS(KernelFact, Attributes, DeclaredSharedBytes, Indexing)
LAUNCHLINT_FIELDS(Escapes, Anywhere, ToCalls)
LAUNCHLINT_FIELDS(Shape, What, Scalar, First, Second, Parts, Holders,
                  IsCallersOwn)
LAUNCHLINT_FIELDS(CallFrame, Where, Callee, Caller, IsLambda)
LAUNCHLINT_FIELDS(PassedValue, Value, Written, Parameter)
LAUNCHLINT_FIELDS(Quantity, Value, Trail, TestedBy, Guessed)
LAUNCHLINT_FIELDS(UnknownValue, Parent, Step, Index, Meaning, Scalar, IsNull,
                  TestedBy, IsGetter, IsReadLate, Link, Call, Passed,
                  OtherArgument, Within, Earlier, Holders, Variable)
LAUNCHLINT_FIELDS(VariableRead, Of, Stored, IsSize, IsAfterCall)
LAUNCHLINT_FIELDS(Reachability, Path, KnownPath, NoTrapOrHangBefore,
                  EarlierCallsReturned, Runs)
LAUNCHLINT_FIELDS(ExternalCall, Callee, IsOptIn, Arguments, Stack, Family,
                  IsLate, Reach, ErrorIsRead, Assumed)
LAUNCHLINT_FIELDS(Evaluation, Unknowns, Shapes, Variables, Calls, File)
LAUNCHLINT_FIELDS(Visibility, IsMain, IsExported, HasCallerInFile,
                  MayBeCalledUnseen)
LAUNCHLINT_FIELDS(Outcome, Returns, Throws, ThrownType, IsQuiet, Result,
                  Afterwards, Keeps, EndsLate)
LAUNCHLINT_FIELDS(FunctionSummary, Of, Start, Callers, Values, End,
                  SupposedChecks)
LAUNCHLINT_FIELDS(StoragePolicy, IsConstant, IsPrivate, IsPublic, TakesAnyInput,
                  IsConstructed)
LAUNCHLINT_FIELDS(VariableSummary, Policy, Values, Initial, Stored,
                  EveryWriteIsKnown, UnseenMembers)

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FACTS_FIELDS_H
