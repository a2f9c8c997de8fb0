//===- Placeholders.cpp - Stand-ins for unresolved names ------------------===//

#include "Placeholders.h"
#include "Launches.h"
#include "Lex/Chevrons.h"
#include "launchlint/Frontend/ParsedUnit.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Lookup.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace launchlint {

static constexpr StringRef BaseName = "__launchlint_placeholder";

/// Whether \p I is directly inside the parameters of a function or a lambda.
static bool isInParameters(const Tokens &Code, size_t I) {
  size_t Open = Code.enclosing(I);
  if (Code[Open].isNot(tok::l_paren) ||
      Code[Open - 1].isOneOf(tok::kw_if, tok::kw_while, tok::kw_switch))
    return false;
  if (Code.isInBody(I))
    return Code[Open - 1].isOneOf(tok::r_square, tok::kw_catch);
  // Not an initializer's, such as `int n = f(A * b);` or `: n(A * b) {}`.
  return (Code.name(Open - 1) || Code[Open - 1].is(tok::r_paren) ||
          Code[Open - 2].is(tok::kw_operator)) &&
         !Code[Open - 2].isOneOf(tok::equal, tok::colon, tok::comma,
                                 tok::l_paren);
}

static bool isMemberName(const Tokens &Code, size_t I) {
  bool IsReturnType = Code[I + 1].is(tok::l_brace);
  return Code[I - 1].isOneOf(tok::period, tok::coloncolon) ||
         (Code[I - 1].is(tok::arrow) && !IsReturnType);
}

/// Whether the tokens around the name at \p I show that it is a type.
static bool isUsedAsType(const Tokens &Code, size_t I) {
  const Token &Before = Code[I - 1];
  const Token &After = Code[I + 1];
  if (isMemberName(Code, I))
    return false;
  if (After.isOneOf(tok::identifier, tok::kw_const, tok::kw_operator) ||
      Before.isOneOf(tok::kw_new, tok::kw_typedef, tok::kw_public,
                     tok::kw_protected, tok::kw_private))
    return true;
  if (Before.is(tok::kw_const) && !isBuiltinType(Code[I - 2]) &&
      !Code[I - 2].isOneOf(tok::identifier, tok::star, tok::greater))
    return true;
  if (Before.is(tok::equal) && Code[I - 3].is(tok::kw_using))
    return true;
  if (Before.is(tok::less) &&
      Code[I - 2].isOneOf(tok::kw_static_cast, tok::kw_reinterpret_cast))
    return true;
  // A cast, or the base of a class.
  if (Before.is(tok::l_paren) && After.is(tok::r_paren))
    return !Code[I - 2].isOneOf(tok::identifier, tok::kw_if, tok::kw_while) &&
           (Code.name(I + 2) || Code[I + 2].isLiteral());
  if (After.is(tok::l_brace))
    return true;

  size_t Next = I + 1;
  while (Code[Next].isOneOf(tok::star, tok::amp, tok::ampamp))
    ++Next;
  if (Next == I + 1)
    return false;
  if (Code[Next].isOneOf(tok::r_paren, tok::comma, tok::kw_const,
                         tok::kw_restrict) ||
      countGreater(Code[Next]))
    return true;
  // `A * b` declares b only where a declaration can stand.
  if (Before.isOneOf(tok::l_paren, tok::comma))
    return Code[I - 2].is(tok::kw_for) || isInParameters(Code, I);
  if (Before.is(tok::l_brace) &&
      Code[Next + 1].isOneOf(tok::r_brace, tok::star, tok::plus, tok::slash))
    return false;
  return (Code.startsStatement(I) && Code[I - 2].isNot(tok::equal)) ||
         Code.endsSpecifier(I - 1) ||
         Before.isOneOf(tok::kw_static, tok::kw_extern, tok::kw_inline,
                        tok::kw_virtual);
}

/// A template argument can be a type or a value, so its name has to decide.
static bool isTypeArgument(const Tokens &Code, size_t I) {
  StringRef Name = Code.name(I)->getName();
  Name = Name.substr(Name.rfind(':') + 1);
  return Name.upper() != Name &&
         !(Name.size() > 1 && Name[0] == 'k' && isUppercase(Name[1])) &&
         Name != "value" && !Name.ends_with("_v");
}

void Placeholders::prepare(const Tokens &Code, const DeclaredNames &Names,
                           const llvm::StringSet<> &KnownTypes, Sema &S) {
  this->Code = &Code;
  this->Names = &Names;
  Context = &S.getASTContext();

  Types.clear();
  for (StringRef Name : KnownTypes.keys())
    Types.insert(&Context->Idents.get(Name));
  size_t ArgumentsEnd = 0;
  for (size_t I = 0; I < Code.size(); ++I) {
    if (Code[I].is(tok::less) &&
        (Code[I - 2].is(tok::coloncolon) || Names.asScope(Code.name(I - 1)) ||
         Names.asFunction(Code.name(I - 1))))
      ArgumentsEnd = std::max(ArgumentsEnd, Code.closingAngle(I).value_or(0));
    if (!Code.name(I))
      continue;
    bool IsArgument = I < ArgumentsEnd &&
                      Code[I - 1].isOneOf(tok::less, tok::comma) &&
                      (Code[I + 1].is(tok::comma) || countGreater(Code[I + 1]));
    // An argument between two commas looks like a declared value.
    bool IsType = IsArgument ? Code.name(I)->getName().ends_with("_t") ||
                                   (!Names.asAnything(Code.name(I)) &&
                                    isTypeArgument(Code, I))
                             : isUsedAsType(Code, I);
    if (IsType && !Names.asScope(Code.name(I)))
      Types.insert(Code[I].getIdentifierInfo());
  }
}

std::vector<Token> Placeholders::declare(Sema &S) {
  auto Snippet = [&](const Twine &Text) {
    return lexSnippet(Text.str(), (*Code)[0], S.getPreprocessor());
  };
  std::vector<Token> Class = Snippet("struct Name : " + BaseName + " { using " +
                                     BaseName + "::" + BaseName + "; };");
  std::vector<Token> Result =
      Snippet("namespace " + PlaceholderNamespace + " {");
  for (IdentifierInfo *Name : Types) {
    if (!HaveClasses.insert(Name).second)
      continue;
    Class[1].setIdentifierInfo(Name);
    llvm::append_range(Result, Class);
  }
  llvm::append_range(Result, Snippet("}"));
  return Result;
}

bool Placeholders::LookupUnqualified(LookupResult &R, Scope *) {
  // Depending on its version, Clang looks a base class up as a scope or a tag.
  Question Q = {R.getLookupName().getAsIdentifierInfo(), R.getNameLoc(),
                R.getLookupKind() == Sema::LookupNestedNameSpecifierName ||
                    R.getLookupKind() == Sema::LookupTagName};
  if (!Code || !Q.Name || R.isForRedeclaration() ||
      (R.getLookupKind() != Sema::LookupOrdinaryName && !Q.IsForScope))
    return false;
  StandIn Kind = Answered.emplace_back(Q, answer(Q)).second;
  NamedDecl *Found = Kind == StandIn::Value  ? value(Q.Name)
                     : Kind == StandIn::Type ? type(Q.Name)
                                             : nullptr;
  if (!Found)
    return false;
  if (Q.Name->getName() != UnknownName)
    Uses.insert({Q.Name, Q.Where});
  R.addDecl(Found);
  R.resolveKind();
  return true;
}

bool Placeholders::wouldAnswerTheSame() const {
  return llvm::all_of(Answered, [&](const auto &Entry) {
    return answer(Entry.first) == Entry.second;
  });
}

Placeholders::StandIn Placeholders::answer(const Question &Q) const {
  if (Q.IsForScope && !Types.contains(Q.Name))
    return StandIn::None;
  if (Q.Name->getName() == UnknownName)
    return StandIn::Value;
  std::optional<size_t> I = Code->find(Q.Where);
  if (!I || Context->getSourceManager().isInSystemHeader(Q.Where))
    return StandIn::None;
  // Tokens that a repair put in share the place of the one they precede.
  while (Code->name(*I) != Q.Name && (*Code)[*I + 1].getLocation() == Q.Where)
    ++*I;
  return Code->name(*I) == Q.Name ? standIn(Q.Name, *I) : StandIn::None;
}

Placeholders::StandIn Placeholders::standIn(IdentifierInfo *Name,
                                            size_t I) const {
  const Token &Before = (*Code)[I - 1];
  const Token &After = (*Code)[I + 1];
  // Members are looked up here too, in case they are templates, and
  // declarators, in case they are deduction guides.
  if (isMemberName(*Code, I) || After.is(tok::coloncolon) ||
      Before.isOneOf(tok::kw_template, tok::identifier) ||
      isBuiltinType(Before))
    return StandIn::None;
  // The size of a placeholder must not pass for that of the type.
  if (Before.is(tok::l_paren) && After.is(tok::r_paren) &&
      (*Code)[I - 2].isOneOf(tok::kw_sizeof, tok::kw_alignof))
    return StandIn::Value;
  if (Types.contains(Name))
    return StandIn::Type;
  if (Names->asScope(Name) && isUsedAsType(*Code, I))
    return StandIn::None;
  // The arguments of a call may yet lead to a function of this name.
  if (After.isOneOf(tok::l_paren, tok::less) && Names->asFunction(Name))
    return StandIn::None;
  return StandIn::Value;
}

NamedDecl *Placeholders::type(IdentifierInfo *Name) {
  auto *Namespace = Context->getTranslationUnitDecl()
                        ->lookup(&Context->Idents.get(PlaceholderNamespace))
                        .find_first<NamespaceDecl>();
  return Namespace ? Namespace->lookup(Name).find_first<CXXRecordDecl>()
                   : nullptr;
}

NamedDecl *Placeholders::value(IdentifierInfo *Name) {
  NamedDecl *&D = Values[Name];
  if (!D) {
    D = VarDecl::Create(*Context, Context->getTranslationUnitDecl(), {}, {},
                        Name, Context->IntTy, nullptr, SC_Extern);
    D->setInvalidDecl();
  }
  return D;
}

void Placeholders::setValuesValid(bool IsValid) {
  for (NamedDecl *D : llvm::make_second_range(Values))
    D->setInvalidDecl(!IsValid);
}

std::string hidePlaceholders(std::string Text) {
  auto Replace = [&](const std::string &Internal, StringRef Shown) {
    for (size_t At = 0; (At = Text.find(Internal, At)) != std::string::npos;)
      Text.replace(At, Internal.size(), Shown);
  };
  for (StringRef Namespace : {PlaceholderNamespace, ModelNamespace})
    Replace((Namespace + "::").str(), "");
  Replace(BaseName.str(), "?");
  return Text;
}

QualType placeholderType(ASTContext &Context) {
  const auto *Class = Context.getTranslationUnitDecl()
                          ->lookup(&Context.Idents.get(BaseName))
                          .find_first<TypeDecl>();
  return Context.getTypeDeclType(Class);
}

static bool holdsPlaceholder(QualType T,
                             llvm::SmallPtrSetImpl<const Decl *> &Seen) {
  if (T.isNull() || T->containsErrors())
    return true;
  const RecordDecl *Record = T->getBaseElementTypeUnsafe()->getAsRecordDecl();
  Record = Record ? Record->getDefinition() : nullptr;
  if (!Record || !Seen.insert(Record).second)
    return false;
  if (Record->isInvalidDecl() ||
      (Record->getIdentifier() && Record->getName() == BaseName))
    return true;
  if (const auto *Class = dyn_cast<CXXRecordDecl>(Record))
    for (const CXXBaseSpecifier &Base : Class->bases())
      if (!Base.getType()->isDependentType() &&
          holdsPlaceholder(Base.getType(), Seen))
        return true;
  return llvm::any_of(Record->fields(), [&](const FieldDecl *Field) {
    return !Field->getType()->isDependentType() &&
           holdsPlaceholder(Field->getType(), Seen);
  });
}

bool holdsPlaceholder(QualType T) {
  llvm::SmallPtrSet<const Decl *, 8> Seen;
  return holdsPlaceholder(T, Seen);
}

} // namespace launchlint
