//===- InputRoles.cpp - What an input counts ------------------------------===//

#include "InputRoles.h"
#include "launchlint/Policy/Roles.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace launchlint {

static constexpr InputRole Roles[] = {
#define INPUT_ROLE(KIND, COUNTS, LEAST, MOST, NAMES)                           \
  {InputRole::KIND, COUNTS, {LEAST, MOST}, NAMES},
#include "InputRoles.def"
};

static bool isOneOf(StringRef Word, StringRef Choices) {
  return is_contained(split(Choices, ' '), Word);
}

static const InputRole *findRole(ArrayRef<std::string> Words) {
  std::string Text = " " + join(Words, " ");
  for (const InputRole &Role : Roles)
    for (StringRef Ending : split(Role.Names, '|'))
      // A single letter means something only as the whole name.
      if (StringRef(Text).ends_with((" " + Ending).str()) &&
          (Ending.size() > 1 || Words.size() == 1))
        return &Role;
  return nullptr;
}

static const InputRole *roleOfName(StringRef Name) {
  SmallVector<std::string, 4> Words = wordsOf(lastIdentifier(Name));
  const InputRole *Role = nullptr;
  // `tilesY` counts tiles and `kernel_width` is a window's. `kH` and `dW` are
  // PyTorch's names for a window and its stride.
  if (Words.size() > 1 && isOneOf(Words.back(), "h w d x y z height width")) {
    ArrayRef<std::string> Stem = ArrayRef(Words).drop_back();
    bool IsOfWindow = Stem.size() == 1 && isOneOf(Stem[0], "k d filter") &&
                      !isOneOf(Words.back(), "x y z");
    Role = findRole(IsOfWindow ? std::string("kernel") : Stem.back());
    if (Role && Role->What != InputRole::Window && Stem.back() != "tiles")
      Role = nullptr;
  }
  Role = Role ? Role : findRole(Words);
  // `batch_heads` is a product, and `row_tiles` grows with the data.
  if (Role && Role->What <= InputRole::Count &&
      any_of(Words, [](StringRef Word) {
        return isOneOf(Word, "batch token tokens row rows seq total");
      }))
    return nullptr;
  return Role;
}

const InputRole *roleOfInput(const Term *S, const Launch &L) {
  if (S->Unknown->IsFlag)
    return nullptr;
  // Its own name says more than those of the parameters that it is passed as.
  const InputRole *Widest = roleOfName(S->Unknown->Name);
  if (Widest)
    return Widest;
  for (const Quantity &Q : L.Fact.sizes())
    for (const Waypoint &W : Q.Trail)
      if (W.Held.size() == 1 && unwrapped(W.Held.front()) == S)
        if (const InputRole *Role = roleOfName(W.Name);
            Role && (!Widest || Role->Ordinary.Hi > Widest->Ordinary.Hi))
          Widest = Role;
  return Widest;
}

} // namespace launchlint
