//===- Launches.cpp - Launches in the token stream ------------------------===//

#include "Launches.h"
#include "Lex/Chevrons.h"
#include "launchlint/Frontend/Scan.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace launchlint {

/// The run of `>` tokens that ends the configuration opened at \p Open. It is
/// the first that is long enough and is followed by the arguments.
static std::optional<std::pair<size_t, size_t>> findCloser(const Tokens &Code,
                                                           size_t Open) {
  for (size_t I = Open + 1; !Code[I].isOneOf(tok::eof, tok::semi, tok::r_paren,
                                             tok::r_brace, tok::lesslessless);
       ++I) {
    size_t End = I;
    unsigned Characters = 0;
    for (; countGreater(Code[End]); ++End)
      Characters += countGreater(Code[End]);
    if (Characters >= 3 && Code[End].is(tok::l_paren))
      return std::pair(I, End);
    I = End > I ? End - 1 : std::max(I, Code.partner(I));
  }
  return std::nullopt;
}

/// The ranges between \p Open, the commas and \p Close. There is at least one.
static SmallVector<std::pair<size_t, size_t>>
splitArguments(const Tokens &Code, size_t Open, size_t Close) {
  SmallVector<std::pair<size_t, size_t>> Ranges = {{Open + 1, Close}};
  for (size_t I = Open + 1; I < Close; I = Code.after(I)) {
    if (Code[I].is(tok::less))
      if (auto Greater = Code.closingAngle(I); Greater && *Greater < Close)
        I = *Greater;
    if (Code[I].is(tok::comma)) {
      Ranges.back().second = I;
      Ranges.emplace_back(I + 1, Close);
    }
  }
  return Ranges;
}

static void joinChevrons(Tokens &Code) {
  TokenEditor Editor;
  for (size_t I = 0; I < Code.size(); ++I) {
    if (Code[I].is(tok::lesslessless) && Code[I - 1].is(tok::kw_operator))
      Editor.replace(
          I, I + 1,
          {makeToken(tok::lessless, Code[I]), makeToken(tok::less, Code[I])});
    unsigned Length = chevronsAt(Code.all(), I);
    if (!Length)
      continue;
    if (Length > 1)
      Editor.replace(I, I + Length, makeToken(tok::lesslessless, Code[I]));
    auto Closer = findCloser(Code, I + Length - 1);
    if (!Closer || Closer->second - Closer->first == 1)
      continue;
    // The last three `>` end the launch, and any before them close template
    // arguments.
    SmallVector<Token> Run;
    for (size_t J = Closer->first; J < Closer->second; ++J)
      Run.append(countGreater(Code[J]), makeToken(tok::greater, Code[J]));
    Run.pop_back_n(2);
    Run.back().setKind(tok::greatergreatergreater);
    Editor.replace(Closer->first, Closer->second, Run);
  }
  Editor.applyTo(Code);
}

void translateLaunches(Tokens &Code, Preprocessor &PP) {
  joinChevrons(Code);
  TokenEditor Editor;
  for (size_t Open : findLaunches(Code))
    if (auto Closer = Code.name(Open) ? std::nullopt : findCloser(Code, Open))
      for (auto [Begin, End] : splitArguments(Code, Open, Closer->second - 1))
        if (Code[Begin].is(tok::l_brace))
          Editor.insert(Begin, lexSnippet("dim3", Code[Begin], PP));
  Editor.applyTo(Code);
}

std::vector<size_t> findLaunches(const Tokens &Code) {
  std::vector<size_t> Found;
  for (size_t I = 0; I < Code.size(); ++I)
    if (chevronsAt(Code.all(), I) ||
        (Code.name(I) && Code[I + 1].is(tok::l_paren) && !Code.name(I - 1) &&
         isLaunchFunction(Code.name(I)->getName())))
      Found.push_back(I);
  return Found;
}

/// Where the expression begins that names the kernel of the launch at \p Open.
static size_t findKernel(const Tokens &Code, size_t Open) {
  size_t Begin = Open;
  while (true) {
    size_t Last = Begin - 1;
    if (countGreater(Code[Last])) {
      size_t Less = Last;
      for (size_t I = Last; !Code.startsStatement(I) && Less == Last; --I)
        if (Code[I].is(tok::less) && Code.closingAngle(I) == Last)
          Less = I;
      if (Less == Last)
        return Begin;
      Begin = Less;
    } else if (Code[Last].isOneOf(tok::r_paren, tok::r_square)) {
      Begin = Code.partner(Last);
      if (!Code.name(Begin - 1) && Code[Begin - 1].isNot(tok::r_square))
        return Begin;
    } else if (Code.name(Last) || Code[Last].is(tok::kw_this)) {
      Begin = Last - Code[Last - 1].is(tok::kw_template);
      if (!Code[Begin - 1].isOneOf(tok::coloncolon, tok::period, tok::arrow))
        return Begin;
      --Begin;
    } else {
      return Begin;
    }
  }
}

void wrapDeviceLaunches(Tokens &Code, Preprocessor &PP) {
  TokenEditor Editor;
  for (size_t Open : findLaunches(Code)) {
    if (Code.name(Open) || !Code.isInBody(Open) ||
        !Code.runsOnDevice(*Code.bodyFrom(Open)))
      continue;
    auto Closer = findCloser(Code, Open);
    if (!Closer)
      continue;
    size_t Begin = findKernel(Code, Open);
    size_t End = Code.partner(Closer->second) + 1;
    Editor.insert(Begin, lexSnippet("[&] {", Code[Begin], PP));
    Editor.insert(End, lexSnippet("; }()", Code[End - 1], PP));
  }
  Editor.applyTo(Code);
}

/// The colon of the range-based loop at \p For, if that is one.
static std::optional<size_t> findRangeColon(const Tokens &Code, size_t For) {
  if (Code[For].isNot(tok::kw_for))
    return std::nullopt;
  for (size_t I = For + 2;
       I < Code.partner(For + 1) && !Code[I].isOneOf(tok::semi, tok::question);
       I = Code.after(I))
    if (Code[I].is(tok::colon))
      return I;
  return std::nullopt;
}

std::vector<size_t> findRescueSites(const Tokens &Code) {
  std::vector<size_t> Found;
  for (size_t I = 0; I < Code.size(); ++I)
    if (Code[I].is(tok::lesslessless) || findRangeColon(Code, I))
      Found.push_back(I);
  return Found;
}

void rescueLaunches(Tokens &Code, ArrayRef<Rescue> Levels, Preprocessor &PP) {
  TokenEditor Editor;
  auto GiveUp = [&](size_t Begin, size_t End) {
    Editor.replace(Begin, End,
                   makeToken(PP.getIdentifierInfo(UnknownName), Code[Begin]));
  };
  std::vector<size_t> Sites = findRescueSites(Code);
  for (auto [Open, Level] : llvm::zip(Sites, Levels)) {
    if (Level == Rescue::None)
      continue;
    if (std::optional<size_t> Colon = findRangeColon(Code, Open)) {
      // An unknown number of turns, each with an unknown element.
      size_t Close = Code.partner(Open + 1);
      Editor.replace(
          *Colon, *Colon + 1,
          lexSnippet(("= " + UnknownName + "(").str(), Code[*Colon], PP));
      Editor.insert(Close, lexSnippet(("); " + UnknownName + ";").str(),
                                      Code[Close], PP));
      continue;
    }
    auto Closer = findCloser(Code, Open);
    if (!Closer)
      continue;
    if (Level == Rescue::Kernel)
      GiveUp(findKernel(Code, Open), Open);

    size_t Close = Closer->second - 1;
    if (auto Sizes = splitArguments(Code, Open, Close); Sizes.size() == 4)
      GiveUp(Sizes.back().first, Close);
    // An unresolved argument keeps Clang from checking the call at all.
    for (auto [Begin, End] :
         splitArguments(Code, Close + 1, Code.partner(Close + 1)))
      GiveUp(Begin, End);
  }
  Editor.applyTo(Code);
}

} // namespace launchlint
