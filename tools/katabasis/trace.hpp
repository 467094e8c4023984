#pragma once

#include "kernel/kernel.hpp"

namespace kata::tool {

/// Writes each event that the kernel delivers as one line of JSON, flushed at every tick.
void writeTrace(kernel::Kernel& kernel, std::ostream& out);

} // namespace kata::tool
