//===- Presentation.cpp - Results in the protocol's terms -----------------===//

#include "Presentation.h"
#include "launchlint/Frontend/Annotations.h"
#include "launchlint/Report/NoLint.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace launchlint;
using namespace llvm;

static constexpr StringLiteral SourceName = "launchlint";

// Not a URIForFile, whose JSON points into it and must not outlive it.
std::string Presentation::uri(const std::string &File) {
  auto Known = Names.find(File);
  if (Known != Names.end())
    return Known->second;
  auto Made = expectedToOptional(lsp::URIForFile::fromFile(File));
  return Made ? Made->uri().str() : "";
}

lsp::Position Presentation::position(const Location &Where) {
  return {static_cast<int>(Where.Line) - 1,
          static_cast<int>(Text.utf16Column(Where)) - 1};
}

lsp::Range Presentation::range(const Span &S) {
  return {position(S.Begin), position(Text.endOf(S))};
}

lsp::Range Presentation::rangeAt(const Location &Where,
                                 ArrayRef<Span> Highlights) {
  for (const Span &S : Highlights)
    if (S.Begin == Where)
      return range(S);
  StringRef Rest = Text.text(Where.File).substr(Where.Offset);
  unsigned Length =
      Rest.take_while([](char C) {
            return isAlnum(C) || !isASCII(C) || C == '_' || C == '<';
          })
          .size();
  return range({Where, Length});
}

json::Value Presentation::diagnostic(const Finding &F) {
  lsp::Diagnostic D;
  D.range = rangeAt(F.Where, F.Highlights);
  D.severity = F.Level == Severity::Error ? lsp::DiagnosticSeverity::Error
               : F.isPossible()           ? lsp::DiagnosticSeverity::Hint
                                          : lsp::DiagnosticSeverity::Warning;
  D.source = SourceName;
  D.message = toUTF8(F.Message);
  json::Array Notes;
  for (const Note &N : notesOf(F)) {
    const Location &Where = N.Where.isValid() ? N.Where : F.Where;
    json::Object Place{{"uri", uri(Where.File)}, {"range", rangeAt(Where)}};
    Notes.push_back(json::Object{{"location", std::move(Place)},
                                 {"message", toUTF8(N.Message)}});
  }
  json::Value Result = toJSON(D);
  Result.getAsObject()->try_emplace("code", F.Rule);
  if (!Pages.empty())
    Result.getAsObject()->try_emplace(
        "codeDescription",
        json::Object{{"href", uri(joinPath(Pages, F.Rule + ".md"))}});
  Result.getAsObject()->try_emplace("relatedInformation", std::move(Notes));
  return Result;
}

json::Value Presentation::diagnostics() {
  json::Array All;
  if (!Report.Failure.empty()) {
    lsp::Diagnostic D;
    D.severity = lsp::DiagnosticSeverity::Warning;
    D.source = SourceName;
    D.message = "launches were not checked: " + toUTF8(Report.Failure);
    All.push_back(toJSON(D));
  }
  for (const Finding &F : Report.Result.Findings)
    All.push_back(diagnostic(F));

  for (const Note &N : NoLintComments(Text).mistakesIn(Report.File)) {
    lsp::Diagnostic D;
    D.range = rangeAt(N.Where);
    D.severity = lsp::DiagnosticSeverity::Information;
    D.source = SourceName;
    D.message = toUTF8(N.Message);
    All.push_back(toJSON(D));
  }

  json::Object Params{{"uri", uri(Report.File)},
                      {"diagnostics", std::move(All)}};
  if (Report.Version)
    Params["version"] = *Report.Version;
  return Params;
}

json::Value Presentation::action(const Finding &F, const Twine &Title,
                                 ArrayRef<Replacement> Edits,
                                 bool IsPreferred) {
  lsp::WorkspaceEdit Edit;
  for (const Replacement &R : Edits)
    Edit.changes[uri(R.Range.Begin.File)].push_back({range(R.Range), R.Text});
  return json::Object{{"title", toUTF8(Title.str())},
                      {"kind", lsp::CodeAction::kQuickFix},
                      {"diagnostics", json::Array{diagnostic(F)}},
                      {"isPreferred", IsPreferred},
                      {"edit", Edit}};
}

std::optional<Replacement> Presentation::commentAbove(const Location &Where,
                                                      const Twine &Comment) {
  StringRef Whole = Text.text(Where.File);
  Location Start = linesOfStatements(Whole, Where).front().front();
  StringRef Indent = Text.line(Start).take_while(isSpace);
  Start.Offset -= std::exchange(Start.Column, 1) - 1;
  // A line comment would swallow the rest of a macro.
  if (Whole.take_front(Start.Offset).rtrim("\r\n").ends_with("\\"))
    return std::nullopt;
  return Replacement{{Start, 0},
                     (Indent + "// " + Comment + Whole.detectEOL()).str()};
}

/// The bound that keeps \p F from failing whatever its other inputs are, or "".
static std::string boundFor(const Finding &F) {
  if (!F.Supports || !F.Supports->Given.empty())
    return "";
  std::string Bound = F.Supports->Input +
                      (F.Supports->IsLeast ? " >= " : " <= ") +
                      itostr(F.Supports->Value);
  return expectedToOptional(Assumption::parse(Bound)) ? Bound : "";
}

json::Value Presentation::codeActions(const lsp::Range &Selection) {
  json::Array Actions;
  for (const Finding &F : Report.Result.Findings) {
    lsp::Range Marked = rangeAt(F.Where, F.Highlights);
    if (Marked.end.line < Selection.start.line ||
        Marked.start.line > Selection.end.line)
      continue;
    for (const Fix &Each : F.Fixes)
      Actions.push_back(
          action(F,
                 "Fix " + F.Rule + ": " + Each.Title +
                     (Each.Safety == FixSafety::Safe
                          ? ""
                          : " (may change what the program does)"),
                 Each.Edits, Each.IsApplied));

    // An input has its name only in the entry point.
    std::string Bound = boundFor(F);
    if (auto Edit = commentAbove(F.Where, "launchlint: assume " + Bound);
        Edit && !Bound.empty() && !F.EntryPoints.empty() &&
        F.EntryPoints.front().Function == F.Function &&
        Edit->Range.Begin.Line > F.EntryPoints.front().Where.Line)
      Actions.push_back(action(F, "Assume " + Bound + " in " + F.Function,
                               *Edit, /*IsPreferred=*/false));
    if (auto Edit = commentAbove(F.Where, "NOLINTNEXTLINE(" + CheckPrefix +
                                              F.Rule + ")"))
      Actions.push_back(action(F, "Suppress " + F.Rule + " for this launch",
                               *Edit, /*IsPreferred=*/false));
  }
  return Actions;
}

lsp::Range Presentation::extentOf(const LaunchResult &Launch) {
  const Location &Where = Launch.Where;
  StringRef Before = Text.line(Where).take_front(Where.Column - 1);
  StringRef Earlier = Before.take_front(Before.find_last_of(";{}") + 1);
  StringRef Kernel = Before.drop_front(Earlier.size()).ltrim();
  Location Start = Where;
  Start.Column -= Kernel.size();
  Start.Offset -= Kernel.size();

  unsigned Length = Text.text(Where.File)
                        .substr(Where.Offset)
                        .take_until([](char C) { return C == ';'; })
                        .size();
  return {position(Start), range({Where, Length}).end};
}

static std::string describe(const LaunchResult &Launch) {
  std::string Result = "launch";
  if (!Launch.KernelName.empty())
    Result += " of " + Launch.KernelName;
  Result += std::string(": ") + statusName(Launch.State);
  auto AddLine = [&](StringRef Label, StringRef Value) {
    if (!Value.empty())
      Result += ("\n" + Label + ": " + Value).str();
  };
  AddLine("reason", Launch.Reason);
  if (Launch.State == Status::Undecided)
    AddLine("to decide it", toString(Launch.WouldDecide));
  AddLine("grid", Launch.Grid);
  AddLine("block", Launch.Block);
  AddLine("shared bytes", Launch.SharedBytes);
  return Result;
}

json::Value Presentation::hover(const lsp::Position &Cursor) {
  // The last launch is tried first, since one in a macro has no semicolon to
  // end it.
  for (const LaunchResult &Launch : reverse(Report.Result.Launches)) {
    lsp::Hover Result(extentOf(Launch));
    if (!Result.range->contains(Cursor))
      continue;
    // Plain text, as formulas are full of characters that Markdown takes.
    Result.contents = {lsp::MarkupKind::PlainText, toUTF8(describe(Launch))};
    return toJSON(Result);
  }
  return nullptr;
}
