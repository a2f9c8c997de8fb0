//===- LaunchText.cpp - The parts of a launch as it is written ------------===//

#include "LaunchText.h"

namespace launchlint {

std::optional<LaunchText> LaunchText::read(const Code &C, size_t Chevrons) {
  const std::optional<TokenRange> Statement = C.statementAround(Chevrons),
                                  Function = C.bodyAround(Chevrons);
  if (!C.is(Chevrons, {"<<<"}) || !Statement || !Function)
    return std::nullopt;
  size_t Name = Statement->Begin + C.is(Statement->Begin, {"::"});
  while (C.is(C.skipAngles(Name + 1), {"::"}))
    Name = C.skipAngles(Name + 1) + 1;
  const size_t Close = Statement->End - 2, Open = C.partner(Close);
  if (!C.isName(Name) || C.skipAngles(Name + 1) != Chevrons ||
      !C.is(Open, {"("}) || !C.is(Open - 1, {">>>"}))
    return std::nullopt;
  LaunchText L = {&C,
                  *Statement,
                  *Function,
                  {Statement->Begin, Chevrons},
                  Name,
                  Chevrons,
                  C.split({Chevrons + 1, Open - 1}),
                  Open};
  for (size_t I = Statement->Begin; I < Statement->End; ++I)
    if (C.directiveOf(I) != Code::None)
      return std::nullopt;
  return L.Configuration.size() < 2 ? std::nullopt : std::optional(L);
}

std::optional<LaunchText::Shape> LaunchText::shapeOf(size_t Index) const {
  const Code &C = *In;
  const TokenRange Written = Configuration[Index];
  if (C.is(Written.Begin, {"dim3"}) &&
      C.partner(Written.Begin + 1) == Written.End - 1)
    return Shape{C.argumentsAt(Written.Begin + 1)};
  if (Written.size() != 1)
    return std::nullopt;

  // The nearest declaration whose block is still open.
  const llvm::StringRef Name = C[Written.Begin];
  size_t I = Statement.Begin;
  for (; I > Function.Begin; --I) {
    if (C.is(I, {"}"}))
      I = C.partner(I);
    else if (C[I] == Name && !C.is(C.enclosing(I), {"("}) &&
             ((C.isName(I - 1) && !C.is(I - 1, {"else", "return"})) ||
              (C.is(I - 1, {","}) && C.is(I + 1, {"(", "=", "{", ",", ";"}))))
      break;
  }
  const std::optional<TokenRange> Declaration = C.statementAround(I);
  if (I == Function.Begin || !Declaration)
    return std::nullopt;
  size_t Type = Declaration->Begin;
  Type += C.is(Type, {"const", "constexpr"});
  size_t Open = I + 1 + C.is(I + 1, {"="});
  const bool IsConstructed = C.is(Open, {"dim3"});
  Open += IsConstructed;
  if (!C.is(Type, {"dim3"}) && !(C.is(Type, {"auto"}) && IsConstructed))
    return std::nullopt;
  Shape Result = {{}, I};
  if ((C.is(Open, {"{"}) ||
       (C.is(Open, {"("}) && (IsConstructed || Open == I + 1))) &&
      C.is(C.partner(Open) + 1, {";", ","}) &&
      !C.changes(Name, {I + 1, Function.End}))
    Result.Axes = C.argumentsAt(Open);
  // One argument may be another dim3.
  if (Result.Axes.size() == 1)
    Result.Axes.clear();
  return Result;
}

} // namespace launchlint
