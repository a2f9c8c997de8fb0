//===- InputValues.cpp - The inputs that a reproducer must set ------------===//

#include "InputValues.h"
#include "launchlint/Support/Text.h"

using namespace llvm;

namespace launchlint {

InputValues::InputValues(const Witness &W)
    : HasControl(W.Control && !W.Control->Inputs.empty()) {
  // A sample names the test of a pointer only if the pointer is null.
  for (const auto &[Name, Value] : W.Launch.Inputs)
    Left[Name] = {HasControl ? 0 : Value, Value};
  if (HasControl)
    for (const auto &[Name, Value] : W.Control->Inputs)
      Left[Name].Control = Value;
}

std::vector<std::string> InputValues::namesFrom(StringRef Prefix) const {
  std::vector<std::string> Names;
  copy_if(make_first_range(Left), std::back_inserter(Names),
          [&](StringRef Name) { return Name.starts_with(Prefix); });
  return Names;
}

std::optional<InputValue> InputValues::take(const std::string &Name) {
  const auto Node = Left.extract(Name);
  return Node ? std::optional(Node.mapped()) : std::nullopt;
}

Error InputValues::checkAllTaken() const {
  std::vector<std::string> Names;
  for (const std::string &Name : make_first_range(Left))
    Names.push_back("'" + Name + "'");
  if (Names.empty())
    return Error::success();
  return createStringError("the launch depends on " + joinWords(Names) +
                           ", which no argument can be built to set");
}

} // namespace launchlint
