//===- Cupti.cpp - Finds CUPTI and subscribes to its callbacks ------------===//

#include "Library/Cupti.h"
#include "Library/Driver.h"
#include "Library/Modules.h"
#include "Shared/Channel.h"
#include "Shared/Text.h"
#include <dlfcn.h>
#include <filesystem>
#include <sstream>
#include <stdexcept>

using namespace launchlint::record;
namespace fs = std::filesystem;

/// Every CUPTI knows this call, so the subscription is judged by it.
static constexpr const WatchedCall &OldestCall = WatchedCalls[0];

static std::string variable(const char *Name) {
  const char *Value = std::getenv(Name);
  return Value ? Value : "";
}

/// Newest first. CUPTI does not work with a driver that is older than itself.
static std::vector<std::string> usableFileNames() {
  std::vector<std::string> Names;
  int Version = std::max(driverVersion().value_or(13000), 11000);
  for (int Major = Version / 1000; Major >= 12; --Major)
    Names.push_back("libcupti.so." + std::to_string(Major));
  for (int Minor = Version < 12000 ? Version % 1000 / 10 : 8; Minor >= 0;
       --Minor)
    Names.push_back("libcupti.so.11." + std::to_string(Minor));
  return Names;
}

/// Where a toolkit or a Python environment may be installed.
static std::vector<fs::path> prefixes() {
  std::vector<fs::path> Prefixes;
  for (const char *Name :
       {"CUDA_HOME", "CUDA_PATH", "VIRTUAL_ENV", "CONDA_PREFIX"})
    Prefixes.emplace_back(variable(Name));
  // A program in a virtual environment, and this library in a wheel.
  Prefixes.push_back(fs::path(program_invocation_name).parent_path() / "..");
  Prefixes.push_back(fs::path(variable("CUDA_INJECTION64_PATH")).parent_path() /
                     "../..");
  std::istringstream Path(variable("PATH"));
  for (std::string Folder; std::getline(Path, Folder, ':');)
    Prefixes.push_back(fs::path(Folder) / "..");
  Prefixes.insert(Prefixes.end(), {"/usr/local/cuda", "/opt/cuda",
                                   fs::path(variable("HOME")) / ".local"});
  return Prefixes;
}

static std::vector<fs::path> foldersFor(const std::string &FileName) {
  std::string Major = FileName.substr(FileName.rfind('.') + 1);
  const std::string PipFolders[] = {"cu" + Major + "/lib", "cuda_cupti/lib"};

  std::vector<fs::path> Folders;
  for (const LoadedModule &Module : loadedModules()) {
    if (!Module.isCudaRuntime())
      continue;
    fs::path Folder = fs::path(Module.path()).parent_path();
    Folders.insert(Folders.end(), {Folder, Folder / "../../cuda_cupti/lib"});
  }
  for (const fs::path &Prefix : prefixes()) {
    if (!Prefix.is_absolute())
      continue;
    for (const char *Folder : {"lib64", "lib", "extras/CUPTI/lib64"})
      Folders.push_back(Prefix / Folder);
    std::error_code Ignored;
    for (const auto &Python : fs::directory_iterator(Prefix / "lib", Ignored))
      if (startsWith(Python.path().filename().native(), "python3"))
        for (const char *Packages : {"site-packages", "dist-packages"})
          for (const std::string &Folder : PipFolders)
            Folders.push_back(Python.path() / Packages / "nvidia" / Folder);
  }
  return Folders;
}

static void *loadCupti() {
  if (std::string Named = variable(CuptiVariable); !Named.empty()) {
    if (void *Library = dlopen(Named.c_str(), RTLD_LAZY))
      return Library;
    throw std::runtime_error(std::string("cannot load CUPTI: ") + dlerror());
  }
  // Two copies in one process would compete for the driver's callbacks.
  for (const LoadedModule &Module : loadedModules())
    if (startsWith(fileNameOf(Module.Name), "libcupti"))
      if (void *Library = dlopen(Module.Name, RTLD_LAZY | RTLD_NOLOAD))
        return Library;

  std::vector<std::string> Names = usableFileNames();
  for (const std::string &Name : Names) {
    if (void *Library = dlopen(Name.c_str(), RTLD_LAZY))
      return Library;
    for (const fs::path &Folder : foldersFor(Name))
      if (void *Library = dlopen((Folder / Name).c_str(), RTLD_LAZY))
        return Library;
  }
  throw std::runtime_error(
      "found no CUPTI for this driver (" + Names.front() +
      " or older); install the CUDA Toolkit or pip's nvidia-cuda-cupti, or "
      "name the library with --cupti");
}

template <typename... Arguments>
int Subscription::call(const char *Name, Arguments... Values) const {
  void *Function = dlsym(Library, Name);
  if (!Function)
    throw std::runtime_error(std::string("cannot use CUPTI: ") + dlerror());
  return reinterpret_cast<int (*)(Arguments...)>(Function)(Values...);
}

void Subscription::check(int Result) const {
  if (Result == cuda::CuptiHasSubscriber)
    throw std::runtime_error("another profiler has subscribed to CUPTI");
  if (Result == cuda::Success)
    return;
  const char *Name = nullptr;
  call("cuptiGetResultString", Result, &Name);
  throw std::runtime_error("CUPTI failed with " +
                           (Name ? Name : std::to_string(Result)));
}

Subscription::Subscription(Callback *OnCall) : Library(loadCupti()) {
  check(call("cuptiSubscribe", &Subscriber, OnCall, nullptr));
  auto Enable = [&](cuda::Domain Domain, uint32_t Id) {
    return call("cuptiEnableCallback", 1U, Subscriber, Domain, Id);
  };
  for (const WatchedCall &Watched : WatchedCalls) {
    // A CUPTI that is older than a call does not know its number.
    int Result = Enable(Watched.Domain, Watched.Id);
    if (&Watched == &OldestCall || Result != cuda::CuptiInvalidParameter)
      check(Result);
  }
  Enable(cuda::Domain::State, cuda::FatalErrorCallback);
}

bool Subscription::isActive() const {
  uint32_t IsEnabled = 0;
  return call("cuptiGetCallbackState", &IsEnabled, Subscriber,
              OldestCall.Domain, OldestCall.Id) == cuda::Success &&
         IsEnabled;
}
