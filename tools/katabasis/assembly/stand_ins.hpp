#pragma once
// A folder with a contract and no manifest stands in for that plugin: it has the plugin's version,
// events and names, and does nothing.

#include "kernel/kernel.hpp"

namespace kata::tool {

/// Mistakes are reported, and make it unusable.
kernel::Manifest standInFor(const std::filesystem::path& contract, kernel::Documents& documents,
                            Problems& problems);

/// Declares each stand-in's events in its name. Call it before the plugins load.
void declareStandIns(kernel::Kernel& kernel, Problems& problems);

} // namespace kata::tool
