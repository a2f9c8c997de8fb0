//===- Declarations.cpp - The declarations at namespace scope -------------===//

#include "Declarations.h"
#include "Chevrons.h"
#include "llvm/ADT/STLExtras.h"

using namespace clang;

namespace launchlint {

/// The token after the one at \p I and the brackets or template arguments that
/// it opens.
static size_t skipGroup(const Tokens &Code, size_t I) {
  if (Code[I].is(tok::less) &&
      Code[I - 1].isOneOf(tok::identifier, tok::kw_template))
    return Code.closingAngle(I).value_or(I) + 1;
  return Code.after(I);
}

static size_t skipAttributes(const Tokens &Code, size_t I) {
  while (true) {
    if (Code.opensAttribute(I))
      I = skipGroup(Code, I);
    else if (Code[I].isOneOf(tok::kw___attribute, tok::kw_alignas,
                             tok::kw___declspec))
      I = skipGroup(Code, I + 1);
    else
      return I;
  }
}

/// The token after the `{` of the namespace or `extern "C"` block at \p I.
static std::optional<size_t> enterBlock(const Tokens &Code, size_t I) {
  if (Code[I].is(tok::kw_extern) && Code[I + 1].isLiteral())
    I += 2;
  else if (I += Code[I].is(tok::kw_inline); Code[I].is(tok::kw_namespace))
    do
      I = skipAttributes(Code, I + 1);
    while (Code[I].isOneOf(tok::identifier, tok::coloncolon));
  else
    return std::nullopt;
  return Code[I].is(tok::l_brace) ? std::optional(I + 1) : std::nullopt;
}

/// The token after the declaration that begins at \p I.
static std::optional<size_t> endOf(const Tokens &Code, size_t I) {
  for (; !Code[I].is(tok::semi); I = Code.after(I)) {
    if (Code[I].isOneOf(tok::eof, tok::r_brace) ||
        (Code[I].isOneOf(tok::l_brace, tok::l_paren, tok::l_square) &&
         Code.partner(I) == I))
      return std::nullopt;
    // Braces may also be those of a member's initializer, or of a lambda.
    if (size_t After = Code.partner(I) + 1;
        Code[I].is(tok::l_brace) && Code.isInBody(I + 1) &&
        !Code[After].isOneOf(tok::comma, tok::l_brace, tok::l_paren, tok::semi,
                             tok::ellipsis, tok::kw_catch))
      return After;
  }
  return I + 1;
}

/// The name that ends before \p I, with or without template arguments.
static std::optional<size_t> nameBefore(const Tokens &Code, size_t Begin,
                                        size_t I) {
  for (size_t At = Begin; At < I; At = skipGroup(Code, At))
    if (Code.name(At) && (At + 1 == I || (Code[At + 1].is(tok::less) &&
                                          skipGroup(Code, At + 1) == I)))
      return At;
  return std::nullopt;
}

/// Whether the parentheses at \p Open hold parameters, and no initializer.
static bool opensParameters(const Tokens &Code, size_t Open) {
  size_t I = Open + 1;
  while (Code[I].isOneOf(tok::identifier, tok::coloncolon, tok::less) &&
         !(Code.name(I) && (Code.name(I - 1) || countGreater(Code[I - 1]))))
    I = skipGroup(Code, I);
  if (I == Open + 1)
    return isBuiltinType(Code[I]) ||
           Code[I].isOneOf(tok::r_paren, tok::kw_const, tok::kw_struct);
  return Code[I].isOneOf(tok::identifier, tok::kw_const, tok::star, tok::amp,
                         tok::ampamp);
}

namespace {

/// Reads the tokens of one declaration, outside its brackets.
class Classifier {
public:
  Classifier(const Tokens &Code, Declaration &D) : Code(Code), D(D) {}

  void run();

private:
  bool readClass(size_t Key);
  void readAlias(size_t First);
  void readDeclarator(size_t First);
  bool isExtern() const { return Code[D.Begin].is(tok::kw_extern); }
  bool isOnDevice() const;
  bool isTable(size_t Bracket) const;
  void set(Declaration::Kind What, size_t Name) {
    D.Name = Code.name(Name);
    if (D.Name)
      D.What = What;
  }

  const Tokens &Code;
  Declaration &D;
  bool IsTemplate = false;
};

} // namespace

bool Classifier::readClass(size_t Key) {
  const size_t Name = skipAttributes(Code, Key + 1);
  size_t I = Name + 1;
  const bool HasArguments = Code[I].is(tok::less);
  if (HasArguments)
    I = skipGroup(Code, I);
  I += Code.isName(I, "final");
  if (Code[I].is(tok::colon))
    while (I < D.End && Code[I].isNot(tok::l_brace))
      I = skipGroup(Code, I);
  if (!Code[I].isOneOf(tok::l_brace, tok::semi))
    return false;
  // A variable may follow the braces.
  if (Code.partner(I) + 1 + Code[I].is(tok::l_brace) == D.End)
    set(HasArguments ? Declaration::Specialization : Declaration::Class, Name);
  return true;
}

void Classifier::readAlias(size_t First) {
  if (Code[First].is(tok::kw_using)) {
    if (Code[First + 2].is(tok::equal))
      set(Declaration::Alias, First + 1);
    return;
  }
  for (size_t I = First; I < D.End; I = skipGroup(Code, I))
    if (Code[I].isOneOf(tok::comma, tok::l_brace, tok::kw_struct))
      return;
  set(Declaration::Alias, D.End - 2);
}

bool Classifier::isOnDevice() const {
  for (size_t I = D.Begin; I < D.End; I = skipGroup(Code, I))
    if (Code.isAttribute(I, "device") || Code.isAttribute(I, "constant"))
      return true;
  return false;
}

/// Whether an array of literals is declared from \p Bracket to the end.
bool Classifier::isTable(size_t Bracket) const {
  size_t I = Bracket;
  while (Code[I].is(tok::l_square))
    I = skipGroup(Code, I);
  return I != Bracket && Code[I].is(tok::equal) &&
         Code.partner(I + 1) + 2 == D.End &&
         llvm::none_of(Code.all().slice(I, D.End - I),
                       [](const Token &T) { return T.is(tok::identifier); });
}

/// Reads a function or a variable.
void Classifier::readDeclarator(size_t First) {
  bool IsLocal = IsTemplate, IsConstexpr = false, IsConstant = false,
       IsVoid = false;
  size_t I = First;
  for (; !Code[I].isOneOf(tok::l_paren, tok::kw_operator, tok::equal, tok::semi,
                          tok::l_brace, tok::l_square);
       I = skipAttributes(Code, skipGroup(Code, I))) {
    if (I >= D.End || Code[I].isOneOf(tok::comma, tok::kw_enum))
      return;
    IsLocal |=
        Code[I].isOneOf(tok::kw_static, tok::kw_inline, tok::kw_constexpr);
    IsConstexpr |= Code[I].is(tok::kw_constexpr);
    IsConstant =
        Code[I].is(tok::kw_const) || (IsConstant && Code[I].isNot(tok::star));
    IsVoid = (IsVoid || Code[I].is(tok::kw_void)) && Code[I].isNot(tok::star);
    I += Code[I].is(tok::kw_decltype);
  }
  const bool IsOperator = Code[I].is(tok::kw_operator);
  std::optional<size_t> Name = IsOperator ? I : nameBefore(Code, First, I);
  if (!Name)
    return;
  if (size_t Colons = *Name - 1 - Code[*Name - 1].is(tok::tilde);
      Code[Colons].is(tok::coloncolon)) {
    if (std::optional<size_t> Owner = nameBefore(Code, First, Colons);
        Owner && IsLocal)
      set(Declaration::Member, *Owner);
    return;
  }

  if (Code[I].is(tok::l_paren)) {
    // `T (*pointer)(int)` has the name of a type before its parentheses.
    if (*Name == First || Code[Code.partner(I) + 1].isOneOf(
                              tok::l_paren, tok::l_square, tok::comma))
      return;
    bool IsDefined = false;
    for (size_t J = I; J < D.End; J = skipGroup(Code, J))
      IsDefined |= Code[J].is(tok::l_brace);
    if (IsDefined ? IsLocal : IsTemplate || IsVoid || opensParameters(Code, I))
      set(Declaration::Passive, *Name);
  } else if ((IsConstexpr && IsTemplate) ||
             (((IsConstant && !isExtern()) || IsConstexpr || isOnDevice()) &&
              isTable(I))) {
    set(Declaration::Passive, *Name);
  }
}

void Classifier::run() {
  size_t I = D.Begin;
  while (Code[I].is(tok::kw_template) && Code[I + 1].is(tok::less)) {
    // An explicit specialization is defined once, as a plain function is.
    IsTemplate |= !countGreater(Code[I + 2]);
    I = skipGroup(Code, I + 1);
  }
  if (Code[I].is(tok::kw_extern) && Code[I + 1].isLiteral())
    I += 2;
  I = skipAttributes(Code, I);
  if (Code[I].isOneOf(tok::kw_template, tok::kw_namespace) ||
      Code[I + 1].is(tok::kw_template))
    return;
  if (Code[I].isOneOf(tok::kw_using, tok::kw_typedef))
    readAlias(I);
  else if (!Code[I].isOneOf(tok::kw_class, tok::kw_struct, tok::kw_union) ||
           !readClass(I))
    readDeclarator(I);
}

std::vector<Declaration> splitDeclarations(const Tokens &Code) {
  std::vector<Declaration> All;
  for (size_t I = 0; Code[I].isNot(tok::eof);) {
    if (Code[I].isOneOf(tok::semi, tok::r_brace) || Code[I].isAnnotation()) {
      ++I;
    } else if (std::optional<size_t> Inside = enterBlock(Code, I)) {
      I = *Inside;
    } else if (std::optional<size_t> End = endOf(Code, I)) {
      Classifier(Code, All.emplace_back(Declaration{I, *End})).run();
      I = *End;
    } else {
      break;
    }
  }
  return All;
}

SmallVector<const IdentifierInfo *, 2> variablesOf(const Declaration &D,
                                                   const Tokens &Code) {
  SmallVector<const IdentifierInfo *, 2> Names;
  if (D.Name && D.What != Declaration::Class &&
      D.What != Declaration::Specialization)
    return Names;
  bool IsStatic = false, IsConst = false, IsNoVariable = false;
  for (size_t I = D.Begin; I < D.End;) {
    const Token &T = Code[I];
    const bool IsInBraces = Code.enclosing(I) != Code.enclosing(D.Begin);
    IsStatic |= T.is(tok::kw_static);
    IsConst = T.is(tok::kw_const) || (IsConst && T.isNot(tok::star));
    IsNoVariable |= T.isOneOf(tok::kw_constexpr, tok::kw_typedef, tok::kw_using,
                              tok::kw_operator);
    const Tokens::Body *Body = Code.name(I) ? Code.bodyFrom(I) : nullptr;
    if (Code.name(I) && (IsStatic || !IsInBraces) && !IsConst &&
        !IsNoVariable &&
        !Code[I - 1].isOneOf(tok::kw_class, tok::kw_struct, tok::kw_enum) &&
        (Code[I + 1].isOneOf(tok::equal, tok::semi, tok::comma, tok::l_square,
                             tok::kw___attribute) ||
         (Code[I + 1].isOneOf(tok::l_brace, tok::l_paren) &&
          D.What == Declaration::Other && !IsInBraces &&
          !(Body && Body->Begin <= I))))
      Names.push_back(Code.name(I));
    if (T.isOneOf(tok::semi, tok::l_brace))
      IsStatic = IsConst = IsNoVariable = false;
    I = T.is(tok::l_brace) && !Code.isInBody(I + 1) ? I + 1
                                                    : skipGroup(Code, I);
  }
  return Names;
}

} // namespace launchlint
