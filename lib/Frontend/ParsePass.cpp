//===- ParsePass.cpp - One run of Clang over a file -----------------------===//

#include "ParsePass.h"
#include "Lex/CompilerMacros.h"
#include "Prelude/Trim.h"
#include "Recovery/Overloads.h"
#include "launchlint/Policy/Budgets.h"
#include "launchlint/Support/Files.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Parse/Parser.h"
#include "clang/Sema/EnterExpressionEvaluationContext.h"
#include "clang/Serialization/ASTReader.h"
#include "llvm/Support/Path.h"

using namespace clang;
using llvm::createStringError;

namespace launchlint {

class ParsePass::Action : public ASTFrontendAction {
public:
  Action(ParseRequest &R, FileView &FS, Steps Then)
      : R(R), FS(FS), Then(Then) {}

  ErrorLog Errors;
  /// Unset if Clang could not start.
  std::optional<llvm::Expected<Outcome>> Result;

private:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &,
                                                 StringRef) override {
    auto Created = std::make_unique<BodySkipper>(R.Options.Shortcuts);
    Skipper = Created.get();
    return Created;
  }

  void ExecuteAction() override {
    CompilerInstance &CI = getCompilerInstance();
    CI.createSema(TU_Complete, nullptr);
    ParsePass A(R, FS, Errors, CI, *Skipper);
    EnterExpressionEvaluationContext Evaluated(
        CI.getSema(), Sema::ExpressionEvaluationContext::PotentiallyEvaluated);
    if (llvm::Error E = A.parsePrelude())
      Result.emplace(std::move(E));
    else
      Result.emplace(Then(A));
  }

  ParseRequest &R;
  FileView &FS;
  Steps Then;
  BodySkipper *Skipper = nullptr;
};

llvm::Expected<Outcome> ParsePass::run(ParseRequest &R,
                                       const IntrusiveRefCntPtr<FileView> &FS,
                                       StringRef Precompiled, Steps Then) {
  R.Summary = {};
  Action Run(R, *FS, Then);
  R.Clang->run(Run, FS, Precompiled, Run.Errors);
  if (Run.Result)
    return std::move(*Run.Result);
  if (!Precompiled.empty())
    return Outcome::PreludeRefused;
  const auto &Entries = Run.Errors.Entries;
  return createStringError(
      "cannot parse '" + R.Options.File + "'" +
      (Entries.empty() ? "" : ": " + Entries.front().Message));
}

ParsePass::ParsePass(ParseRequest &R, FileView &FS, ErrorLog &Errors,
                     CompilerInstance &CI, BodySkipper &Skipper)
    : R(R), FS(FS), Errors(Errors), CI(CI), Skipper(Skipper),
      StandIns(llvm::makeIntrusiveRefCnt<Placeholders>()) {
  Sema &S = CI.getSema();
  S.addExternalSource(StandIns.get());
  auto Amender = std::make_unique<Instantiations>(
      Errors, *StandIns, /*MayGiveUp=*/!R.Options.WantsAllLaunches);
  Templates = Amender.get();
  S.TemplateInstCallbacks.push_back(std::move(Amender));
  P = std::make_unique<Parser>(preprocessor(), S, /*SkipFunctionBodies=*/true);
}

ParsePass::~ParsePass() { FS.Guess = nullptr; }

Preprocessor &ParsePass::preprocessor() const { return CI.getPreprocessor(); }

/// Stops with the `;` of the flags' header as the parser's next token.
llvm::Error ParsePass::parsePrelude() {
  Sema &S = CI.getSema();
  preprocessor().EnterMainSourceFile();
  if (ExternalASTSource *Precompiled = S.getASTContext().getExternalSource())
    Precompiled->StartTranslationUnit(&Skipper);
  P->Initialize();
  S.ActOnStartOfTranslationUnit();
  const Token &Next = P->getCurToken();
  while (Errors.Entries.empty() && Next.isNot(tok::eof) &&
         (Next.isNot(tok::semi) ||
          S.getSourceManager().getFilename(Next.getLocation()) !=
              Compiler::FlagsHeader))
    P->ParseTopLevelDecl();
  if (!Errors.Entries.empty()) {
    const ErrorLog::Entry &First = Errors.Entries.front();
    if (llvm::any_of(R.Options.Models, [&](StringRef Model) {
          return StringRef(First.Place).starts_with(Model) ||
                 StringRef(First.Place).contains("models.h");
        }))
      return createStringError("cannot read a model: " + First.Place +
                               First.Message);
    if (!R.Options.CudaPath.empty())
      return createStringError("cannot read the toolkit in '" +
                               R.Options.CudaPath + "': " + First.Place +
                               First.Message);
    return createStringError(
        "cannot read the C and C++ standard headers (" + First.Message +
        "): install them, as Debian's g++ package does, or check the flags");
  }

  // A precompiled prelude has been trimmed already.
  if (CI.getPreprocessorOpts().ImplicitPCHInclude.empty())
    trimClassTemplates(S.getASTContext());
  notePreludeFiles();
  auto Callbacks =
      std::make_unique<Directives>(preprocessor(), R.Options, R.Next.Macros);
  Preprocessed = Callbacks.get();
  preprocessor().addPPCallbacks(std::move(Callbacks));
  preprocessor().addPPCallbacks(std::make_unique<CompilerMacros>(
      preprocessor(), R.Options.CompilerMacros, R.Clang->searchDirectories()));
  guessHeaders();
  FS.Absent.clear();
  // Clang has dropped the include directories that are missing. Record them, so
  // that the cache notices when one appears.
  for (const std::string &Directory : R.Clang->searchDirectories())
    (void)FS.status(Directory);
  Lexed = {Next};
  return llvm::Error::success();
}

void ParsePass::notePreludeFiles() {
  const SourceManager &SM = CI.getSourceManager();
  for (auto It = SM.fileinfo_begin(); It != SM.fileinfo_end(); ++It)
    if (It->first != SM.getFileEntryRefForID(SM.getMainFileID()))
      PreludeFiles.insert(It->first.getName().str());
  // C++20 has a reader for modules, with or without a precompiled header.
  if (IntrusiveRefCntPtr<ASTReader> Reader = CI.getASTReader();
      Reader && Reader->getModuleManager().size())
    Reader->visitInputFiles(
        Reader->getModuleManager().getPrimaryModule(), /*IncludeSystem=*/true,
        /*Complain=*/false, [&](const serialization::InputFile &Input, bool) {
          if (Input.getFile())
            PreludeFiles.insert(Input.getFile()->getName().str());
        });
}

void ParsePass::guessHeaders() {
  Preprocessor &PP = preprocessor();
  DirectoryEntryRef Directory =
      llvm::cantFail(PP.getFileManager().getDirectoryRef(FileView::Guessed));
  PP.getHeaderSearchInfo().AddSystemSearchPath(
      DirectoryLookup(Directory, SrcMgr::C_User, /*isFramework=*/false));
  FS.Guess = [this, &PP](StringRef Spelling) -> std::string {
    const SourceManager &SM = PP.getSourceManager();
    SourceLocation Includer =
        SM.getLocForStartOfFile(PP.getCurrentFileLexer()->getFileID());
    if (SM.isInSystemHeader(Includer))
      return "";
    SmallString<256> From(SM.getFilename(Includer));
    llvm::sys::path::remove_filename(From);
    llvm::sys::path::remove_dots(From, /*remove_dot_dot=*/true);
    R.Summary.Guesses.push_back(
        {Spelling.str(), From.str().str(), R.Finder.find(Spelling, From)});
    return R.Summary.Guesses.back().Found;
  };
}

llvm::Error ParsePass::checkHeaders() const {
  if (!FS.Refusal.empty())
    return createStringError(FS.Refusal);
  const SourceManager &SM = CI.getSourceManager();
  for (FileID File : llvm::drop_begin(Preprocessed->Entered))
    if (OptionalFileEntryRef Entry = SM.getFileEntryRefForID(File))
      if (llvm::Error E = checkSource(Entry->getName(), SM.getBufferData(File)))
        return E;
  for (const ErrorLog::Entry &Error : Errors.Entries)
    if (Error.IsFatal)
      return createStringError(Error.Place + Error.Message);
  return llvm::Error::success();
}

llvm::Expected<bool> ParsePass::prepare(SourceLocation Last,
                                        std::optional<PreparedCode> &Into) {
  while (Lexed.back().isNot(tok::eof)) {
    preprocessor().Lex(Lexed.emplace_back());
    Preprocessed->Branches.noteToken(Lexed.back().getKind());
    if (Preprocessed->WantsCommonLibrary && switchHeaders(Library::Common))
      return false;
    if (R.Options.SupposedMacros && !Preprocessed->CudaSwitches.empty() &&
        turnOnCuda())
      return false;
    if (MaxUnitTokens.isExceededBy(Lexed.size()))
      return createStringError(
          "'" + R.Options.File +
          "' is too large: it expands to over 8 million tokens");
    if (Last.isValid() && Lexed.back().getLocation() == Last)
      Lexed.back().setKind(tok::eof);
  }
  if (std::exchange(R.Next.HeadersAreGuessed, false) &&
      !Preprocessed->WantsCommonLibrary) {
    R.Next.Headers = Library::Implicit;
    return false;
  }
  if (llvm::Error E = checkHeaders())
    return E;

  Tokens Code(Last.isValid() ? Lexed : std::move(Lexed));
  if (MaxBracketDepth.isExceededBy(Code.depth()))
    return createStringError("'" + R.Options.File +
                             "' nests brackets more than " +
                             Twine(MaxBracketDepth.Limit) + " deep");
  Into.emplace(std::move(Code), R.Next.Rescues, *Preprocessed, CI.getSema(),
               R.Options.WantsAllLaunches);
  R.Next.NeedsCxx20 = !R.Clang->hasStandard() && usesCxx20(Into->Code);
  return !R.Next.NeedsCxx20;
}

/// Gives the parser the tokens from \p First on, and \p Ending before their
/// end.
void ParsePass::enter(const PreparedCode &Prepared, size_t First,
                      ArrayRef<Token> Ending) {
  ArrayRef<Token> All = Prepared.Code.all();
  Skipper.startCode(*Prepared.Bodies);
  ArrayRef<Token> Code = All.drop_back().drop_front(First);
  // What a preamble will be used for is not known yet.
  if (R.Options.Shortcuts && Ending.empty()) {
    std::vector<Token> &Used = Streams.emplace_back();
    for (size_t I = First; I + 1 < All.size(); ++I)
      if (!Prepared.Unused[I])
        Used.push_back(All[I]);
    Code = Used;
  }
  // The first token of a stream loses its flags, and the ending needs them.
  std::vector<Token> &Back = Streams.emplace_back(Code.take_back());
  Code = Code.drop_back(Back.size());
  llvm::append_range(Back, Ending);
  Back.insert(Back.end(), Lookahead, All.back());
  ArrayRef<Token> Front = Streams.emplace_back(StandIns->declare(CI.getSema()));
  // The preprocessor reads the stream that was entered last first.
  for (ArrayRef<Token> Stream : {ArrayRef(Back), Code, Front})
    preprocessor().EnterTokenStream(Stream, /*DisableMacroExpansion=*/true,
                                    /*IsReinject=*/false);
  // The parser still holds the `;` at which it stopped, which is no part of the
  // code.
  P->ConsumeToken();
}

std::vector<const Decl *> ParsePass::parseToEnd(const Tokens &Code) {
  auto State = Sema::ModuleImportState::NotACXX20Module;
  for (bool AtEnd = false; !AtEnd;) {
    // Templates are instantiated when the parser meets the end.
    if (P->getCurToken().is(tok::eof))
      Skipper.finishCode();
    Parser::DeclGroupPtrTy Group;
    AtEnd = P->ParseTopLevelDecl(Group, State);
  }
  // Clang forgets the file's scope at its end, but a template that we
  // instantiate later may declare a builtin there.
  CI.getSema().TUScope = P->getCurScope();
  // The parser's own groups leave out invalid declarations, so these are taken
  // from the AST.
  std::vector<const Decl *> TopLevel;
  llvm::copy_if(CI.getASTContext().getTranslationUnitDecl()->noload_decls(),
                std::back_inserter(TopLevel), [&](const Decl *D) {
                  return !D->isFromASTFile() && Code.find(D->getLocation());
                });
  return TopLevel;
}

llvm::Expected<Outcome> ParsePass::finish(UnitUser Use) {
  llvm::Expected<bool> PlanHolds = prepare(SourceLocation(), Whole);
  if (!PlanHolds)
    return PlanHolds.takeError();
  if (!*PlanHolds)
    return Outcome::Replanned;
  StandIns->prepare(Whole->Code, *Whole->Names, R.Next.Types, CI.getSema());
  if (Preamble && !preambleIsValid())
    return Outcome::Replanned;

  enter(*Whole, Preamble ? Preamble->Code.size() - 1 : 1, {});
  std::vector<const Decl *> TopLevel = parseToEnd(Whole->Code);
  if ((clashesWithPrelude() && switchHeaders(Library::Implicit)) ||
      learnTypes(Whole->Code))
    return Outcome::Replanned;
  resolveOverloads(TopLevel, *Templates, CI.getSema());
  if (const FunctionDecl *Pattern = Templates->givenUp())
    return llvm::createStringError("it has too many instantiations of '" +
                                   Pattern->getNameAsString() + "'");
  Unit U(CI.getSema(), *Whole, *Preprocessed, Errors, TopLevel, *StandIns);
  if (U.planRescues(R.Next.Rescues))
    return Outcome::Replanned;
  U.Supposed = R.Next.Macros;
  summarize(U);
  Use(U);
  return Outcome::Done;
}

bool ParsePass::turnOnCuda() {
  size_t Before = R.Next.Macros.size();
  for (const std::string &Name : std::exchange(Preprocessed->CudaSwitches, {}))
    if (!llvm::is_contained(R.Next.Macros, Name))
      R.Next.Macros.push_back(Name);
  if (R.Next.Macros.size() == Before)
    return false;
  R.Next.Rescues.clear();
  return true;
}

bool ParsePass::switchHeaders(Library Headers) {
  if (R.Next.HeadersAreFinal || R.Next.Headers == Headers)
    return false;
  R.Next.Headers = Headers;
  R.Next.HeadersAreFinal = Headers == Library::Implicit;
  R.Next.Rescues.clear();
  return true;
}

/// Whether a name of the user's may have met one from a standard header that
/// the user did not include.
bool ParsePass::clashesWithPrelude() const {
  return llvm::any_of(Errors.Entries, [&](const ErrorLog::Entry &Error) {
    return Error.CitesSystemHeader && !Whole->isUnused(Error.Where) &&
           llvm::is_contained<unsigned>(
               {diag::err_ambiguous_reference, diag::err_redefinition,
                diag::err_redefinition_different_kind,
                diag::err_redefinition_different_typedef},
               Error.ID);
  });
}

/// Notes the stand-ins that Clang wanted to be types, once for each file.
bool ParsePass::learnTypes(const Tokens &Code) {
  if (!R.Next.Types.empty())
    return false;
  for (const ErrorLog::Entry &Error : Errors.Entries)
    if (std::optional<size_t> I = Code.find(Error.Where);
        I && !Whole->Unused[*I] && Code[*I + 1].isNot(tok::l_paren) &&
        (Error.ID == diag::err_template_arg_must_be_type ||
         Error.ID == diag::err_unknown_typename) &&
        StandIns->Uses.contains({Code.name(*I), Error.Where}))
      R.Next.Types.insert(Code.name(*I)->getName());
  return !R.Next.Types.empty();
}

void ParsePass::summarize(Unit &U) {
  const SourceManager &SM = U.context().getSourceManager();
  ParseSummary &Summary = R.Summary;
  llvm::StringSet<> Read;
  auto AddRead = [&](StringRef Path) {
    if (!Path.empty() && !FileView::isVirtual(Path) && Read.insert(Path).second)
      Summary.Read.push_back(Path.str());
  };
  for (FileID File : Preprocessed->Entered)
    AddRead(U.pathOf(File));
  for (const std::string &Path : PreludeFiles)
    AddRead(Path);

  for (const std::string &Path : FS.filesFound())
    if (!PreludeFiles.count(Path) && realPath(Path) != Path)
      Summary.Links.emplace_back(Path, realPath(Path));
  for (StringRef Path : FS.Absent.keys())
    Summary.Absent.push_back(Path.str());
  llvm::sort(Summary.Absent);
  Summary.MissingIncludes = Preprocessed->Missing;

  for (const ErrorLog::Entry &Error : Errors.Entries)
    if (Whole->errorMatters(Error.Where))
      Summary.CompilerErrors.push_back(
          Error.Place + "error: " + hidePlaceholders(Error.Message));
  llvm::DenseSet<const IdentifierInfo *> Reported;
  for (const auto &[Name, Loc] : StandIns->Uses)
    if (Whole->errorMatters(Loc) && Reported.insert(Name).second)
      Summary.CompilerErrors.push_back(SM.getFileLoc(Loc).printToString(SM) +
                                       ": error: unknown name '" +
                                       Name->getName().str() + "'");
}

} // namespace launchlint
