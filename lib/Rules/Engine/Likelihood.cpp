//===- Likelihood.cpp - Whether someone could meet a warning --------------===//

#include "Likelihood.h"
#include "launchlint/Support/Roles.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace launchlint {

namespace {

/// What an input counts, going by its name.
struct InputRole {
  enum Kind { Count, Window, Side };

  Kind What;
  const char *Plural;
  /// The name must end in one of these runs of words, apart from an axis.
  StringRef Names;
};

} // namespace

static constexpr InputRole Roles[] = {
    {InputRole::Count, "attention heads", "heads|nheads|nhead|head num"},
    {InputRole::Count, "experts", "experts|expert num"},
    {InputRole::Count, "top choices", "top k|topk"},
    {InputRole::Window, "window sides",
     "ksize|kernel size|kernel|dilation|window size"},
    {InputRole::Side, "image sides", "height|width|rows|cols"},
};

/// Far above any that is in use, and below the limit of a grid's axis.
static constexpr Int MostOfCount = 32'768;
/// An ordinary window fits in an ordinary image, even when it is dilated.
static constexpr Int LargestWindow = 7, SmallestSide = 64;

static const InputRole *roleOfInput(StringRef Name) {
  if (Name.ends_with(")"))
    return nullptr;
  SmallVector<std::string, 4> Words =
      wordsOf(Name.substr(Name.find_last_of(".>") + 1));
  auto Find = [&](bool AsWindow) -> const InputRole * {
    std::string Text = " " + join(Words, " ");
    for (const InputRole &Role : Roles)
      for (StringRef Ending : split(Role.Names, '|'))
        if ((!AsWindow || Role.What == InputRole::Window) &&
            StringRef(Text).ends_with((" " + Ending).str()))
          return &Role;
    return nullptr;
  };
  if (Words.size() > 1 &&
      is_contained({"h", "w", "d", "x", "y", "z", "height", "width"},
                   Words.back())) {
    std::string Axis = Words.pop_back_val();
    if (const InputRole *Window = Find(/*AsWindow=*/true))
      return Window;
    Words.push_back(std::move(Axis));
  }
  return Find(/*AsWindow=*/false);
}

/// The border that \p Size leaves out of \p Side, as `rows - 2` does for a
/// window of 3. It is 0 for `rows - 1`, since one row is an ordinary input.
static Int borderOf(const Term *Side, const Term *Size) {
  Int Border = 0;
  walk(Size, [&](const Term *T) {
    if ((T->Kind == Op::Add || T->Kind == Op::Sub) &&
        unwrapped((*T)[0]) == Side && (*T)[1]->isConstant())
      if (Int Less = (T->Kind == Op::Sub ? 1 : -1) * (*T)[1]->value();
          Less >= 2 && Less < LargestWindow)
        Border = std::max(Border, Less);
    return true;
  });
  return Border;
}

std::string whyUnlikely(Problem &P, const Limit &Each,
                        const Assignment &Failing) {
  SmallVector<std::pair<const Term *, const InputRole *>> Known;
  for (const Term *S : P.culprits(Each))
    if (const InputRole *Role = roleOfInput(S->Unknown->Name))
      Known.emplace_back(S, Role);
  bool IsTooSmall = hasTrait(Each.Rule, Rule::TooSmall);
  bool SlidesWindow = IsTooSmall && any_of(Known, [](const auto &In) {
                        return In.second->What == InputRole::Window;
                      });

  std::string Why;
  const Term *Ordinary = P.L.constant(1);
  for (const auto &[S, Role] : Known) {
    Range Usual = {-Range::Infinity, Range::Infinity};
    if (Role->What != InputRole::Side)
      Usual.Hi = SlidesWindow && Role->What == InputRole::Window ? LargestWindow
                                                                 : MostOfCount;
    else if (SlidesWindow)
      Usual.Lo = SmallestSide;
    else if (Int Border = IsTooSmall ? borderOf(S, Each.Value) : 0)
      Usual.Lo = Border + 1;
    Ordinary = P.Terms.both(Ordinary, P.Terms.within(S, Usual));
    if (Why.empty() && !Usual.contains(Failing.lookup(S)))
      Why = SlidesWindow || Role->What == InputRole::Side
                ? "it takes a window that is larger than its image"
                : "'" + S->Unknown->Name + "' counts " + Role->Plural +
                      ", which do not run that high";
  }
  if (Why.empty() ||
      !P.Prover
           .solve(P.Terms.all({P.reached(), P.In.Plausible, Ordinary,
                               P.Overflow.ideal(Each.Broken)}))
           .isRefuted())
    return "";
  return Why;
}

} // namespace launchlint
