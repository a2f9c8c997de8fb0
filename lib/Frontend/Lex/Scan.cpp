//===- Scan.cpp - Launches as the lexer finds them ------------------------===//

#include "launchlint/Frontend/Scan.h"
#include "Chevrons.h"
#include "launchlint/Frontend/RawTokens.h"
#include "launchlint/Policy/Conventions.h"
#include "launchlint/Support/Files.h"
#include "llvm/ADT/STLExtras.h"

using namespace clang;

namespace launchlint {
namespace {

bool isHIPLaunchFunction(StringRef Name) {
  return Name.consume_front("hip") &&
         llvm::is_contained({"LaunchKernelGGL", "LaunchKernel",
                             "LaunchCooperativeKernel", "ExtLaunchKernelGGL",
                             "ExtLaunchKernel", "ModuleLaunchKernel",
                             "ModuleLaunchCooperativeKernel",
                             "ExtModuleLaunchKernel", "GraphAddKernelNode"},
                            Name);
}

/// Whether \p Text is what Git LFS leaves in place of a file that it has not
/// fetched.
bool isLFSPointer(StringRef Text) {
  Text.consume_front(ByteOrderMark);
  return Text.starts_with("version https://git-lfs.github.com/spec/");
}

/// The offset of a block comment or a raw string that is still open at the end
/// of \p Text, whose tokens are \p Tokens, with or without the comments.
std::optional<size_t> findUnterminated(StringRef Text,
                                       const RawTokens &Tokens) {
  // The lexer makes an unknown token of such a string, and skips such a
  // comment.
  size_t Last = Tokens.size() - 2, At = 0;
  if (Tokens.size() > 1) {
    if (Tokens[Last].is(tok::unknown) &&
        Tokens.spelling(Last).ltrim("uUL8").starts_with("R\""))
      return Tokens.offset(Last);
    At = Tokens.offset(Last) + Tokens[Last].getLength();
  }
  if (!Text.substr(At).contains("/*"))
    return std::nullopt;
  RawTokens Comments(Text.substr(At), /*KeepComments=*/true);
  if (Last = Comments.size() - 2; Comments.size() > 1)
    At += Comments.offset(Last) + Comments[Last].getLength();
  At = Text.find("/*", At);
  return At == StringRef::npos ? std::nullopt : std::optional(At);
}

class Scanner {
public:
  Scanner(StringRef File, RawTokens &Tokens)
      : File(File), Source(Tokens.text()), Tokens(Tokens) {}

  ScanResult run() {
    // Two of these may show a launch by a library that is absent.
    bool HasKernel = false, HasSizes = false, HasLauncher = false;
    for (size_t I = 0; I < Tokens.size(); ++I) {
      if (Tokens[I].isAtStartOfLine())
        startLine(I);
      if (chevronsAt(Tokens.all(), I) || isLaunchCall(I))
        Result.Launches.push_back({Tokens.locate(File, I), Macro.str(),
                                   Branches, isHIPLaunchFunction(spelling(I))});
      Result.MayLaunchIndirectly |= isLaunchAddress(I);
      if (Tokens[I].is(tok::raw_identifier)) {
        HasKernel |= spelling(I) == "__global__";
        HasSizes |= spelling(I) == "dim3";
        HasLauncher |= Tokens[I + 1].isOneOf(tok::l_paren, tok::less) &&
                       mayNameLauncher(spelling(I));
      }
    }
    // SYCL's code has the other two as well.
    Result.MayLaunchIndirectly |=
        HasKernel ? HasSizes || HasLauncher
                  : HasSizes && HasLauncher &&
                        (File.ends_with(".cu") || File.ends_with(".cuh"));
    Result.MayHideLaunches = isLFSPointer(Source) || swallowsCode();
    return std::move(Result);
  }

private:
  /// Whether a comment or a string with no end holds a launch or an include. A
  /// file in another language, as `make.inc` is, can open one and do no harm.
  bool swallowsCode() const {
    std::optional<size_t> Open = findUnterminated(Source, Tokens);
    if (!Open)
      return false;
    // Without these two, nothing opens again.
    std::string Rest = Source.substr(*Open).str();
    llvm::erase(Rest, '*');
    llvm::erase(Rest, 'R');
    ScanResult Hidden = scanText(File, Rest);
    return !Hidden.Launches.empty() || !Hidden.Includes.empty();
  }

  StringRef spelling(size_t I) const { return Tokens.spelling(I); }

  /// The tokens from \p Begin to \p End, with single spaces for any layout.
  std::string join(size_t Begin, size_t End) const {
    std::string Joined;
    for (size_t I = Begin; I < End; ++I) {
      if (I != Begin && Tokens[I].hasLeadingSpace())
        Joined += ' ';
      Joined +=
          Tokens[I].needsCleaning() ? spelling(I).ltrim("\\\r\n") : spelling(I);
    }
    return Joined;
  }

  void startLine(size_t I) {
    Macro = "";
    if (Tokens[I].isNot(tok::hash))
      return;
    size_t End = I + 1;
    while (Tokens[End].isNot(tok::eof) && !Tokens[End].isAtStartOfLine())
      ++End;
    AfterDirective = End;
    if (End == I + 1)
      return;

    StringRef Name = spelling(I + 1);
    if (Name.starts_with("if")) {
      Branches.push_back({Tokens.offset(I), "#" + join(I + 1, End)});
      BranchStarts.push_back(I);
    } else if (Name == "define" && End > I + 2) {
      Macro = spelling(I + 2);
      MacroIndex = I + 2;
    } else if (Name == "include") {
      addInclude(join(I + 2, End));
    } else if (Branches.empty()) {
      return;
    } else if (Name.starts_with("elif")) {
      endBranch(I);
      Branches.back() = {Tokens.offset(I), "#" + join(I + 1, End)};
    } else if (Name == "else") {
      endBranch(I);
      Branches.back().Offset = Tokens.offset(I);
      Branches.back().IsElse = true;
    } else if (Name == "endif") {
      endBranch(I);
      Branches.pop_back();
      BranchStarts.pop_back();
    }
  }

  void endBranch(size_t I) {
    size_t Length = I - std::exchange(BranchStarts.back(), I);
    if (Length > Tokens.size() / 2 && Result.Bulk.empty())
      Result.Bulk = Branches;
  }

  void addInclude(StringRef Operand) {
    bool IsAngled = Operand.consume_front("<");
    if (IsAngled || Operand.consume_front("\""))
      Result.Includes.push_back(
          {Operand.split(IsAngled ? '>' : '"').first.str(), IsAngled});
  }

  bool isLaunchAddress(size_t I) const {
    return I > 0 && Tokens[I].is(tok::raw_identifier) &&
           Tokens[I + 1].isOneOf(tok::semi, tok::comma, tok::r_paren,
                                 tok::r_brace, tok::colon, tok::less) &&
           isLaunchFunction(spelling(I));
  }

  bool isLaunchCall(size_t I) const {
    if (Tokens[I].isNot(tok::raw_identifier) ||
        Tokens[I + 1].isNot(tok::l_paren) ||
        !(isLaunchFunction(spelling(I)) || isHIPLaunchFunction(spelling(I))))
      return false;
    if (I == 0 || I == AfterDirective ||
        (!Macro.empty() && I == MacroIndex + 1))
      return true;
    if (Tokens[I - 1].isOneOf(tok::period, tok::arrow))
      return false;
    // After any other word, which is its return type, it is being declared.
    return Tokens[I - 1].isNot(tok::raw_identifier) ||
           llvm::is_contained({"return", "else", "do"}, spelling(I - 1));
  }

  StringRef File, Source;
  RawTokens &Tokens;
  ScanResult Result;

  std::vector<ScannedBranch> Branches;
  std::vector<size_t> BranchStarts;
  StringRef Macro;
  size_t MacroIndex = 0;
  size_t AfterDirective = 0;
};

} // namespace

ScanResult scanText(StringRef File, StringRef Text) {
  RawTokens Tokens(Text);
  return scanTokens(File, Tokens);
}

ScanResult scanTokens(StringRef File, RawTokens &Tokens) {
  return Scanner(File, Tokens).run();
}

llvm::Error checkEncoding(StringRef File, StringRef Text) {
  auto Refuse = [&](StringRef Cause) {
    return llvm::createStringError("'" + File + "' is " + Cause);
  };
  if (Text.starts_with(StringRef("\xFF\xFE\0\0", 4)) ||
      Text.starts_with(StringRef("\0\0\xFE\xFF", 4)))
    return Refuse("encoded in UTF-32: save it as UTF-8");
  // Without a mark, UTF-16 shows as ASCII with a null in every other byte.
  StringRef Head = Text.take_front(16);
  bool Alternates = Head.size() == 16;
  for (size_t I = 1; Alternates && I < Head.size(); ++I)
    Alternates = (Head[I] == 0) != (Head[I - 1] == 0);
  if (Alternates || Text.starts_with("\xFF\xFE") ||
      Text.starts_with("\xFE\xFF"))
    return Refuse("encoded in UTF-16: save it as UTF-8");
  // Compilers forgive the nulls with which some tools pad the end of a file.
  if (Text.rtrim('\0').contains('\0') || Text.starts_with(StringRef("\0", 1)))
    return Refuse("a binary file, not source code");
  return llvm::Error::success();
}

llvm::Error checkSource(StringRef File, StringRef Text) {
  if (llvm::Error E = checkEncoding(File, Text))
    return E;
  if (isLFSPointer(Text))
    return llvm::createStringError(
        "'" + File + "' is a pointer of Git LFS: fetch it with 'git lfs pull'");

  // Most files show without the lexer that they have neither fault.
  constexpr StringRef Marker = "<<<<<<<";
  size_t LastOpening = Text.rfind("/*");
  if (!Text.contains(Marker) && !Text.contains("R\"") &&
      (LastOpening == StringRef::npos ||
       Text.substr(LastOpening + 2).contains("*/")))
    return llvm::Error::success();
  RawTokens Tokens(Text);
  auto Refuse = [&](size_t Offset, const Twine &Why) {
    StringRef Before = Text.take_front(Offset);
    size_t Breaks =
        Before.count('\n') + Before.count('\r') - Before.count("\r\n");
    return llvm::createStringError(File + ":" + Twine(Breaks + 1) + ": " + Why);
  };
  // A marker in a comment or a string begins no token.
  for (size_t I = 0; I < Tokens.size(); ++I)
    if (Tokens[I].isAtStartOfLine() &&
        Text.substr(Tokens.offset(I)).starts_with(Marker))
      return Refuse(Tokens.offset(I), "this merge conflict is not resolved");
  if (std::optional<size_t> Open = findUnterminated(Text, Tokens))
    return Refuse(*Open, Text[*Open] == '/' ? "this comment has no end"
                                            : "this raw string has no end");
  return llvm::Error::success();
}

bool isLaunchFunction(StringRef Name) {
  static constexpr StringRef Names[] = {
#define LAUNCH_FUNCTION(NAME, ARGUMENTS, LAYOUT) NAME,
#include "launchlint/Support/LaunchFunctions.def"
  };
  return Name.starts_with("cu") && llvm::is_contained(Names, Name);
}

bool mayNameLauncher(StringRef Name) {
  // This is asked of every word, and the convention keeps its answers.
  return (Name.contains("aunch") || Name.contains("AUNCH")) &&
         namesLauncher(Name);
}

bool setsKernelAttribute(StringRef Name) {
  return Name.ends_with("FuncSetAttribute") || Name == "cuKernelSetAttribute" ||
         Name == "cudaKernelSetAttributeForDevice";
}

} // namespace launchlint
