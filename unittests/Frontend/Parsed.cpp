//===- Parsed.cpp - What the tests see of a parse -------------------------===//

#include "Parsed.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/RecursiveASTVisitor.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "gtest/gtest.h"

using namespace clang;
namespace fs = llvm::sys::fs;

namespace launchlint::test {
namespace {

class Observer : public RecursiveASTVisitor<Observer> {
public:
  Observer(ParsedUnit &Unit, Parsed &Result) : Unit(Unit), Result(Result) {}

  bool shouldVisitTemplateInstantiations() const { return true; }
  bool shouldVisitImplicitCode() const { return true; }

  bool TraverseDecl(Decl *D) {
    const auto *F = dyn_cast_or_null<FunctionDecl>(D);
    if (F && (F->isInvalidDecl() || F->isDependentContext()))
      return true;
    return RecursiveASTVisitor::TraverseDecl(D);
  }

  bool VisitVarDecl(VarDecl *V) {
    if (V->isFileVarDecl() && Unit.isNamedOutsideTree(V->getIdentifier()))
      Result.NamedOutside.push_back(V->getNameAsString());
    if (V->isInvalidDecl() || Unit.isPlaceholder(V->getType()))
      if (!V->getName().empty())
        Result.Unknown.push_back(V->getNameAsString());
    return true;
  }

  bool VisitCompoundStmt(CompoundStmt *Block) {
    for (const Stmt *S : Block->body())
      note(Unit.droppedAt(S));
    note(Unit.droppedAtEnd(Block));
    return true;
  }

  bool VisitCUDAKernelCallExpr(CUDAKernelCallExpr *Call) {
    // A lambda's body is met both in its class and as its expression's child.
    if (!Met.insert(Call).second)
      return true;
    const ASTContext &AST = Unit.context();
    SeenLaunch &Launch = Result.Launches.emplace_back();
    Launch.Where = Unit.locate(AST.getSourceManager().getSpellingLoc(
        Call->getConfig()->getBeginLoc()));
    const Expr *Block =
        Call->getConfig()->getArg(1)->IgnoreUnlessSpelledInSource();
    Expr::EvalResult Value;
    if (!Block->isValueDependent() && Block->getType()->isIntegerType() &&
        Block->EvaluateAsInt(Value, AST))
      Launch.Block = Value.Val.getInt().getExtValue();
    Launch.BlockIsGuessed = Unit.isGuessed(Block->getBeginLoc());
    if (const FunctionDecl *Callee = Unit.resolveCallee(Call)) {
      Launch.Callee = Unit.describe(Callee);
      if (DeclaredShared Shared = Unit.staticSharedBytes(Callee);
          Shared.IsComplete)
        Launch.SharedBytes = Shared.Bytes;
    }
    return true;
  }

private:
  void note(const DroppedCode *Dropped) {
    if (!Dropped)
      return;
    std::vector<StringRef> Words;
    Words.reserve(Dropped->Names.size() + 1);
    for (const IdentifierInfo *Name : Dropped->Names)
      Words.push_back(Name->getName());
    if (Dropped->MayJump)
      Words.emplace_back("jump");
    Result.Dropped.push_back(llvm::join(Words, " "));
  }

  ParsedUnit &Unit;
  Parsed &Result;
  llvm::DenseSet<const Stmt *> Met;
};

} // namespace

Scratch::Scratch() {
  SmallString<128> Created;
  EXPECT_FALSE(fs::createUniqueDirectory("launchlint-test", Created));
  EXPECT_FALSE(fs::real_path(Created, Root));
}

Scratch::~Scratch() { EXPECT_FALSE(fs::remove_directories(Root)); }

std::string Scratch::path(StringRef Relative) const {
  return (Root + (Relative.empty() ? "" : "/") + Relative).str();
}

std::string Scratch::write(StringRef Relative, StringRef Text) const {
  std::string Path = path(Relative);
  EXPECT_FALSE(fs::create_directories(llvm::sys::path::parent_path(Path)));
  std::error_code Error;
  llvm::raw_fd_ostream(Path, Error) << Text;
  EXPECT_FALSE(Error);
  return Path;
}

std::vector<int64_t> Parsed::blocks() const {
  std::vector<int64_t> Blocks;
  Blocks.reserve(Launches.size());
  for (const SeenLaunch &Launch : Launches)
    Blocks.push_back(Launch.Block.value_or(-1));
  return Blocks;
}

ParseOptions optionsFor(const std::string &File) {
  ParseOptions Options;
  Options.File = File;
  Options.Directory = llvm::sys::path::parent_path(File);
  Options.CacheDirectory = LAUNCHLINT_TEST_CACHE;
  return Options;
}

Parsed parseFile(const ParseOptions &Options) {
  return observe([&](UnitUser Use) { return parse(Options, Use); });
}

Parsed
observe(llvm::function_ref<llvm::Expected<ParseSummary>(UnitUser)> Parse) {
  Parsed Result;
  llvm::Error E =
      Parse([&](ParsedUnit &Unit) {
        Result.Text = Unit.textLaunches();
        const SourceManager &SM = Unit.context().getSourceManager();
        Observer Walk(Unit, Result);
        for (Decl *D : Unit.context().getTranslationUnitDecl()->noload_decls())
          if (D->getLocation().isValid() &&
              !SM.isInSystemHeader(D->getLocation()))
            Walk.TraverseDecl(D);
      }).moveInto(Result.Summary);
  Result.Failure = toString(std::move(E));
  return Result;
}

Parsed parseCode(StringRef Code, std::vector<std::string> Flags) {
  ParseOptions Options = optionsFor("/unsaved/main.cu");
  Options.Flags = std::move(Flags);
  Options.Buffers[Options.File] =
      ("__global__ void k(float *p = 0) {}\n" + Code).str();
  Parsed Result = parseFile(Options);
  EXPECT_EQ(Result.Failure, "");
  return Result;
}

} // namespace launchlint::test
