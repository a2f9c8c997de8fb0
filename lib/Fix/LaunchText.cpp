//===- LaunchText.cpp - The parts of a launch as it is written ------------===//

#include "LaunchText.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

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

size_t LaunchText::declarationOf(StringRef Name) const {
  // It is the nearest whose block is still open.
  const Code &C = *In;
  for (size_t I = Statement.Begin; I > Function.Begin; --I) {
    if (C.is(I, {"}"}))
      I = C.partner(I);
    else if (C[I] == Name && !C.is(C.enclosing(I), {"("}) &&
             ((C.isName(I - 1) && !C.is(I - 1, {"else", "return"})) ||
              (C.is(I - 1, {","}) && C.is(I + 1, {"(", "=", "{", ",", ";"}))))
      return I;
  }
  return Code::None;
}

bool LaunchText::isNamedShape(size_t Index) const {
  if (const std::optional<Shape> Known = shapeOf(Index))
    return Known->Variable != Code::None;
  const StringRef Name = In->text(Configuration[Index]);
  const size_t I = In->parameterOf(Function, Name);
  return I != Code::None && declarationOf(Name) == Code::None &&
         In->is(I - 1 - In->is(I - 1, {"&"}), {"dim3"});
}

bool LaunchText::isNumber(size_t Index) const {
  const Code &C = *In;
  const TokenRange Written = Configuration[Index];
  if (Written.size() > 1)
    return any_of(seq(Written.Begin, Written.End), [&](size_t I) {
      return C.enclosing(I) == C.enclosing(Written.Begin) &&
             C.is(I, {"+", "/"});
    });
  if (isDigit(C[Written.Begin].front()))
    return true;
  size_t Name = declarationOf(C[Written.Begin]);
  if (Name == Code::None)
    Name = C.find(C[Written.Begin],
                  {C.partner(Function.Begin - 1), Function.Begin});
  return Name != Code::None && C.isWideInteger(Name - 1);
}

bool LaunchText::keepsValue(StringRef Name, size_t Earlier) const {
  const Code &C = *In;
  const size_t Declared = declarationOf(Name);
  if (Declared != Code::None && Declared > Earlier)
    return false;
  // A field or a global may be changed by any call.
  if (Declared == Code::None && C.find(Name, {C.partner(Function.Begin - 1),
                                              Function.Begin}) == Code::None)
    return false;
  const std::optional<TokenRange> From = C.statementAround(Earlier);
  return From && !C.changes(Name, {Earlier, Function.End}) &&
         none_of(seq(std::min(From->End, Statement.Begin), Statement.Begin),
                 [&](size_t I) {
                   return C[I] == Name &&
                          (C.isName(I - 1) ||
                           (C.isHandedOn(I) &&
                            !C.is(C.enclosing(I) - 2, {"dim3"}) &&
                            !C.is(C.enclosing(I) - 1, {">>>"})));
                 });
}

std::optional<LaunchText::Shape> LaunchText::shapeOf(size_t Index) const {
  const Code &C = *In;
  const TokenRange Written = Configuration[Index];
  if (C.is(Written.Begin, {"dim3"}) &&
      C.partner(Written.Begin + 1) == Written.End - 1)
    return Shape{C.argumentsAt(Written.Begin + 1)};
  if (Written.size() != 1)
    return std::nullopt;

  const StringRef Name = C[Written.Begin];
  const size_t I = declarationOf(Name);
  const std::optional<TokenRange> Declaration = C.statementAround(I);
  if (!Declaration)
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
