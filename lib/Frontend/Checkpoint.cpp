//===- Checkpoint.cpp - A parse that waits after the includes -------------===//
//
// Clang is given a main file that holds the head, a `;` to stop at, and blank
// room. A file's name and text are put in later, so that every location is
// where it would be in a plain parse.
//
//===----------------------------------------------------------------------===//

#include "launchlint/Frontend/Checkpoint.h"
#include "Attempt.h"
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

class PausedAttempt final : public Checkpoint {
public:
  PausedAttempt(Request &R, Attempt &A, FileView &FS, StringRef Head);

  bool serves(const ParseOptions &Other) override;
  llvm::Expected<ParseSummary> finish(UnitUser Use) override;

private:
  bool filesAreUnchanged();
  void fillMainFile();

  Request &R;
  Attempt &A;
  FileView &FS;
  SourceManager &SM;
  std::string &Buffer; ///< Which Clang reads the main file from.
  StringRef Head;
  /// Of the headers on disk, since an edit need not change a size or a time.
  llvm::StringMap<uint64_t> Digests;

  std::string File, Text; ///< That were last accepted.
};

} // namespace

PausedAttempt::PausedAttempt(Request &R, Attempt &A, FileView &FS,
                             StringRef Head)
    : R(R), A(A), FS(FS), SM(A.preprocessor().getSourceManager()),
      Buffer(R.Options.Buffers.at(R.Options.File)), Head(Head) {
  for (FileID Header : A.directives().Entered)
    if (OptionalFileEntryRef Entry = SM.getFileEntryRefForID(Header);
        Entry && FS.isOnDisk(Entry->getName()))
      Digests[Entry->getName()] = llvm::xxh3_64bits(SM.getBufferData(Header));
}

bool PausedAttempt::filesAreUnchanged() {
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

bool PausedAttempt::serves(const ParseOptions &Other) {
  File = Other.File;
  Text = llvm::expectedToOptional(readSource(Other)).value_or("");
  return StringRef(Text).starts_with(Head) && Text.size() < Buffer.size() &&
         parent_path(Other.File) == parent_path(R.Options.File) &&
         otherBuffers(Other) == otherBuffers(R.Options) && filesAreUnchanged();
}

void PausedAttempt::fillMainFile() {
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

llvm::Expected<ParseSummary> PausedAttempt::finish(UnitUser Use) {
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
  StringRef Head =
      Text.take_front(Lexer::ComputePreamble(Text.str(), Language).Size);
  size_t LastInclude = Head.rfind("include");
  if (LastInclude == StringRef::npos)
    return "";
  // The sizes that are defined below the includes are often edited.
  size_t LastEndif = Head.rfind("endif");
  Head = Head.take_front(
      Head.find("\n#define", LastEndif == StringRef::npos
                                 ? LastInclude
                                 : std::max(LastInclude, LastEndif)));
  return Text.take_front(Text.take_front(Head.size() + 1).rfind('\n') + 1);
}

void parseToCheckpoint(const ParseOptions &Options,
                       llvm::function_ref<void(Checkpoint &)> Hold) {
  std::string Text = llvm::expectedToOptional(readSource(Options)).value_or("");
  StringRef Head = headOf(Text);
  Request R(Options);
  R.Options.Buffers.erase(Options.File);
  R.Options.File = (parent_path(Options.File) + "/<checkpoint>").str();
  R.Options.Buffers[R.Options.File] =
      (Head + ";" + std::string(Text.size() + RoomToGrow, ' ')).str();
  if (Head.empty() || llvm::errorToBool(R.open()))
    return;

  llvm::consumeError(R.retry([&](StringRef Precompiled) {
    IntrusiveRefCntPtr<FileView> FS = R.Clang->files(R.Next.Headers);
    return Attempt::run(R, FS, Precompiled, [&](Attempt &A) {
      return A.parseHead(Head.size(), [&] {
        PausedAttempt Paused(R, A, *FS, Head);
        if (Paused.serves(Options))
          Hold(Paused);
      });
    });
  }));
}

} // namespace launchlint
