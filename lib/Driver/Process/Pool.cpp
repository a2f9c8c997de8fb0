//===- Pool.cpp - Runs many jobs side by side -----------------------------===//

#include "Pool.h"
#include "launchlint/Driver/Runner.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include <deque>
#include <poll.h>

using namespace llvm;

namespace launchlint {
namespace {

struct Lane {
  explicit Lane(std::chrono::milliseconds Timeout) : Process(Timeout) {}

  Runner Process;
  std::optional<size_t> Running; ///< The index of its job.
};

class Pool {
public:
  explicit Pool(PoolOptions Options) : Options(Options) {}

  /// \p Followers counts the jobs to come that begin as this one does.
  void add(const Job &J, size_t Index, size_t Followers);
  void finishAll();

private:
  Error start(const Job &J, size_t Index, bool MoreToCome);
  void finishSome();
  bool isAbandoned() const { return Options.Abandon && *Options.Abandon; }

  PoolOptions Options;
  std::deque<Lane> Lanes;
};

} // namespace

static bool isIdle(const Lane &L) { return !L.Running; }

/// Waits until some lane has finished or asked, or until it is time to look at
/// Options.Abandon.
void Pool::finishSome() {
  std::vector<pollfd> Pipes;
  Pipes.reserve(2 * Lanes.size());
  for (const Lane &L : Lanes)
    for (int Pipe : {L.Running ? L.Process.descriptor() : -1,
                     L.Running ? L.Process.questions() : -1})
      if (Pipe >= 0)
        Pipes.push_back({Pipe, POLLIN, 0});
  constexpr int MillisecondsBetweenLooks = 10;
  sys::RetryAfterSignal(-1, poll, Pipes.data(), Pipes.size(),
                        Options.Abandon ? MillisecondsBetweenLooks : -1);
  auto IsReady = [&](int Pipe) {
    return any_of(Pipes,
                  [&](const pollfd &P) { return P.fd == Pipe && P.revents; });
  };
  for (Lane &L : Lanes)
    if (isAbandoned())
      L.Running.reset();
    else if (L.Running && IsReady(L.Process.descriptor()))
      Options.Finished(*std::exchange(L.Running, std::nullopt),
                       L.Process.take());
    else if (L.Running && IsReady(L.Process.questions()))
      L.Process.answer(*Options.Program);
}

void Pool::finishAll() {
  while (!all_of(Lanes, isIdle))
    finishSome();
  Lanes.clear();
}

Error Pool::start(const Job &J, size_t Index, bool MoreToCome) {
  if (none_of(Lanes, isIdle) && Lanes.size() < Options.Width)
    Lanes.emplace_back(Options.Timeout);
  while (none_of(Lanes, isIdle))
    finishSome();
  if (isAbandoned())
    return Error::success();
  Lane &L = *find_if(Lanes, isIdle);
  if (Error E = Options.Program ? L.Process.startInProgram(J, MoreToCome)
                                : L.Process.start(J, MoreToCome))
    return E;
  L.Running = Index;
  Options.Started(Index);
  return Error::success();
}

void Pool::add(const Job &J, size_t Index, size_t Followers) {
  // The other lanes each take one of the followers first.
  if (!errorToBool(start(J, Index, /*MoreToCome=*/Followers >= Options.Width)))
    return;
  // The system may allow fewer processes or pipes than -j asks for.
  Options.Width = std::max<size_t>(Lanes.size() - 1, 1);
  finishAll();
  if (Error E = start(J, Index, /*MoreToCome=*/false))
    Options.Finished(Index, std::move(E));
}

void runInParallel(ArrayRef<const Job *> Jobs, PoolOptions Options) {
  // Large files go first, so that no lane is left with one at the end.
  std::vector<std::pair<uint64_t, size_t>> BySize(Jobs.size());
  for (auto [I, Entry] : enumerate(BySize)) {
    std::ignore = sys::fs::file_size(Jobs[I]->Parse.File, Entry.first);
    Entry.second = I;
  }
  sort(BySize, std::greater());

  // Each is followed by the files that its checkpoint can serve.
  std::vector<std::vector<size_t>> Groups;
  StringMap<size_t> GroupOfKey;
  for (size_t I : make_second_range(BySize)) {
    std::string Key = checkpointKey(*Jobs[I]);
    size_t Group =
        Key.empty() ? Groups.size()
                    : GroupOfKey.try_emplace(Key, Groups.size()).first->second;
    if (Group == Groups.size())
      Groups.emplace_back();
    Groups[Group].push_back(I);
  }

  Pool Workers(Options);
  for (const std::vector<size_t> &Group : Groups)
    for (auto [Position, I] : enumerate(Group))
      Workers.add(*Jobs[I], I, /*Followers=*/Group.size() - 1 - Position);
  Workers.finishAll();
}

} // namespace launchlint
