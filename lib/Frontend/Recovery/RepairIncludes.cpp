//===- RepairIncludes.cpp - Text that is missing within braces ------------===//

#include "Launches.h"
#include "Repair.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace launchlint {

std::vector<Token> unknownContent(const Tokens &Code, size_t I,
                                  Preprocessor &PP) {
  size_t Open = Code.enclosing(I - 1);
  if (Code[I - 1].is(tok::l_brace))
    Open = I - 1;
  if (Code[Open].isNot(tok::l_brace))
    return {};
  auto Snippet = [&](const Twine &Text) {
    return lexSnippet(Text.str(), Code[I], PP);
  };
  std::string Name = ("__launchlint_missing" + Twine(I)).str();
  if (Code[Open - 1].isOneOf(tok::equal, tok::r_square) ||
      (Code[Open - 1].isOneOf(tok::comma, tok::l_brace) && !Code.isInBody(I)))
    return Snippet(UnknownName + ",");
  for (size_t J = Open;
       J < Code.size() &&
       !Code[J - 1].isOneOf(tok::semi, tok::l_brace, tok::r_brace, tok::r_paren,
                            tok::eof);
       --J) {
    if (Code[J - 1].is(tok::kw_enum) || Code[J - 2].is(tok::kw_enum))
      return Snippet(Name + " = " + UnknownName + ",");
    if (Code[J - 1].isOneOf(tok::kw_struct, tok::kw_class))
      return Snippet("__launchlint_placeholder " + Name + ";");
  }
  return Code.isInBody(I) && Code.startsStatement(I)
             ? Snippet(UnknownName + ";")
             : std::vector<Token>();
}

void standInForIncludes(Tokens &Code, ArrayRef<SourceLocation> Places,
                        Preprocessor &PP) {
  const SourceManager &SM = PP.getSourceManager();
  TokenEditor Editor;
  for (SourceLocation Place : Places) {
    ArrayRef<Token> All = Code.all().drop_back();
    size_t Next =
        llvm::partition_point(All,
                              [&](const Token &T) {
                                return SM.isBeforeInTranslationUnit(
                                    SM.getExpansionLoc(T.getLocation()), Place);
                              }) -
        All.begin();
    if (Next > 0 && Next < All.size())
      Editor.insert(Next, unknownContent(Code, Next, PP));
  }
  Editor.applyTo(Code);
}

} // namespace launchlint
