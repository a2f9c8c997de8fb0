//===- Checkpoint.cpp - A parse that waits after the includes -------------===//
//
// Clang is given a main file that holds the preamble, a `;` to stop at, and
// blank room. A file's name and text are put in later, so that every location
// is where it would be in a plain parse.
//
//===----------------------------------------------------------------------===//

#include "launchlint/Frontend/Checkpoint.h"
#include "ParsePass.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

using namespace clang;
using llvm::sys::path::parent_path;

namespace launchlint {
namespace {

/// How much a file can grow before its checkpoint is made anew.
constexpr size_t RoomToGrow = 32 << 10;

class PausedPass final : public Checkpoint {
public:
  PausedPass(ParseRequest &R, ParsePass &A, FileView &FS, StringRef Preamble);

  bool serves(const ParseOptions &Other) override;
  llvm::Expected<ParseSummary> finish(UnitUser Use) override;

private:
  bool filesAreUnchanged();
  void fillMainFile();

  ParseRequest &R;
  ParsePass &A;
  FileView &FS;
  SourceManager &SM;
  std::string &Buffer; ///< Which Clang reads the main file from.
  StringRef Preamble;
  /// Of the headers on disk, since an edit need not change a size or a time.
  llvm::StringMap<uint64_t> Digests;

  std::string File, Text; ///< That were last accepted.
};

} // namespace

PausedPass::PausedPass(ParseRequest &R, ParsePass &A, FileView &FS,
                       StringRef Preamble)
    : R(R), A(A), FS(FS), SM(A.preprocessor().getSourceManager()),
      Buffer(R.Options.Buffers.at(R.Options.File)), Preamble(Preamble) {
  for (FileID Header : A.directives().Entered)
    if (OptionalFileEntryRef Entry = SM.getFileEntryRefForID(Header);
        Entry && FS.isOnDisk(Entry->getName()))
      Digests[Entry->getName()] = llvm::xxh3_64bits(SM.getBufferData(Header));
}

bool PausedPass::filesAreUnchanged() {
  auto IsIntact = [&](const auto &Digest) {
    auto Now = FS.getBufferForFile(Digest.getKey());
    return Now && llvm::xxh3_64bits((*Now)->getBuffer()) == Digest.getValue();
  };
  // What the last search listed may be out of date.
  R.Finder = HeaderFinder(R.Options.Root);
  auto Stands = [&](const HeaderGuess &Guess) {
    return R.Finder.find(Guess.Spelling, Guess.From) == Guess.Found;
  };
  return FS.isUpToDate() && llvm::all_of(Digests, IsIntact) &&
         llvm::all_of(R.Summary.Guesses, Stands);
}

static std::map<std::string, std::string> otherBuffers(ParseOptions Options) {
  Options.Buffers.erase(Options.File);
  return std::move(Options.Buffers);
}

bool PausedPass::serves(const ParseOptions &Other) {
  File = Other.File;
  Text = llvm::expectedToOptional(readSource(Other)).value_or("");
  return StringRef(Text).starts_with(Preamble) && Text.size() < Buffer.size() &&
         parent_path(Other.File) == parent_path(R.Options.File) &&
         otherBuffers(Other) == otherBuffers(R.Options) && filesAreUnchanged();
}

void PausedPass::fillMainFile() {
  // The room goes before the last line break, so that no line is added.
  StringRef Lines = StringRef(Text).rtrim('\0');
  size_t Break = Lines.ends_with("\r\n") ? 2 : Lines.ends_with("\n") ? 1 : 0;
  std::fill(llvm::copy(Lines.drop_back(Break), Buffer.begin()), Buffer.end(),
            ' ');
  llvm::copy(Lines.take_back(Break), Buffer.end() - Break);

  auto &Main = const_cast<SrcMgr::ContentCache &>(
      SM.getSLocEntry(SM.getMainFileID()).getFile().getContentCache());
  Main.SourceLineCache = {};
  Main.OrigEntry = SM.getFileManager().getVirtualFileRef(File, Text.size(), 0);
  Main.Filename = Main.OrigEntry->getName();
  // Clang expects a record of each file that includes another.
  A.preprocessor().getHeaderSearchInfo().getFileInfo(*Main.OrigEntry);
}

llvm::Expected<ParseSummary> PausedPass::finish(UnitUser Use) {
  fillMainFile();
  R.Options.File = File;
  R.Options.Buffers[File] = Text;
  llvm::Expected<Outcome> Result = A.finish(Use);
  if (!Result)
    return Result.takeError();
  return *Result == Outcome::Done ? std::move(R.Summary) : R.complete(Use);
}

StringRef headOf(StringRef Text) {
  LangOptions Language;
  Language.LineComment = true;
  // The lexer needs a null at the end.
  StringRef Preamble =
      Text.take_front(Lexer::ComputePreamble(Text.str(), Language).Size);
  size_t LastInclude = Preamble.rfind("include");
  if (LastInclude == StringRef::npos)
    return "";
  // The sizes that are defined below the includes are often edited.
  size_t LastEndif = Preamble.rfind("endif");
  Preamble = Preamble.take_front(
      Preamble.find("\n#define", LastEndif == StringRef::npos
                                     ? LastInclude
                                     : std::max(LastInclude, LastEndif)));
  return Text.take_front(Text.take_front(Preamble.size() + 1).rfind('\n') + 1);
}

void parseToCheckpoint(const ParseOptions &Options,
                       llvm::function_ref<void(Checkpoint &)> Hold) {
  std::string Text = llvm::expectedToOptional(readSource(Options)).value_or("");
  StringRef Preamble = headOf(Text);
  ParseRequest R(Options);
  R.Options.Buffers.erase(Options.File);
  R.Options.File = (parent_path(Options.File) + "/<checkpoint>").str();
  R.Options.Buffers[R.Options.File] =
      (Preamble + ";" + std::string(Text.size() + RoomToGrow, ' ')).str();
  if (Preamble.empty() || !Options.Link.empty() || llvm::errorToBool(R.open()))
    return;

  llvm::consumeError(R.retry([&](StringRef Precompiled) {
    IntrusiveRefCntPtr<FileView> FS =
        R.Clang->files(R.Next.Headers, R.Next.Macros);
    return ParsePass::run(R, FS, Precompiled, [&](ParsePass &A) {
      return A.parsePreamble(Preamble.size(), [&] {
        PausedPass Paused(R, A, *FS, Preamble);
        if (Paused.serves(Options))
          Hold(Paused);
      });
    });
  }));
}

} // namespace launchlint
