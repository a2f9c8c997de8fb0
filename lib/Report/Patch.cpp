//===- Patch.cpp - Edits to several files, as one change ------------------===//

#include "launchlint/Report/Patch.h"
#include "clang/Tooling/Core/Replacement.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
namespace tooling = clang::tooling;

namespace launchlint {

struct Patch::Impl {
  Sources &Files;
  std::map<std::string, tooling::Replacements> Done = {}, Step = {};
};

Patch::Patch(Sources &Files) : Self(new Impl{Files}) {}
Patch::~Patch() = default;

bool Patch::add(ArrayRef<Replacement> Edits) {
  std::map<std::string, tooling::Replacements> Changed;
  for (const auto &[Range, Text] : Edits) {
    const std::string &File = Range.Begin.File;
    auto Known = Self->Step.find(File);
    tooling::Replacements &Own =
        Changed
            .try_emplace(File, Known == Self->Step.end()
                                   ? tooling::Replacements()
                                   : Known->second)
            .first->second;
    const tooling::Replacement Edit(File, Range.Begin.Offset, Range.Length,
                                    Text);
    if (!is_contained(Own, Edit) && errorToBool(Own.add(Edit)))
      return false;
  }
  for (auto &[File, Own] : Changed)
    Self->Step[File] = std::move(Own);
  return true;
}

void Patch::nextStep() {
  for (const auto &[File, Edits] : std::exchange(Self->Step, {}))
    Self->Done[File] = Self->Done[File].merge(Edits);
}

std::map<std::string, std::string> Patch::texts() const {
  std::map<std::string, std::string> Texts;
  for (const auto &[File, Edits] : Self->Done)
    Texts[File] =
        cantFail(tooling::applyAllReplacements(Self->Files.text(File), Edits));
  return Texts;
}

/// The lines of \p Text, each with its end. Git ends a line at '\n' alone.
static std::vector<StringRef> linesOf(StringRef Text) {
  std::vector<StringRef> Lines;
  while (!Text.empty()) {
    Lines.push_back(
        Text.take_front(std::min(Text.find('\n'), Text.size()) + 1));
    Text = Text.drop_front(Lines.back().size());
  }
  return Lines;
}

namespace {

/// Some lines of the old text, and those that replace them.
struct Change {
  size_t OldBegin, OldEnd, NewBegin, NewEnd;
};

} // namespace

/// The lines that \p Edits touch, less those that stay as they are.
static std::vector<Change> changesOf(const tooling::Replacements &Edits,
                                     StringRef OldText, ArrayRef<StringRef> Old,
                                     ArrayRef<StringRef> New) {
  auto LineAt = [&](size_t Offset) -> size_t {
    return partition_point(Old,
                           [&](StringRef Line) {
                             return Line.end() <= OldText.begin() + Offset &&
                                    Line.ends_with("\n");
                           }) -
           Old.begin();
  };
  std::vector<Change> Changes;
  ptrdiff_t Added = 0;
  for (const tooling::Replacement &Edit : Edits) {
    const size_t Begin = LineAt(Edit.getOffset()),
                 End = LineAt(Edit.getOffset() + Edit.getLength()) + 1;
    if (Changes.empty() || Begin >= Changes.back().OldEnd)
      Changes.push_back({Begin, 0, Begin + Added, 0});
    Added += Edit.getReplacementText().count('\n') -
             OldText.substr(Edit.getOffset(), Edit.getLength()).count('\n');
    Changes.back().OldEnd = std::min(End, Old.size());
    Changes.back().NewEnd = std::min(End + Added, New.size());
  }
  erase_if(Changes, [&](Change &C) {
    auto HasBoth = [&] {
      return C.OldBegin < C.OldEnd && C.NewBegin < C.NewEnd;
    };
    while (HasBoth() && Old[C.OldEnd - 1] == New[C.NewEnd - 1])
      --C.OldEnd, --C.NewEnd;
    while (HasBoth() && Old[C.OldBegin] == New[C.NewBegin])
      ++C.OldBegin, ++C.NewBegin;
    return C.OldBegin == C.OldEnd && C.NewBegin == C.NewEnd;
  });
  // A run of changed lines reads best as one.
  std::vector<Change> Runs;
  for (const Change &C : Changes)
    if (Runs.empty() || Runs.back().OldEnd != C.OldBegin)
      Runs.push_back(C);
    else
      std::tie(Runs.back().OldEnd, Runs.back().NewEnd) =
          std::tie(C.OldEnd, C.NewEnd);
  return Runs;
}

static void printHunks(ArrayRef<Change> Changes, ArrayRef<StringRef> Old,
                       ArrayRef<StringRef> New, raw_ostream &OS) {
  constexpr size_t Context = 3;
  auto Print = [&](char Mark, ArrayRef<StringRef> Lines, size_t Begin,
                   size_t End) {
    for (StringRef Line : Lines.slice(Begin, End - Begin))
      OS << Mark << Line
         << (Line.ends_with("\n") ? "" : "\n\\ No newline at end of file\n");
  };
  while (!Changes.empty()) {
    size_t Count = 1;
    while (Count < Changes.size() &&
           Changes[Count].OldBegin <= Changes[Count - 1].OldEnd + 2 * Context)
      ++Count;
    const Change &First = Changes.front(), &Last = Changes[Count - 1];
    const size_t Before = std::min(Context, First.OldBegin),
                 After = std::min(Context, Old.size() - Last.OldEnd);
    OS << "@@ -" << First.OldBegin - Before + 1 << ','
       << Last.OldEnd - First.OldBegin + Before + After << " +"
       << First.NewBegin - Before + 1 << ','
       << Last.NewEnd - First.NewBegin + Before + After << " @@\n";
    size_t Next = First.OldBegin - Before;
    for (const Change &C : Changes.take_front(Count)) {
      Print(' ', Old, Next, C.OldBegin);
      Print('-', Old, C.OldBegin, C.OldEnd);
      Print('+', New, C.NewBegin, C.NewEnd);
      Next = C.OldEnd;
    }
    Print(' ', Old, Next, Next + After);
    Changes = Changes.drop_front(Count);
  }
}

/// \p Path as Git writes it in a patch.
static std::string quoted(const std::string &Path) {
  auto IsOdd = [](char C) { return C == '"' || C == '\\' || uint8_t(C) < ' '; };
  if (none_of(Path, IsOdd))
    return Path + (StringRef(Path).contains(' ') ? "\t" : "");
  std::string Text;
  raw_string_ostream(Text).write_escaped(Path);
  return '"' + Text + '"';
}

void Patch::print(StringRef Root, raw_ostream &OS) const {
  for (const auto &[File, NewText] : texts()) {
    const StringRef OldText = Self->Files.text(File);
    const std::vector<StringRef> Old = linesOf(OldText), New = linesOf(NewText);
    const std::string Path = relativeTo(File, Root).ltrim('/').str();
    OS << "--- " << quoted("a/" + Path) << "\n+++ " << quoted("b/" + Path)
       << '\n';
    printHunks(changesOf(Self->Done.at(File), OldText, Old, New), Old, New, OS);
  }
}

Error Patch::write(sys::TimePoint<> Start) const {
  for (const std::string &File : make_first_range(Self->Done))
    if (changedSince(File, Start))
      return createStringError("cannot fix '" + File +
                               "': it changed while it was checked");
  std::vector<std::string> Written;
  for (const auto &[File, Text] : texts()) {
    if (Error E = replaceFile(File, Text)) {
      for (const std::string &Earlier : Written)
        E = joinErrors(std::move(E),
                       replaceFile(Earlier, Self->Files.text(Earlier)));
      return E;
    }
    Written.push_back(File);
  }
  return Error::success();
}

std::string diffOf(const Fix &Each, Sources &Files, StringRef Root) {
  Patch One(Files);
  One.add(Each.Edits);
  One.nextStep();
  std::string Text;
  raw_string_ostream OS(Text);
  One.print(Root, OS);
  return Text;
}

} // namespace launchlint
