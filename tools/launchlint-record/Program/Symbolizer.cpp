//===- Symbolizer.cpp - Source lines of return addresses ------------------===//
//
// libbacktrace reads the symbols and the DWARF. It takes the file that it is
// given for this process's own program, so a position-independent file appears
// at the address where this program was loaded.
//
//===----------------------------------------------------------------------===//

#include "Program/Symbolizer.h"
#include "Shared/FileStamp.h"
#include "Shared/Text.h"
#include <backtrace.h>
#include <cxxabi.h>
#include <filesystem>
#include <link.h>
#include <memory>
#include <sstream>

using namespace launchlint::record;
namespace fs = std::filesystem;

std::string launchlint::record::demangle(const std::string &Name) {
  if (!startsWith(Name, "_Z"))
    return Name;
  // What follows a dot marks a copy that the optimiser made.
  std::string Symbol = Name.substr(0, Name.find('.'));
  std::unique_ptr<char, void (*)(void *)> Text(
      abi::__cxa_demangle(Symbol.c_str(), nullptr, nullptr, nullptr),
      std::free);
  return Text ? Text.get() : Name;
}

static uintptr_t ownLoadAddress() {
  uintptr_t Address = 0;
  dl_iterate_phdr(
      [](dl_phdr_info *Program, size_t, void *Data) {
        *static_cast<uintptr_t *>(Data) = Program->dlpi_addr;
        return 1;
      },
      &Address);
  return Address;
}

/// A frame that cannot be read is shown by its address.
static void ignoreError(void *, const char *, int) {}

static std::string symbolAt(backtrace_state *Reader, uintptr_t Address) {
  std::string Symbol;
  backtrace_syminfo(
      Reader, Address,
      [](void *Data, uintptr_t, const char *Name, uintptr_t, uintptr_t) {
        *static_cast<std::string *>(Data) = Name ? Name : "";
      },
      ignoreError, &Symbol);
  return Symbol;
}

static int addLine(void *Frames, uintptr_t, const char *File, int Line,
                   const char *Function) {
  SourceFrame &Frame =
      static_cast<std::vector<SourceFrame> *>(Frames)->emplace_back();
  if (File && Line > 0) {
    Frame.File = File;
    Frame.Line = Line;
  }
  Frame.Function = demangle(Function ? Function : "");
  return 0;
}

/// libbacktrace does not tell in which folder the compiler ran. A relative path
/// is looked up from the folders above its module, and then from those above
/// the current one. It stays relative if the source is not on this machine.
static std::string locateSource(const fs::path &File, const fs::path &Module) {
  std::error_code Ignored;
  if (File.is_relative() && !File.empty())
    for (fs::path Folder : {Module.parent_path(), fs::current_path(Ignored)})
      for (; Folder.has_relative_path(); Folder = Folder.parent_path())
        if (fs::is_regular_file(Folder / File, Ignored))
          return (Folder / File).lexically_normal();
  return File.lexically_normal();
}

const Symbolizer::OpenModule &Symbolizer::open(Ref Module) {
  auto [Place, IsNew] = Modules.try_emplace(Module);
  OpenModule &File = Place->second;
  if (!IsNew)
    return File;
  auto Record = Records.keyAs<ModuleRecord>(Module);
  File.Path = Records.key(Record.Path);
  File.LoadAddress = Record.IsPositionIndependent ? ownLoadAddress() : 0;
  if (Record.Stamp != FileStamp{} && Record.Stamp == stampOf(File.Path))
    File.Reader = backtrace_create_state(File.Path.c_str(), /*threaded=*/0,
                                         ignoreError, nullptr);
  return File;
}

std::vector<SourceFrame> Symbolizer::expand(const FrameRecord &Frame) {
  const OpenModule &Module = open(Frame.Module);
  std::vector<SourceFrame> Frames;
  std::string Symbol;
  if (Module.Reader) {
    // The call is the instruction before the return address.
    uintptr_t Call = Module.LoadAddress + Frame.Offset - 1;
    backtrace_pcinfo(Module.Reader, Call, addLine, ignoreError, &Frames);
    Symbol = symbolAt(Module.Reader, Call);
  }
  if (Frames.empty())
    Frames.emplace_back();
  // DWARF gives a static function's name without its scope and parameters.
  std::string &Name = Frames.back().Function;
  if (Name.empty() || (Name.back() != ')' && startsWith(Symbol, "_Z")))
    Name = demangle(Symbol);

  std::ostringstream Address;
  Address << Module.Path << "+0x" << std::hex << Frame.Offset;
  for (SourceFrame &Inlined : Frames) {
    Inlined.File = locateSource(Inlined.File, Module.Path);
    Inlined.Address = Address.str();
  }
  Frames.front().IsUncertain = Frame.IsUncertain;
  return Frames;
}

std::vector<SourceFrame> Symbolizer::expand(const CallPathRecord &Path) {
  std::vector<SourceFrame> Frames;
  for (const FrameRecord &Frame : Path.Frames) {
    if (!Frame.Module)
      break;
    for (SourceFrame &Inlined : expand(Frame))
      Frames.push_back(std::move(Inlined));
  }
  return Frames;
}
