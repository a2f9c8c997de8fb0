//===- Trace.cpp - The trace, as JSON -------------------------------------===//

#include "Program/Trace.h"
#include <nlohmann/json.hpp>

using namespace launchlint::record;
using JSON = nlohmann::ordered_json;

static JSON toJSON(const SourceFrame &Frame) {
  return {
      {"file", Frame.File}, {"line", Frame.Line}, {"function", Frame.Function}};
}

static JSON toJSON(const AcceptedLaunches &Launches) {
  return {{"count", Launches.Count},
          {"grid", Launches.Grid},
          {"block", Launches.Block},
          {"threads", Launches.Threads},
          {"sharedBytes", Launches.SharedBytes}};
}

static JSON toJSON(const RefusedLaunches &Launches) {
  return {{"count", Launches.Count},
          {"grid", Launches.Launch.Grid},
          {"block", Launches.Launch.Block},
          {"sharedBytes", Launches.Launch.SharedBytes},
          {"error", Launches.Error},
          {"limit", Launches.Limit}};
}

static void addPlace(JSON &Object, const Site &Place) {
  Object["stack"] = JSON::array();
  if (Place.Statement.File.empty()) {
    Object["address"] = Place.Statement.Address;
    for (const SourceFrame &Caller : Place.Callers)
      Object["callers"].push_back(Caller.Address);
    return;
  }
  Object["stack"].push_back(toJSON(Place.Statement));
  for (const SourceFrame &Caller : Place.Callers)
    Object["stack"].push_back(toJSON(Caller));
  if (Place.Statement.IsUncertain)
    Object["uncertainLine"] = true;
}

static JSON toJSON(const Site &Place) {
  JSON Object = {{"kernel", Place.Kernel},
                 {"name", Place.Name},
                 {"profile", Place.Profile}};
  if (Place.Registers)
    Object["registers"] = *Place.Registers;
  if (Place.StaticSharedBytes)
    Object["staticSharedBytes"] = *Place.StaticSharedBytes;
  addPlace(Object, Place);
  if (Place.Accepted.Count)
    Object["accepted"] = toJSON(Place.Accepted);
  if (Place.Refused.Count)
    Object["refused"] = toJSON(Place.Refused);
  return Object;
}

std::string
launchlint::record::formatTrace(const std::vector<Site> &Sites,
                                const std::vector<std::string> &Problems) {
  JSON Trace = {{"format", "launchlint-trace"},
                {"version", 1},
                {"problems", Problems},
                {"sites", JSON::array()}};
  for (const Site &Place : Sites)
    Trace["sites"].push_back(toJSON(Place));
  // JSON cannot hold a path that is not UTF-8.
  return Trace.dump(/*indent=*/-1, ' ', /*ensure_ascii=*/false,
                    JSON::error_handler_t::replace) +
         "\n";
}
