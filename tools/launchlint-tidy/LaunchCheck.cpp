//===- LaunchCheck.cpp - The rules as clang-tidy checks -------------------===//

#include "LaunchCheck.h"
#include "ModuleOptions.h"
#include "TidyCommand.h"
#include "launchlint/Driver/Cache.h"
#include "launchlint/Driver/Mender.h"
#include "launchlint/Driver/Triage.h"
#include "launchlint/Driver/WholeProgram.h"
#include "launchlint/Frontend/Scan.h"
#include "launchlint/Report/NoLint.h"
#include "launchlint/Rules/Rules.h"
#include "launchlint/Support/Files.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"

using namespace clang;
using namespace launchlint;

LaunchCheck::LaunchCheck(StringRef Name, tidy::ClangTidyContext *Tidy)
    : ClangTidyCheck(Name, Tidy), Rule(Name.drop_front(CheckPrefix.size())),
      Tidy(*Tidy) {
  // For --verify-config.
  if (llvm::StringSet<> *Known = Tidy->getOptionsCollector())
    for (const std::string &Option : optionNames())
      for (StringRef Owner : {Name, StringRef(ModuleName)})
        Known->insert((Owner + "." + Option).str());
}

void LaunchCheck::storeOptions(tidy::ClangTidyOptions::OptionMap &Stored) {
  for (const std::string &Name : optionNames())
    if (StringRef Value = optionValue(Tidy, Rule, Name); !Value.empty())
      Options.store(Stored, Name, Value);
}

bool LaunchCheck::isFirst() const {
  const RuleInfo *First = llvm::find_if(allRules(), [&](const RuleInfo &R) {
    return Tidy.isCheckEnabled(checkName(R.Name));
  });
  return First->Name == Rule;
}

namespace {
/// Takes the place of clang-tidy's consumer for the compiler's diagnostics.
class Silencer : public DiagnosticConsumer {
public:
  explicit Silencer(DiagnosticConsumer &Replaced) : Replaced(Replaced) {}
  void HandleDiagnostic(DiagnosticsEngine::Level, const Diagnostic &) override {
  }
  void EndSourceFile() override { Replaced.EndSourceFile(); }

private:
  DiagnosticConsumer &Replaced;
};
} // namespace

void LaunchCheck::registerPPCallbacks(const SourceManager &, Preprocessor *PP,
                                      Preprocessor *) {
  // The prelude has only what launches need, so Clang's errors over it would
  // mostly be about correct code.
  bool LacksToolkit =
      llvm::any_of(PP->getPreprocessorOpts().Macros, [](const auto &Macro) {
        return Macro.first == NoToolkitMacro;
      });
  DiagnosticsEngine &Diags = PP->getDiagnostics();
  if (LacksToolkit && isFirst())
    Diags.setClient(new Silencer(*Diags.getClient()), /*ShouldOwnClient=*/true);
}

void LaunchCheck::registerMatchers(ast_matchers::MatchFinder *Finder) {
  if (isFirst())
    Finder->addMatcher(ast_matchers::translationUnitDecl(), this);
}

/// Spares the plain C++ of a project a second parse.
static bool mayLaunch(const ASTContext &Context) {
  const SourceManager &SM = Context.getSourceManager();
  return Context.getLangOpts().CUDA ||
         !scanText("", SM.getBufferData(SM.getMainFileID())).Launches.empty() ||
         llvm::any_of(Context.Idents, [](const auto &Identifier) {
           return isLaunchFunction(Identifier.getKey());
         });
}

void LaunchCheck::check(const ast_matchers::MatchFinder::MatchResult &Match) {

  SourceManager &SM = *Match.SourceManager;
  // An error, so that a file that was not checked never passes as clean.
  if (llvm::Error E = analyze(SM, mayLaunch(*Match.Context)))
    Tidy.diag(ModuleName, SM.getLocForStartOfFile(SM.getMainFileID()),
              "launches were not checked: %0", DiagnosticIDs::Error)
        << toString(std::move(E));
}

llvm::Error LaunchCheck::analyze(SourceManager &SM, bool MayLaunch) {
  Expected<Settings> Overrides = readSettings(Tidy);
  if (!Overrides)
    return Overrides.takeError();

  SmallString<256> File(Tidy.getCurrentFile());
  SM.getFileManager().makeAbsolutePath(File);
  TidyCommand &Command = TidyCommand::ofThisProcess();
  Project P(Command.complete(std::move(*Overrides)));
  const std::string Path = realPath(File);
  ProgramOptions Options;
  Options.CacheDirectory = defaultCacheDirectory();
  Options.Buffers[Path] = SM.getBufferData(SM.getMainFileID()).str();
  Options.JobFor = [&](StringRef Other) {
    return Command.jobFor(Other == Path ? File.str() : Other, P);
  };
  WholeProgram Program(P, Options);

  UnitResult Result;
  if (MayLaunch) {
    Expected<Job> J = Program.jobFor(Path);
    if (!J)
      return J.takeError();
    WholeProgram::Outcome Own = std::move(Program.check(*J).front());
    if (!Own.Result)
      return llvm::createStringError(Own.Problem);
    Result = std::move(Own.Result->Unit);
  }
  llvm::append_range(Result.Findings, Program.findingsAtCallsIn(Path));
  finalize(Result);
  P.dropExcluded(Result);
  Program.describe(Result);
  // clang-tidy would see only the comments at a finding's first place.
  Report R;
  R.Findings = std::move(Result.Findings);
  Sources Text(Options.Buffers);
  if (llvm::Error E = Triage(P, R, Text).run())
    return E;
  if (Command.wantsFixes()) {
    Mender Fixes(P, Options);
    std::vector<Finding *> Wanted;
    for (Finding &F : R.Findings)
      if (Fixes.isWorthMending(F))
        Wanted.push_back(&F);
    if (llvm::Error E = Fixes.offer(Wanted, Options.Buffers, Mender::Best))
      return E;
    Mender::format(Wanted, Options.Buffers);
  }
  for (const Finding &F : R.Findings) {
    Expected<bool> CertainOnly = isCertainOnly(Tidy, F.Rule);
    if (!CertainOnly)
      return CertainOnly.takeError();
    if (F.Level == Severity::Error || !*CertainOnly)
      report(F, SM);
  }
  return llvm::Error::success();
}

/// Also serves a file that the device pass did not include.
static SourceLocation locate(const Location &Where, SourceManager &SM) {
  OptionalFileEntryRef File =
      SM.getFileManager().getOptionalFileRef(Where.File);
  if (!Where.isValid() || !File)
    return {};
  return SM.getComposedLoc(SM.getOrCreateFileID(*File, SrcMgr::C_User),
                           Where.Offset);
}

static CharSourceRange locate(const Span &Range, SourceManager &SM) {
  SourceLocation Begin = locate(Range.Begin, SM);
  if (Begin.isInvalid())
    return {};
  return CharSourceRange::getCharRange(Begin,
                                       Begin.getLocWithOffset(Range.Length));
}

void LaunchCheck::report(const Finding &F, SourceManager &SM) {
  const std::string Check = checkName(F.Rule);
  const SourceLocation Where = locate(F.Where, SM);
  auto AddFix = [&](const DiagnosticBuilder &Diag, const Fix &Each) {
    for (const Replacement &R : Each.Edits)
      Diag << FixItHint::CreateReplacement(locate(R.Range, SM), R.Text);
  };

  // Never an error, as clang-tidy applies neither NOLINT nor fixes to errors.
  {
    DiagnosticBuilder Diag = Tidy.diag(
        Check, Where, F.Level == Severity::Error ? "launch fails: %0" : "%0",
        F.isPossible() ? DiagnosticIDs::Remark : DiagnosticIDs::Warning);
    Diag << F.Message;
    for (const Span &Range : F.Highlights)
      Diag << locate(Range, SM);
    for (const Fix &Each : F.Fixes)
      // One fix may mend several launches, and clang-tidy drops all that
      // overlap.
      if (Each.IsApplied &&
          Applied.emplace(Each.Edits.back().Range.Begin, Each.Title).second)
        AddFix(Diag, Each);
  }
  for (const Note &N : notesOf(F))
    Tidy.diag(Check, N.Where.isValid() ? locate(N.Where, SM) : Where, "%0",
              DiagnosticIDs::Note)
        << N.Message;
  // On a note, a fix is offered by editors and left alone by --fix.
  if (!F.Fixes.empty() && llvm::none_of(F.Fixes, std::mem_fn(&Fix::IsApplied)))
    AddFix(Tidy.diag(Check, Where, "a possible fix", DiagnosticIDs::Note),
           F.Fixes.front());
}
