//===- Channel.cpp - Messages between two processes -----------------------===//

#include "Channel.h"
#include "llvm/Support/Errno.h"
#include <sys/socket.h>
#include <unistd.h>

using namespace llvm;

namespace launchlint {

Expected<std::array<std::unique_ptr<Channel>, 2>> Channel::createPair() {
  int Ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, Ends) != 0)
    return createStringError("cannot start a worker: " + sys::StrError());
  return std::array{std::make_unique<Channel>(Ends[0]),
                    std::make_unique<Channel>(Ends[1])};
}

Channel::~Channel() { close(Socket); }

/// Repeats \p Transfer, which is `send` or `recv`, until it has moved all.
template <typename Fn, typename Byte>
static bool transferAll(Fn Transfer, int Socket, Byte *Bytes, size_t Size) {
  for (size_t Done = 0; Done < Size;) {
    ssize_t Count = sys::RetryAfterSignal(-1, Transfer, Socket, Bytes + Done,
                                          Size - Done, MSG_NOSIGNAL);
    if (Count <= 0)
      return false;
    Done += Count;
  }
  return true;
}

void Channel::send(StringRef Message) const {
  size_t Size = Message.size();
  if (transferAll(::send, Socket, reinterpret_cast<char *>(&Size), sizeof Size))
    transferAll(::send, Socket, Message.data(), Message.size());
}

std::optional<std::string> Channel::receive() const {
  size_t Size = 0;
  if (!transferAll(recv, Socket, reinterpret_cast<char *>(&Size), sizeof Size))
    return std::nullopt;
  std::string Message(Size, '\0');
  if (!transferAll(recv, Socket, Message.data(), Size))
    return std::nullopt;
  return Message;
}

} // namespace launchlint
