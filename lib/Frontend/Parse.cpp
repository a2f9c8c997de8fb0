//===- Parse.cpp - From a file and its flags to an AST --------------------===//

#include "launchlint/Frontend/Parse.h"
#include "ParsePass.h"
#include "Prelude/PreludeCache.h"
#include "launchlint/Frontend/Scan.h"
#include "launchlint/Support/Files.h"

using namespace llvm;

namespace launchlint {

Expected<std::string> readSource(const ParseOptions &Options) {
  std::string Text;
  if (auto It = Options.Buffers.find(Options.File); It != Options.Buffers.end())
    Text = It->second;
  else if (auto Saved = readFile(Options.File))
    Text = (*Saved)->getBuffer();
  else
    return Saved.takeError();
  if (Error E = checkSource(Options.File, Text))
    return E;
  return Text;
}

Error ParseRequest::open() {
  if (Error E = Compiler::create(Options).moveInto(Clang))
    return E;
  Expected<std::string> Text = readSource(Options);
  if (!Text)
    return Text.takeError();
  // Few files that include anything do without the C++ library.
  if (Options.Shortcuts && StringRef(*Text).contains("#include")) {
    Next.Headers = Library::Common;
    Next.HeadersAreGuessed = true;
  }
  return Error::success();
}

Error ParseRequest::retry(function_ref<Expected<Outcome>(StringRef)> RunPass) {
  std::map<Library, CachedPrelude> Preludes;
  // This loop ends: each field of the plan only moves forward, through a few
  // values.
  while (true) {
    if (std::exchange(Next.NeedsCxx20, false)) {
      if (Error E = Compiler::create(Options, "c++20").moveInto(Clang))
        return E;
      Preludes.clear();
    }
    CachedPrelude &Prelude =
        Preludes
            .try_emplace(Next.Headers, *Clang, Next.Headers,
                         Options.Shortcuts ? Options.CacheDirectory : "")
            .first->second;
    Expected<Outcome> Result = RunPass(Prelude.bytes());
    if (!Result || *Result == Outcome::Done)
      return Result.takeError();
    if (*Result == Outcome::PreludeRefused)
      Prelude.refresh();
  }
}

Expected<ParseSummary> ParseRequest::complete(UnitUser Use) {
  if (Error E = retry([&](StringRef Precompiled) {
        return ParsePass::run(*this, Clang->files(Next.Headers, Next.Macros),
                              Precompiled,
                              [&](ParsePass &A) { return A.finish(Use); });
      }))
    return E;
  return std::move(Summary);
}

Expected<ParseSummary> parse(const ParseOptions &Options, UnitUser Use) {
  ParseRequest R(Options);
  if (Error E = R.open())
    return E;
  return R.complete(Use);
}

} // namespace launchlint
