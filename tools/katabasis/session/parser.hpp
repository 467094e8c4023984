#pragma once

#include "kernel/kernel.hpp"

namespace kata::tool {

/// Offers the "parser" extension of <kata/extensions.h>.
void offerParser(kernel::RunOptions& options);

} // namespace kata::tool
