//===- Channel.h - Messages between two processes ---------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_DRIVER_PROCESS_CHANNEL_H
#define LAUNCHLINT_LIB_DRIVER_PROCESS_CHANNEL_H

#include "llvm/Support/Error.h"
#include <array>
#include <memory>
#include <optional>

namespace launchlint {

/// One end of a connection.
class Channel {
public:
  static llvm::Expected<std::array<std::unique_ptr<Channel>, 2>> createPair();

  explicit Channel(int Socket) : Socket(Socket) {}
  Channel(const Channel &) = delete;
  Channel &operator=(const Channel &) = delete;
  ~Channel();

  int descriptor() const { return Socket; }

  /// If the other end is gone, the next `receive` tells.
  void send(llvm::StringRef Message) const;
  /// Waits for a message. Returns nothing once the other end is gone.
  std::optional<std::string> receive() const;

private:
  int Socket;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_DRIVER_PROCESS_CHANNEL_H
