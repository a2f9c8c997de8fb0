//===- Fingerprint.cpp - What names a finding over time -------------------===//

#include "Fingerprint.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace launchlint {

/// \p Line without spacing, comments and the words \p Omitted.
static std::string codeOf(StringRef Line, ArrayRef<StringRef> Omitted) {
  std::string Bare;
  for (StringRef Rest = Line; !Rest.empty();) {
    auto [Before, Comment] = Rest.split("/*");
    Bare += Before;
    Rest = Comment.split("*/").second;
  }
  std::string Code;
  for (StringRef Rest = StringRef(Bare).split("//").first; !Rest.empty();) {
    StringRef Word =
        Rest.take_while([](char C) { return isAlnum(C) || C == '_'; });
    if (Word.empty())
      Word = Rest.take_front();
    Rest = Rest.drop_front(Word.size());
    // Bytes past ASCII would tie the result to the file's encoding.
    if (!isSpace(Word[0]) && isASCII(Word[0]) && !is_contained(Omitted, Word))
      Code += Word;
  }
  return Code;
}

static StringRef unqualified(StringRef Function) {
  Function = Function.split('<').first;
  return Function.substr(Function.rfind(':') + 1);
}

std::string codeOf(const Finding &F, Sources &Files) {
  return codeOf(Files.line(F.Where), {});
}

std::string codeOf(const BlamedCall &C, Sources &Files) {
  return codeOf(Files.line(C.Where),
                {unqualified(C.Caller), unqualified(C.Callee)});
}

std::string contextOf(const Finding &F, Sources &Files) {
  constexpr unsigned MaxLines = 5;
  StringRef Text = Files.text(F.Where.File);
  Text = Text.take_front(Text.find_first_of("\r\n", F.Where.Offset));
  std::string Context;
  for (unsigned Lines = 0; Lines < MaxLines && !Text.empty();) {
    StringRef Line = Text.substr(Text.find_last_of("\r\n") + 1);
    Text = Text.drop_back(Line.size()).rtrim("\r\n");
    std::string Code = codeOf(Line, unqualified(F.Function));
    Context += Code;
    // The line that names the function is its first.
    if (Code != codeOf(Line, {}))
      break;
    Lines += !Code.empty();
  }
  return formatv("{0:x-8}", uint32_t(xxh3_64bits(Context)));
}

std::map<const Finding *, std::string> fingerprints(const Report &R,
                                                    Sources &Files) {
  std::vector<const Finding *> All;
  for (const auto *List :
       {&R.Findings, &R.Unlikely, &R.NoLinted, &R.Baselined, &R.Unchanged})
    append_range(All, make_pointer_range(*List));
  sort(All, [](const Finding *A, const Finding *B) {
    return std::tie(A->Where, A->Message) < std::tie(B->Where, B->Message);
  });

  std::map<const Finding *, std::string> Names;
  StringMap<unsigned> Seen;
  for (const Finding *F : All) {
    std::string Key =
        join_items('\0', F->Rule, relativeTo(F->Where.File, R.Root),
                   F->Function, codeOf(*F, Files));
    if (F->IsFurtherAxis)
      Key += F->Axis;
    // Equal lines in one function are told apart by their order.
    std::string Ordinal = utostr(Seen[Key]++);
    Names[F] = formatv("{0:x-16}", xxh3_64bits(join_items('\0', Key, Ordinal)));
  }
  return Names;
}

} // namespace launchlint
