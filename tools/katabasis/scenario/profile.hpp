#pragma once

#include "session/session.hpp"

namespace kata::tool {

/// What one plugin's handlers have taken.
struct PluginTime {
  Name plugin;
  float mean = 0;    ///< milliseconds a tick
  float longest = 0; ///< in any one
};
KATA_STRUCT(PluginTime, (plugin, mean, longest));

/// Times each plugin through the ticks of one scenario, which may span several sessions.
class Profile {
public:
  /// Call it once the session has started, so that opening the game is not counted.
  void begin(Session& session);
  /// Call it between ticks, and after the last.
  void note(Session& session);
  /// The costliest first.
  std::vector<PluginTime> times() const;

private:
  struct Seconds {
    double seen = 0; ///< of its member's, which count from the start of the session
    double total = 0;
    double longest = 0;
  };

  std::map<Name, Seconds> seconds_;
  Ticks ticks_ = 0;
  Ticks notedAt_ = 0;
};

void printProfile(const std::vector<PluginTime>& times);

} // namespace kata::tool
