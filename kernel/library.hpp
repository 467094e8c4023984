#pragma once

#include "kernel/manifest.hpp"

#include <memory>

namespace kata::kernel {

/// A plugin's shared library, open for as long as any copy of this lives.
struct Library {
  std::shared_ptr<void> handle;
  KataPlugin table{}; ///< what an older plugin's table lacks is null
};

/// Inspects the file before any of its code runs. Nothing if it cannot be used, which is reported.
std::optional<Library> openLibrary(const Manifest& manifest, Problems& problems);

} // namespace kata::kernel
