//===- Traces.cpp - Reads traces, and finds their files -------------------===//

#include "Traces.h"
#include "launchlint/Frontend/Annotations.h"
#include "launchlint/Frontend/HeaderFinder.h"
#include "launchlint/Report/Sources.h"
#include "launchlint/Support/DiskCache.h"
#include "launchlint/Support/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace launchlint {

/// The file under \p Root whose path ends in most of \p Recorded, or "".
static std::string findUnder(StringRef Root, HeaderFinder &Files,
                             StringRef Recorded) {
  if (const std::string Same = realPath(Recorded);
      isUnder(Same, Root) && sys::fs::is_regular_file(Same))
    return Same;
  for (StringRef End = Recorded.ltrim('/'); !End.empty();
       End = End.split('/').second)
    if (const std::string Found = Files.find(End, Root); !Found.empty())
      return realPath(Found);
  return "";
}

/// Gives each of \p Frames the lines of its statement in \p File.
static void placeFrames(StringRef File, ArrayRef<TraceFrame *> Frames) {
  Sources Files;
  const StringRef Text = Files.text(File);
  std::vector<unsigned> LineStarts = {0};
  for (auto [Offset, Byte] : enumerate(Text))
    if (Byte == '\n')
      LineStarts.push_back(Offset + 1);
  std::vector<TraceFrame *> Present;
  std::vector<Location> Places;
  for (TraceFrame *F : Frames) {
    F->File = File;
    if (F->Line == 0 || F->Line > LineStarts.size())
      continue;
    // The statement of a line that opens a block, or holds one, would go on.
    const StringRef Line =
        Text.substr(LineStarts[F->Line - 1]).split('\n').first;
    if (const StringRef Code = Line.split("//").first.rtrim();
        Code.ends_with("}") ||
        (Code.ends_with("{") && Code.count('(') <= Code.count(')')))
      continue;
    Present.push_back(F);
    Places.push_back({F->File, F->Line, 1, LineStarts[F->Line - 1]});
  }
  for (const auto &[F, Lines] : zip(Present, linesOfStatements(Text, Places)))
    if (Lines.front().Line <= F->Line) {
      F->FirstLine = Lines.front().Line;
      F->LastLine = std::max(F->Line, Lines.back().Line);
    }
}

Expected<Trace> readTraces(ArrayRef<std::string> Paths,
                           ArrayRef<std::string> Roots, FileTree &Disk) {
  Trace All;
  std::string Inputs;
  for (const std::string &Path : Paths) {
    auto Text = readFile(Path);
    if (!Text)
      return Text.takeError();
    if (Error E = All.add((*Text)->getBuffer()))
      return createStringError("cannot use the trace '" + Path +
                               "': " + toString(std::move(E)));
    Inputs += digest((*Text)->getBuffer());
  }

  std::map<std::string, std::vector<TraceFrame *>> Unplaced;
  for (TracedSite &Site : All.Sites)
    for (TraceFrame &F : Site.Stack)
      Unplaced[F.File].push_back(&F);
  for (const std::string &Root : Roots) {
    HeaderFinder &Files = Disk.headersUnder(Root);
    for (auto &[Recorded, Frames] : Unplaced)
      if (const std::string File = findUnder(Root, Files, Recorded);
          !File.empty())
        placeFrames(File, std::exchange(Frames, {}));
  }
  for (const TracedSite &Site : All.Sites)
    for (const TraceFrame &F : Site.Stack)
      Inputs += F.File + ":" + utostr(F.FirstLine) + "-" + utostr(F.LastLine);
  All.Digest = digest(Inputs);
  return All;
}

} // namespace launchlint
