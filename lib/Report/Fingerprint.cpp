//===- Fingerprint.cpp - What names a finding over time -------------------===//

#include "Fingerprint.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace launchlint {

std::string codeOf(const Finding &F, Sources &Files) {
  std::string Code;
  for (StringRef Rest = Files.line(F.Where); !Rest.empty();) {
    auto [Before, Comment] = Rest.split("/*");
    Code += Before;
    Rest = Comment.split("*/").second;
  }
  Code = StringRef(Code).split("//").first.str();
  // Bytes past ASCII would tie the result to the file's encoding.
  erase_if(Code, [](char C) { return isSpace(C) || !isASCII(C); });
  return Code;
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
