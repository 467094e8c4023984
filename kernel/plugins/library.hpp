#pragma once

#include "kernel/content/stamp.hpp"
#include "kernel/plugins/manifest.hpp"

#include <kata/platform.hpp>
#include <kata/problems.hpp>

#include <memory>

namespace kata::kernel {

/// A plugin's shared library, open for as long as any copy of this lives.
struct Library {
  std::shared_ptr<void> handle;
  KataPlugin table{}; ///< what an older plugin's table lacks is null
  std::filesystem::path file;
  Stamp stamp;
};

std::filesystem::path ownLibraryFile(const Manifest& manifest, const platform::System& system);

/// Its own, or the one that it borrows.
std::filesystem::path libraryFile(const Manifest& manifest);

/// The same with its links resolved, to compare with another.
std::filesystem::path libraryIdentity(const Manifest& manifest);

/// A copy is safe from later builds, and is never mistaken for a library that is already open. But
/// the temporary folder may be full, or forbid programs.
enum class Opening { FILE, COPY, COPY_OR_FILE };

/// Inspects the file before any of its code runs. No handle if it is unusable, which is reported.
Library openLibrary(const Manifest& manifest, Opening opening, Problems& problems);

} // namespace kata::kernel
