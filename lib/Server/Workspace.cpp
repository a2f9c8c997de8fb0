//===- Workspace.cpp - Open documents and their results -------------------===//

#include "Workspace.h"
#include "launchlint/Driver/Mender.h"
#include "launchlint/Driver/Worker.h"
#include "llvm/ADT/STLExtras.h"

using namespace launchlint;
using namespace llvm;

// A worker runs on a copy of the stack of the thread that starts it, and only
// the main thread's stack can grow.
Workspace::Workspace(ServerOptions Options, Reader Publish)
    : Options(std::move(Options)), Publish(std::move(Publish)),
      Checker(std::optional(Worker::StackBytes), [this] { run(); }) {}

Workspace::~Workspace() {
  {
    std::lock_guard Lock(Mutex);
    Stopping = true;
    Overtaken = true;
  }
  Wake.notify_one();
  Checker.join();
}

void Workspace::edit(const std::string &File, std::string Text,
                     int64_t Version) {
  std::lock_guard Lock(Mutex);
  Documents[File].Version = Version;
  Buffers[File] = std::move(Text);
  invalidateReadersOf(File);
}

void Workspace::close(const std::string &File) {
  std::lock_guard Lock(Mutex);
  if (!Documents.count(File))
    return;
  markChanged(File);
  Documents.erase(File);
  Buffers.erase(File);
  erase(Queue, File);
  invalidateReadersOf(File);
  notifyReaders();
}

void Workspace::recheck(const std::string &File) {
  std::lock_guard Lock(Mutex);
  invalidateReadersOf(File);
}

void Workspace::recheckAll() {
  std::lock_guard Lock(Mutex);
  for (const auto &[File, Doc] : Documents)
    enqueue(File);
}

void Workspace::whenCurrent(const std::string &File, Reader Read) {
  std::lock_guard Lock(Mutex);
  Waiting.emplace_back(File, std::move(Read));
  notifyReaders();
}

std::vector<Finding *>
Workspace::FixRequest::findingsIn(FileReport &Report) const {
  std::vector<Finding *> Found;
  for (Finding &F : Report.Result.Findings)
    if (F.Offending && F.Where.Line >= First && F.Where.Line <= Last)
      Found.push_back(&F);
  return Found;
}

void Workspace::withFixes(const std::string &File, unsigned First,
                          unsigned Last, Reader Read) {
  std::lock_guard Lock(Mutex);
  FixRequest Request = {File, First, Last, std::move(Read)};
  if (FileReport Report = reportOf(File);
      isCurrent(File) && Request.findingsIn(Report).empty()) {
    Sources Text(Buffers);
    return Request.Read(Report, Text);
  }
  FixRequests.push_back(std::move(Request));
  Wake.notify_one();
}

/// Answers the first request, unless an edit overtakes that.
void Workspace::offerFixes(std::unique_lock<std::mutex> &Lock) {
  FileReport Report = reportOf(FixRequests.front().File);
  const std::vector<Finding *> Wanted = FixRequests.front().findingsIn(Report);
  const Texts Unsaved = Buffers;
  Lock.unlock();
  Project Files(Options.Overrides);
  // The check of the document has told of any trouble.
  consumeError(Mender(Files, {/*Workers=*/1, Options.Timeout,
                              Options.CacheDirectory, Options.Shortcuts})
                   .offer(Wanted, Unsaved, Mender::All));
  Mender::format(Wanted, Unsaved);
  Lock.lock();
  if (Unsaved != Buffers)
    return;
  Sources Text(Buffers);
  FixRequests.front().Read(Report, Text);
  FixRequests.pop_front();
}

void Workspace::run() {
  DocumentChecker Checks(Options, Overtaken);
  std::unique_lock Lock(Mutex);
  while (true) {
    Wake.wait(Lock, [&] {
      return Stopping || !Queue.empty() || !FixRequests.empty();
    });
    if (Stopping)
      return;
    if (Queue.empty()) {
      offerFixes(Lock);
      continue;
    }
    const std::string File = Running = Queue.front();
    Queue.pop_front();
    Overtaken = false;
    Texts Unsaved = Buffers;
    const bool IsFirst = !Documents.at(File).WasChecked;

    Lock.unlock();
    Expected<JobResult> Outcome =
        Checks.check(File, Unsaved, IsFirst, [&](JobResult SoFar) {
          showEarly(File, std::move(SoFar));
        });
    Lock.lock();

    Running.clear();
    if (Overtaken) {
      consumeError(Outcome.takeError());
    } else {
      store(File, std::move(Outcome));
      Documents.at(File).WasChecked = true;
    }
    notifyReaders();
  }
}

/// Requests go on waiting for the complete check.
void Workspace::showEarly(const std::string &File, JobResult SoFar) {
  std::lock_guard Lock(Mutex);
  if (Overtaken)
    return;
  store(File, std::move(SoFar));
  Sources Text(Buffers);
  Publish(reportOf(File), Text);
}

void Workspace::invalidateReadersOf(const std::string &File) {
  // What the running check reads is not known until it ends. Starting it again
  // also lets the document that the user is typing in go first.
  if (Documents.count(Running))
    enqueue(Running);
  Overtaken = true;
  for (const auto &[Other, Doc] : Documents)
    if (Doc.Read.count(File))
      enqueue(Other);
  if (Documents.count(File))
    enqueue(File);
}

void Workspace::enqueue(const std::string &File) {
  erase(Queue, File);
  Queue.push_front(File);
  Wake.notify_one();
}

void Workspace::store(const std::string &File, Expected<JobResult> Outcome) {
  markChanged(File);
  Document &Doc = Documents.at(File);
  if (!Outcome) {
    // Read is kept, since an edit to one of those files may be the cure.
    Doc.Result = {};
    Doc.Failure = toString(Outcome.takeError());
    return;
  }
  Doc.Result = std::move(Outcome->Unit);
  Doc.Failure.clear();
  Doc.Read = {Outcome->Parse.Read.begin(), Outcome->Parse.Read.end()};
  markChanged(File);
}

/// Marks each file on whose diagnostics the result of \p File bears.
void Workspace::markChanged(const std::string &File) {
  const Document &Doc = Documents.at(File);
  Unpublished.insert(File);
  for (const Finding &F : Doc.Result.Findings)
    Unpublished.insert(F.Where.File);
  // A caller can clear what a header alone leaves in doubt.
  for (const LaunchResult &Launch : Doc.Result.Launches)
    if (Documents.count(Launch.Where.File))
      Unpublished.insert(Launch.Where.File);
}

bool Workspace::isCurrent(const std::string &File) const {
  return none_of(Documents, [&](const auto &Entry) {
    const auto &[Name, Doc] = Entry;
    return (Name == File || Doc.Read.count(File)) &&
           (Name == Running || is_contained(Queue, Name));
  });
}

FileReport Workspace::reportOf(const std::string &File) const {
  FileReport Report;
  Report.File = File;
  for (const auto &[Name, Doc] : Documents) {
    if (Name == File) {
      Report.Version = Doc.Version;
      Report.Failure = Doc.Failure;
    }
    if (Name == File || Doc.Read.count(File))
      append(Report.Result, Doc.Result);
  }
  finalize(Report.Result);
  dropSecondary(Report.Result.Findings);
  auto IsElsewhere = [&](const auto &Item) { return Item.Where.File != File; };
  erase_if(Report.Result.Findings, IsElsewhere);
  erase_if(Report.Result.Launches, IsElsewhere);
  return Report;
}

void Workspace::notifyReaders() {
  Sources Text(Buffers);
  auto Deliver = [&](const std::string &File, Reader &Read) {
    if (!isCurrent(File))
      return false;
    Read(reportOf(File), Text);
    return true;
  };
  for (auto It = Unpublished.begin(); It != Unpublished.end();)
    It = Deliver(*It, Publish) ? Unpublished.erase(It) : std::next(It);
  erase_if(Waiting, [&](auto &W) { return Deliver(W.first, W.second); });
}
