//===- Target.cpp - The facts as they are on one GPU ----------------------===//

#include "Target.h"
#include "launchlint/Device/Occupancy.h"

using namespace llvm;

namespace launchlint {

/// Well above the largest GPU so far, as an error must hold on those to come.
static constexpr Int MaxSMs = 512;

/// The compiler pads the static shared memory up to where the dynamic begins.
static constexpr uint64_t DynamicSharedAlignment = 16;

Target::Target(CheckContext &Context, const Profile &GPU)
    : Context(Context), GPU(GPU) {}

void Target::update() {
  if (Answered == Context.Facts.Queries.size())
    return;
  Answered = Context.Facts.Queries.size();
  // An answer can rest on a kernel's static size, and on any earlier answer.
  SmallVector<const Term *> Questions(make_first_range(Context.Facts.Queries));
  auto Order = [&](const Term *Question) {
    return std::pair(Context.Facts.Queries[Question].What !=
                         DeviceQuery::StaticShared,
                     Question->Id);
  };
  sort(Questions,
       [&](const Term *A, const Term *B) { return Order(A) < Order(B); });
  for (const Term *Question : Questions) {
    if (Answers.contains(Question))
      continue;
    const Term *Answer = answer(Question, Context.Facts.Queries[Question]);
    Answers[Question] = Answer;
  }
}

const Term *Target::bounded(const Term *Question, Range R,
                            std::optional<Int> Likely) {
  if (R.isPoint())
    return Context.Terms.constant(R.Lo);
  const Term *&Known = Context.Bounded[{Question->Id, R.Lo, R.Hi}];
  if (!Known)
    Known = Context.Terms.symbol(*Question->Unknown, R);
  if (Likely)
    Context.Likely[Known] = *Likely;
  return Known;
}

std::optional<KernelResources> Target::resources(const KernelFact *K) const {
  if (!K || !Context.Options.Resources)
    return std::nullopt;
  return Context.Options.Resources->lookup(K->Attributes.MangledName,
                                           GPU.Capability);
}

const Term *Target::staticShared(const KernelFact *K) {
  // The size is not measured for a launch with no dynamic bytes: the compiler
  // refuses static ones that break a limit alone.
  const Term *Size = StaticSizes.lookup(K);
  return Size ? Size : Context.Terms.constant(0);
}

const Term *Target::smCount() {
  if (Context.Options.SMCount)
    return Context.Terms.constant(*Context.Options.SMCount);
  if (!SMs) {
    Symbol S;
    S.Source = Symbol::Device;
    S.Name = "multiProcessorCount";
    SMs = Context.Terms.symbol(S, {1, MaxSMs});
  }
  return SMs;
}

const Term *Target::residentBlocks(const Term *Question, const DeviceQuery &Q) {
  TermFactory &Terms = Context.Terms;
  auto Units = [&](const Term *Amount, Int Unit) {
    return Terms.max(Terms.div(Terms.add(Amount, Terms.constant(Unit - 1)),
                               Terms.constant(Unit)),
                     Terms.constant(1));
  };
  std::optional<KernelResources> Used = resources(Q.Of);
  // A static size that is not known may be 0, which bounds nothing.
  const Term *Static = Used || (Q.Of && Q.Of->DeclaredSharedBytes.IsComplete)
                           ? staticShared(Q.Of)
                           : Terms.constant(0);
  const Term *Shared = Terms.add(Terms.add(bind(Q.SharedBytes), Static),
                                 Terms.constant(reservedSharedBytes(GPU)));
  Int Unit = sharedAllocationUnit(GPU);
  const Term *ByWarps =
      Terms.div(Terms.constant(residentWarps(GPU, Used ? Used->Registers : 0)),
                Units(bind(Q.Threads), WarpSize));
  const Term *ByShared =
      Terms.div(Terms.constant(GPU.SharedPerSM / Unit), Units(Shared, Unit));
  // A block that does not fit at all breaks another rule.
  const Term *Most =
      Terms.max(Terms.min(Terms.min(ByWarps, ByShared),
                          Terms.constant(launchlint::residentBlocks(
                              GPU, Used ? Used->Barriers : 0))),
                Terms.constant(1));
  return Used && Used->Exact
             ? Most
             : Terms.min(Most, bounded(Question, {1, GPU.BlocksPerSM}));
}

const Term *Target::blockFits(const Term *Question, const DeviceQuery &Q) {
  TermFactory &Terms = Context.Terms;
  std::optional<KernelResources> Used = resources(Q.Of);
  Int Bound = Q.Of ? Q.Of->Attributes.MaxThreads.value_or(0) : 0;
  // The compiler keeps the registers within what launch bounds need.
  Int SureThreads = Used && Used->Exact
                        ? maxThreadsForRegisters(GPU, Used->Registers)
                    : Bound ? Bound
                            : maxThreadsForRegisters(GPU, MostRegisters);
  auto IsWithin = [&](Int Threads, Int Bytes) {
    return Terms.both(
        Terms.lessEqual(bind(Q.Threads), Terms.constant(Threads)),
        Terms.lessEqual(Terms.add(bind(Q.SharedBytes), staticShared(Q.Of)),
                        Terms.constant(Bytes)));
  };
  // In between, the kernel's registers and its opt-in decide.
  return Terms.either(IsWithin(SureThreads, GPU.SharedDefault),
                      Terms.both(IsWithin(GPU.MaxThreads, GPU.SharedOversized),
                                 Terms.truth(bounded(Question, {0, 1}, 1))));
}

const Term *Target::initialSharedLimit(const Term *Question,
                                       const DeviceQuery &Q) {
  TermFactory &Terms = Context.Terms;
  const Term *Limit = Terms.constant(GPU.SharedDefault);
  if (Q.SetBy == DeviceQuery::Seen && GPU.SharedOptIn > GPU.SharedDefault) {
    Symbol S = *Question->Unknown;
    S.Source = Symbol::Foreign;
    S.Why = Reason::RaisedElsewhere;
    Int Most = GPU.SharedOptIn;
    if (Q.SetToAtMost)
      Most = std::min(Most, *Q.SetToAtMost + staticShared(Q.Of)->Bounds.Hi);
    if (Most > GPU.SharedDefault)
      Limit = Terms.symbol(S, {GPU.SharedDefault, Most});
  }
  return Terms.sub(Limit, staticShared(Q.Of));
}

const Term *Target::answer(const Term *Question, const DeviceQuery &Q) {
  auto Is = [&](Int Value) { return Context.Terms.constant(Value); };
  // On "any" the answer may be that of the smallest GPU.
  auto OfSomeGPU = [&](int64_t Profile::*Limit) {
    return bounded(Question, {leastOf(GPU, Limit), GPU.*Limit}, GPU.*Limit);
  };
  std::optional<KernelResources> Used = resources(Q.Of);
  switch (Q.What) {
  case DeviceQuery::MaxThreads:
    return Is(GPU.MaxThreads);
  case DeviceQuery::MaxBlockX:
  case DeviceQuery::MaxBlockY:
  case DeviceQuery::MaxBlockZ:
    return Is(GPU.MaxBlock[Q.What - DeviceQuery::MaxBlockX]);
  case DeviceQuery::MaxGridX:
  case DeviceQuery::MaxGridY:
  case DeviceQuery::MaxGridZ:
    return Is(GPU.MaxGrid[Q.What - DeviceQuery::MaxGridX]);
  case DeviceQuery::SharedDefault:
    return Is(GPU.SharedDefault);
  case DeviceQuery::SharedOptIn:
    return OfSomeGPU(&Profile::SharedOptIn);
  case DeviceQuery::GrantedOptIn:
    return Is(GPU.SharedOptIn);
  case DeviceQuery::GrantedOversized:
    return Is(GPU.SharedOversized);
  case DeviceQuery::SharedPerSM:
    return OfSomeGPU(&Profile::SharedPerSM);
  case DeviceQuery::RegistersPerBlock:
    return OfSomeGPU(&Profile::RegistersPerBlock);
  case DeviceQuery::RegistersPerSM:
    return OfSomeGPU(&Profile::RegistersPerSM);
  case DeviceQuery::ThreadsPerSM:
    return OfSomeGPU(&Profile::ThreadsPerSM);
  case DeviceQuery::BlocksPerSM:
    return OfSomeGPU(&Profile::BlocksPerSM);
  case DeviceQuery::Major:
    return GPU.isAny()
               ? bounded(Question,
                         {5, allProfiles().drop_back().back().Capability / 10})
               : Is(GPU.Capability / 10);
  case DeviceQuery::Minor:
    return GPU.isAny() ? bounded(Question, {0, 9}) : Is(GPU.Capability % 10);
  case DeviceQuery::SMCount:
    return smCount();
  case DeviceQuery::StaticShared: {
    // What may be stale is only the likely size, so that no error rests on it.
    std::optional<Int> Likely;
    if (Used && Used->Exact && Context.Options.Resources->mayBeStale())
      Likely = std::exchange(Used, std::nullopt)->StaticSharedBytes;
    Int Least = Used ? Used->StaticSharedBytes : 0;
    DeclaredShared Declared =
        Q.Of ? Q.Of->DeclaredSharedBytes : DeclaredShared();
    Declared.Bytes = alignTo(Declared.Bytes, DynamicSharedAlignment);
    Int Most = Used && Used->Exact   ? Least
               : Declared.IsComplete ? Declared.Bytes
                                     : GPU.SharedDefault;
    // More than the default compiles only if the rest is optimised away.
    Most = std::max(Least, std::min<Int>(Most, GPU.SharedDefault));
    if (!Likely || *Likely > Most)
      Likely =
          Range{Least, Most}.contains(Declared.Bytes) ? Declared.Bytes : Least;
    return StaticSizes[Q.Of] = bounded(Question, {Least, Most}, Likely);
  }
  case DeviceQuery::LargestBlock:
  case DeviceQuery::BestBlock: {
    Int Most = maxThreadsForRegisters(GPU, Used ? Used->Registers : 0);
    if (Q.Of && Q.Of->Attributes.MaxThreads)
      Most = std::min<Int>(Most, *Q.Of->Attributes.MaxThreads);
    return bounded(Question, {std::min<Int>(WarpSize, Most), Most},
                   Q.What == DeviceQuery::BestBlock
                       ? bestBlock(GPU, Used ? Used->Registers : 0, Most)
                       : Most);
  }
  case DeviceQuery::ResidentBlocks:
    return residentBlocks(Question, Q);
  case DeviceQuery::BlockFits:
    return blockFits(Question, Q);
  case DeviceQuery::InitialSharedLimit:
    return initialSharedLimit(Question, Q);
  case DeviceQuery::InitialCluster: {
    Symbol S = *Question->Unknown;
    S.Source = Symbol::Foreign;
    S.Why = Reason::SetElsewhere;
    return Q.SetBy == DeviceQuery::Seen
               ? Context.Terms.symbol(S, Question->Bounds)
               : Is(0);
  }
  case DeviceQuery::InitialNonPortable: {
    Symbol S = *Question->Unknown;
    S.Source = Symbol::Foreign;
    S.Why = Reason::MadeElsewhere;
    return Q.SetBy == DeviceQuery::Seen ? Context.Terms.symbol(S, {0, 1})
                                        : Is(0);
  }
  }
  llvm_unreachable("unknown device query");
}

} // namespace launchlint
