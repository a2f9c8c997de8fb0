//===- StatementMatch.cpp - Statements through an edit --------------------===//

#include "launchlint/Frontend/StatementMatch.h"
#include "launchlint/Frontend/RawTokens.h"
#include "launchlint/Policy/Budgets.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/xxhash.h"
#include <map>

using namespace clang;

namespace launchlint {

using Statement = StatementMatch::Statement;
using Statements = MutableArrayRef<Statement *>;

/// Cuts \p Text at each semicolon, brace and directive. The first is empty.
static std::vector<Statement> statementsOf(StringRef Text) {
  RawTokens Code(Text);
  std::vector<Statement> All(1);
  StringRef Function, Declared;
  int Braces = 0, Parentheses = 0; // The braces are those of Function.
  bool HasEnded = true, InDirective = false;
  for (size_t I = 0; I + 1 < Code.size(); ++I) {
    const Token &T = Code[I];
    if (T.isAtStartOfLine())
      HasEnded |=
          std::exchange(InDirective, T.is(tok::hash)) || T.is(tok::hash);
    if (std::exchange(HasEnded, false)) {
      All.push_back({Code.offset(I), Function.str(), {}});
      Declared = "";
      Parentheses = 0;
    }
    All.back().Tokens.push_back(llvm::xxh3_64bits(Code.spelling(I)));

    if (T.is(tok::l_paren) && Parentheses++ == 0 && Declared.empty() &&
        !Code.spelling(I - 1).starts_with("__"))
      Declared = Code.spelling(I - 1);
    Parentheses -= T.is(tok::r_paren);
    HasEnded = T.isOneOf(tok::semi, tok::l_brace, tok::r_brace);
    if (T.is(tok::l_brace) && Function.empty())
      Function = Declared;
    if (!Function.empty())
      Braces += T.is(tok::l_brace) - T.is(tok::r_brace);
    if (Braces == 0)
      Function = "";
  }
  return All;
}

static void pairUp(Statement &Old, Statement &New) {
  Old.Counterpart = New.Offset;
  New.Counterpart = Old.Offset;
}

/// The share of their tokens that two statements have in common, or 0 if that
/// is too small for one to be an edit of the other. Both are sorted.
static float likeness(ArrayRef<uint64_t> A, ArrayRef<uint64_t> B) {
  SmallVector<uint64_t, 64> Common;
  std::set_intersection(A.begin(), A.end(), B.begin(), B.end(),
                        std::back_inserter(Common));
  float Share = 2.0F * Common.size() / std::max<size_t>(A.size() + B.size(), 1);
  return Share < 0.4F ? 0 : Share;
}

/// Pairs the statements in their order, for the most likeness in all.
static void alignInOrder(Statements Old, Statements New) {
  auto Sorted = [](Statements From) {
    std::vector<std::vector<uint64_t>> All;
    for (const Statement *S : From)
      llvm::sort(All.emplace_back(S->Tokens));
    return All;
  };
  const auto A = Sorted(Old), B = Sorted(New);
  // Best[I][J] is for the statements from Old[I] and New[J] on.
  std::vector Best(A.size() + 1, std::vector<float>(B.size() + 1));
  auto IfPaired = [&](size_t I, size_t J) {
    float Like = likeness(A[I], B[J]);
    return Like == 0 ? -1 : Like + Best[I + 1][J + 1];
  };
  for (size_t I = A.size(); I--;)
    for (size_t J = B.size(); J--;)
      Best[I][J] = std::max({IfPaired(I, J), Best[I + 1][J], Best[I][J + 1]});
  for (size_t I = 0, J = 0; I < A.size() && J < B.size();)
    if (IfPaired(I, J) >= Best[I][J])
      pairUp(*Old[I++], *New[J++]);
    else
      ++(Best[I + 1][J] >= Best[I][J + 1] ? I : J);
}

/// A statement that is once in each text is the same one, wherever it is. Any
/// other pair that either was in comes apart.
static void pairUnique(Statements Old, Statements New) {
  std::map<std::vector<uint64_t>, std::array<SmallVector<Statement *, 1>, 2>>
      ByTokens;
  const Statements Sides[] = {Old, New};
  for (size_t Side : {0, 1})
    for (Statement *S : Sides[Side])
      ByTokens[S->Tokens][Side].push_back(S);
  for (const auto &Equal : make_second_range(ByTokens)) {
    if (Equal[0].size() != 1 || Equal[1].size() != 1)
      continue;
    for (size_t Side : {0, 1})
      if (std::optional<unsigned> Former = Equal[Side][0]->Counterpart)
        (*llvm::partition_point(Sides[1 - Side], [&](const Statement *S) {
          return S->Offset < *Former;
        }))->Counterpart.reset();
    pairUp(*Equal[0][0], *Equal[1][0]);
  }
}

static void align(Statements Old, Statements New) {
  while (!Old.empty() && !New.empty() &&
         Old.front()->Tokens == New.front()->Tokens) {
    pairUp(*Old.front(), *New.front());
    std::tie(Old, New) = std::pair(Old.drop_front(), New.drop_front());
  }
  if (!MaxStatementPairs.isExceededBy(Old.size() * New.size()))
    alignInOrder(Old, New);
  pairUnique(Old, New);
}

StatementMatch::StatementMatch(StringRef OldText, StringRef NewText)
    : Old(statementsOf(OldText)), New(statementsOf(NewText)) {
  const MutableArrayRef<Statement> Sides[] = {Old, New};
  llvm::StringSet<> Functions[2];
  for (size_t Side : {0, 1})
    for (const Statement &S : Sides[Side])
      Functions[Side].insert(S.Function);
  // The functions that one text lacks may have been renamed, so they are
  // aligned together with the code outside any.
  llvm::StringMap<std::array<std::vector<Statement *>, 2>> ByFunction;
  for (size_t Side : {0, 1})
    for (Statement &S : Sides[Side].drop_front())
      ByFunction[Functions[1 - Side].contains(S.Function) ? S.Function : ""]
                [Side]
                    .push_back(&S);
  for (auto &Entry : ByFunction)
    align(Entry.second[0], Entry.second[1]);
}

static const Statement &around(ArrayRef<Statement> All, unsigned Offset) {
  return *std::prev(llvm::partition_point(
      All, [&](const Statement &S) { return S.Offset <= Offset; }));
}

const Statement &StatementMatch::oldAt(unsigned Offset) const {
  return around(Old, Offset);
}

const Statement &StatementMatch::newAt(unsigned Offset) const {
  return around(New, Offset);
}

} // namespace launchlint
