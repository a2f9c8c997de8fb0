//===- DeclaredNames.cpp - Which names have a declaration -----------------===//

#include "DeclaredNames.h"
#include "Chevrons.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace launchlint {

DeclaredNames::DeclaredNames(const Tokens &Code, ASTContext &Prelude)
    : Start(Code[0].getLocation()),
      Std(namespaceIn(Prelude.getTranslationUnitDecl(),
                      &Prelude.Idents.get("std"))),
      Contexts({Prelude.getTranslationUnitDecl()}) {
  for (size_t I = 0; I < Code.size(); ++I) {
    if (Code[I].is(tok::identifier))
      readName(Code, I);
    else if (Code[I].is(tok::kw_namespace))
      readNamespace(
          Code, I,
          Prelude.getSourceManager().isInSystemHeader(Code[I].getLocation()));
    else if (Code[I].is(tok::kw_using) && Code[I + 1].isNot(tok::kw_namespace))
      readUsing(Code, I);
    else if (Code[I].is(tok::kw_typedef))
      readTypedef(Code, I);
  }
}

void DeclaredNames::readName(const Tokens &Code, size_t I) {
  // A specifier may follow the type, as in `int constexpr f()`.
  size_t Previous = I - 1;
  while (Code[Previous].isOneOf(tok::kw_constexpr, tok::kw_consteval,
                                tok::kw_constinit, tok::kw_static,
                                tok::kw_extern, tok::kw_thread_local))
    --Previous;
  const Token &Before = Code[Previous];
  const Token &After = Code[I + 1];
  if (After.isOneOf(tok::coloncolon, tok::less, tok::lesslessless))
    return;
  // In `class EXPORT Widget {` the first name is a macro.
  if (Before.isOneOf(tok::kw_class, tok::kw_struct) && Code.name(I + 1) &&
      !Code.isName(I + 1, "final") &&
      Code[I + 2].isOneOf(tok::l_brace, tok::colon) && !Code.isInBody(I))
    return;

  bool AfterType =
      Before.isOneOf(tok::identifier, tok::star, tok::amp, tok::ampamp,
                     tok::ellipsis, tok::r_square, tok::kw_const,
                     tok::kw_volatile, tok::kw_restrict, tok::kw_inline) ||
      isBuiltinType(Before) || countGreater(Before) ||
      Code.endsSpecifier(Previous);
  bool InList =
      Before.isOneOf(tok::comma, tok::l_brace, tok::r_brace, tok::l_square);
  bool EndsDeclarator =
      After.isOneOf(tok::equal, tok::semi, tok::comma, tok::l_square,
                    tok::l_brace, tok::r_brace, tok::r_square, tok::colon);
  bool EndsClassHead =
      After.isOneOf(tok::l_brace, tok::colon) || Code.isName(I + 1, "final");

  unsigned Kinds = 0;
  if (Before.isOneOf(tok::kw_class, tok::kw_struct, tok::kw_union, tok::kw_enum,
                     tok::kw_typename, tok::kw_using, tok::kw_concept,
                     tok::ellipsis) ||
      (AfterType && EndsClassHead))
    Kinds = Type;
  else if (AfterType && After.is(tok::l_paren) &&
           (!Code.isInBody(I) || Code.name(I - 1) || isBuiltinType(Before)))
    Kinds = Function;
  else if (((AfterType || InList) && EndsDeclarator) ||
           (AfterType && (After.isOneOf(tok::r_paren, tok::kw___attribute) ||
                          countGreater(After))))
    Kinds = Value;
  if (Kinds)
    InCode[Code.name(I)] |= Kinds;
}

void DeclaredNames::readNamespace(const Tokens &Code, size_t I, bool IsSystem) {
  bool IsUse = Code[I - 1].is(tok::kw_using);
  if (Code.name(I + 1) && Code[I + 2].is(tok::equal)) {
    // Of an alias's members we know nothing, so it counts as a type.
    size_t Last = I + 3;
    while (Code.name(Last + 1) || Code[Last + 1].is(tok::coloncolon))
      ++Last;
    if (Code.name(I + 3) ? asScope(Code.name(I + 3)) : asScope(Code.name(Last)))
      InCode[Code.name(I + 1)] |= Type;
    return;
  }
  for (++I; Code.name(I) || Code[I].is(tok::coloncolon); ++I) {
    if (!Code.name(I))
      continue;
    if (IsUse || !IsSystem)
      openPreludeNamespace(Code.name(I));
    if (!IsUse)
      InCode[Code.name(I)] |= Namespace;
  }
}

/// `using std::chrono::seconds;`
void DeclaredNames::readUsing(const Tokens &Code, size_t I) {
  const DeclContext *Context = Contexts.front();
  I += 1 + Code[I + 1].is(tok::coloncolon);
  for (; Context && Code.name(I) && Code[I + 1].is(tok::coloncolon); I += 2)
    Context = namespaceIn(Context, Code.name(I));
  if (Code.name(I))
    InCode[Code.name(I)] |= kindsIn(Context, Code.name(I));
}

void DeclaredNames::readTypedef(const Tokens &Code, size_t I) {
  for (++I; !Code[I].isOneOf(tok::semi, tok::eof, tok::kw_typedef); ++I) {
    if (Code[I].is(tok::l_brace))
      I = Code.partner(I);
    else if (Code[I].is(tok::less))
      I = Code.closingAngle(I).value_or(I);
    else if (Code.name(I) && Code[I - 1].isNot(tok::coloncolon) &&
             Code[I + 1].isOneOf(tok::semi, tok::comma, tok::l_square,
                                 tok::l_paren, tok::r_paren,
                                 tok::kw___attribute))
      InCode[Code.name(I)] |= Type;
  }
}

void DeclaredNames::openPreludeNamespace(Name N) {
  for (size_t I = 0; I < Contexts.size(); ++I)
    if (const DeclContext *Found = namespaceIn(Contexts[I], N);
        Found && !llvm::is_contained(Contexts, Found)) {
      Contexts.push_back(Found);
      InPrelude.clear();
    }
}

unsigned DeclaredNames::kinds(Name N) const {
  return N ? InCode.lookup(N) | kindsInPrelude(N) : 0;
}

unsigned DeclaredNames::kindsInPrelude(Name N) const {
  auto [It, IsNew] = InPrelude.try_emplace(N);
  if (!IsNew)
    return It->second;
  // Clang declares its own types and functions when they are first named.
  if (N->getName().starts_with("__builtin") || N->isStr("__make_integer_seq") ||
      N->isStr("__type_pack_element"))
    return It->second = Type | Function;
  // The arguments of a call can lead into std from anywhere.
  It->second = kindsIn(Std, N) & Function;
  for (const DeclContext *Context : Contexts)
    It->second |= kindsIn(Context, N);
  return It->second;
}

bool DeclaredNames::inStd(Name N) const {
  return InCode.lookup(N) || kindsIn(Std, N);
}

bool DeclaredNames::isInPrelude(const Decl *D) const {
  D = D->getCanonicalDecl();
  return D->isFromASTFile() || D->getLocation().isInvalid() ||
         D->getASTContext().getSourceManager().isBeforeInTranslationUnit(
             D->getLocation(), Start);
}

const DeclContext *DeclaredNames::namespaceIn(const DeclContext *Context,
                                              Name N) const {
  const auto *Found = Context->lookup(N).find_first<NamespaceDecl>();
  return Found && isInPrelude(Found) ? Found->getPrimaryContext() : nullptr;
}

unsigned DeclaredNames::kindsIn(const DeclContext *Context, Name N) const {
  unsigned Kinds = 0;
  if (!Context)
    return Kinds;
  for (const NamedDecl *Found : Context->lookup(N)) {
    if (!isInPrelude(Found))
      continue;
    const NamedDecl *D = Found->getUnderlyingDecl();
    Kinds |= D->getAsFunction()                              ? Function
             : isa<TypeDecl, NamespaceDecl, TemplateDecl>(D) ? Type
                                                             : Value;
  }
  return Kinds;
}

} // namespace launchlint
