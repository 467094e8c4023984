#pragma once

#include "session/session.hpp"

namespace kata::tool {

/// Takes the steps `readOn` and `choose` as a player would, with one press a tick.
class Reading {
public:
  enum class Outcome { NO_DIALOGUE, PRESSED, DONE, CHOSEN, FAILED };

  explicit Reading(Session& session) : session_(session) {}

  void begin();
  /// `answer` is no node for `readOn`.
  Outcome advance(Node answer);

  std::string failure, evidence;

private:
  Outcome press(Name action);
  Outcome fail(std::string message, std::string why);

  Session& session_;
  Entity dialogue_;
  int presses_ = 0;
};

} // namespace kata::tool
