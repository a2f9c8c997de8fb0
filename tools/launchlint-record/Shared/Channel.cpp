//===- Channel.cpp - How the library reaches the program ------------------===//
//
// An address is "PATH NAME". The name is the file's and the socket's.
//
//===----------------------------------------------------------------------===//

#include "Shared/Channel.h"
#include <chrono>
#include <fcntl.h>
#include <filesystem>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <system_error>
#include <unistd.h>

using namespace launchlint::record;

static int checked(int Result, const std::string &What) {
  if (Result < 0)
    throw std::system_error(errno, std::generic_category(), What);
  return Result;
}

static std::string nameIn(const std::string &Address) {
  return Address.substr(Address.find(' ') + 1);
}

/// An abstract address, which leaves no file behind.
static sockaddr_un socketAt(const std::string &Address) {
  sockaddr_un Socket{AF_UNIX, {}};
  nameIn(Address).copy(Socket.sun_path + 1, sizeof(Socket.sun_path) - 1);
  return Socket;
}

static Table mapTable(int File) {
  size_t Bytes = lseek(File, 0, SEEK_END);
  void *Memory =
      mmap(nullptr, Bytes, PROT_READ | PROT_WRITE, MAP_SHARED, File, 0);
  checked(Memory == MAP_FAILED ? -1 : 0, "cannot map the table of launches");
  return {Memory, Bytes};
}

Channel::Channel(size_t TableBytes) {
  std::string Process = std::to_string(getpid());
  auto Now = std::chrono::system_clock::now().time_since_epoch().count();
  std::string Name = "launchlint-record-" + Process + "-" + std::to_string(Now);

  const char *NoTable = "cannot make the table of launches";
  File = checked(memfd_create(Name.c_str(), MFD_CLOEXEC), NoTable);
  checked(ftruncate(File, TableBytes), NoTable);
  Records = mapTable(File);
  Address = "/proc/" + Process + "/fd/" + std::to_string(File) + " " + Name;

  const char *NoSocket = "cannot make a local socket";
  Socket = checked(socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0), NoSocket);
  sockaddr_un Own = socketAt(Address);
  checked(bind(Socket, reinterpret_cast<sockaddr *>(&Own), sizeof(Own)),
          NoSocket);
}

bool Channel::isInUse() const {
  return flock(File, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

std::vector<std::string> Channel::receiveComplaints() const {
  std::vector<std::string> Complaints;
  char Text[4096];
  for (ssize_t Size;
       (Size = recv(Socket, Text, sizeof(Text), MSG_DONTWAIT)) > 0;)
    Complaints.emplace_back(Text, Size);
  return Complaints;
}

Table launchlint::record::joinChannel(const std::string &Address) {
  std::string Path = Address.substr(0, Address.find(' '));
  // Another process may have the program's number by now.
  std::error_code Error;
  std::string Target = std::filesystem::read_symlink(Path, Error);
  if (Error)
    throw std::system_error(Error, "cannot open " + Path);
  if (Target.find(nameIn(Address)) == std::string::npos)
    throw std::runtime_error(Path + " is not the table of launches");

  int File =
      checked(open(Path.c_str(), O_RDWR | O_CLOEXEC), "cannot open " + Path);
  // The mapping keeps this lock until the process ends or calls exec.
  flock(File, LOCK_SH | LOCK_NB);
  Table Records = mapTable(File);
  close(File);
  return Records;
}

bool launchlint::record::sendComplaint(const std::string &Address,
                                       const std::string &Text) {
  int Socket = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
  if (Socket < 0)
    return false;
  sockaddr_un Program = socketAt(Address);
  ssize_t Sent =
      sendto(Socket, Text.data(), Text.size(), MSG_DONTWAIT,
             reinterpret_cast<sockaddr *>(&Program), sizeof(Program));
  close(Socket);
  return Sent > 0;
}
