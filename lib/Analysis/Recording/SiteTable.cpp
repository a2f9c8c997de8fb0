//===- SiteTable.cpp - The launches in the text of a unit -----------------===//

#include "SiteTable.h"
#include "launchlint/Frontend/ParsedUnit.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ASTLambda.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace launchlint {

SiteTable::SiteTable(ParsedUnit &Unit, const Program &Prog)
    : Unit(Unit), Prog(Prog) {
  for (const TextLaunch &Text : Unit.textLaunches())
    Sites[Text.Where] = {Text.Where, /*Parsed=*/false, Text.Inactive,
                         Text.Reason};
  SmallVector<const Decl *> Holders(Prog.functions().begin(),
                                    Prog.functions().end());
  append_range(Holders, Prog.initializers());
  bool IsComplete = Unit.isComplete();
  for (const Decl *Code : Holders)
    for (SourceLocation Token : Prog.info(Code).Sites) {
      LaunchSite &Site = siteAt(Token);
      Site.Parsed = true;
      Site.Inactive = false;
      Site.Gap.clear();

      if (Prog.isIndirect(Token))
        Site.Unproved =
            "it is a call through a pointer whose value is not known";
      // A missing header can change what is folded, which overload is chosen
      // and where a macro jumps.
      else if (!IsComplete)
        Site.Unproved =
            "no run was found that gets here, but some code did not resolve";
      else if (Unit.hasOpenCode())
        Site.Unproved = "no run was found that gets here, but the build may "
                        "decide an '#if' otherwise";
    }
}

LaunchSite &SiteTable::siteAt(SourceLocation Token) {
  LaunchSite *&Site = ByToken[Token];
  if (!Site) {
    Location Where =
        Unit.locate(Unit.context().getSourceManager().getSpellingLoc(Token));
    Site = &Sites[Where];
    Site->Where = Where;
  }
  return *Site;
}

void SiteTable::noteReached(const LaunchFact &Fact) {
  Reached.insert(Fact.At.Site);
  if (any_of(Fact.sizes(), [](const Quantity &Q) { return Q.Value->Opaque; }))
    WithOpaqueSize.insert(Fact.At.Site);
}

bool SiteTable::hasOpaqueSize(const Decl *Code) {
  const FunctionInfo &Info = Prog.info(Code);
  return any_of(Info.Sites,
                [&](SourceLocation Token) {
                  const LaunchSite &Site = siteAt(Token);
                  return !Site.Gap.empty() || WithOpaqueSize.count(Site.Where);
                }) ||
         any_of(Info.Uses, [&](const FunctionDecl *F) {
           return F != Code && isLambdaCallOperator(F) &&
                  cast<DeclContext>(Code)->Encloses(F) && hasOpaqueSize(F);
         });
}

bool SiteTable::areAllReached(const Decl *Code) {
  return all_of(Prog.info(Code).Sites, [&](SourceLocation Token) {
    return Reached.count(siteAt(Token).Where);
  });
}

void SiteTable::noteLimits(const Decl *Code, Reason GivenUp, Reason Pruned) {
  for (SourceLocation Token : Prog.info(Code).Sites) {
    LaunchSite &Site = siteAt(Token);
    if (GivenUp)
      Site.Gap = toString(GivenUp);
    if (Pruned)
      Site.Unproved = toString(Pruned);
  }
}

std::vector<LaunchSite> SiteTable::take() {
  auto All = llvm::make_second_range(Sites);
  return {All.begin(), All.end()};
}

} // namespace launchlint
