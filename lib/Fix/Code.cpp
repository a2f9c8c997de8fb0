//===- Code.cpp - The tokens and statements of a file ---------------------===//

#include "Code.h"
#include "launchlint/Policy/Conventions.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

using namespace llvm;

namespace launchlint {

Code::Code(StringRef File, StringRef Text)
    : File(File), Tokens(Text), Partners(size(), None), Outer(size(), None),
      Directives(size(), None) {
  // A directive's brackets are matched among themselves.
  std::vector<size_t> InCode, InDirective;
  size_t Directive = None;
  for (size_t I = 0; I < size(); ++I) {
    if (startsLine(I)) {
      Directive = is(I, {"#"}) ? I : None;
      InDirective.clear();
    }
    Directives[I] = Directive;
    std::vector<size_t> &Open = Directive == None ? InCode : InDirective;
    if (is(I, {")", "]", "}"}) && !Open.empty()) {
      Partners[Partners[I] = Open.back()] = I;
      Open.pop_back();
    }
    Outer[I] = !Open.empty()    ? Open.back()
               : InCode.empty() ? None
                                : InCode.back();
    if (is(I, {"(", "[", "{"}))
      Open.push_back(I);
  }
}

size_t Code::at(const Location &Where) const {
  return *partition_point(seq<size_t>(0, size() + 1), [&](size_t I) {
    return I < size() && beginOf(I) < Where.Offset;
  });
}

bool Code::is(size_t I, std::initializer_list<StringRef> Spellings) const {
  return is_contained(Spellings, (*this)[I]);
}

bool Code::isName(size_t I) const {
  return Tokens[I].is(clang::tok::raw_identifier);
}

bool Code::isFreeName(size_t I) const {
  return isName(I) && !is(I - 1, {".", "->"});
}

size_t Code::find(StringRef Name, TokenRange Range) const {
  for (size_t I = Range.Begin; I < Range.End; ++I)
    if ((*this)[I] == Name && isFreeName(I))
      return I;
  return None;
}

StringRef Code::text(TokenRange Range) const {
  return Range.size() ? text().slice(beginOf(Range.Begin), endOf(Range.End - 1))
                      : "";
}

StringRef Code::indentOf(size_t I) const {
  const size_t Line = text().take_front(beginOf(I)).find_last_of("\r\n") + 1;
  return text().substr(Line).take_while(
      [](char C) { return C == ' ' || C == '\t'; });
}

size_t Code::skipAngles(size_t I) const {
  if (!is(I, {"<"}))
    return I;
  int Depth = 0;
  for (size_t J = I;
       J < size() && !is(J, {";", "{", ")", "]", "}", "&&", "||"}); ++J) {
    if (is(J, {"(", "["}) && partner(J) != None)
      J = partner(J);
    else if (is(J, {"<"}))
      ++Depth;
    else if (is(J, {">", ">>", ">>>"}))
      Depth -= (*this)[J].size();
    if (Depth <= 0)
      return Depth ? I : J + 1;
  }
  return I;
}

SmallVector<TokenRange> Code::split(TokenRange Range) const {
  SmallVector<TokenRange> Parts;
  if (Range.End == None || Range.Begin >= Range.End)
    return Parts;
  size_t Begin = Range.Begin;
  for (size_t I = Begin; I < Range.End; ++I) {
    if (const size_t Next = skipAngles(I);
        Next != I && Next < Range.End && !is(Next - 2, {","}) &&
        isName(I - 1) &&
        (isName(Next) || is(Next, {"(", "::", "*", "&", "{", ","})))
      I = Next - 1;
    else if (partner(I) != None && partner(I) > I)
      I = partner(I);
    else if (is(I, {","}))
      Parts.push_back({std::exchange(Begin, I + 1), I});
  }
  Parts.push_back({Begin, Range.End});
  return Parts;
}

size_t Code::skipHead(size_t I) const {
  if (directiveOf(I) != None) {
    const size_t Directive = directiveOf(I);
    while (directiveOf(I) == Directive)
      ++I;
    return I;
  }
  if (is(I, {"if", "for", "while", "switch"})) {
    const size_t Open = I + 1 + is(I + 1, {"constexpr"});
    return is(Open, {"("}) && partner(Open) != None ? partner(Open) + 1 : I;
  }
  if (is(I, {"case"}) || (isName(I) && is(I + 1, {":"})))
    for (size_t J = I; J < size() && !is(J, {";"}); ++J)
      if (is(J, {":"}))
        return J + 1;
  return I + is(I, {"else", "do"});
}

bool Code::endsMacroStatement(size_t Close) const {
  const size_t Name = partner(Close) - 1;
  // What is indented further is the body of a macro that loops.
  return is(Close, {")"}) && isName(Name) && namesMacro((*this)[Name]) &&
         startsLine(Name) && is(Name - 1, {";", "{", "}", ")", "else"}) &&
         (is(Close + 1, {"}", "else"}) ||
          (isName(Close + 1) && startsLine(Close + 1) &&
           indentOf(Close + 1).size() <= indentOf(Name).size()));
}

size_t Code::endOfStatement(size_t Begin) const {
  if (const size_t Inner = skipHead(Begin); Inner != Begin) {
    size_t End = endOfStatement(Inner);
    if (End != None &&
        ((is(Begin, {"if"}) && is(End, {"else"})) || is(Begin, {"do"})))
      End = endOfStatement(End);
    return End;
  }
  if (is(Begin + 1, {"("}) && endsMacroStatement(partner(Begin + 1)))
    return partner(Begin + 1) + 1;
  for (size_t I = Begin; I < size() && !is(I, {")", "]", "}"}); ++I) {
    if (is(I, {";"}) && directiveOf(I) == None)
      return I + 1;
    if (!is(I, {"(", "[", "{"}))
      continue;
    if (partner(I) == None)
      return None;
    // A macro may head a block, as `for` does.
    const bool EndsIt =
        is(I, {"{"}) && (I == Begin || partner(Begin + 1) == I - 1);
    I = partner(I);
    if (EndsIt)
      return I + 1;
  }
  return None;
}

bool Code::isBlock(size_t Open) const {
  if (!is(Open, {"{"}) || partner(Open) == None)
    return false;
  const size_t Last = partner(Open) - 1;
  return is(Last, {";"}) || is(Open - 1, {")", "]", "else", "const"}) ||
         directiveOf(Last) != None ||
         (is(Last, {"}"}) && isBlock(partner(Last)));
}

std::optional<TokenRange> Code::statementAround(size_t I) const {
  if (directiveOf(I) != None)
    return std::nullopt;
  while (enclosing(I) != None && !isBlock(enclosing(I)))
    I = enclosing(I);
  const size_t Block = enclosing(I);
  if (Block == None)
    return std::nullopt;
  size_t Begin = I;
  while (Begin > Block + 1 &&
         (directiveOf(Begin - 1) != None ||
          !(is(Begin - 1, {";"}) || isBlock(partner(Begin - 1)) ||
            endsMacroStatement(Begin - 1))))
    Begin = std::min(Begin - 1, partner(Begin - 1));
  for (size_t Next; (Next = skipHead(Begin)) != Begin && Next <= I;)
    Begin = Next;
  const size_t End = endOfStatement(Begin);
  return End == None ? std::nullopt : std::optional(TokenRange{Begin, End});
}

std::optional<TokenRange> Code::bodyAround(size_t I) const {
  std::optional<TokenRange> Body;
  for (size_t Open = enclosing(I); Open != None; Open = enclosing(Open)) {
    size_t Before = Open - 1;
    while (is(Before, {"const", "noexcept", "override", "final"}))
      --Before;
    if (isBlock(Open) && is(Before, {")"}))
      Body = {Open, partner(Open) + 1};
  }
  return Body;
}

size_t Code::parameterOf(TokenRange Body, StringRef Name) const {
  const size_t Close = Body.Begin - 1 - is(Body.Begin - 1, {"const"});
  return is(Close, {")"}) ? find(Name, {partner(Close), Close}) : None;
}

bool Code::isChanged(size_t I) const {
  size_t End = I + 1;
  while (is(End, {"."}))
    End += 2;
  if (is(End, {"[", "->", "("}))
    return false;
  if (is(I - 1, {"++", "--"}) ||
      (is(I - 1, {"&"}) && is(I - 2, {"(", ",", "=", ")"})))
    return true;
  // After a type it is declared, and after a `*` it is not what is written.
  const bool IsTarget = !(is(I - 1, {"*", "&", ">"}) || isName(I - 1)) ||
                        is(I - 1, {"else", "do", "return"}) ||
                        directiveOf(I - 1) != None;
  return is(End, {"++", "--"}) || (IsTarget && isStoreOperator(Tokens[End]));
}

bool Code::changes(StringRef Name, TokenRange Range) const {
  for (size_t I; (I = find(Name, Range)) != None; Range.Begin = I + 1)
    if (isChanged(I))
      return true;
  return false;
}

bool Code::isHandedOn(size_t I) const {
  size_t End = I + 1;
  while (is(End, {"."}))
    End += 2;
  if (is(I - 1, {"="}))
    return is(I - 3, {"&", "&&"}) && is(End, {";", ","});
  // As in `(c ? a : b) += 1`.
  if (is(I - 1, {"?", ":"}) && is(End, {":", ")", ";"})) {
    const std::optional<TokenRange> Statement = statementAround(I);
    return is(enclosing(I), {"("}) ||
           (Statement &&
            text({Statement->Begin, I}).split('=').first.contains('&'));
  }
  return is(I - 1, {"(", ","}) && is(End, {")", ","});
}

bool Code::isPlain(TokenRange Value) const {
  return Value.size() == 1 ||
         all_of(seq(Value.Begin, Value.End), [&](size_t I) {
           return isName(I) || is(I, {".", "->", "::"});
         });
}

bool Code::isRepeatable(TokenRange Value) const {
  return none_of(seq(Value.Begin, Value.End), [&](size_t I) {
    if (!isName(I))
      return false;
    const StringRef Name = (*this)[I];
    return isChanged(I) ||
           (is(skipAngles(I + 1), {"("}) && !isWideInteger(I) &&
            !is(I, {"sizeof", "static_cast", "dim3", "float", "double", "ceil",
                    "ceilf"}) &&
            !takesLeast(Name) && !takesGreatest(Name) && !dividesUp(Name) &&
            !roundsUp(Name) && (isFreeName(I) || !namesSizeGetter(Name)));
  });
}

std::string Code::operand(TokenRange Value, bool IsFactor) const {
  const bool IsLoose = any_of(seq(Value.Begin, Value.End), [&](size_t I) {
    return enclosing(I) == enclosing(Value.Begin) &&
           (is(I, {"?", "&", "|", "^"}) ||
            (IsFactor && is(I, {"+", "-", "/", "%", "<<", ">>"})));
  });
  return IsLoose ? ("(" + text(Value) + ")").str() : text(Value).str();
}

bool Code::isWideInteger(size_t I) const {
  return is(I, {"int", "unsigned", "long", "size_t", "int32_t", "uint32_t",
                "int64_t", "uint64_t", "uint"});
}

} // namespace launchlint
