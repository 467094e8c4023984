#pragma once
// Which of the files in a plugin's folder are the plugin. Sources, art sources, tests and builds
// are not.

#include "kernel/content/documents.hpp"
#include "kernel/plugins/manifest.hpp"
#include "mods/file_tree.hpp"

#include <kata/platform.hpp>

namespace kata::tool {

/// Its manifest, content, scripts and licence.
FileTree filesToPlay(const kernel::Manifest& plugin);
/// The libraries for a system that lie in a folder.
FileTree librariesIn(const std::filesystem::path& folder, const platform::System& system);
/// The files in a folder that are called LICENSE, COPYING or the like.
FileTree licencesIn(const std::filesystem::path& folder);

/// A plugin as its authors keep it.
struct PluginToShare {
  /// Throws a `Refusal` if there is none in the folder, or its build is out of date.
  PluginToShare(const std::filesystem::path& folder, kernel::Documents& documents);

  std::filesystem::path manifest; ///< for one in C++, the copy beside its library
  FileTree tree; ///< all that it takes to play, with its headers, its README and every library
};

} // namespace kata::tool
