//===- Conditionals.cpp - Which #if a build may decide otherwise ----------===//

#include "Conditionals.h"
#include "Conditions.h"
#include "launchlint/Policy/Conventions.h"
#include "clang/Basic/OperatorPrecedence.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace launchlint {

bool comesFrom(SourceLocation Loc, const llvm::DenseSet<SourceLocation> &Uses,
               const SourceManager &SM) {
  if (Uses.empty() || !Loc.isMacroID())
    return false;
  // In nested macros, many ways lead to the same place.
  llvm::SmallSetVector<SourceLocation, 8> Places;
  Places.insert(Loc);
  for (size_t I = 0; I < Places.size(); ++I) {
    const SourceLocation At = Places[I];
    if (!At.isMacroID())
      continue;
    const SourceLocation Use = SM.getImmediateExpansionRange(At).getBegin();
    if (Uses.contains(Use))
      return true;
    Places.insert(Use);
    // An argument is as doubtful as the macro it is passed to, or its own text.
    if (SM.isMacroArgExpansion(At))
      Places.insert(SM.getImmediateSpellingLoc(At));
  }
  return false;
}

Conditionals::Conditionals(Preprocessor &PP, const ParseOptions &Options,
                           ArrayRef<std::string> Supposed)
    : PP(PP), SM(PP.getSourceManager()) {
  for (StringRef Macro : Supposed)
    if (!Macro.contains('='))
      ValuelessMacros.insert(PP.getIdentifierInfo(Macro));
  for (StringRef Line : llvm::split(Options.BuildMacros, '\n'))
    BuildValues.try_emplace(Line.split('=').first, Line.split('=').second);
  for (StringRef Flag : Options.Flags)
    if (Flag.consume_front("-U"))
      BuildValues.erase(Flag);
}

std::string Conditionals::withBuildValue(StringRef Macro) const {
  std::string Value = BuildValues.lookup(Macro);
  return Value.empty() || Value == "0" || isCudaSwitch(Macro)
             ? Macro.str()
             : (Macro + "=" + Value).str();
}

bool Conditionals::mayBeDefinedUnseen(Name Macro) const {
  if (Macro->hasMacroDefinition() || !canBeDefined(Macro->getName()))
    return false;
  return HasMissingHeader || (!Macro->hadMacroDefinition() &&
                              BuildValues.contains(Macro->getName()));
}

void Conditionals::enter(SourceLocation Loc) {
  Stack.push_back({Loc});
  Stack.back().IsInExpression =
      getBinOpPrecedence(LastToken, /*GreaterThanIsOperator=*/false,
                         /*CPlusPlus11=*/true) != prec::Unknown ||
      llvm::is_contained({tok::l_paren, tok::l_square, tok::kw_return},
                         LastToken);
}

void Conditionals::test(ArrayRef<Name> Names, SourceLocation Loc,
                        bool OnlyIfDefined) {
  if (Stack.empty())
    return;
  Conditional &C = Stack.back();
  for (Name Macro : Names) {
    if (Macro->isStr("defined") ||
        (OnlyIfDefined && AlwaysDefined.contains(Macro)))
      continue;
    C.MayDiffer |= !namesOtherTarget(Macro->getName());
    C.IsOpen |= GuessedMacros.contains(Macro) || mayBeDefinedUnseen(Macro);
    if (Macro->hasMacroDefinition())
      continue;
    C.Undefined = Macro;
    if (SM.isInMainFile(Loc))
      UndefinedInMainFile.insert(Macro);
  }
}

OpenConditional &Conditionals::recordOf(Conditional &C) {
  if (!C.Record)
    C.Record = &Open.emplace_back();
  C.Record->Range = {C.Begin, C.End.isValid() ? C.End : C.Begin};
  return *C.Record;
}

void Conditionals::leave(SourceLocation Loc) {
  if (Stack.empty())
    return;
  LastLeft = Stack.back();
  Stack.pop_back();
  LastLeft.End = Loc;
  if (LastLeft.IsOpen)
    recordOf(LastLeft);
}

void Conditionals::skip(SourceRange Range) {
  const bool HasEnded =
      LastLeft.End.isValid() && Range.fullyContains(LastLeft.End);
  if (!HasEnded && Stack.empty())
    return;
  Conditional &C = HasEnded ? LastLeft : Stack.back();
  if (C.MayDiffer)
    Unread.push_back(Range);
  if (!C.IsOpen)
    return;
  OpenConditional &Record = recordOf(C);
  const Mentions &Code = Record.Skipped;
  Record.Skipped.read(Range, PP);
  HasOpenCode |= Code.HasCode;
  HasAlternativeHeader |= Code.HasInclude;
  if (Code.HasCode && C.IsInExpression)
    InExpressions.push_back(&Record);
  else if (Code.HasCode && !Code.HasStatements)
    WithoutStatements.push_back(&Record);
  GuessedMacros.insert(Code.Macros.begin(), Code.Macros.end());
  Used.insert(Code.Used.begin(), Code.Used.end());
  Declared.insert(Code.Declared.begin(), Code.Declared.end());
  for (const Mentions::Store &Store : Code.Stores)
    Written.insert(Store.Last);
}

void Conditionals::define(Name Macro, const MacroInfo &Info) {
  ArrayRef<Token> Body = Info.tokens();
  const bool IsPlain =
      Body.empty() || (Body.size() == 1 && PP.getSpelling(Body[0]) == "1");
  bool IsGuessed = llvm::any_of(Body, [&](const Token &T) {
    return GuessedMacros.contains(T.getIdentifierInfo()) ||
           ValuelessMacros.contains(T.getIdentifierInfo());
  });
  bool IsUnderOwnTest = false, IsUnderOpenTest = false;
  for (Conditional &C : Stack) {
    if (!SM.isWrittenInSameFile(C.Begin, Info.getDefinitionLoc()))
      continue;
    IsGuessed |= C.IsOpen;
    IsUnderOwnTest |= C.Undefined == Macro;
    IsUnderOpenTest |= C.IsOpen && C.Undefined != Macro;
    // An include guard says nothing about the rest of its header.
    if (C.Undefined == Macro && IsPlain)
      C.IsOpen = false;
  }
  if (IsUnderOwnTest && !IsUnderOpenTest)
    AlwaysDefined.insert(Macro);
  if (IsGuessed)
    GuessedMacros.insert(Macro);
  else
    GuessedMacros.erase(Macro);
}

void Conditionals::expand(Name Macro, SourceLocation Use) {
  if (GuessedMacros.contains(Macro) || ValuelessMacros.contains(Macro))
    GuessedUses.insert(Use);
}

const Mentions &Conditionals::readWhole(const OpenConditional &C) const {
  if (!C.Whole)
    C.Whole.emplace().read(C.Range, PP);
  return *C.Whole;
}

bool Conditionals::isInAlternativeHeader(SourceLocation Loc) const {
  if (!HasAlternativeHeader)
    return false;
  SourceLocation Include = SM.getIncludeLoc(SM.getFileID(Loc));
  return Include.isValid() && llvm::any_of(Open, [&](const OpenConditional &C) {
           return C.Skipped.HasInclude && C.Range.fullyContains(Include);
         });
}

bool Conditionals::isGuessed(SourceLocation Loc) const {
  if (comesFrom(Loc, GuessedUses, SM))
    return true;
  // A constant that is the whole of a macro, and no part of its code.
  if (Loc.isMacroID() && SM.isMacroBodyExpansion(Loc) &&
      SM.isAtStartOfImmediateMacroExpansion(Loc) &&
      isInAlternativeHeader(SM.getSpellingLoc(Loc)))
    return true;
  auto Holds = [&](const OpenConditional *C) {
    return C->Range.fullyContains(SM.getExpansionLoc(Loc));
  };
  return llvm::any_of(InExpressions, Holds) ||
         llvm::any_of(WithoutStatements, [&](const OpenConditional *C) {
           return Holds(C) && !readWhole(*C).HasStatements;
         });
}

bool Conditionals::hasAlternative(Name Declaration, SourceLocation Where,
                                  SourceLocation Use) const {
  if (!Declared.contains(Declaration) && !Written.contains(Declaration))
    return false;
  Where = SM.getExpansionLoc(Where);
  Use = SM.getExpansionLoc(Use);
  return llvm::any_of(Open, [&](const OpenConditional &C) {
    return C.Range.fullyContains(Where) && !C.Range.fullyContains(Use);
  });
}

bool Conditionals::isOpenAt(SourceLocation Loc) const {
  Loc = SM.getExpansionLoc(Loc);
  return llvm::any_of(Open, [&](const OpenConditional &C) {
    return C.Range.fullyContains(Loc);
  });
}

std::vector<const OpenConditional *>
Conditionals::openWithin(SourceRange R) const {
  std::vector<const OpenConditional *> Found;
  // A block among a macro's arguments is still written in one piece.
  R = {SM.getSpellingLoc(R.getBegin()), SM.getSpellingLoc(R.getEnd())};
  if (!Open.empty() && SM.isWrittenInSameFile(R.getBegin(), R.getEnd()))
    for (const OpenConditional &C : Open)
      if (R.fullyContains(C.Range)) {
        readWhole(C);
        Found.push_back(&C);
      }
  return Found;
}

const Mentions &Conditionals::skippedCode() const {
  for (SourceRange Range : std::exchange(Unread, {}))
    Skipped.read(Range, PP);
  return Skipped;
}

} // namespace launchlint
