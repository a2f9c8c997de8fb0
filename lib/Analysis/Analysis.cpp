//===- Analysis.cpp - Chooses the entry points of a unit ------------------===//

#include "launchlint/Analysis/Analysis.h"
#include "Engine/Engine.h"
#include "clang/AST/ASTLambda.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace launchlint {
namespace {

class UnitAnalysis {
public:
  UnitAnalysis(ParsedUnit &Unit, const AnalysisOptions &Options,
               LaunchFacts &Facts)
      : Unit(Unit), Facts(Facts), Shared(Unit, Options, Facts) {}

  void run();

private:
  void listSites();
  LaunchSite &siteAt(SourceLocation Token);
  void evaluate(const Entry &Start);
  void evaluateEscaped();
  bool hasCaller(const FunctionDecl *F) const;
  bool isDead(const FunctionDecl *F, FunctionSet &Visiting);
  bool hasUnreachedSite(const FunctionDecl *F);
  void evaluateLeftover(const FunctionDecl *F);

  ParsedUnit &Unit;
  LaunchFacts &Facts;
  UnitContext Shared;
  const Program &Prog = Shared.Prog;
  Reachability &Reach = Shared.Reach;
  std::map<Location, LaunchSite> Sites;
  std::set<Location> Reached;
  unsigned EscapesDone = 0;
};

} // namespace

LaunchSite &UnitAnalysis::siteAt(SourceLocation Token) {
  Location Where =
      Unit.locate(Unit.context().getSourceManager().getSpellingLoc(Token));
  LaunchSite &Site = Sites[Where];
  Site.Where = Where;
  return Site;
}

void UnitAnalysis::listSites() {
  for (const TextLaunch &Text : Unit.textLaunches())
    Sites[Text.Where] = {Text.Where, /*Parsed=*/false, Text.Inactive,
                         Text.Reason};
  for (const FunctionDecl *F : Prog.functions())
    for (SourceLocation Token : Prog.info(F).Sites) {
      LaunchSite &Site = siteAt(Token);
      Site = {Site.Where, /*Parsed=*/true, /*Inactive=*/false, ""};
    }
}

void UnitAnalysis::evaluate(const Entry &Start) {
  size_t FirstFact = Facts.Launches.size();
  std::string GivenUp = Engine(Shared, Start).run();
  for (const LaunchFact &Fact : llvm::drop_begin(Facts.Launches, FirstFact))
    Reached.insert(Fact.Site);
  if (GivenUp.empty())
    return;
  for (const FunctionDecl *F : Prog.launchersUsedBy(Start.Function))
    for (SourceLocation Token : Prog.info(F).Sites)
      siteAt(Token).Gap = GivenUp;
}

void UnitAnalysis::evaluateEscaped() {
  while (EscapesDone < Reach.Escaped.size())
    evaluate({Reach.Escaped[EscapesDone++],
              "is passed by a call that was not followed"});
}

/// Whether code that exists, and is not \p F itself, names \p F.
bool UnitAnalysis::hasCaller(const FunctionDecl *F) const {
  return any_of(Prog.info(F).Users, [&](const FunctionDecl *User) {
    return User != F && !User->isDependentContext();
  });
}

/// Whether only code that was shown not to run could call \p F.
bool UnitAnalysis::isDead(const FunctionDecl *F, FunctionSet &Visiting) {
  const FunctionInfo &Info = Prog.info(F);
  if (Info.AddressTaken || !hasCaller(F) || !Visiting.insert(F))
    return false;
  if (F->isExternallyVisible() && !F->isInlined() &&
      !F->isTemplateInstantiation())
    return false;
  bool Dead = all_of(Info.Users, [&](const FunctionDecl *User) {
    // A lambda that was made and not called may have been stored for later.
    if (Reach.Entered.contains(User))
      return !isLambdaCallOperator(F) || !Reach.Created.contains(F);
    return User == F || User->isDependentContext() || isDead(User, Visiting);
  });
  Visiting.pop_back();
  return Dead;
}

bool UnitAnalysis::hasUnreachedSite(const FunctionDecl *F) {
  return any_of(Prog.launchersUsedBy(F), [&](const FunctionDecl *Launcher) {
    return any_of(Prog.info(Launcher).Sites, [&](SourceLocation Token) {
      return !Reached.count(siteAt(Token).Where);
    });
  });
}

static bool isMutableStatic(const Decl *D) {
  const auto *V = dyn_cast<VarDecl>(D);
  return V && V->isStaticLocal() && !V->getType().isConstQualified();
}

/// Evaluates \p F if it leads to a launch that no entry point has reached, and
/// that was not shown never to run.
void UnitAnalysis::evaluateLeftover(const FunctionDecl *F) {
  const FunctionInfo &Info = Prog.info(F);
  bool IsPattern = F->isDependentContext();
  FunctionSet Visiting;
  if (!Info.Launches || (IsPattern && Info.HasInstantiations) ||
      !hasUnreachedSite(F))
    return;
  if (Reach.Entered.contains(F)) {
    // Another unit may pass it arguments that take another branch.
    if (F->isExternallyVisible() && !F->isInlined() &&
        !F->isTemplateInstantiation() && hasCaller(F))
      evaluate({F, "is passed by a caller in another file", /*Tentative=*/true,
                /*Runs=*/false});
    // A later call may take another branch than the first.
    else if (any_of(F->decls(), isMutableStatic))
      evaluate({F, hasCaller(F) ? "is passed by a later call" : "",
                /*Tentative=*/true, /*Runs=*/false});
  } else if (!Info.Sites.empty() || !hasCaller(F)) {
    if (!isDead(F, Visiting))
      evaluate({F,
                hasCaller(F) || isLambdaCallOperator(F)
                    ? "is passed by a call that was not followed"
                    : "",
                /*Tentative=*/true, /*Runs=*/false});
  }
}

void UnitAnalysis::run() {
  listSites();
  Facts.HasKernelAttributes = Prog.hasKernelAttributes();
  SmallVector<const FunctionDecl *> Launchers;
  copy_if(Prog.functions(), std::back_inserter(Launchers),
          [&](const FunctionDecl *F) { return Prog.info(F).Launches; });

  for (const FunctionDecl *F : Launchers) {
    if (F->isDependentContext() || isLambdaCallOperator(F) || hasCaller(F))
      continue;
    if (F->hasAttr<CUDAGlobalAttr>())
      evaluate({F, "is passed to a kernel"});
    else if (F->isExternallyVisible() || F->isTemplateInstantiation() ||
             F->isUsed() || Prog.info(F).AddressTaken)
      evaluate({F, "", /*Tentative=*/F->isInlined() && !F->isUsed()});
  }
  // A pointer or a virtual call can bring arguments that no direct call does.
  for (const FunctionDecl *F : Launchers) {
    const auto *Method = dyn_cast<CXXMethodDecl>(F);
    bool IsIndirect =
        Prog.info(F).AddressTaken || (Method && Method->isVirtual());
    if (IsIndirect && hasCaller(F) && !F->isDependentContext() &&
        (!Reach.Entered.contains(F) ||
         Reach.CalledBlindly.contains(
             F->getType().getCanonicalType().getTypePtr())))
      Reach.Escaped.insert(F);
  }
  // One that is only handed out, as from a table of converters, has no caller
  // here.
  for (const FunctionDecl *F : Launchers)
    if (Reach.Escaped.contains(F) && !Prog.info(F).Called &&
        !Reach.Entered.contains(F)) {
      Reach.Escaped.remove(F);
      evaluate({F, ""});
    }
  evaluateEscaped();
  for (const FunctionDecl *F : Launchers)
    evaluateLeftover(F);

  Shared.Kernels.finish();
  for (auto &[Where, Site] : Sites)
    Facts.Sites.push_back(std::move(Site));
}

void analyze(ParsedUnit &Unit, const AnalysisOptions &Options,
             LaunchFacts &Facts) {
  UnitAnalysis(Unit, Options, Facts).run();
}

} // namespace launchlint
