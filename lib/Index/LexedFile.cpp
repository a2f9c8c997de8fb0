//===- LexedFile.cpp - What the lexer shows of a file ---------------------===//

#include "launchlint/Index/LexedFile.h"
#include "launchlint/Frontend/RawTokens.h"
#include "launchlint/Frontend/Scan.h"
#include "launchlint/Policy/Budgets.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/IdentifierTable.h"
#include "clang/Basic/LangOptions.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace launchlint {

namespace {

using TokenList = ArrayRef<Token>;

/// Divides the tokens outside directives into entities.
class Outliner {
public:
  explicit Outliner(LexedFile &Result) : Result(Result) {}

  void read(TokenList All);

private:
  /// Where the reading stands. An `#else` goes back to where its `#if` stood.
  struct Position {
    /// The namespaces and classes that are open, with the name of each class.
    SmallVector<NameHash, 4> Scopes;
    /// How many of them, from the innermost, are in an unnamed namespace, and
    /// how many in a template.
    unsigned Unnamed = 0, Templated = 0;
    unsigned Braces = 0; ///< Those that are open within the entity.
    bool IsFunction = false;
  };

  void readDirective(TokenList Line);
  void readMacro(TokenList Line);
  void readCode(const Token &T);
  void openBrace();
  void endEntity();
  void findFunctionNames(TokenList Head, Entity &E) const;
  void findVariableNames(TokenList Head, Entity &E) const;
  void findDeclared(TokenList Head, Entity &E) const;
  void add(Entity E, TokenList All);

  LexedFile &Result;
  Position Now;
  SmallVector<Position> AtConditions;
  std::vector<Token> Current; ///< The tokens of the entity so far.
  size_t HeadLength = 0;      ///< Those of them before its first brace.
  bool HasClosedBody = false;
  SmallVector<NameHash> DerivedClasses;
  bool LooksUpNames = false;
};

} // namespace

static StringRef wordAt(TokenList Tokens, size_t I) {
  return I < Tokens.size() && Tokens[I].is(tok::raw_identifier)
             ? Tokens[I].getRawIdentifier()
             : "";
}

static bool hasWord(TokenList Tokens, std::initializer_list<StringRef> Words) {
  return llvm::any_of(Tokens, [&](const Token &T) {
    return llvm::is_contained(Words, wordAt(T, 0));
  });
}

/// Whether the word at \p I could name a function or a variable, as a keyword
/// or an attribute such as `__launch_bounds__` cannot.
static bool isNameAt(TokenList Tokens, size_t I) {
  static const IdentifierTable Keywords([] {
    LangOptions Language;
    Language.CPlusPlus = Language.CPlusPlus11 = Language.Bool = true;
    return Language;
  }());
  StringRef Word = wordAt(Tokens, I);
  auto Found = Keywords.find(Word);
  return !Word.empty() && Word != "override" && Word != "final" &&
         (Found == Keywords.end() ||
          Found->second->getTokenID() == tok::identifier) &&
         !(Word.starts_with("__") && Word.ends_with("__"));
}

static int closedAngles(const Token &T) {
  return T.is(tok::greater) + 2 * T.is(tok::greatergreater) +
         3 * T.is(tok::greatergreatergreater);
}

/// The index of the name that ends before \p End, with its template arguments.
static size_t nameBefore(TokenList Tokens, size_t End) {
  int Angles = 0;
  while (End-- > 0) {
    Angles += closedAngles(Tokens[End]);
    if (Angles <= 0)
      break;
    Angles -= Tokens[End].is(tok::less);
  }
  return End;
}

/// The tokens of \p Head outside its parentheses, which are kept empty, and
/// after any template's parameters.
static SmallVector<Token, 32> outerTokens(TokenList Head) {
  SmallVector<Token, 32> Outer;
  int Parentheses = 0, Angles = 0;
  for (const auto &[I, T] : llvm::enumerate(Head)) {
    Parentheses -= T.is(tok::r_paren);
    if (Parentheses <= 0 &&
        (Angles > 0 || (T.is(tok::less) && wordAt(Head, I - 1) == "template")))
      Angles += T.is(tok::less) - closedAngles(T);
    else if (Parentheses <= 0)
      Outer.push_back(T);
    Parentheses += T.is(tok::l_paren);
  }
  return Outer;
}

/// Whether \p Tokens begin with template parameters. An access specifier may
/// come first.
static bool isTemplate(TokenList Tokens) {
  if (Tokens.size() > 2 && Tokens[1].is(tok::colon))
    Tokens = Tokens.drop_front(2);
  return wordAt(Tokens, 0) == "template" && Tokens.size() > 2 &&
         Tokens[1].is(tok::less) && Tokens[2].isNot(tok::greater);
}

static bool hasToken(TokenList Tokens, tok::TokenKind Kind) {
  return llvm::any_of(Tokens, [&](const Token &T) { return T.is(Kind); });
}

void Outliner::findFunctionNames(TokenList Head, Entity &E) const {
  for (size_t I = 0; I < Head.size(); ++I) {
    // A constructor's initialisers follow.
    if (E.What == Entity::Function && Head[I].is(tok::colon) &&
        !E.Names.empty() && Head[I - 1].is(tok::r_paren))
      return;
    size_t Name = wordAt(Head, I) == "operator" ? I
                  : Head[I].is(tok::l_paren)    ? nameBefore(Head, I)
                                                : Head.size();
    if ((Name != I && !isNameAt(Head, Name)) ||
        (Name > 0 && Head[Name - 1].is(tok::period)))
      continue;
    E.Spelling = wordAt(Head, Name);
    E.Names.push_back(hashName(E.Spelling));
    E.Arguments.clear();
    for (size_t J = Name + 1; J < I; ++J)
      if (Head[J].is(tok::numeric_constant))
        E.Arguments.push_back(
            hashName({Head[J].getLiteralData(), Head[J].getLength()}));
      else if (Head[J].is(tok::raw_identifier))
        E.Arguments.push_back(hashName(wordAt(Head, J)));
    if (Name > 0 && Head[Name - 1].is(tok::coloncolon))
      E.Owner = hashName(wordAt(Head, nameBefore(Head, Name - 1)));
  }
}

void Outliner::findVariableNames(TokenList Head, Entity &E) const {
  // `class Name;` declares no variable.
  if (Head.size() > 2 &&
      hasWord(Head[Head.size() - 3], {"class", "struct", "union"}) &&
      Head.back().is(tok::semi) && !hasWord(Head, {"typedef", "using"}))
    return;
  bool InValue = false;
  int Angles = 0; // Around the arguments of a template.
  for (size_t I = 0; I < Head.size(); ++I) {
    if (!InValue)
      Angles += Head[I].is(tok::less) - closedAngles(Head[I]);
    if (!InValue && Angles <= 0 && isNameAt(Head, I) &&
        (I + 1 == Head.size() ||
         Head[I + 1].isOneOf(tok::equal, tok::comma, tok::l_square, tok::semi)))
      E.Names.push_back(hashName(wordAt(Head, I)));
    InValue = Head[I].is(tok::equal) || (InValue && Head[I].isNot(tok::comma));
  }
}

void Outliner::findDeclared(TokenList Head, Entity &E) const {
  Entity Functions;
  findFunctionNames(Head, Functions);
  E.Declared = std::move(Functions.Names);
  if (E.Owner || hasWord(Head, {"extern"}))
    llvm::append_range(E.Declared, E.Names);
  // What begins with no type is the use of a macro, which may declare any of
  // its arguments.
  if (Head.size() < 2 || Head[1].isNot(tok::l_paren))
    return;
  for (const Token &T : Current)
    if (!wordAt(T, 0).empty())
      E.Declared.push_back(hashName(wordAt(T, 0)));
  // In a class it may be a constructor.
  if (!E.Owner)
    llvm::erase(E.Declared, hashName(wordAt(Head, 0)));
}

/// Whether the variable or field at \p I, or an element of it, is stored to.
static bool isStored(TokenList All, size_t I) {
  size_t Begin = I, End = I + 1;
  while (Begin > 1 &&
         All[Begin - 1].isOneOf(tok::period, tok::arrow, tok::coloncolon))
    Begin -= 2;
  if (Begin == 0 || End == All.size())
    return false;
  const Token &Before = All[Begin - 1];
  // After a type it is declared.
  if (Before.is(tok::raw_identifier) &&
      !hasWord(Before, {"else", "do", "return"}))
    return false;
  if (Before.isOneOf(tok::plusplus, tok::minusminus) ||
      (Before.is(tok::amp) && Begin > 1 &&
       All[Begin - 2].isOneOf(tok::l_paren, tok::comma, tok::equal)))
    return true;
  for (int Open = 0;
       End + 1 < All.size() && (Open || All[End].is(tok::l_square)); ++End)
    Open += All[End].is(tok::l_square) - All[End].is(tok::r_square);
  return isStoreOperator(All[End]);
}

void Outliner::add(Entity E, TokenList All) {
  for (size_t I = 0; I < All.size(); ++I) {
    StringRef Word = wordAt(All, I);
    if (!Word.empty())
      E.Mentions.push_back(hashName(Word));
    if (!Word.empty() && isStored(All, I))
      E.Stored.push_back(E.Mentions.back());
    LooksUpNames |= Word == "dlsym" || Word == "GetProcAddress";
    if (All[I].is(tok::string_literal))
      if (StringRef Text =
              StringRef(All[I].getLiteralData(), All[I].getLength()).trim('"');
          isValidAsciiIdentifier(Text))
        Result.LookedUp.push_back(hashName(Text));
    // `, ##__VA_ARGS__` only drops a comma.
    if (All[I].is(tok::hashhash) && I > 0 && All[I - 1].isNot(tok::comma)) {
      E.Pastes = true;
      E.PastesCallee |=
          I + 2 >= All.size() ||
          All[I + 2].isOneOf(tok::l_paren, tok::less, tok::lesslessless);
    }
    E.SetsKernelAttribute |= setsKernelAttribute(Word);
    E.Launches |= isLaunchFunction(Word) || All[I].is(tok::lesslessless) ||
                  (All[I].is(tok::lessless) && I + 1 < All.size() &&
                   All[I + 1].is(tok::less));
  }
  if (E.What == Entity::Function && !E.Names.empty() &&
      llvm::count(E.Mentions, E.Names.back()) == 1)
    E.OnlyDefines = E.Names.back();
  for (std::vector<NameHash> *List : {&E.Mentions, &E.Stored, &E.Arguments}) {
    llvm::sort(*List);
    List->erase(llvm::unique(*List), List->end());
  }
  // A repository may have a million entities, and a copy has no spare capacity.
  if (!E.Mentions.empty())
    Result.Entities.push_back(E);
}

/// Adds the names that the statements of \p Body may declare.
static void findLocalDeclarations(TokenList Body, Entity &E) {
  bool IsExtern = false;
  for (size_t I = 1; I + 1 < Body.size(); ++I) {
    IsExtern = hasWord(Body[I], {"extern"}) ||
               (IsExtern && !Body[I].isOneOf(tok::semi, tok::l_paren));
    if (!wordAt(Body, I).empty() &&
        (IsExtern || (Body[I + 1].is(tok::l_paren) &&
                      hasWord(Body[I - 1], {"void", "int", "unsigned", "long",
                                            "bool", "dim3"}))))
      E.Declared.push_back(hashName(wordAt(Body, I)));
  }
}

void Outliner::endEntity() {
  SmallVector<Token, 32> Head = outerTokens(
      TokenList(Current).take_front(HeadLength ? HeadLength : Current.size()));
  Entity E;
  if (!Now.Scopes.empty() && !hasWord(Head, {"friend"}))
    E.Owner = Now.Scopes.back();
  E.IsStatic = (!E.Owner && hasWord(Head, {"static"})) ||
               (Now.Unnamed && !hasWord(Head, {"extern"}));
  bool IsInstantiation =
      wordAt(Current, 0) == "template" && !wordAt(Current, 1).empty();
  if (Now.IsFunction || IsInstantiation) {
    E.What = Entity::Function;
    E.IsTemplate = isTemplate(Current);
    E.IsInline = (E.Owner || hasWord(Head, {"inline"})) && !E.IsTemplate &&
                 !Now.Templated;
    findLocalDeclarations(TokenList(Current).drop_front(HeadLength), E);
    findFunctionNames(Head, E);
    static const NameHash Main = hashName("main");
    Result.HasMain |= !E.Owner && llvm::is_contained(E.Names, Main);
    // All the members of a class are instantiated.
    if (IsInstantiation && E.Names.empty() && !Head.empty())
      E.Owner = hashName(wordAt(Head, nameBefore(Head, Head.size() - 1)));
    if (hasWord(Head, {"virtual", "operator"}) ||
        llvm::is_contained(DerivedClasses, E.Owner))
      E.Carrier = E.Owner;
  } else if (hasWord(Head, {"using", "typedef"})) {
    Entity Alias;
    findVariableNames(Head, Alias);
    E.Carrier = Alias.Names.empty() ? 0 : Alias.Names.back();
  } else if (!hasWord(Head, {"enum", "namespace"})) {
    findVariableNames(Head, E);
    E.What = E.Names.empty() ? Entity::Other : Entity::Variable;
    E.IsConstant = hasWord(TokenList(Head).take_until([](const Token &T) {
      return T.isOneOf(tok::less, tok::equal);
    }),
                           {"const", "constexpr"});
    if (!E.IsStatic || E.Owner)
      findDeclared(Head, E);
    E.IsOnlyCopied = E.IsStatic && !E.Owner && E.Names.size() == 1 &&
                     HeadLength && !hasToken(Current, tok::l_paren);
    if (E.What == Entity::Variable)
      E.Carrier = E.Owner ? E.Owner : E.Names.back();
  }
  add(std::move(E), Current);
  Current.clear();
  HeadLength = 0;
  Now.IsFunction = HasClosedBody = false;
}

void Outliner::openBrace() {
  if (!HeadLength) {
    SmallVector<Token, 32> Head = outerTokens(Current);
    auto *Keyword = llvm::find_if(llvm::reverse(Head), [](const Token &T) {
                      return hasWord(T, {"class", "struct", "union"});
                    }).base();
    bool HasValue = hasToken(Head, tok::equal) && !hasWord(Head, {"operator"});
    const auto *Bases = std::find_if(
        Keyword, Head.end(), [](const Token &T) { return T.is(tok::colon); });
    bool IsClass = Keyword != Head.begin() && !HasValue &&
                   !hasWord(Head, {"enum"}) && Bases[-1].isNot(tok::r_paren) &&
                   !hasWord(Bases[-1], {"const", "noexcept", "override"});
    if (IsClass || hasWord(Head, {"namespace"}) ||
        (!Head.empty() && Head.back().is(tok::string_literal))) {
      size_t End =
          Bases - Head.begin() - (IsClass && hasWord(Bases[-1], {"final"}));
      NameHash Class =
          IsClass ? hashName(wordAt(Head, nameBefore(Head, End))) : 0;
      Entity Opening;
      if (IsClass && Bases != Head.end()) {
        Opening.Carrier = Class;
        DerivedClasses.push_back(Class);
      }
      Now.Templated += Now.Templated || isTemplate(Current);
      add(std::move(Opening), Current);
      Current.clear();
      Now.Scopes.push_back(Class);
      // A function with C's linkage is exported from there too.
      if (Head.back().is(tok::string_literal))
        Now.Unnamed = 0;
      else if (Now.Unnamed || hasWord(Head.back(), {"namespace"}))
        ++Now.Unnamed;
      return;
    }
    HeadLength = Current.size();
    Now.IsFunction = !HasValue && hasToken(Head, tok::l_paren);
  }
  ++Now.Braces;
}

void Outliner::readCode(const Token &T) {
  // The braces may have been those of a member's initialiser.
  if (std::exchange(HasClosedBody, false) &&
      !T.isOneOf(tok::comma, tok::l_brace))
    endEntity();
  if (Now.Braces) {
    Current.push_back(T);
    Now.Braces += T.is(tok::l_brace) - T.is(tok::r_brace);
    HasClosedBody = !Now.Braces && Now.IsFunction;
  } else if (T.is(tok::l_brace)) {
    openBrace();
  } else if (T.is(tok::r_brace)) {
    endEntity();
    if (!Now.Scopes.empty())
      Now.Scopes.pop_back();
    Now.Unnamed -= Now.Unnamed != 0;
    Now.Templated -= Now.Templated != 0;
  } else {
    Current.push_back(T);
    if (T.is(tok::semi))
      endEntity();
  }
}

/// \p Line begins with the macro's name.
void Outliner::readMacro(TokenList Line) {
  Entity E;
  E.What = Entity::Macro;
  E.Spelling = wordAt(Line, 0);
  E.Names = {hashName(E.Spelling)};
  E.HasBraces = hasToken(Line, tok::l_brace);
  findLocalDeclarations(Line, E);
  TokenList Rest = Line.drop_front(), Parameters;
  if (!Rest.empty() && Rest[0].is(tok::l_paren) && !Rest[0].hasLeadingSpace())
    Parameters =
        Rest.take_until([](const Token &T) { return T.is(tok::r_paren); });
  // It may define or instantiate functions.
  if (hasWord(Line, {"template"}) ||
      (E.HasBraces && !hasWord(Line, {"do", "if"})))
    findFunctionNames(outerTokens(Rest), E);
  if (E.Names.size() > 1 && !E.HasBraces &&
      wordAt(Rest, Parameters.size() + !Parameters.empty()) == "template")
    E.OnlyDefines = E.Names.back();
  // The class is known only if it is spelled out, and for one function.
  if (E.Names.size() > 2 || hasToken(Line, tok::hashhash) ||
      llvm::any_of(Parameters, [&](const Token &T) {
        return hashName(wordAt(T, 0)) == E.Owner;
      }))
    E.Owner = 0;
  for (const Token &T : Parameters)
    llvm::erase(E.Arguments, hashName(wordAt(T, 0)));
  if (E.Names.size() > 2)
    E.Arguments.clear();
  add(std::move(E), Line);
}

void Outliner::readDirective(TokenList Line) {
  StringRef Name = wordAt(Line, 0);
  if (Name.starts_with("include")) {
    Result.HasComputedInclude |= Name != "include" || !wordAt(Line, 1).empty();
  } else if (Name == "define" && Line.size() > 1) {
    readMacro(Line.drop_front());
  } else if (Name.starts_with("if")) {
    AtConditions.push_back(Now);
  } else if (AtConditions.empty()) {
    return;
  } else if (Name == "endif") {
    AtConditions.pop_back();
  } else if (Name.starts_with("el") &&
             (Now.Braces != AtConditions.back().Braces ||
              Now.Scopes != AtConditions.back().Scopes)) {
    if (!AtConditions.back().Braces)
      endEntity();
    Now = AtConditions.back();
  }
}

/// Clears Entity::IsOnlyCopied of each variable whose parts \p Tokens may use.
static void findUsedTables(TokenList Tokens, MutableArrayRef<Entity> Entities) {
  llvm::DenseMap<NameHash, unsigned> OtherUses;
  for (const Entity &E : Entities)
    if (E.IsOnlyCopied)
      OtherUses[E.Names.front()];
  for (size_t I = 1; I + 1 < Tokens.size() && !OtherUses.empty(); ++I)
    if (Tokens[I].is(tok::raw_identifier) &&
        !Tokens[I + 1].isOneOf(tok::comma, tok::semi, tok::r_brace))
      if (auto It = OtherUses.find(hashName(wordAt(Tokens, I)));
          It != OtherUses.end())
        ++It->second;
  // One is its definition.
  for (Entity &E : Entities)
    E.IsOnlyCopied = E.IsOnlyCopied && OtherUses[E.Names.front()] <= 1;
}

void Outliner::read(TokenList All) {
  TokenList Tokens = All;
  while (Tokens.front().isNot(tok::eof)) {
    const Token &T = Tokens.front();
    Tokens = Tokens.drop_front();
    if (T.isNot(tok::hash) || !T.isAtStartOfLine()) {
      readCode(T);
      continue;
    }
    TokenList Line = Tokens.take_until([](const Token &Next) {
      return Next.is(tok::eof) || Next.isAtStartOfLine();
    });
    readDirective(Line);
    Tokens = Tokens.drop_front(Line.size());
  }
  endEntity();
  Result.Entities.shrink_to_fit();
  findUsedTables(All, Result.Entities);
  if (!LooksUpNames)
    Result.LookedUp.clear();
}

/// \p Text with blanks for each line that is only a list of numbers. Embedded
/// binaries can be most of the text of a repository.
static std::string withoutData(StringRef Text) {
  auto IsData = [](StringRef Line) {
    bool InNumber = false;
    return Line.contains(',') && llvm::all_of(Line, [&](char C) {
             const bool IsGap = C == ',' || isHorizontalWhitespace(C);
             InNumber = !IsGap && (InNumber ? isAlphanumeric(C) : isDigit(C));
             return IsGap || InNumber;
           });
  };
  std::string Kept = Text.str();
  for (StringRef Line : llvm::split(Text, '\n'))
    if (IsData(Line.rtrim('\r')))
      std::fill_n(Kept.begin() + (Line.begin() - Text.begin()),
                  Line.rtrim('\r').size(), ' ');
  return Kept;
}

LexedFile lexFile(StringRef Path, StringRef Text) {
  LexedFile Result;
  RawTokens Tokens(withoutData(Text));
  if (Text.size() <= MaxIndexedBytes)
    Outliner(Result).read(Tokens.all());
  if (llvm::Error E = checkEncoding(Path, Text)) {
    // Visual Studio saves some headers as UTF-16. Without a launch they are no
    // concern of ours.
    Result.Problem = toString(std::move(E));
    Result.MayLaunch = Text.contains(StringRef("<\0<\0<", 5));
    return Result;
  }
  ScanResult Scanned = scanTokens(Path, Tokens);
  Result.MayLaunch = Result.MayLaunchUnseen =
      Scanned.MayLaunchIndirectly || Scanned.MayHideLaunches;
  for (ScannedLaunch &Launch : Scanned.Launches) {
    Result.Launches.push_back(std::move(Launch.Where));
    if (Launch.Macro.empty())
      Result.MayLaunch = true;
    else if (!llvm::is_contained(Result.LaunchMacros, Launch.Macro))
      Result.LaunchMacros.push_back(std::move(Launch.Macro));
  }
  for (ScannedInclude &Include : Scanned.Includes)
    Result.Includes.push_back(std::move(Include.Spelling));
  return Result;
}

} // namespace launchlint
