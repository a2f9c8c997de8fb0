//===- Pool.cpp - Runs many jobs side by side -----------------------------===//

#include "Pool.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace launchlint {

Pool::Pool(ArrayRef<const Job *> Jobs, PoolOptions Options, Pool *Outer)
    : Options(Options), Outer(Outer) {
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

  for (const std::vector<size_t> &Group : Groups)
    for (auto [Position, I] : enumerate(Group))
      Queue.push_back({Jobs[I], I, Group.size() - 1 - Position});
}

bool Pool::hasRunning() const {
  return any_of(Lanes, [](const Lane &L) { return L.Running.has_value(); });
}

size_t Pool::atWork() const {
  return count_if(Lanes,
                  [](const Lane &L) { return L.Running && !L.AwaitsAnswer; });
}

/// A job that cannot be started stays at the front of the queue.
Error Pool::startUpTo(size_t Width) {
  auto IsIdle = [](const Lane &L) { return !L.Running; };
  while (!Queue.empty() && atWork() < Width) {
    if (none_of(Lanes, IsIdle)) {
      if (Lanes.size() >= MaxLanes)
        break;
      Lanes.emplace_back(Options);
    }
    Lane &L = *find_if(Lanes, IsIdle);
    const auto [What, Index, Followers] = Queue.front();
    // The other lanes each take one of the followers first.
    const bool MoreToCome = Followers >= Options.Width;
    if (Error E = L.Process.start(*What, MoreToCome))
      return E;
    Queue.pop_front();
    L.Running = Index;
    Options.Started(Index);
  }
  return Error::success();
}

/// The system may allow fewer processes or pipes than -j asks for.
void Pool::retryAlone() {
  MaxLanes = std::max<size_t>(Lanes.size() - 1, 1);
  Options.Width = std::min(Options.Width, MaxLanes);
  // A pool that starts meanwhile, for summaries, must not start these.
  std::deque<Task> Held = std::exchange(Queue, {});
  while (!isAbandoned() && hasRunning())
    finishSome();
  if (isAbandoned())
    return;
  Lanes.clear();
  Queue = std::move(Held);
  Queue.front().Followers = 0;
  if (Error E = startUpTo(1)) {
    Options.Finished(Queue.front().Index, std::move(E));
    Queue.pop_front();
  }
}

void Pool::watch(std::vector<pollfd> &Pipes) const {
  for (const Lane &L : Lanes)
    if (L.Running && !L.AwaitsAnswer)
      for (int Pipe : {L.Process.descriptor(), L.Process.questions()})
        if (Pipe >= 0)
          Pipes.push_back({Pipe, POLLIN, 0});
}

void Pool::collect(ArrayRef<pollfd> Pipes) {
  auto IsReady = [&](int Pipe) {
    return any_of(Pipes,
                  [&](const pollfd &P) { return P.fd == Pipe && P.revents; });
  };
  for (Lane &L : Lanes)
    if (L.Running && IsReady(L.Process.descriptor()))
      Options.Finished(*std::exchange(L.Running, std::nullopt),
                       L.Process.take());
    else if (L.Running && IsReady(L.Process.questions()))
      L.AwaitsAnswer = true;
}

/// Waits until some lane has finished or asked, or until it is time to look at
/// Options.Abandon.
void Pool::finishSome() {
  std::vector<pollfd> Pipes;
  watch(Pipes);
  if (Outer)
    Outer->watch(Pipes);
  constexpr int MillisecondsBetweenLooks = 10;
  sys::RetryAfterSignal(-1, poll, Pipes.data(), Pipes.size(),
                        Options.Abandon ? MillisecondsBetweenLooks : -1);
  if (isAbandoned())
    return;
  collect(Pipes);
  if (Outer)
    Outer->collect(Pipes);

  auto Asker = find_if(Lanes, [](const Lane &L) { return L.AwaitsAnswer; });
  if (Asker != Lanes.end())
    Asker->Process.answer(*Options.Program);
  // That may have taken long, so the others are polled again: one may be dead.
  for (Lane &L : Lanes)
    L.AwaitsAnswer = false;
}

void Pool::start() {
  // `run` meets such an error again.
  consumeError(startUpTo(Options.Width));
}

void Pool::run() {
  while (!isAbandoned() && (!Queue.empty() || hasRunning())) {
    if (errorToBool(startUpTo(Options.Width)))
      retryAlone();
    // The outer pool meets such an error again when its own turn comes.
    if (Outer && Queue.empty())
      consumeError(Outer->startUpTo(Options.Width - atWork()));
    if (hasRunning())
      finishSome();
  }
}

} // namespace launchlint
