//===- RepairMacros.cpp - Uses of macros that are missing -----------------===//

#include "Launches.h"
#include "Repair.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/Sequence.h"

using namespace clang;

namespace launchlint {
namespace {

bool looksLikeMacro(StringRef Name) {
  return (Name.size() > 2 && Name.upper() == Name) || Name.starts_with("PRI") ||
         (Name.starts_with("__") && !Name.starts_with("__builtin"));
}

/// Whether \p T is a keyword that follows no type and no expression.
bool startsDeclaration(const Token &T) {
  return isBuiltinType(T) ||
         T.isOneOf(tok::kw_static, tok::kw_inline, tok::kw_extern,
                   tok::kw_constexpr, tok::kw_template, tok::kw_struct,
                   tok::kw_class, tok::kw_enum, tok::kw_typedef, tok::kw_using,
                   tok::kw_namespace, tok::kw_virtual, tok::kw_explicit,
                   tok::kw_typename);
}

class MacroRepair {
public:
  MacroRepair(const Tokens &Code, const DeclaredNames &Names, Preprocessor &PP)
      : Code(Code), Names(Names), PP(PP) {}

  /// Repairs the use, if it is one, that begins with the identifier at \p I.
  void visit(size_t I) {
    bool HasArguments = Code[I + 1].is(tok::l_paren);
    size_t End = HasArguments ? Code.partner(I + 1) + 1 : I + 1;
    bool Starts = Code.startsStatement(I) || I == NewStart;

    if (HasArguments && Code[End].is(tok::l_brace)) {
      bool IsControlled =
          Code[I - 1].is(tok::r_paren) && !Code.endsSpecifier(I - 1);
      if ((Starts || (IsControlled && Code.isInBody(I))) && isUnknown(I))
        repairHead(I, End);
    } else if (!looksLikeMacro(Code.name(I)->getName())) {
      return;
    } else if (HasArguments && Code.isInBody(I)) {
      if (isUnknown(I) && !Names.asFunction(Code.name(I)))
        repairCall(I, End, Starts);
    } else if (HasArguments ? Starts && standsForDeclarations(I, End)
                            : standsForMembers(I, End)) {
      remove(I, End, Starts, /*IsWhole=*/true);
    } else if (decoratesClass(I, End) ||
               (decorates(I, End, Starts) && isUnknown(I))) {
      remove(I, End, Starts,
             Code[End].is(tok::r_brace) || (HasArguments && isInEnum(I)));
    }
  }

  TokenEditor Editor;
  RemovedMacros Removed;

private:
  /// `REGISTER(name);` would parse as a declaration of that name.
  bool standsForDeclarations(size_t I, size_t End) {
    return Code[End].is(tok::semi) && !Code.isInBody(I) && isUnknown(I) &&
           !Names.asFunction(Code.name(I));
  }

  /// Whether the macro is the whole body of a class.
  bool standsForMembers(size_t I, size_t End) {
    return Code[I - 1].is(tok::l_brace) && Code[End].is(tok::r_brace) &&
           !Code.isInBody(I) && isUnknown(I) && Code.name(I - 2) &&
           Code[I - 3].isOneOf(tok::kw_struct, tok::kw_class) &&
           Code[I - 4].isNot(tok::kw_enum);
  }

  /// \p IsWhole says that it stood for declarations, and did not decorate one.
  void remove(size_t I, size_t End, bool Starts, bool IsWhole) {
    Editor.replace(I, End,
                   IsWhole && Code[End].isNot(tok::semi)
                       ? unknownContent(Code, I, PP)
                       : std::vector<Token>());
    NewStart = Starts ? End : 0;
    if (End > I + 1 && !IsWhole)
      Removed.Places.push_back(Code[I].getLocation());
    for (size_t J = I + 1; J < End; ++J)
      if (Code.name(J))
        Removed.Arguments.insert(Code.name(J));
  }

  bool isInEnum(size_t I) const {
    size_t Open = Code.enclosing(I);
    return Code[Open].is(tok::l_brace) &&
           llvm::any_of(llvm::seq<size_t>(1, 4), [&](size_t Back) {
             return Code[Open - Back].is(tok::kw_enum);
           });
  }

  /// Whether the macro from \p I up to \p End controls the statement after it,
  /// as `for` does.
  bool controls(size_t I, size_t End) const {
    StringRef Name = Code.name(I)->getName();
    bool SharesLine =
        Code[I].getLocation().isFileID() &&
        Code[End].getLocation().isFileID() && !Code[End].isAtStartOfLine() &&
        !(Code.name(End) && looksLikeMacro(Code.name(End)->getName()));
    return SharesLine || Name.contains("FOREACH") ||
           Name.contains("FOR_EACH") || Name.ends_with("_LOOP");
  }

  bool isUnknown(size_t I) const {
    return !Names.asScope(Code.name(I)) &&
           !PP.getSourceManager().isInSystemHeader(Code[I].getLocation());
  }

  bool lacksSemicolon(size_t End) const {
    return Code.name(End) || startsDeclaration(Code[End]) ||
           Code[End].isOneOf(tok::kw_if, tok::kw_for, tok::kw_while, tok::kw_do,
                             tok::kw_switch, tok::kw_return, tok::kw_const,
                             tok::kw_break, tok::kw_case);
  }

  /// `NAME(...)` in a function. Statements among the arguments become a lambda,
  /// which is how a dispatching macro would run them.
  void repairCall(size_t I, size_t End, bool Starts) {
    size_t Argument = I + 2;
    for (size_t J = Argument; J + 1 < End; J = Code.after(J)) {
      if (Code[J].is(tok::comma)) {
        Argument = J + 1;
      } else if (J == Argument && Code[J].is(tok::l_brace) &&
                 Code[Code.partner(J) - 1].isOneOf(tok::semi, tok::r_brace)) {
        Editor.insert(J, lexSnippet("[&]", Code[J - 1], PP));
      } else if (Code[J].isOneOf(tok::semi, tok::kw_if, tok::kw_for)) {
        Editor.insert(Argument, lexSnippet("[&] {", Code[Argument - 1], PP));
        Editor.insert(End - 1, lexSnippet("; }", Code[End - 1], PP));
        break;
      } else if (J == Argument && isBuiltinType(Code[J]) &&
                 Code[J + 1].isOneOf(tok::comma, tok::r_paren)) {
        Editor.replace(J, J + 1, lexSnippet(UnknownName.str(), Code[J], PP));
      } else if (Code[J].is(tok::less)) {
        J = Code.closingAngle(J).value_or(J);
      } else if (Code[J].is(tok::lesslessless)) {
        while (J < End && Code[J].isNot(tok::greatergreatergreater))
          ++J;
      }
    }
    if (Starts && lacksSemicolon(End) && controls(I, End))
      return repairHead(I, End);
    // In a statement the macro held the `;`, and among arguments the `,`.
    if (lacksSemicolon(End)) {
      Editor.insert(End,
                    makeToken(Starts ? tok::semi : tok::comma, Code[End - 1]));
      NewStart = Starts ? End : 0;
    }
  }

  /// `class EXPORT Widget : Base {`
  bool decoratesClass(size_t I, size_t End) const {
    return Code[I - 1].isOneOf(tok::kw_class, tok::kw_struct) &&
           Code.name(End) && !Code.isName(End, "final") &&
           Code[End + 1].isOneOf(tok::l_brace, tok::colon) && !Code.isInBody(I);
  }

  /// Whether the tokens from \p I up to \p End can be neither the type nor the
  /// name of the declaration that they stand in.
  bool decorates(size_t I, size_t End, bool Starts) const {
    bool HasArguments = End > I + 1;
    if (!HasArguments &&
        (Code[I - 1].is(tok::string_literal) ||
         Code[End].is(tok::string_literal)) &&
        Code.isInBody(I))
      return true; // Part of a string, as PRId64 is.
    if (startsDeclaration(Code[End]))
      return true;
    // Not the `{ A }` of an enumeration or an initializer.
    if (Code[End].isOneOf(tok::r_brace, tok::eof))
      return Starts && !Code.isInBody(I) && Code[I - 1].isNot(tok::l_brace);
    // Not a function that is declared with an attribute after its parameters.
    if (Code[End].is(tok::kw___attribute))
      return !Code.isInBody(I) &&
             (Starts || (HasArguments &&
                         Code[I - 1].isOneOf(tok::greater, tok::kw_static)));
    if (!Code.name(End) || Code.isName(End, "override") ||
        Code.isName(End, "final"))
      return false;
    if (HasArguments || isBuiltinType(Code[I - 1]) || Code[I - 1].is(tok::star))
      return true;
    // Otherwise it is the type, unless a type and a name follow.
    while (Code[End + 1].is(tok::coloncolon) && Code.name(End + 2))
      End += 2;
    return Code.name(End + 1) ||
           Code[End + 1].isOneOf(tok::star, tok::amp, tok::less);
  }

  /// `NAME(...) {`, where no type precedes the name.
  void repairHead(size_t I, size_t End) {
    StringRef Name = Code.name(I)->getName();
    if (Code.isInBody(I)) {
      // A block that runs an unknown number of times.
      Editor.insert(I, lexSnippet("while (", Code[I], PP));
      Editor.insert(End, makeToken(tok::r_paren, Code[End - 1]));
    } else if (looksLikeMacro(Name)) {
      // A test case or a module's definition.
      Editor.replace(
          I, End,
          lexSnippet(("void " + Name + "_" + Twine(++Heads) + "()").str(),
                     Code[I], PP));
    } else {
      // The implicit int of old C.
      Editor.insert(I, lexSnippet("int", Code[I], PP));
    }
  }

  const Tokens &Code;
  const DeclaredNames &Names;
  Preprocessor &PP;
  size_t NewStart = 0; ///< Where a repair has made a statement begin.
  unsigned Heads = 0;
};

} // namespace

RemovedMacros repairMacros(Tokens &Code, const DeclaredNames &Names,
                           Preprocessor &PP) {
  MacroRepair Repair(Code, Names, PP);
  for (size_t I = 0; I < Code.size(); ++I)
    if (Code.name(I))
      Repair.visit(I);
  Repair.Editor.applyTo(Code);
  return std::move(Repair.Removed);
}

} // namespace launchlint
