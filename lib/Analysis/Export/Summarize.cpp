//===- Summarize.cpp - What a unit tells the others -----------------------===//

#include "AST/Classes.h"
#include "Engine/Engine.h"
#include "Exporter.h"
#include "launchlint/Analysis/Analysis.h"
#include "launchlint/Policy/Budgets.h"
#include "clang/AST/ASTLambda.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringSet.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

namespace {

class Summarizer {
public:
  Summarizer(ParsedUnit &Unit, const AnalysisOptions &Options)
      : Unit(Unit), Shared(Unit, Options, Facts) {}

  UnitSummary run();

private:
  bool callsOut(const Decl *D);
  bool isEntry(const FunctionDecl *F);
  PackedSummary &add(const Summary &S, Signature Of, bool IsExported) {
    return Result.Summaries.emplace_back(
        PackedSummary{PackedSummary::Kind(S.index()),
                      std::move(Of),
                      IsExported,
                      {},
                      pack(S, Unit.supposedMacros(), Facts)});
  }
  void addCode(const Decl *Code);
  void addKernel(const FunctionDecl *F);
  void addGlobal(const VarDecl *V);
  void addField(const FieldDecl *Field);
  void
  addVariable(const ValueDecl *D,
              function_ref<void(Engine &, Exporter &, VariableSummary &)> Fill);
  void findUnaccounted();
  void addHiddenNames();

  ParsedUnit &Unit;
  UnitFacts Facts;
  UnitContext Shared;
  const Program &Prog = Shared.Prog;
  SmallVector<const Decl *> Summarized; ///< For the first summaries in Result.
  DenseMap<const Decl *, bool> CallsOut;
  /// The code that may have run without its calls being recorded.
  SetVector<const Decl *> Unrecorded;
  /// The exported functions whose summaries stand for any call of them.
  DenseSet<const Decl *> Recorded;
  UnitSummary Result;
};

} // namespace

/// Whether \p D leads to a call into another file, or to an opt-in.
bool Summarizer::callsOut(const Decl *D) {
  if (auto [It, IsNew] = CallsOut.try_emplace(D, false); !IsNew)
    return It->second;
  const FunctionInfo &Info = Prog.info(D);
  bool Found = Info.Launches || any_of(Info.Uses, [&](const FunctionDecl *F) {
                 return isExternal(F) || callsOut(F);
               });
  return CallsOut[D] = Found;
}

bool Summarizer::isEntry(const FunctionDecl *F) {
  if (F->isDependentContext() || isLambdaCallOperator(F) ||
      F->hasAttr<CUDAGlobalAttr>() ||
      (F->hasAttr<CUDADeviceAttr>() && !F->hasAttr<CUDAHostAttr>()))
    return false;
  if (isExported(F) || F->isMain())
    return true;
  const FunctionInfo &Info = Prog.info(F);
  const auto *Method = dyn_cast<CXXMethodDecl>(F);
  bool HasOtherCallers =
      Info.AddressTaken || Info.CalledUnseen || (Method && Method->isVirtual());
  // Headers are summarised with the file that they belong to, or through it.
  return (isInMainFile(F) ? HasOtherCallers || !Prog.hasCaller(F)
                          : Info.AddressTaken) &&
         callsOut(F);
}

static Entry summarized(const Decl *Code) {
  Entry Start = {Code};
  Start.IsSummarized = true;
  return Start;
}

void Summarizer::addCode(const Decl *Code) {
  // The earlier summaries are packed, so their memory can serve again.
  Shared.Kernels.dropTerms();
  Engine E(Shared, summarized(Code), MaxStepsPerSummary.Limit);
  if (E.run())
    Unrecorded.insert(Code);
  else if (const auto *F = dyn_cast<FunctionDecl>(Code); F && isExported(F))
    Recorded.insert(Code);
  for (const LambdaExpr *Lambda : E.Mem.Shared.LostLambdas)
    Unrecorded.insert(Lambda->getCallOperator());
  Summarized.push_back(Code);
  Summary Whole = FunctionSummary();
  auto &F = std::get<FunctionSummary>(Whole);
  for (const auto &[Condition, Check] : E.Flow.Supposed)
    if (!Check.empty())
      F.SupposedChecks.emplace_back(Condition, Check);
  Exporter Export(E, F.Values);
  if (isa<FunctionDecl>(Code) && !E.Meter.GivenUp)
    F.End = Export.addOutcome();
  Export.addAllCalls();
  Export.finish();
  describeEntry(Shared, Code, F);
  // It may be a stub for the builds that lack the real one.
  F.Callers.IsExported &= !Unit.isOpenAt(Code->getLocation()) || callsOut(Code);
  // It is packed at once, since it takes many times the room until then.
  PackedSummary &Packed = add(Whole, F.Of, F.Callers.IsExported);
  StringSet<> Listed;
  for (const ExternalCall &Call : F.Values.Calls)
    if (Listed.insert(toBytes(Call.Callee)).second)
      Packed.Uses.push_back(Call.Callee);
}

void Summarizer::addKernel(const FunctionDecl *F) {
  if (Shared.Kernels.hasEscaped(F))
    Result.Unaccounted.push_back(nameOf(F).str());
  if (F != F->getMostRecentDecl() || !isDefinedKernel(F) || !isExported(F))
    return;
  KernelSummary K;
  if (std::optional<Kernel> Attributes = Unit.describe(F))
    K = {std::move(*Attributes), Unit.staticSharedBytes(F)};
  // Another file launches it through a declaration, most often a header's.
  if (K && (F->getPreviousDecl() || !F->isReferenced() ||
            F->isTemplateInstantiation()))
    K->Indexing = Shared.Kernels.indexingOf(F);
  add(std::move(K), Shared.Signatures.of(F), /*IsExported=*/true);
}

void Summarizer::addVariable(
    const ValueDecl *D,
    function_ref<void(Engine &, Exporter &, VariableSummary &)> Fill) {
  Engine E(Shared, summarized(D), MaxStepsPerSummary.Limit);
  VariableSummary V;
  V.Policy.IsConstant =
      Unit.context().getBaseElementType(D->getType()).isConstQualified();
  Exporter Export(E, V.Values);
  Fill(E, Export, V);
  Export.finish();
  V.EveryWriteIsKnown &=
      (!Unit.isNamedOutsideTree(D->getIdentifier()) || V.Policy.IsConstant) &&
      !Unit.hasAlternative(D, SourceLocation());
  const bool IsDefinedHere = V.Initial != NoIndex && isInMainFile(D);
  add(std::move(V), Shared.Signatures.of(D), IsDefinedHere);
}

static void addValues(Engine &E, Exporter &Export, const StoredValues *Stored,
                      VariableSummary &Into) {
  Into.EveryWriteIsKnown = Stored;
  if (!Stored)
    return;
  E.Values.link(*Stored->previous()->Source, {StandsFor::Previous});
  for (Value V : Stored->values())
    Into.Stored.push_back(Export.addShape(V, E.Mem.Now, 0));
}

void Summarizer::addGlobal(const VarDecl *V) {
  const Writers *All = Prog.writersOf(V);
  if (!isSharedGlobal(V) || V->getType()->isPointerType() ||
      !V->isCanonicalDecl() ||
      (!V->getDefinition() && !All &&
       !Unit.isNamedOutsideTree(V->getIdentifier())))
    return;
  // Each file has the value of a constant that a header defines.
  if (V->getDefinition() && !isInMainFile(V->getDefinition()) &&
      V->getType().isConstQualified())
    return;
  addVariable(V->getDefinition() ? V->getDefinition() : V,
              [&](Engine &E, Exporter &Export, VariableSummary &Stores) {
                if (Value Initial = E.Globals.definedValue(V))
                  Stores.Initial = Export.addShape(
                      E.Ops.as(Initial, V->getType()), E.Mem.Now, 0);
                if (All && !Stores.Policy.IsConstant)
                  addValues(E, Export, E.Globals.storedValues(V).get(), Stores);
              });
}

void Summarizer::addField(const FieldDecl *Field) {
  const auto *Class = dyn_cast<CXXRecordDecl>(Field->getParent());
  const Writers *All = Prog.writersOf(Field);
  auto IsHere = [&](const Decl *D) {
    const auto *F = dyn_cast<FunctionDecl>(D);
    return isInMainFile(F ? representative(F) : D);
  };
  if (!Class || Class->isDependentContext() || Class->isAggregate() ||
      Class->isLambda() || !Field->getIdentifier() ||
      Field->getType()->isPointerType() ||
      Field->getType()->isReferenceType() ||
      (none_of(Class->methods(), IsHere) &&
       (!All || none_of(All->Users, IsHere))))
    return;
  addVariable(Field, [&](Engine &E, Exporter &Export, VariableSummary &Stores) {
    FieldWrites Writes(E, Field);
    addValues(E, Export, Writes.evaluate(E, nameOf(Field)).get(), Stores);
    Stores.Policy = Writes.Policy;
    for (const CXXMethodDecl *Member :
         membersOutOfSight(Class, Stores.Policy.IsConstant))
      // A private copy that is never defined only forbids copying.
      if (!isa<CXXConstructorDecl>(Member) || Member->getAccess() != AS_private)
        if (Member->getOverloadedOperator() != OO_Equal ||
            Member->getAccess() != AS_private)
          Stores.UnseenMembers.push_back(Member->getNameAsString() +
                                         Member->getType().getAsString());
  });
}

void Summarizer::findUnaccounted() {
  const FunctionsRun &Reach = Shared.Reach;
  Unrecorded.insert(Reach.NotFollowed.begin(), Reach.NotFollowed.end());
  StringSet<> Names;
  auto Add = [&](const FunctionDecl *F) {
    if (isExternal(F) && Names.insert(Shared.Signatures.of(F).Name).second)
      Result.Unaccounted.push_back(Shared.Signatures.of(F).Name);
  };
  for (const FunctionDecl *F : Prog.functions()) {
    const FunctionInfo &Info = Prog.info(F);
    // What is called unseen has no summary for any call, unless it is an entry.
    if (!isEntry(F) && !isLambdaCallOperator(F) && !F->isDependentContext() &&
        mayBeCalledUnseen(Shared, F))
      Unrecorded.insert(F);
    if (!Reach.Entered.contains(F)) {
      if (isInMainFile(F) &&
          (!Info.HasInstantiations || Info.HasLostInstantiation))
        Unrecorded.insert(F);
      continue;
    }
    for (const FunctionDecl *Used : Info.Uses)
      if (isExternal(Used) ? !Reach.Recorded.contains({F, Used})
                           : !Reach.Entered.contains(Used))
        Unrecorded.insert(Used);
  }
  for (const FunctionDecl *F : Prog.externalFunctions())
    if (Prog.info(F).AddressTaken || Prog.info(F).CalledUnseen ||
        Unit.isNamedOutsideTree(F->getIdentifier()))
      Add(F);
  for (size_t I = 0; I < Unrecorded.size(); ++I) {
    if (Recorded.contains(Unrecorded[I]))
      continue;
    const FunctionSet &Uses = Prog.info(Unrecorded[I]).Uses;
    Unrecorded.insert(Uses.begin(), Uses.end());
    if (const auto *F = dyn_cast<FunctionDecl>(Unrecorded[I]))
      Add(F);
  }
}

template <typename Names>
static std::vector<NameHash> sortedHashes(Names &&All) {
  std::vector<NameHash> Hashes;
  Hashes.reserve(llvm::size(All));
  for (const IdentifierInfo *Name : All)
    Hashes.push_back(hashName(Name->getName()));
  sort(Hashes);
  Hashes.erase(unique(Hashes), Hashes.end());
  return Hashes;
}

void Summarizer::addHiddenNames() {
  const Mentions &Skipped = Unit.skippedCode();
  std::vector<const IdentifierInfo *> Called = Unit.unresolvedCalls();
  append_range(Called, Skipped.Used);
  for (const FunctionDecl *F : Prog.externalFunctions())
    if (Prog.info(F).CalledUnseen && !Prog.info(F).AddressTaken &&
        identifierOf(F))
      Called.push_back(identifierOf(F));
  Result.HiddenCalls = sortedHashes(Called);
  Result.HiddenHandovers = sortedHashes(Unit.unresolvedHandovers());
  Result.HiddenWrites = sortedHashes(
      map_range(Skipped.Stores, std::mem_fn(&Mentions::Store::Last)));
  Result.UndefinedMacros = sortedHashes(Unit.undefinedMacros());
  Result.IsComplete = Unit.isComplete();
}

UnitSummary Summarizer::run() {
  for (const VarDecl *V : Prog.initializers())
    if (isInMainFile(V) && callsOut(V))
      addCode(V);
  for (const FunctionDecl *F : Prog.functions())
    if (isEntry(F))
      addCode(F);
  findUnaccounted();
  addHiddenNames();
  for (const auto &[Code, Packed] : zip_equal(Summarized, Result.Summaries))
    if (Unrecorded.contains(Code) || mayBeCalledUnseen(Shared, Code))
      markCalledUnseen(Packed);

  for (const ValueDecl *D : Prog.declarations())
    if (const auto *F = dyn_cast<FunctionDecl>(D))
      addKernel(F);
    else if (const auto *V = dyn_cast<VarDecl>(D))
      addGlobal(V);
    else
      addField(cast<FieldDecl>(D));
  return std::move(Result);
}

UnitSummary summarize(ParsedUnit &Unit, const AnalysisOptions &Options) {
  return Summarizer(Unit, Options).run();
}

} // namespace launchlint
