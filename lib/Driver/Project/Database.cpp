//===- Database.cpp - A compile_commands.json -----------------------------===//

#include "Database.h"
#include "launchlint/Driver/Settings.h"
#include "launchlint/Index/FileTree.h"
#include "launchlint/Report/Sources.h"
#include "launchlint/Support/JSON.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace launchlint {

constexpr StringLiteral FileName = "compile_commands.json";

static bool fromJSON(const json::Value &V, Database::Entry &E, json::Path P) {
  json::ObjectMapper O(V, P);
  if (!O || !O.map("directory", E.Directory) || !O.map("file", E.File) ||
      !O.mapOptional("arguments", E.Arguments))
    return false;
  return !E.Arguments.empty() || O.map("command", E.Command);
}

std::vector<std::string> Database::Entry::words() const {
  return Arguments.empty() ? splitWords(Command) : Arguments;
}

Expected<Database> Database::read(StringRef Path) {
  std::string File =
      sys::fs::is_directory(Path) ? joinPath(Path, FileName) : Path.str();
  auto Buffer = readFile(File);
  if (!Buffer)
    return Buffer.takeError();
  StringRef Text = (*Buffer)->getBuffer();
  Text.consume_front(ByteOrderMark);
  Error TooDeep = checkNesting(Text);
  Expected<std::vector<Entry>> Parsed =
      TooDeep ? std::move(TooDeep)
              : json::parse<std::vector<Entry>>(toUTF8(Text), "entries");
  if (!Parsed)
    return createStringError("cannot use the compile database '" + File +
                             "': " + toString(Parsed.takeError()));

  Database Result;
  for (Entry &E : *Parsed) {
    E.Directory = joinPath(sys::path::parent_path(File), E.Directory);
    std::string Source = realPath(joinPath(E.Directory, E.File));
    if (kindOf(Source) == FileKind::CudaSource &&
        !StringRef(Source).ends_with(".hip"))
      Result.CudaSourceByDirectory.try_emplace(
          sys::path::parent_path(Source).str(), Source);
    Result.Entries[Source].push_back(std::move(E));
  }
  return Result;
}

std::string Database::findIn(StringRef Directory) {
  for (StringRef Place :
       {".", "build", "cmake-build-debug", "cmake-build-release"}) {
    std::string File = joinPath(joinPath(Directory, Place), FileName);
    if (sys::fs::exists(File))
      return realPath(File);
  }
  return "";
}

ArrayRef<Database::Entry> Database::lookup(StringRef File) const {
  if (auto It = Entries.find(File.str()); It != Entries.end())
    return It->second;
  while (!(File = sys::path::parent_path(File)).empty())
    if (auto It = CudaSourceByDirectory.find(File.str());
        It != CudaSourceByDirectory.end())
      return Entries.at(It->second);
  return {};
}

} // namespace launchlint
