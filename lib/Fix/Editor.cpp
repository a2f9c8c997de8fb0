//===- Editor.cpp - Collects the edits of one fix -------------------------===//

#include "Editor.h"
#include "launchlint/Fix/Formatter.h"
#include "clang/Format/Format.h"
#include "clang/Tooling/Inclusions/HeaderIncludes.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
namespace tooling = clang::tooling;

namespace launchlint {

/// What one level of indentation is in the function around \p I.
static std::string indentUnit(const Code &C, size_t I) {
  if (std::optional<TokenRange> Body = C.bodyAround(I))
    for (size_t J = Body->Begin + 1; J + 1 < Body->End; ++J)
      if (StringRef Own = C.indentOf(J);
          C.startsLine(J) && C.directiveOf(J) == Code::None &&
          Own.consume_front(C.indentOf(Body->End - 1)) && !Own.empty())
        return Own.str();
  return "  ";
}

std::string Editor::layOut(const Code &C, size_t At, StringRef Lines) {
  std::string Text;
  for (char Each : Lines)
    if (Each == '\n')
      Text += (C.text().detectEOL() + C.indentOf(At)).str();
    else if (Each == '\t')
      Text += indentUnit(C, At);
    else
      Text += Each;
  return Text;
}

void Editor::add(const Code &C, unsigned Begin, unsigned End,
                 std::string Text) {
  std::vector<Edit> &Own = Edits[C.File];
  Own.push_back({Begin, End - Begin, std::move(Text), ptrdiff_t(Own.size())});
}

void Editor::replace(const Code &C, TokenRange Range, const Twine &Text) {
  add(C, C.beginOf(Range.Begin), C.endOf(Range.End - 1), Text.str());
}

void Editor::insertBefore(const Code &C, size_t I, const Twine &Text) {
  add(C, C.beginOf(I), C.beginOf(I), Text.str());
}

void Editor::insertAfter(const Code &C, size_t I, const Twine &Text) {
  add(C, C.endOf(I), C.endOf(I), Text.str());
}

void Editor::remove(const Code &C, TokenRange Range) {
  const StringRef Rest = C.text().substr(C.endOf(Range.End - 1)).ltrim();
  add(C, C.beginOf(Range.Begin), C.text().size() - Rest.size(), "");
}

void Editor::appendArgument(const Code &C, size_t Open, const Twine &Text) {
  const SmallVector<TokenRange> Old = C.argumentsAt(Open);
  const bool HasOwnLines =
      Old.size() > 1 && all_of(drop_begin(Old), [&](TokenRange Each) {
        return C.startsLine(Each.Begin);
      });
  insertAfter(C, C.partner(Open) - 1,
              (Old.empty()   ? ""
               : HasOwnLines ? layOut(C, Old.back().Begin, ",\n")
                             : ", ") +
                  Text);
}

/// Whether \p I begins the only statement of an `if`, an `else` or a loop.
static bool isControlled(const Code &C, size_t I) {
  size_t Before = I - 1;
  while (C.directiveOf(Before) != Code::None)
    Before = C.directiveOf(Before) - 1;
  return C.is(Before, {")", "else", "do"});
}

/// The end of the line of \p I, if no more than a comment follows there.
static unsigned endOfLine(const Code &C, size_t I) {
  const StringRef Rest = C.text().substr(C.endOf(I)).take_until([](char Each) {
    return Each == '\r' || Each == '\n';
  });
  return C.endOf(I) + (Rest.ltrim().starts_with("//") ? Rest.size() : 0);
}

void Editor::close(const Code &C, size_t Last, size_t Like) {
  const unsigned End = endOfLine(C, Last);
  add(C, End, End, layOut(C, Like, "\n}"));
  // The block that was opened last ends first.
  Edit &Added = Edits[C.File].back();
  Added.Order = PTRDIFF_MAX - Added.Order;
}

void Editor::prepend(const Code &C, TokenRange Statement, StringRef Lines) {
  const size_t First = Statement.Begin, Head = First - 1;
  if (isControlled(C, First)) {
    if (!C.startsLine(First) || C.directiveOf(Head) != Code::None)
      return enclose(C, Statement, "", Lines);
    insertAfter(C, Head, " {");
    close(C, Statement.End - 1, std::min(Head, C.partner(Head)));
  }
  if (!Lines.empty())
    insertBefore(C, First, layOut(C, First, Lines.str() + "\n"));
}

void Editor::nest(const Code &C, TokenRange Statement, const Twine &Head,
                  StringRef Before) {
  // Without braces, an `else` that follows could go to the new head.
  if (!Before.empty() || C.startsLine(Statement.Begin) ||
      C.is(Statement.End, {"else"}))
    prepend(C, Statement, Before);
  enclose(C, Statement, Head);
}

void Editor::append(const Code &C, TokenRange Statement, StringRef Lines) {
  const unsigned End = endOfLine(C, Statement.End - 1);
  add(C, End, End, layOut(C, Statement.Begin, "\n" + Lines.str()));
}

void Editor::enclose(const Code &C, TokenRange Range, const Twine &Head,
                     StringRef First) {
  // A file that puts a function's brace on a line of its own may do so inside
  // it too.
  size_t OnOwnLine = 0, OnSameLine = 0;
  for (size_t I = 0; I < C.size(); ++I)
    if (C.is(I, {"{"}) && C.is(C.partner(I - 1) - 1, {"if", "for", "while"}))
      ++(C.startsLine(I) ? OnOwnLine : OnSameLine);
  std::string Lines = Head.str();
  Lines += Lines.empty() ? "{" : OnOwnLine > OnSameLine ? "\n{" : " {";
  if (!First.empty())
    for (StringRef Line : split(First, '\n'))
      Lines += "\n\t" + Line.str();
  insertBefore(C, Range.Begin, layOut(C, Range.Begin, Lines + "\n\t"));

  const std::string Unit = indentUnit(C, Range.Begin);
  for (size_t I = Range.Begin + 1; I < Range.End; ++I) {
    if (!C.startsLine(I))
      continue;
    // The lines of comments before a token move with it.
    const unsigned Gap = C.endOf(I - 1);
    const StringRef Between = C.text().slice(Gap, C.beginOf(I) + 1);
    for (size_t At = 0; (At = Between.find('\n', At)) != StringRef::npos;) {
      const StringRef Line = Between.substr(++At);
      if (!Line.starts_with("#") &&
          !StringRef("\r\n").contains(Line.ltrim(" \t").front()))
        add(C, Gap + At, Gap + At, Unit);
    }
  }
  close(C, Range.End - 1, Range.Begin);
}

std::string Editor::newName(const Code &C, TokenRange Scope,
                            const Twine &Snake) {
  int CamelLead = 0;
  for (size_t I = Scope.Begin; I < Scope.End; ++I)
    if (C.isFreeName(I) && isLower(C[I].front()) && !C.is(I + 1, {"(", "."}) &&
        !C[I].ends_with("_t") && !C[I].ends_with("_cast"))
      CamelLead += C[I].contains('_') ? -1 : any_of(C[I], isUpper);
  const std::string Stem =
      CamelLead > 0 ? convertToCamelFromSnakeCase(Snake.str()) : Snake.str();
  std::string Name = Stem;
  for (unsigned Number = 2; C.find(Name, Scope) != Code::None ||
                            !NewNames.emplace(&C, Scope.Begin, Name).second;)
    Name = Stem + utostr(Number++);
  return Name;
}

static StringRef beforeFunctions(const Code &C) {
  size_t I = 0;
  while (I < C.size() && !(C.is(I, {"{"}) && C.is(I - 1, {")"}) &&
                           C.directiveOf(I) == Code::None))
    ++I;
  return I < C.size() ? C.text().take_front(C.beginOf(I)) : C.text();
}

void Editor::include(const Code &C, StringRef Header, StringRef Or) {
  // One that comes after some code may come too late.
  const StringRef Top = beforeFunctions(C);
  if (!Top.contains(("<" + Header + ">").str()) &&
      (Or.empty() || !Top.contains(("<" + Or + ">").str())))
    Headers[C.File].insert(Header.str());
}

/// The lines that include \p Headers, by the place where they go in \p C.
static std::map<tooling::Replacement, std::string>
placeIncludes(const Code &C, const std::set<std::string> &Headers) {
  std::map<tooling::Replacement, std::string> Lines;
  if (Headers.empty())
    return Lines;
  const StringRef Text = C.text();
  const tooling::HeaderIncludes Includes(
      C.File, beforeFunctions(C), formatStyleOf(C.File, Text).IncludeStyle);
  const unsigned Start =
      Text.starts_with(ByteOrderMark) ? ByteOrderMark.size() : 0;
  for (const std::string &Header : Headers)
    if (auto R = Includes.insert(Header, /*IsAngled=*/true,
                                 tooling::IncludeDirective::Include))
      Lines[{C.File, std::max(R->getOffset(), Start), 0, ""}] +=
          ("#include <" + Header + ">" + Text.detectEOL()).str();
  return Lines;
}

std::optional<Fix> Editor::finish(std::string Title, FixSafety Safety) {
  Fix Result = {std::move(Title), {}, Safety};
  for (auto &[File, Own] : Edits) {
    // Edits that touch are joined, in the order in which they were made.
    sort(Own, [](const Edit &A, const Edit &B) {
      return std::tuple(A.Offset, A.Length != 0, A.Order) <
             std::tuple(B.Offset, B.Length != 0, B.Order);
    });
    tooling::Replacements All;
    for (auto It = Own.begin(); It != Own.end();) {
      Edit Joined = *It++;
      for (; It != Own.end() && It->Offset == Joined.Offset + Joined.Length;
           ++It) {
        Joined.Length += It->Length;
        Joined.Text += It->Text;
      }
      if (errorToBool(
              All.add({File, Joined.Offset, Joined.Length, Joined.Text})))
        return std::nullopt;
    }

    auto Add = [&, &File = File](const tooling::Replacement &R,
                                 std::string With) {
      Result.Edits.push_back(
          {{W.Files.locate(File, R.getOffset()), R.getLength()},
           std::move(With)});
    };
    const std::map<tooling::Replacement, std::string> NewIncludes =
        placeIncludes(W.code(File), Headers[File]);
    for (const auto &[R, Lines] : NewIncludes)
      Add(R, Lines);
    for (const tooling::Replacement &R : All)
      Add(R, R.getReplacementText().str());
  }
  return Result;
}

} // namespace launchlint
