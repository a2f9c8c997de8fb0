//===- Assumption.cpp - What a project knows of its inputs ----------------===//

#include "launchlint/Rules/Assumption.h"
#include "launchlint/Support/Spaces.h"
#include "launchlint/Symbolic/Range.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace launchlint {

std::string Assumption::withoutSpaces(StringRef Text) {
  std::string Result = withPlainSpaces(Text);
  erase_if(Result, isSpace);
  return Result;
}

std::optional<int64_t> Assumption::numberIn(StringRef Text) {
  std::string Digits = Text.str();
  erase_if(Digits, [](char C) { return C == ',' || C == '\''; });
  int64_t Number = 0;
  if (!to_integer(Digits, Number, 10) || Number == INT64_MIN ||
      Number == INT64_MAX)
    return std::nullopt;
  return Number;
}

/// \p Text with a blank for each arrow and for all that is within brackets, so
/// that only its own operators are left. Empty if its brackets do not match.
static std::string outline(StringRef Text) {
  std::string Outer = Text.str();
  int Depth = 0;
  for (auto [I, C] : enumerate(Text)) {
    Depth -= C == ')' || C == ']';
    if (Depth < 0)
      return "";
    if (Depth || Text.substr(I).starts_with("->") ||
        Text.take_front(I + 1).ends_with("->"))
      Outer[I] = ' ';
    Depth += C == '(' || C == '[';
  }
  return Depth ? "" : Outer;
}

Assumption::Operation Assumption::split(StringRef Text) {
  const std::string Outer = outline(Text);
  if (Outer.size() > 1 && Outer.front() == '(' &&
      Outer.find(')') == Outer.size() - 1)
    return split(Text.drop_front().drop_back());
  // The operators that bind less tightly are matched only as they are printed.
  if (Outer.find_first_of("?&|^<>=") == std::string::npos)
    for (const char *Level : {"+-", "*/%"})
      if (size_t At = Outer.find_last_of(Level);
          At != std::string::npos && (At || Text.front() != '-'))
        return {Text, Text[At], Text.take_front(At), Text.drop_front(At + 1)};
  return {Text};
}

/// Adds the operands of \p Text that are no numbers to \p Names. Returns what
/// is wrong with it, or null.
static const char *findNames(StringRef Text, std::vector<std::string> &Names) {
  const Assumption::Operation Top = Assumption::split(Text);
  if (Top.Operator) {
    const char *Wrong = findNames(Top.Left, Names);
    return Wrong ? Wrong : findNames(Top.Right, Names);
  }
  if (Top.Whole.empty())
    return "an operand is missing";
  if (Top.Whole.ltrim("-0123456789,'").empty())
    return Assumption::numberIn(Top.Whole) ? nullptr
                                           : "the number is too large";
  Names.push_back(Top.Whole.str());
  return nullptr;
}

/// The inputs that \p A is about, if its subject is no more than their product.
static std::vector<std::string> factorsOf(const Assumption &A) {
  std::vector<std::string> Names;
  findNames(A.Subject, Names);
  return join(Names, "*") == A.Subject ? Names : std::vector{A.Subject};
}

Expected<Assumption> Assumption::parse(StringRef Text) {
  auto Fail = [&](const Twine &Why) {
    return createStringError(inconvertibleErrorCode(),
                             "cannot read the assumption '" + Text +
                                 "': " + Why);
  };
  constexpr size_t MaxLength = 1'000;
  if (Text.size() > MaxLength)
    return Fail("it is longer than " + withCommas(MaxLength) + " characters");
  static const Regex Form("^([^<>=!]+)(<=|>=|==|<|>)[^<>=!]+$");
  static const Regex Scope("^(([A-Za-z_0-9~]+::)*[A-Za-z_0-9~]+):([^:].*)$");
  std::string Whole = withoutSpaces(Text);
  StringRef Compact = Whole, Function;
  SmallVector<StringRef> Parts;
  if (Scope.match(Whole, &Parts))
    std::tie(Function, Compact) = std::pair(Parts[1], Parts[3]);
  const std::string Outer = outline(Compact);
  if (!Form.match(Outer, &Parts))
    return Fail("expected one comparison of inputs, as in 'batch * heads <= "
                "4096' or 'first < last'");
  StringRef Relation = Parts[2], Left = Compact.take_front(Parts[1].size()),
            Right = Compact.drop_front(Left.size() + Relation.size());
  std::vector<std::string> Names;
  for (StringRef Side : {Left, Right})
    if (const char *Wrong = findNames(Side, Names))
      return Fail(Wrong);
  if (Names.empty())
    return Fail("it names no input");
  if (numberIn(Left)) {
    std::swap(Left, Right);
    Relation = StringSwitch<StringRef>(Relation)
                   .Case("<", ">")
                   .Case("<=", ">=")
                   .Case(">", "<")
                   .Case(">=", "<=")
                   .Default(Relation);
  }

  Assumption A;
  A.Function = Function;
  A.Text = Text.trim();
  A.Subject =
      numberIn(Right) ? Left.str() : ("(" + Left + ")-(" + Right + ")").str();
  const int64_t Bound = numberIn(Right).value_or(0);
  if (Relation.front() != '>')
    A.Max = Bound - (Relation == "<");
  if (Relation.front() != '<')
    A.Min = Bound + (Relation == ">");
  // Such a bound would pass every launch by leaving no input to check.
  if (A.Max < 0 && join(Names, "*") == A.Subject)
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
      Range Left = {std::min<Int>(0, A.Max), Range::Infinity};
      for (const Assumption &B : All)
        if (const std::vector<std::string> Theirs = factorsOf(B);
            &B != &A && B.holdsIn(A.Function) &&
            std::is_permutation(Factors.begin(), Factors.end(), Theirs.begin(),
                                Theirs.end())) {
          Left = Left.meet({B.Min, B.Max});
          Involved.push_back("'" + B.Text + "'");
        }
      return Left;
    };
    const std::vector<std::string> Own = factorsOf(A);
    Range Product = RangeOf(Own);
    if (Own.size() > 1) {
      Range Parts = Range::point(1);
      // A size is 1 or more, unless it is assumed to be 0.
      for (const std::string &Factor : Own)
        if (Range R = RangeOf(Factor); !R.isEmpty())
          Parts = Parts * Range{std::max(R.Lo, std::min<Int>(R.Hi, 1)), R.Hi};
      Product = Product.meet(Parts);
    }
    if (Product.meet({A.Min, A.Max}).isEmpty() && Involved.size() > 1)
      return createStringError("the assumptions " + joinWords(Involved) +
                               " contradict each other");
  }
  return Error::success();
}

bool Assumption::names(StringRef Name, StringRef Input) {
  std::string Compact = withoutSpaces(Input);
  StringRef Owner = Compact;
  return Owner.consume_back(Name) &&
         (Owner.empty() || Owner.ends_with(".") || Owner.ends_with("->"));
}

} // namespace launchlint
