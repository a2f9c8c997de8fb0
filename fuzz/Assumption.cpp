//===- Assumption.cpp - Fuzzes --assume and the comments like it ----------===//

#include "launchlint/Rules/Assumption.h"
#include "Fuzzer.h"
#include "launchlint/Frontend/Annotations.h"
#include "llvm/ADT/StringExtras.h"

using namespace launchlint;

void fuzz(llvm::StringRef Input) {
  std::vector<Assumption> All;
  auto Add = [&](llvm::Expected<Assumption> Parsed) {
    if (std::optional<Assumption> A = expectedToOptional(std::move(Parsed)))
      All.push_back(std::move(*A));
  };
  // Each line is the value of an option, and the whole is a file.
  for (llvm::StringRef Line : llvm::split(Input, '\n'))
    Add(Assumption::parse(Line));
  for (const AssumeComment &Comment : findAssumeComments("a.cu", Input))
    Add(Assumption::parse(Comment));
  llvm::consumeError(Assumption::checkConsistent(All));
}
