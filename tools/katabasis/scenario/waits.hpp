#pragma once

#include "session/session.hpp"

namespace kata::tool {

/// Asks the game's triggers and doors why an event has not come. Make it before the session starts.
class Waits {
public:
  explicit Waits(Session& session);
  Waits(const Waits&) = delete;
  Waits& operator=(const Waits&) = delete;

  void ask(std::string_view event, Node fields);
  /// From the next tick on: a line for each that could have brought the event about.
  const std::string& told() const { return told_; }

private:
  Bus& bus_;
  Name event_;
  Name fact_; ///< that is waited for, if the event names one
  std::string told_;
};

} // namespace kata::tool
