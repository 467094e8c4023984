#pragma once

#include "kernel/manifest.hpp"
#include "kernel/stamp.hpp"

#include <memory>

namespace kata::kernel {

/// A plugin's shared library, open for as long as any copy of this lives.
struct Library {
  std::shared_ptr<void> handle;
  KataPlugin table{}; ///< what an older plugin's table lacks is null
  std::filesystem::path file;
  Stamp stamp;
};

std::filesystem::path libraryFile(const Manifest& manifest);

/// Inspects the file before any of its code runs. No handle if it is unusable, which is reported.
/// A copy is safe from later builds, and is never mistaken for a library that is already open.
Library openLibrary(const Manifest& manifest, bool copy, Problems& problems);

} // namespace kata::kernel
