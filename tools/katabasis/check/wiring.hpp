#pragma once
// Who publishes and hears what.

#include "kernel/kernel.hpp"

namespace kata::tool {

class Session;

template <Event... E>
bool isOneOf(std::string_view event) {
  return ((event == identityOf<E>.name) || ...);
}

/// Who does what with one event. All that is no plugin counts as `kernel`.
struct EventUse {
  KataEventType type; ///< its longest form
  std::vector<std::string> publishers, hearers, readers;
  std::vector<std::string>
      servers; ///< the hearers, but for hosts, which only watch a request go by
  bool beyondPlaythrough = false;
  bool request = false;
  bool ofTheSdk = false;
};
/// By name and version.
std::vector<EventUse> eventUses(kernel::Kernel& kernel);

/// Those of every version of the event. None if it is no request.
std::set<std::string> fieldsOfRequest(kernel::Kernel& kernel, std::string_view event);

/// Warns of what is asked for, by a plugin or by content, and that nothing serves.
void checkWiring(Session& session);

} // namespace kata::tool
