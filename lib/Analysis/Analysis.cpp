//===- Analysis.cpp - Chooses the entry points of a unit ------------------===//

#include "launchlint/Analysis/Analysis.h"
#include "AST/Classes.h"
#include "Engine/Engine.h"
#include "Export/Exporter.h"
#include "Recording/SiteTable.h"
#include "launchlint/Policy/Budgets.h"
#include "clang/AST/ASTLambda.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace launchlint {

namespace {

class UnitAnalysis : public Analysis {
public:
  UnitAnalysis(ParsedUnit &Unit, const AnalysisOptions &Options,
               UnitFacts &Facts)
      : Facts(Facts), Shared(Unit, Options, Facts), Sites(Unit, Shared.Prog) {
    Shared.Uses.collect(Prog, Shared.Signatures);
  }

  MutableArrayRef<OutsideUse> outsideUses() override {
    return Shared.Uses.all();
  }
  void run() override;

private:
  std::optional<Entry> asEntry(const FunctionDecl *F);
  void evaluate(const Entry &Start);
  void finishLinks();
  void evaluateIndirect(ArrayRef<const FunctionDecl *> Launchers);
  void evaluateLeftover(const FunctionDecl *F);
  void evaluatePatterns(ArrayRef<const FunctionDecl *> Launchers);
  void evaluateLastResorts(ArrayRef<const FunctionDecl *> Launchers);
  bool isCallableElsewhere(const FunctionDecl *F) const;
  bool isDead(const FunctionDecl *F, FunctionSet &Visiting);

  UnitFacts &Facts;
  UnitContext Shared;
  const Program &Prog = Shared.Prog;
  FunctionsRun &Reach = Shared.Reach;
  SiteTable Sites;
  size_t EntryCount = 0;
  uint64_t StepsSpent = 0;
  SmallVector<const Decl *> Evaluated; ///< One for each of Facts.Entries.
};

} // namespace

void UnitAnalysis::evaluate(const Entry &Start) {
  auto Launchers = Prog.launchersUsedBy(Start.Code);
  size_t Size = Launchers.size();
  for (const Decl *Launcher : Launchers)
    Size += Prog.info(Launcher).Sites.size();
  size_t FirstFact = Facts.Launches.size();
  // Those that turn out to need an evaluation of their own had no share.
  const bool IsLate =
      Evaluated.size() >= EntryCount && StepsSpent >= StepsPerUnit;
  Engine E(Shared, Start,
           Start.FollowsLaunchers ? MaxStepsPerPattern.Limit
           : IsLate               ? StepsOfLateEntry
                                  : StepMeter::share(EntryCount, Size));
  Reason GivenUp = E.run();
  StepsSpent += E.Meter.Steps;
  E.RecordWork.finish();
  // These two only add to what is known of a launch.
  if (!Start.IsLastResort && !Start.FollowsLaunchers) {
    for (const LaunchFact &Fact : llvm::drop_begin(Facts.Launches, FirstFact))
      Sites.noteReached(Fact);
    for (const Decl *Launcher : Launchers)
      Sites.noteLimits(Launcher, GivenUp, E.Flow.Pruned);
  }
  Evaluated.push_back(Start.Code);
  FunctionSummary &Summary = Facts.Entries.emplace_back();
  Exporter Export(E, Summary.Values);
  for (LaunchFact &Fact : llvm::drop_begin(Facts.Launches, FirstFact)) {
    Fact.From.Entry = &Summary;
    Export.addFact(Fact);
  }
  Export.finish();
}

void UnitAnalysis::finishLinks() {
  for (const auto &[Code, Summary] : zip_equal(Evaluated, Facts.Entries))
    describeEntry(Shared, Code, Summary);
  Shared.Kernels.forEach([&](const FunctionDecl *F, KernelFact &Fact) {
    Facts.KernelLinks.push_back(
        {&Fact, Shared.Signatures.of(F), isDefinedKernel(F)});
  });
}

/// Whether another unit can call \p F, or a copy of it from a header.
bool UnitAnalysis::isCallableElsewhere(const FunctionDecl *F) const {
  return isExported(F) || (!isLambdaCallOperator(F) && !isInMainFile(F));
}

std::optional<Entry> UnitAnalysis::asEntry(const FunctionDecl *F) {
  if (F->isDependentContext() || isLambdaCallOperator(F))
    return std::nullopt;
  const FunctionInfo &Info = Prog.info(F);
  if (Prog.isCalledInUnit(F)) {
    if (!isExported(F) ||
        (isForOwnFile(Prog, F) && !Shared.Uses.mayHappen(OutsideUse::Call, F)))
      return std::nullopt;
    Entry Exported = {F};
    Exported.HasCaller = true;
    return Exported;
  }
  if (F->hasAttr<CUDAGlobalAttr>())
    return Entry{F, Reason::PassedToKernel};
  if (F->isExternallyVisible() || F->isTemplateInstantiation() || F->isUsed() ||
      Info.AddressTaken)
    return Entry{F, Reason::None, /*Tentative=*/F->isInlined() &&
                                      !F->isUsed() && !isExported(F)};
  return std::nullopt;
}

/// Evaluates the functions that are called where the analysis did not follow.
void UnitAnalysis::evaluateIndirect(ArrayRef<const FunctionDecl *> Launchers) {
  for (const FunctionDecl *F : Launchers) {
    const FunctionInfo &Info = Prog.info(F);
    const auto *Method = dyn_cast<CXXMethodDecl>(F);
    // A pointer or a virtual call can bring arguments that no direct call does.
    bool IsIndirect = (Info.AddressTaken || (Method && Method->isVirtual())) &&
                      Prog.hasCaller(F) && !F->isDependentContext() &&
                      (!Reach.Entered.contains(F) ||
                       Reach.CalledBlindly.contains(
                           F->getType().getCanonicalType().getTypePtr()));
    bool HasHiddenCaller = Method && Method->getAccess() != AS_public &&
                           isExported(F) && Prog.hasCaller(F) &&
                           !Prog.hasMain() &&
                           hasMembersOutOfSight(Method->getParent());
    if (IsIndirect || HasHiddenCaller ||
        (Info.CalledUnseen && (Info.Called || Prog.hasCaller(F))))
      Reach.Escaped.insert(F);
  }
  // One that is only handed out, as from a table of converters, has no caller
  // here.
  for (const FunctionDecl *F : Launchers)
    if (Reach.Escaped.contains(F) && !Prog.info(F).Called &&
        !Reach.CalledByLibrary.contains(F) && !Reach.Entered.contains(F) &&
        !Prog.callsFunctionWrapper()) {
      Reach.Escaped.remove(F);
      evaluate({F});
    }
  // Evaluating one can add others.
  for (unsigned I = 0; I < Reach.Escaped.size(); ++I)
    evaluate({Reach.Escaped[I], Reason::PassedByUnfollowedCall,
              /*Tentative=*/false,
              /*Runs=*/!isa<CXXDestructorDecl>(Reach.Escaped[I])});
}

/// Whether only code that was shown not to run could call \p F.
bool UnitAnalysis::isDead(const FunctionDecl *F, FunctionSet &Visiting) {
  const FunctionInfo &Info = Prog.info(F);
  if (Info.AddressTaken || !Prog.hasCaller(F) || isCallableElsewhere(F) ||
      isa<CXXDestructorDecl>(F) || !Visiting.insert(F))
    return false;
  bool Dead = all_of(Info.Users, [&](const Decl *User) {
    // A lambda that was made and not called may have been stored for later.
    if (Reach.Entered.contains(User))
      return !isLambdaCallOperator(F) || !Reach.Created.contains(F);
    const auto *Caller = dyn_cast<FunctionDecl>(User);
    return User == F || User->isTemplated() ||
           (Caller && isDead(Caller, Visiting));
  });
  Visiting.pop_back();
  return Dead;
}

/// Evaluates \p F if it leads to a launch that no entry point has reached, and
/// that was not shown never to run.
void UnitAnalysis::evaluateLeftover(const FunctionDecl *F) {
  const FunctionInfo &Info = Prog.info(F);
  if (Info.HasLostInstantiation)
    return evaluate({F});
  if ((F->isDependentContext() && Info.HasInstantiations) ||
      all_of(Prog.launchersUsedBy(F), [&](const Decl *Launcher) {
        return Sites.areAllReached(Launcher);
      }))
    return;
  FunctionSet Visiting;
  if (Reach.Entered.contains(F)) {
    // Another unit may pass it arguments that take another branch.
    if (isCallableElsewhere(F) && Prog.hasCaller(F) &&
        (Prog.hasMain() || !isExported(F)))
      evaluate({F, Reason::PassedByOtherFile, /*Tentative=*/true,
                /*Runs=*/false});
  } else if ((!Info.Sites.empty() || !Prog.hasCaller(F)) &&
             !isDead(F, Visiting)) {
    evaluate({F,
              Prog.hasCaller(F) || isLambdaCallOperator(F)
                  ? Reason::PassedByUnfollowedCall
                  : Reason::None,
              /*Tentative=*/true, /*Runs=*/false});
  }
}

/// Evaluates the templates that nothing instantiates through their calls, where
/// those may supply the sizes that a launch lacks.
void UnitAnalysis::evaluatePatterns(ArrayRef<const FunctionDecl *> Launchers) {
  unsigned Count = 0;
  for (const FunctionDecl *F : Launchers) {
    const FunctionInfo &Info = Prog.info(F);
    if (!F->isDependentContext() || isLambdaCallOperator(F) ||
        Info.HasInstantiations)
      continue;
    auto LacksSizes = [&](const FunctionDecl *Callee) {
      return !isLambdaCallOperator(Callee) && Sites.hasOpaqueSize(Callee);
    };
    auto LeadsThere = [&](const FunctionDecl *Callee) {
      return LacksSizes(Callee) || any_of(Prog.info(Callee).Uses, LacksSizes);
    };
    if (none_of(Info.Uses, LeadsThere) || MaxPatternEntries.isUsedUpBy(Count++))
      continue;
    Entry Start = {F, Reason::None, /*Tentative=*/true, /*Runs=*/false};
    Start.FollowsLaunchers = true;
    evaluate(Start);
  }
}

/// Any file can call a function that a header defines, as it can an exported
/// one. Few do so with sizes of their own, so that is not tried until the
/// callers in sight have left a size opaque.
void UnitAnalysis::evaluateLastResorts(
    ArrayRef<const FunctionDecl *> Launchers) {
  llvm::DenseMap<SourceLocation, unsigned> Tried;
  for (const FunctionDecl *F : Launchers) {
    if (!isCallableElsewhere(F) || isExported(F) || F->isDependentContext() ||
        !F->hasLinkage() || F->isInAnonymousNamespace() || !Prog.hasCaller(F) ||
        (F->getAccess() != AS_public && F->getAccess() != AS_none) ||
        !Sites.hasOpaqueSize(F) ||
        MaxLastResortInstantiations.isUsedUpBy(Tried[F->getLocation()]++))
      continue;
    Entry Start = {F, Reason::None, /*Tentative=*/false, /*Runs=*/false};
    Start.IsLastResort = true;
    evaluate(Start);
  }
}

/// Sorts by name and type. The solver's budget is shared, and the order in
/// which a file defines its functions must not decide who gets it.
static void sortByName(MutableArrayRef<const FunctionDecl *> Functions) {
  llvm::DenseMap<const FunctionDecl *, std::string> Names;
  for (const FunctionDecl *F : Functions) {
    llvm::raw_string_ostream OS(Names[F]);
    PrintingPolicy Policy = F->getASTContext().getPrintingPolicy();
    Policy.AnonymousTagLocations = false;
    F->getNameForDiagnostic(OS, Policy, /*Qualified=*/true);
    F->getType().print(OS, Policy);
  }
  llvm::sort(Functions, [&](const FunctionDecl *A, const FunctionDecl *B) {
    return std::pair(StringRef(Names[A]), A->getLocation()) <
           std::pair(StringRef(Names[B]), B->getLocation());
  });
}

void UnitAnalysis::run() {
  Facts.HasKernelAttributes = Prog.hasKernelAttributes();
  SmallVector<const FunctionDecl *> Launchers;
  copy_if(Prog.functions(), std::back_inserter(Launchers),
          [&](const FunctionDecl *F) { return Prog.info(F).Launches; });
  sortByName(Launchers);

  std::vector<Entry> Entries;
  for (const VarDecl *V : Prog.initializers())
    if (Prog.info(V).Launches)
      Entries.push_back({V});
  for (const FunctionDecl *F : Launchers)
    if (std::optional<Entry> Start = asEntry(F))
      Entries.push_back(*Start);
  EntryCount = Entries.size();
  for (const Entry &Start : Entries)
    evaluate(Start);
  evaluateIndirect(Launchers);
  // The functions that hold launches come first, and then their callers need no
  // turn.
  for (bool HoldsLaunch : {true, false})
    for (const FunctionDecl *F : Launchers)
      if ((!Prog.info(F).Sites.empty() && !isLambdaCallOperator(F)) ==
          HoldsLaunch)
        evaluateLeftover(F);

  evaluatePatterns(Launchers);
  evaluateLastResorts(Launchers);
  Shared.Kernels.finish();
  finishLinks();
  Facts.Sites = Sites.take();
}

std::unique_ptr<Analysis> Analysis::create(ParsedUnit &Unit,
                                           const AnalysisOptions &Options,
                                           UnitFacts &Facts) {
  return std::make_unique<UnitAnalysis>(Unit, Options, Facts);
}

} // namespace launchlint
