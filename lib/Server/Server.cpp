//===- Server.cpp - The language server's messages ------------------------===//

#include "launchlint/Server/Server.h"
#include "Presentation.h"
#include "Workspace.h"
#include "launchlint/Index/FileTree.h"
#include "launchlint/Report/RuleDocs.h"
#include "launchlint/Support/Files.h"
#include "launchlint/Support/JSON.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/LSP/Transport.h"

using namespace launchlint;
using namespace llvm;

namespace {

/// The one capability that matters here, which LLVM's InitializeParams lacks.
struct ClientTraits {
  bool WatchesFiles = false;
};

bool fromJSON(const json::Value &Params, ClientTraits &Traits, json::Path) {
  const json::Object *Object = Params.getAsObject();
  for (StringRef Key : {"capabilities", "workspace", "didChangeWatchedFiles"})
    Object = Object ? Object->getObject(Key) : nullptr;
  Traits.WatchesFiles =
      Object && Object->getBoolean("dynamicRegistration").value_or(false);
  return true;
}

/// The method of the request that takes the place of an invalid message.
constexpr StringLiteral InvalidMessage = "$/launchlint/invalidMessage";

class Server {
public:
  Server(lsp::MessageHandler &Handler, const ServerOptions &Options);

  bool wasShutDown() const { return State == ShutDown; }

private:
  using Reply = lsp::Callback<json::Value>;

  /// Handles a request, or refuses it as the protocol asks if it comes before
  /// `initialize` or after `shutdown`.
  template <typename Params, void (Server::*Handle)(const Params &, Reply)>
  void request(const Params &Given, Reply Answer) {
    if (State == Running)
      return (this->*Handle)(Given, std::move(Answer));
    Answer(State == Starting
               ? make_error<lsp::LSPError>("the server is not initialized",
                                           lsp::ErrorCode::ServerNotInitialized)
               : make_error<lsp::LSPError>("the server is shut down",
                                           lsp::ErrorCode::InvalidRequest));
  }
  /// The same for a notification, which is then dropped.
  template <typename Params, void (Server::*Handle)(const Params &)>
  void notification(const Params &Given) {
    if (State == Running)
      (this->*Handle)(Given);
  }

  void initialize(const ClientTraits &Traits, Reply Answer);
  void refuse(const lsp::NoParams &, Reply Answer);
  void initialized(const lsp::NoParams &);
  void shutdown(const lsp::NoParams &, Reply Answer);
  void didOpen(const lsp::DidOpenTextDocumentParams &Params);
  void didChange(const lsp::DidChangeTextDocumentParams &Params);
  void didSave(const lsp::DidCloseTextDocumentParams &Params);
  void didClose(const lsp::DidCloseTextDocumentParams &Params);
  void didChangeWatchedFiles(const lsp::NoParams &);
  void hover(const lsp::TextDocumentPositionParams &Params, Reply Answer);
  void codeAction(const lsp::CodeActionParams &Params, Reply Answer);

  /// The workspace's name for the file that the client calls \p URI.
  std::string fileOf(const lsp::URIForFile &URI);
  Presentation present(const FileReport &Report, Sources &Text);

  lsp::OutgoingNotification<json::Value> PublishDiagnostics;
  lsp::OutgoingRequest<json::Value> RegisterCapability;
  ClientTraits Client;
  enum { Starting, Running, ShutDown } State = Starting;
  const std::string Pages;
  std::mutex NamesMutex;
  ClientNames Names;
  Workspace Documents; ///< Last, as its thread uses the above.
};

} // namespace

/// Puts the rules' pages where a diagnostic can link to them, and returns that
/// directory, or "".
static std::string writePages(StringRef CacheDirectory) {
  std::string Directory = joinPath(CacheDirectory, "rules");
  if (CacheDirectory.empty() || sys::fs::create_directories(Directory))
    return "";
  for (const RuleInfo &Rule : allRules())
    consumeError(
        replaceFile(joinPath(Directory, Rule.Name + std::string(".md")),
                    rulePage(Rule.Name)));
  return Directory;
}

Server::Server(lsp::MessageHandler &Handler, const ServerOptions &Options)
    : PublishDiagnostics(Handler.outgoingNotification<json::Value>(
          "textDocument/publishDiagnostics")),
      RegisterCapability(Handler.outgoingRequest<json::Value, lsp::NoParams>(
          "client/registerCapability",
          [](const json::Value &, Expected<lsp::NoParams> Outcome) {
            // Without the watch, settings are read again at the next edit.
            consumeError(Outcome.takeError());
          })),
      Pages(writePages(Options.CacheDirectory)),
      Documents(Options, [this](const FileReport &Report, Sources &Text) {
        PublishDiagnostics(present(Report, Text).diagnostics());
      }) {
  Handler.method(InvalidMessage, this, &Server::refuse);
  Handler.method("initialize", this, &Server::initialize);
  Handler.notification(
      "initialized", this,
      &Server::notification<lsp::NoParams, &Server::initialized>);
  Handler.method("shutdown", this,
                 &Server::request<lsp::NoParams, &Server::shutdown>);
  Handler.notification(
      "textDocument/didOpen", this,
      &Server::notification<lsp::DidOpenTextDocumentParams, &Server::didOpen>);
  Handler.notification("textDocument/didChange", this,
                       &Server::notification<lsp::DidChangeTextDocumentParams,
                                             &Server::didChange>);
  Handler.notification(
      "textDocument/didSave", this,
      &Server::notification<lsp::DidCloseTextDocumentParams, &Server::didSave>);
  Handler.notification("textDocument/didClose", this,
                       &Server::notification<lsp::DidCloseTextDocumentParams,
                                             &Server::didClose>);
  Handler.notification(
      "workspace/didChangeWatchedFiles", this,
      &Server::notification<lsp::NoParams, &Server::didChangeWatchedFiles>);
  Handler.method(
      "textDocument/hover", this,
      &Server::request<lsp::TextDocumentPositionParams, &Server::hover>);
  Handler.method("textDocument/codeAction", this,
                 &Server::request<lsp::CodeActionParams, &Server::codeAction>);
}

void Server::initialize(const ClientTraits &Traits, Reply Answer) {
  if (State != Starting)
    return Answer(make_error<lsp::LSPError>("the server was initialized before",
                                            lsp::ErrorCode::InvalidRequest));
  State = Running;
  Client = Traits;
  json::Object Sync{
      {"openClose", true},
      {"change", static_cast<int>(lsp::TextDocumentSyncKind::Full)},
      {"save", true}};
  Answer(json::Object{
      {"serverInfo", json::Object{{"name", "launchlint"}}},
      {"capabilities", json::Object{{"textDocumentSync", std::move(Sync)},
                                    {"hoverProvider", true},
                                    {"codeActionProvider", true}}}});
}

void Server::refuse(const lsp::NoParams &, Reply Answer) {
  Answer(make_error<lsp::LSPError>(
      "this is no request, notification or response of JSON-RPC 2.0",
      lsp::ErrorCode::InvalidRequest));
}

void Server::initialized(const lsp::NoParams &) {
  if (!Client.WatchesFiles)
    return;
  json::Array Watchers;
  const std::string Sources = sourceGlob();
  for (StringRef Name : std::initializer_list<StringRef>{
           SettingsFileName, ShortSettingsFileName, "compile_commands.json",
           "*baseline*.json", Sources})
    Watchers.push_back(json::Object{{"globPattern", ("**/" + Name).str()}});
  json::Object Registration{
      {"id", "settings"},
      {"method", "workspace/didChangeWatchedFiles"},
      {"registerOptions", json::Object{{"watchers", std::move(Watchers)}}}};
  RegisterCapability(
      json::Object{{"registrations", json::Array{std::move(Registration)}}},
      "watch-settings");
}

void Server::shutdown(const lsp::NoParams &, Reply Answer) {
  State = ShutDown;
  Answer(nullptr);
}

void Server::didOpen(const lsp::DidOpenTextDocumentParams &Params) {
  const lsp::TextDocumentItem &Item = Params.textDocument;
  Documents.edit(fileOf(Item.uri), Item.text, Item.version);
}

void Server::didChange(const lsp::DidChangeTextDocumentParams &Params) {
  // Each change holds the whole text, as `initialize` asked.
  if (!Params.contentChanges.empty())
    Documents.edit(fileOf(Params.textDocument.uri),
                   Params.contentChanges.back().text,
                   Params.textDocument.version);
}

void Server::didSave(const lsp::DidCloseTextDocumentParams &Params) {
  // It may now define or call what another file launches with.
  Documents.recheckAll();
  Documents.recheck(fileOf(Params.textDocument.uri));
}

void Server::didClose(const lsp::DidCloseTextDocumentParams &Params) {
  Documents.close(fileOf(Params.textDocument.uri));
}

void Server::didChangeWatchedFiles(const lsp::NoParams &) {
  Documents.recheckAll();
}

void Server::hover(const lsp::TextDocumentPositionParams &Params,
                   Reply Answer) {
  Documents.whenCurrent(fileOf(Params.textDocument.uri),
                        [this, Cursor = Params.position,
                         Answer = std::move(Answer)](const FileReport &Report,
                                                     Sources &Text) mutable {
                          Answer(present(Report, Text).hover(Cursor));
                        });
}

void Server::codeAction(const lsp::CodeActionParams &Params, Reply Answer) {
  const std::vector<std::string> &Kinds = Params.context.only;
  if (!Kinds.empty() && !is_contained(Kinds, lsp::CodeAction::kQuickFix))
    return Answer(json::Array());
  Documents.withFixes(fileOf(Params.textDocument.uri),
                      Params.range.start.line + 1, Params.range.end.line + 1,
                      [this, Selection = Params.range,
                       Answer = std::move(Answer)](const FileReport &Report,
                                                   Sources &Text) mutable {
                        Answer(present(Report, Text).codeActions(Selection));
                      });
}

std::string Server::fileOf(const lsp::URIForFile &URI) {
  std::string File = realPath(URI.file());
  std::lock_guard Lock(NamesMutex);
  Names[File] = URI.uri();
  return File;
}

Presentation Server::present(const FileReport &Report, Sources &Text) {
  std::lock_guard Lock(NamesMutex);
  return Presentation(Report, Text, Names, Pages);
}

/// LLVM's transport stops at JSON that is no message of JSON-RPC, so this puts
/// a request in its place that is answered with an error. It empties what is no
/// JSON or nests too deep, which the transport drops.
static void replaceIfInvalid(std::string &Message) {
  std::optional<json::Value> Parsed = expectedToOptional(parseJSON(Message));
  if (!Parsed)
    return Message.clear();
  const json::Object *Fields = Parsed->getAsObject();
  const json::Value *Id = Fields ? Fields->get("id") : nullptr;
  if (Fields && Fields->getString("jsonrpc") == "2.0" &&
      (Fields->get("method") ? Fields->getString("method").has_value()
                             : Id != nullptr))
    return;
  json::Value Request = json::Object{{"jsonrpc", "2.0"},
                                     {"id", Id ? *Id : nullptr},
                                     {"method", InvalidMessage}};
  Message = formatv("{0}", Request);
}

namespace {

class CheckedInput : public lsp::JSONTransportInput {
public:
  bool hasError() const override { return Input.hasError(); }
  bool isEndOfInput() const override { return Input.isEndOfInput(); }
  LogicalResult readDelimitedMessage(std::string &) override {
    return failure();
  }
  LogicalResult readStandardMessage(std::string &Message) override {
    LogicalResult Read = Input.readStandardMessage(Message);
    replaceIfInvalid(Message);
    return Read;
  }

private:
  lsp::JSONTransportInputOverFile Input{stdin};
};

} // namespace

Expected<bool> launchlint::runLanguageServer(const ServerOptions &Options) {
  lsp::JSONTransport Transport(std::make_unique<CheckedInput>(), outs());
  lsp::MessageHandler Handler(Transport);
  Server S(Handler, Options);
  if (Error E = Transport.run(Handler)) {
    consumeError(std::move(E));
    if (!S.wasShutDown())
      return createStringError("the editor closed the connection");
  }
  return S.wasShutDown();
}
