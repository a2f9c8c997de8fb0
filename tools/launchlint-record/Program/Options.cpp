//===- Options.cpp - The command line -------------------------------------===//

#include "Program/Options.h"
#include <charconv>
#include <getopt.h>
#include <stdexcept>

using namespace launchlint::record;

const char launchlint::record::Usage[] =
    R"(usage: launchlint-record [OPTION]... -- COMMAND [ARGUMENT]...

Runs a CUDA program unchanged, names each kernel launch that was refused, and
writes a trace of the launches for 'launchlint --trace'.

  -o, --output FILE     where the trace goes (default: launchlint-trace.json)
      --cupti LIBRARY   the libcupti to use (default: $LAUNCHLINT_CUPTI, or
                        the first that is found)
      --table-size KIB  the memory for call sites (default: 65536)
  -h, --help            print this text

The exit status is 1 if a launch was refused, 2 if the command could not be
watched in full, and otherwise the command's own.
)";

static std::runtime_error usageError(const std::string &Text) {
  return std::runtime_error(Text + "; see 'launchlint-record --help'");
}

static size_t parseTableSize(const std::string &Text) {
  // Offsets in the table have 32 bits.
  constexpr size_t Least = 4, Most = size_t{1} << 21;
  size_t KiB = 0;
  const char *End = Text.data() + Text.size();
  if (std::from_chars(Text.data(), End, KiB).ptr != End || KiB < Least ||
      KiB > Most)
    throw usageError("--table-size must be a number from " +
                     std::to_string(Least) + " to " + std::to_string(Most) +
                     ", not '" + Text + "'");
  return KiB << 10;
}

Options launchlint::record::parseOptions(int Argc, char **Argv) {
  enum { Cupti = 256, TableSize };
  static const option Long[] = {
      {"output", required_argument, nullptr, 'o'},
      {"cupti", required_argument, nullptr, Cupti},
      {"table-size", required_argument, nullptr, TableSize},
      {"help", no_argument, nullptr, 'h'},
      {}};

  Options Result;
  while (true) {
    std::string Word = optind < Argc ? Argv[optind] : "";
    // '+' stops at the command, and ':' leaves the messages to us.
    switch (getopt_long(Argc, Argv, "+:o:h", Long, nullptr)) {
    case 'o':
      Result.Output = optarg;
      break;
    case Cupti:
      Result.Cupti = optarg;
      break;
    case TableSize:
      Result.TableBytes = parseTableSize(optarg);
      break;
    case 'h':
      Result.ShowHelp = true;
      return Result;
    case ':':
      throw usageError("'" + Word + "' needs a value");
    case -1:
      if (optind >= Argc)
        throw usageError("no command was given");
      Result.Command = Argv + optind;
      return Result;
    default:
      throw usageError("unknown option '" + Word + "'");
    }
  }
}
