//===- Channel.h - How the library reaches the program ----------*- C++ -*-===//
//
// The program keeps the table in a file in memory, which the command's
// processes open through /proc. A process that cannot open it, such as another
// user's, says so in a datagram.
//
//===----------------------------------------------------------------------===//

#ifndef LAUNCHLINT_TOOLS_RECORD_SHARED_CHANNEL_H
#define LAUNCHLINT_TOOLS_RECORD_SHARED_CHANNEL_H

#include "Shared/Table.h"
#include <optional>
#include <string>

namespace launchlint::record {

/// Holds `Channel::address()` in the command's environment.
inline constexpr char ChannelVariable[] = "LAUNCHLINT_RECORD_CHANNEL";
/// Names the CUPTI library to use.
inline constexpr char CuptiVariable[] = "LAUNCHLINT_CUPTI";

/// The program's end. It stays open until the program exits.
class Channel {
public:
  /// Throws std::system_error if the table cannot be made.
  explicit Channel(size_t TableBytes);

  const std::string &address() const { return Address; }
  const Table &table() const { return *Records; }

  /// Whether a process that joined is still running.
  bool isInUse() const;

  /// What the processes that could not join have said.
  std::vector<std::string> receiveComplaints() const;

private:
  int File;
  int Socket;
  std::string Address;
  std::optional<Table> Records;
};

/// Maps the table for the life of this process. Throws std::runtime_error.
Table joinChannel(const std::string &Address);

/// Returns whether the program has got it.
bool sendComplaint(const std::string &Address, const std::string &Text);

} // namespace launchlint::record

#endif
