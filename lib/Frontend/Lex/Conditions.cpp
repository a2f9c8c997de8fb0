//===- Conditions.cpp - The macros that an #if asks for -------------------===//

#include "Conditions.h"
#include "launchlint/Frontend/RawTokens.h"
#include "launchlint/Policy/Budgets.h"
#include "launchlint/Policy/Conventions.h"
#include <set>

using namespace clang;

namespace launchlint {

/// Whether only a compiler or a build would define \p Name, and no header.
static bool isPredefinedName(StringRef Name) {
  return Name.starts_with("_") ||
         llvm::is_contained({"defined", "true", "false", "and", "or", "not",
                             "NDEBUG", "WIN32", "WIN64"},
                            Name);
}

bool isCudaSwitch(StringRef Name) {
  if (!Name.contains("CUDA") && !Name.contains("GPU"))
    return false;
  SmallVector<StringRef, 4> Words;
  Name.split(Words, '_');
  if (llvm::is_contained({"ENABLED", "FOUND", "AVAILABLE", "SUPPORT"},
                         Words.back()))
    Words.pop_back();
  return !isPredefinedName(Name) &&
         llvm::is_contained({"CUDA", "GPU"}, Words.pop_back_val()) &&
         (Words.empty() || llvm::is_contained({"HAVE", "HAS", "WITH", "USE",
                                               "USING", "ENABLE", "BUILD"},
                                              Words.back()));
}

bool canBeDefined(StringRef Name) {
  return !isPredefinedName(Name) && !namesOtherTarget(Name);
}

namespace {

/// Missing if no definitions will do.
using Macros = std::optional<std::set<std::string>>;

/// What it takes to give a condition either value.
struct Outcomes {
  Macros IfTrue = std::set<std::string>(), IfFalse = std::set<std::string>();
};

Macros both(Macros A, const Macros &B) {
  if (!A || !B)
    return std::nullopt;
  A->insert(B->begin(), B->end());
  return A;
}

/// A test that takes no definition has been made already, and has failed.
Macros either(const Macros &A, const Macros &B) {
  return !A || (B && A->empty()) ? B : A;
}

class ConditionReader {
public:
  ConditionReader(StringRef Text, llvm::function_ref<bool(StringRef)> IsDefined)
      : Code(Text), IsDefined(IsDefined) {}

  Outcomes readDirective() {
    take();
    StringRef Name = take();
    if (!Name.ends_with("def"))
      return readAny();
    Outcomes Defined = readDefined();
    return Name.ends_with("ndef") ? Outcomes{Defined.IfFalse, Defined.IfTrue}
                                  : Defined;
  }

private:
  StringRef take() {
    Next = Code[At + 1];
    return Code.spelling(At++);
  }
  bool accept(tok::TokenKind Kind) { return Next.is(Kind) && (take(), true); }

  Outcomes readAny() {
    Outcomes A = readAll();
    while (accept(tok::pipepipe)) {
      Outcomes B = readAll();
      A = {either(A.IfTrue, B.IfTrue), both(A.IfFalse, B.IfFalse)};
    }
    return A;
  }

  Outcomes readAll() {
    Outcomes A = readTest();
    while (accept(tok::ampamp)) {
      Outcomes B = readTest();
      A = {both(A.IfTrue, B.IfTrue), either(A.IfFalse, B.IfFalse)};
    }
    return A;
  }

  Outcomes readDefined() {
    bool HasParentheses = accept(tok::l_paren);
    StringRef Name = take();
    if (HasParentheses)
      take();
    Outcomes Result;
    if (IsDefined(Name))
      Result.IfFalse.reset();
    else
      Result.IfTrue = canBeDefined(Name) ? Macros({Name.str()}) : std::nullopt;
    return Result;
  }

  Outcomes readTest() {
    Outcomes Result;
    if (Next.is(tok::exclaim) && !MaxDirectiveDepth.isUsedUpBy(Depth++)) {
      take();
      Result = readTest();
      return {Result.IfFalse, Result.IfTrue};
    }
    if (Next.is(tok::l_paren) && !MaxDirectiveDepth.isUsedUpBy(Depth++)) {
      take();
      Result = readAny();
      take();
    } else if (Next.is(tok::numeric_constant)) {
      (take() == "0" ? Result.IfTrue : Result.IfFalse).reset();
    } else if (StringRef Name = take(); Name == "defined") {
      Result = readDefined();
    } else if (!IsDefined(Name)) {
      Result = readComparison(Name);
    }
    // Arithmetic and calls of macros may go either way.
    for (unsigned Open = 0;
         Next.isNot(tok::eof) &&
         (Open || !Next.isOneOf(tok::ampamp, tok::pipepipe, tok::r_paren));
         take()) {
      Open += Next.is(tok::l_paren) - Next.is(tok::r_paren);
      Result = {};
    }
    return Result;
  }

  /// `NAME` or `NAME >= 2`, where an undefined macro is 0.
  Outcomes readComparison(StringRef Name) {
    Token Relation = {};
    Relation.setKind(tok::exclaimequal);
    int Bound = 0;
    if (Next.isOneOf(tok::equalequal, tok::exclaimequal, tok::less,
                     tok::lessequal, tok::greater, tok::greaterequal)) {
      Relation = Next;
      take();
      if (Next.isNot(tok::numeric_constant) || take().getAsInteger(0, Bound))
        return {};
    }
    auto Holds = [&](int64_t Value) {
      if (Value == Bound)
        return Relation.isOneOf(tok::equalequal, tok::lessequal,
                                tok::greaterequal);
      return Relation.is(tok::exclaimequal) ||
             (Value < Bound
                  ? Relation.isOneOf(tok::less, tok::lessequal)
                  : Relation.isOneOf(tok::greater, tok::greaterequal));
    };
    Outcomes Result;
    Macros &Other = Holds(0) ? Result.IfFalse : Result.IfTrue;
    Other.reset();
    for (int64_t Value : {int64_t(1), int64_t(Bound), int64_t(Bound) + 1})
      if (!Other && Holds(Value) != Holds(0) && canBeDefined(Name))
        Other = {{Value == 1 ? Name.str() : (Name + "=" + Twine(Value)).str()}};
    return Result;
  }

  const RawTokens Code;
  llvm::function_ref<bool(StringRef)> IsDefined;
  size_t At = 0;
  Token Next = Code[At];
  unsigned Depth = 0;
};

} // namespace

std::vector<std::string>
macrosToEnter(ArrayRef<ScannedBranch> Branches,
              llvm::function_ref<bool(StringRef)> IsDefined) {
  Macros All = std::set<std::string>();
  for (const ScannedBranch &Branch : Branches) {
    Outcomes Test =
        ConditionReader(Branch.Directive, IsDefined).readDirective();
    All = both(std::move(All), Branch.IsElse ? Test.IfFalse : Test.IfTrue);
  }
  return All ? std::vector(All->begin(), All->end())
             : std::vector<std::string>();
}

bool asksForHIP(const ScannedBranch &Branch,
                llvm::function_ref<bool(StringRef)> IsDefined) {
  const RawTokens Words(Branch.Directive);
  bool HasHIP = false, HasOther = false;
  for (size_t I = 2; I < Words.size(); ++I)
    if (StringRef Name = Words.spelling(I);
        Words[I].is(tok::raw_identifier) && Name != "defined")
      (namesHIP(Name) && !IsDefined(Name) ? HasHIP : HasOther) = true;
  // Another macro may lead there too, as in `#if USE_ROCM || OLD`.
  const bool IsEither =
      Branch.IsElse != StringRef(Branch.Directive).contains("||");
  return HasHIP &&
         !(HasOther && (IsEither || StringRef(Branch.Directive).contains("!")));
}

} // namespace launchlint
