#pragma once

#include "kernel/plugins/running_plugin.hpp"

#include <deque>
#include <string>

namespace kata::kernel {

struct Flooder {
  RunningPlugin* plugin = nullptr;
  std::string handling; ///< the event that it last answered, if that is known
  std::uint64_t published = 0;
};

/// Who is behind a cascade that has passed its limits. Nobody if all that goes on is the wake of a
/// plugin that has been stopped already, since that dies down by itself.
Flooder findFlooder(EventBus& bus, std::deque<RunningPlugin>& plugins);

} // namespace kata::kernel
