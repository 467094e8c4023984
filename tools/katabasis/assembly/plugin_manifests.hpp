#pragma once
// Finds the plugins that are installed, and reads their plugin.yaml.

#include "kernel/content/documents.hpp"
#include "kernel/plugins/manifest.hpp"

namespace kata::tool {

using Installed = std::map<std::string, kernel::Manifest>;

/// Whether the text is only letters, digits, '-', '_' and '.'.
bool isIdentifier(std::string_view text);

/// Whether its manifest lists the name under this category of `provides`.
bool provides(const kernel::Manifest& manifest, Name category, Name name);

/// A folder of plugin folders.
struct PluginFolder {
  std::filesystem::path path;
  /// A mistake in a manifest here is only a flaw, and keeps that plugin off. Of two with one id,
  /// that of an earlier folder is used, or else the newer.
  bool forgiving = false;
};

/// The manifests in these folders, by id. Mistakes are reported. One that does not even give its id
/// goes by its folder's name.
Installed findPlugins(const std::vector<PluginFolder>& folders, kernel::Documents& documents,
                      Problems& problems);

} // namespace kata::tool
