//===- Modules.cpp - The files that this process has loaded ---------------===//

#include "Library/Modules.h"
#include "Shared/Text.h"
#include <filesystem>
#include <link.h>

using namespace launchlint::record;

/// Calls `Visit` with each module until it returns true.
template <typename Visitor> static void visitModules(Visitor Visit) {
  dl_iterate_phdr(
      [](dl_phdr_info *Module, size_t, void *Data) -> int {
        return (*static_cast<Visitor *>(Data))(*Module);
      },
      &Visit);
}

std::string LoadedModule::path() const {
  std::error_code Error;
  std::string Path =
      *Name ? std::filesystem::canonical(Name, Error)
            : std::filesystem::read_symlink("/proc/self/exe", Error);
  return Error ? Name : Path;
}

// A wheel may add a hash to the name of a library that it bundles.
static bool isLibrary(std::string_view Path, std::string_view Stem) {
  std::string_view File = fileNameOf(Path);
  return File.substr(0, File.find_first_of(".-")) == Stem;
}

bool LoadedModule::isCudaRuntime() const {
  return isLibrary(Name, "libcudart");
}

bool LoadedModule::isCuda() const {
  return isCudaRuntime() || isLibrary(Name, "libcuda") ||
         isLibrary(Name, "libcupti");
}

std::optional<LoadedModule> launchlint::record::findModule(uintptr_t Address,
                                                           size_t Bytes) {
  std::optional<LoadedModule> Found;
  visitModules([&](const dl_phdr_info &Module) {
    for (int I = 0; I < Module.dlpi_phnum; ++I) {
      const auto &Segment = Module.dlpi_phdr[I];
      uintptr_t Offset = Address - Module.dlpi_addr - Segment.p_vaddr;
      if (Segment.p_type == PT_LOAD && (Segment.p_flags & PF_R) &&
          Offset < Segment.p_memsz && Bytes <= Segment.p_memsz - Offset)
        Found = LoadedModule{Module.dlpi_name, Module.dlpi_addr};
    }
    return Found.has_value();
  });
  return Found;
}

std::vector<LoadedModule> launchlint::record::loadedModules() {
  std::vector<LoadedModule> Modules;
  visitModules([&](const dl_phdr_info &Module) {
    Modules.push_back({Module.dlpi_name, Module.dlpi_addr});
    return false;
  });
  return Modules;
}
