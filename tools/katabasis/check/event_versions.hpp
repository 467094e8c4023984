#pragma once

#include "kernel/kernel.hpp"

namespace kata::tool {

/// Reports each of these plugins that has an event only in a version that the other side lacks.
void checkEventVersions(kernel::Kernel& kernel, const std::vector<kernel::Instance*>& instances,
                        Problems& problems);

} // namespace kata::tool
