//===- RepairNames.cpp - Names from libraries that are missing ------------===//

#include "Lex/Chevrons.h"
#include "Models/ModelNames.h"
#include "Repair.h"
#include "launchlint/Frontend/ParsedUnit.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace launchlint {
namespace {

class NameRepair {
public:
  NameRepair(const Tokens &Code, const DeclaredNames &Names,
             const ModelNames &Models, Preprocessor &PP)
      : Code(Code), Names(Names), Models(Models), PP(PP) {}

  /// Repairs the name that begins at \p I. Returns the last token dealt with.
  size_t visit(size_t I) {
    if (Code[I - 1].is(tok::kw_namespace))
      return visitNamespace(I);
    if (Code[I - 1].isOneOf(tok::kw_using, tok::kw_class, tok::kw_struct,
                            tok::kw_typename) &&
        Code[I + 1].isNot(tok::coloncolon))
      Aliases.erase(Code.name(I));
    if (!Code[I + 1].isOneOf(tok::less, tok::coloncolon))
      return I;
    size_t Before = I - 1 - Code[I - 1].is(tok::kw_template);
    // After an arrow, `lib::Type` is a return type.
    if (Code[Before].isOneOf(tok::period, tok::arrow) &&
        Code[I + 1].is(tok::less))
      return visitMember(I, Before + 1);
    bool IsQualified = Code[Before].is(tok::coloncolon);
    if (IsQualified &&
        (Code.name(Before - 1) || countGreater(Code[Before - 1]) ||
         Code.endsSpecifier(Before - 1)))
      return I;
    if (!isUnknown(I) || isSystem(I))
      return I;
    return flatten(I, IsQualified ? Before : I);
  }

  TokenEditor Editor;

private:
  bool isSystem(size_t I) const {
    return PP.getSourceManager().isInSystemHeader(Code[I].getLocation());
  }

  /// Whether the possibly qualified name at \p I cannot resolve.
  bool isUnknown(size_t I) const {
    if (Code[I + 1].is(tok::less))
      return !Names.asAnything(Code.name(I)) && argumentsAt(I + 1);
    if (!Names.asScope(Code.name(I)) || Aliases.contains(Code.name(I)))
      return true;
    if (Code.name(I)->isStr("std"))
      return Code.name(I + 2) && !Names.inStd(Code.name(I + 2));
    // A namespace may be opened here and filled in a missing header.
    for (; Names.asNamespace(Code.name(I)) && Code[I + 1].is(tok::coloncolon) &&
           Code.name(I + 2);
         I += 2)
      if (Code[I + 3].is(tok::coloncolon) ? !Names.asScope(Code.name(I + 2))
                                          : !Names.asAnything(Code.name(I + 2)))
        return true;
    return false;
  }

  /// The end of the template arguments at \p I, if they are not comparisons.
  std::optional<size_t> argumentsAt(size_t I) const {
    auto Close = Code[I].is(tok::less) ? Code.closingAngle(I) : std::nullopt;
    if (!Close || Code[*Close + 1].isLiteral())
      return std::nullopt;
    if (Code[*Close + 1].isOneOf(tok::coloncolon, tok::semi, tok::comma,
                                 tok::equal, tok::l_brace))
      return Close;
    for (size_t J = I; J < *Close; J = Code.after(J))
      if (Code[J].isOneOf(tok::ampamp, tok::pipepipe, tok::question))
        return std::nullopt;
    return Close;
  }

  /// The `>` characters at \p Close that the arguments at \p Open leave over.
  unsigned surplus(size_t Open, size_t Close) const {
    int Depth = 0;
    for (size_t I = Open; I <= Close; I = Code.after(I))
      Depth += Code[I].is(tok::less) - int(countGreater(Code[I]));
    return std::max(0, -Depth);
  }

  /// Removes `using namespace lib;` and `namespace alias = lib;`.
  size_t visitNamespace(size_t I) {
    bool IsUse = Code[I - 2].is(tok::kw_using);
    size_t End = I;
    while (Code.name(End) || Code[End].isOneOf(tok::coloncolon, tok::equal))
      ++End;
    if (Code[End].is(tok::semi) && !Names.asScope(Code.name(I)) && !isSystem(I))
      Editor.replace(I - 1 - IsUse, End);
    return End - 1;
  }

  /// `tensor.data_ptr<float>()` would parse as two comparisons.
  size_t visitMember(size_t I, size_t Begin) {
    auto Close = argumentsAt(I + 1);
    if (!Close || Code[*Close + 1].isNot(tok::l_paren) ||
        surplus(I + 1, *Close) || isSystem(I) ||
        Names.asMemberFunction(Code.name(I)))
      return I;
    Editor.replace(Begin, *Close + 1, Code[I]);
    return *Close;
  }

  /// A template that is given an unknown value would not parse.
  bool areArgumentsDeclared(size_t Begin, size_t End) const {
    for (size_t I = Begin + 1; I < End; ++I)
      if (Code.name(I) && Code[I - 1].isNot(tok::coloncolon) &&
          !Names.asAnything(Code.name(I)) &&
          !Models.libraries().contains(Code.name(I)->getName()))
        return false;
    return true;
  }

  size_t flatten(size_t I, size_t Begin) {
    std::string Spelling;
    size_t Last = I;
    size_t End = I;
    unsigned Surplus = 0;
    while (true) {
      Spelling += Code.name(Last)->getName();
      End = Last + 1;
      if (auto Close = argumentsAt(End)) {
        // In `k<<<lib::n < 2, 1>>>()` the chevrons close no arguments.
        Surplus = surplus(End, *Close);
        if (Code[*Close].is(tok::greatergreatergreater) &&
            Code[*Close + 1].is(tok::l_paren) && Surplus) {
          Surplus = 0;
          break;
        }
        End = *Close + 1;
      }
      size_t Next = End + 1 + Code[End + 1].is(tok::kw_template);
      if (Surplus || Code[End].isNot(tok::coloncolon) || !Code.name(Next))
        break;
      Spelling += "::";
      Last = Next;
    }

    if (Models.has(Spelling) && areArgumentsDeclared(I, End)) {
      Editor.replace(
          Begin, I + 1,
          lexSnippet(
              ("::" + ModelNamespace + "::" + Code.name(I)->getName()).str(),
              Code[I], PP));
      return I + 2;
    }
    // A destructor, or an operator of one token or a pair of brackets.
    if (!Surplus && Code[End].is(tok::coloncolon) &&
        Code[End + 1].isOneOf(tok::tilde, tok::kw_operator)) {
      Spelling += Code[End + 1].is(tok::tilde) ? "::~" : "::operator";
      End = std::max(End + 2, Code.partner(End + 2)) + 1;
    }

    if (Code[Begin - 1].is(tok::kw_using) && Code[End].is(tok::semi)) {
      Editor.replace(Begin - 1, End);
      return End;
    }
    Begin -= Code[Begin - 1].is(tok::kw_typename);
    if (Code[Begin - 3].is(tok::kw_using) && Code[End].is(tok::semi))
      Aliases.insert(Code.name(Begin - 2));
    else if (Code[Begin - 1].is(tok::kw_typedef))
      Aliases.insert(Code.name(End));
    SmallVector<Token, 3> New = {
        makeToken(PP.getIdentifierInfo(Spelling), Code[Last])};
    New.append(Surplus, makeToken(tok::greater, Code[End - 1]));
    Editor.replace(Begin, End, New);
    return End - 1;
  }

  const Tokens &Code;
  const DeclaredNames &Names;
  const ModelNames &Models;
  Preprocessor &PP;
  /// Of unknown types, as far as the tokens have been read.
  llvm::DenseSet<const IdentifierInfo *> Aliases;
};

} // namespace

void removeStaticAssertions(Tokens &Code) {
  TokenEditor Editor;
  for (size_t I = 0; I < Code.size(); ++I)
    if (Code[I].is(tok::kw_static_assert) &&
        Code[Code.partner(I + 1)].is(tok::r_paren))
      Editor.replace(I, Code.partner(I + 1) + 1);
  Editor.applyTo(Code);
}

/// `template <lib::Kind K>` needs a type that constants can have.
static void deduceUnknownParameterTypes(Tokens &Code,
                                        const DeclaredNames &Names,
                                        Preprocessor &PP) {
  TokenEditor Editor;
  for (size_t I = 0; I < Code.size(); ++I) {
    if (Code[I].isNot(tok::kw_template) || Code[I + 1].isNot(tok::less))
      continue;
    size_t Close = Code.closingAngle(I + 1).value_or(I);
    for (size_t J = I + 2; J < Close; ++J)
      if (Code.name(J) && Code.name(J + 1) &&
          Code[J - 1].isOneOf(tok::less, tok::comma, tok::kw_const) &&
          !Names.asScope(Code.name(J)))
        Editor.replace(J, J + 1, lexSnippet("auto", Code[J], PP));
  }
  Editor.applyTo(Code);
}

/// The names that are given to unknown templates in the parameters of the
/// function whose declaration goes on at \p I.
static SmallVector<const IdentifierInfo *>
givenToUnknownTemplates(const Tokens &Code, size_t I,
                        const DeclaredNames &Names) {
  for (; !Code[I].isOneOf(tok::semi, tok::l_brace, tok::eof, tok::kw_template);
       I = Code.after(I))
    if (Code[I].is(tok::l_paren) && Code.name(I - 1))
      break;
  SmallVector<const IdentifierInfo *> Given;
  for (size_t J = I; Code[I].is(tok::l_paren) && J < Code.partner(I); ++J)
    if (Code.name(J) && Code[J + 1].is(tok::less) &&
        !Names.asAnything(Code.name(J)))
      for (size_t End = Code.closingAngle(J + 1).value_or(J); J < End;)
        Given.push_back(Code.name(++J));
  return Given;
}

/// `lib::View<T>` loses its arguments, so a call can no longer deduce `T`. A
/// default keeps the function callable.
static void defaultUndeducibleTypes(Tokens &Code, const DeclaredNames &Names,
                                    Preprocessor &PP) {
  TokenEditor Editor;
  for (size_t I = 0; I < Code.size(); ++I) {
    if (Code[I].isNot(tok::kw_template) || Code[I + 1].isNot(tok::less) ||
        PP.getSourceManager().isInSystemHeader(Code[I].getLocation()))
      continue;
    size_t Close = Code.closingAngle(I + 1).value_or(I);
    auto Given = givenToUnknownTemplates(Code, Close + 1, Names);
    for (size_t J = I + 2; J < Close; ++J)
      if (Code.name(J) &&
          Code[J - 1].isOneOf(tok::kw_class, tok::kw_typename) &&
          Code[J - 2].isOneOf(tok::less, tok::comma) &&
          (J + 1 == Close || Code[J + 1].is(tok::comma)) &&
          llvm::is_contained(Given, Code.name(J)))
        Editor.insert(J + 1,
                      lexSnippet("= __launchlint_placeholder", Code[J], PP));
  }
  Editor.applyTo(Code);
}

void flattenUnknownNames(Tokens &Code, const DeclaredNames &Names,
                         const ModelNames &Models, Preprocessor &PP) {
  defaultUndeducibleTypes(Code, Names, PP);
  NameRepair Repair(Code, Names, Models, PP);
  for (size_t I = 0; I < Code.size(); ++I)
    if (Code.opensAttribute(I))
      I = Code.partner(I);
    else if (Code.name(I))
      I = Repair.visit(I);
  Repair.Editor.applyTo(Code);
  if (PP.getLangOpts().CPlusPlus17)
    deduceUnknownParameterTypes(Code, Names, PP);
}

} // namespace launchlint
