//===- Assumption.cpp - What a project knows of its inputs ----------------===//

#include "launchlint/Rules/Assumption.h"
#include "launchlint/Support/Spaces.h"
#include "launchlint/Symbolic/Range.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace launchlint {

static std::string withoutSpaces(StringRef Text) {
  std::string Result = withPlainSpaces(Text);
  erase_if(Result, isSpace);
  return Result;
}

Expected<Assumption> Assumption::parse(StringRef Text) {
  auto Fail = [&](const Twine &Why) {
    return createStringError(inconvertibleErrorCode(),
                             "cannot read the assumption '" + Text +
                                 "': " + Why);
  };
  static const Regex Form(
      "^(([^-<>=!+/&|]|->)+)(<=|>=|==|<|>)(-?[0-9][0-9,']*)$");
  static const Regex Scope("^(([A-Za-z_0-9~]+::)*[A-Za-z_0-9~]+):([^:].*)$");
  std::string Whole = withoutSpaces(Text);
  StringRef Compact = Whole, Function;
  SmallVector<StringRef> Parts;
  if (Scope.match(Whole, &Parts))
    std::tie(Function, Compact) = std::pair(Parts[1], Parts[3]);
  if (!Form.match(Compact, &Parts))
    return Fail("expected an input or a product of inputs, a comparison and a "
                "number, as in 'batch * heads <= 4096'");

  std::string Digits = Parts[4].str();
  erase_if(Digits, [](char C) { return C == ',' || C == '\''; });
  int64_t Bound = 0;
  if (!to_integer(Digits, Bound, 10) || Bound == INT64_MIN ||
      Bound == INT64_MAX)
    return Fail("the number is too large");

  Assumption A;
  A.Function = Function;
  A.Text = Text.trim();
  for (StringRef Factor : split(Parts[1], '*')) {
    if (Factor.empty() || isDigit(Factor.front()))
      return Fail("each factor must name an input");
    A.Factors.push_back(Factor.str());
  }
  StringRef Relation = Parts[3];
  if (Relation.front() != '>')
    A.Max = Bound - (Relation == "<");
  if (Relation.front() != '<')
    A.Min = Bound + (Relation == ">");
  // Such a bound would pass every launch by leaving no input to check.
  if (A.Max < 0)
    return Fail("no size is negative");
  return A;
}

Expected<Assumption> Assumption::parse(const AssumeComment &Comment) {
  Expected<Assumption> A = parse(Comment.Bound);
  if (!A)
    return createStringError(Comment.Where.File + ":" +
                             Twine(Comment.Where.Line) + ": " +
                             toString(A.takeError()));
  A->Function = Comment.Function;
  A->Where = Comment.Where;
  return A;
}

bool Assumption::holdsIn(StringRef Other) const {
  // Either name may leave out a class or a namespace.
  std::string Ours = "::" + Function, Theirs = ("::" + Other).str();
  return Function.empty() ||
         (!Other.empty() && (StringRef(Ours).ends_with(Theirs) ||
                             StringRef(Theirs).ends_with(Ours)));
}

std::string Assumption::key() const {
  return Where.isValid() ? Where.File + ":" + utostr(Where.Line) + ":" +
                               utostr(Where.Column)
                         : Text;
}

Error Assumption::checkConsistent(ArrayRef<Assumption> All) {
  for (const Assumption &A : All) {
    // What the others leave of each factor, and of the whole product.
    std::vector<std::string> Involved = {"'" + A.Text + "'"};
    auto RangeOf = [&](ArrayRef<std::string> Factors) {
      Range Left = {0, Range::Infinity};
      for (const Assumption &B : All)
        if (&B != &A && B.holdsIn(A.Function) &&
            std::is_permutation(Factors.begin(), Factors.end(),
                                B.Factors.begin(), B.Factors.end())) {
          Left = Left.meet({B.Min, B.Max});
          Involved.push_back("'" + B.Text + "'");
        }
      return Left;
    };
    Range Product = RangeOf(A.Factors);
    if (A.Factors.size() > 1) {
      Range Parts = Range::point(1);
      // A size is 1 or more, unless it is assumed to be 0.
      for (const std::string &Factor : A.Factors)
        if (Range Own = RangeOf(Factor); !Own.isEmpty())
          Parts =
              Parts * Range{std::max(Own.Lo, std::min<Int>(Own.Hi, 1)), Own.Hi};
      Product = Product.meet(Parts);
    }
    if (Product.meet({A.Min, A.Max}).isEmpty() && Involved.size() > 1)
      return createStringError("the assumptions " + joinWords(Involved) +
                               " contradict each other");
  }
  return Error::success();
}

bool Assumption::names(StringRef Factor, StringRef Input) {
  std::string Compact = withoutSpaces(Input);
  StringRef Owner = Compact;
  return Owner.consume_back(Factor) &&
         (Owner.empty() || Owner.ends_with(".") || Owner.ends_with("->"));
}

} // namespace launchlint
