#pragma once
// Finds the plugins that are installed, and reads their plugin.yaml.

#include "assembly/plugin_folders.hpp"
#include "kernel/content/documents.hpp"
#include "kernel/plugins/manifest.hpp"

namespace kata::tool {

using Installed = std::map<std::string, kernel::Manifest>;

/// What `requires` calls the engine.
inline constexpr std::string_view engineId = "katabasis";
/// What no plugin may be called.
inline constexpr std::array reservedIds{"kernel", "launcher", "scenario", "katabasis"};
/// The keys of a game manifest that a plugin can take through `fromGame`.
inline constexpr std::array gameKeys{"name", "version", "icon", "logo", "credits"};

/// Whether the text is only letters, digits, '-', '_' and '.'.
bool isIdentifier(std::string_view text);

/// Whether its manifest lists the name under this category of `provides`.
bool provides(const kernel::Manifest& manifest, Name category, Name name);

/// The manifests in these folders, by id. Mistakes are reported. One that does not even give its id
/// goes by its folder's name, and so does a misfit, which is listed as a plugin that cannot be on.
Installed findPlugins(const std::vector<PluginFolder>& folders, kernel::Documents& documents,
                      Problems& problems);

/// If it is `forgiving`, a mistake is only a flaw. With `text`, that is read in place of the file.
kernel::Manifest readManifest(const std::filesystem::path& file, kernel::Documents& documents,
                              Problems& to, bool forgiving, const std::string* text = nullptr);

/// As in "needs Katabasis ^2.0, but this is 1.1.0". Nothing if the need is met.
std::optional<std::string> engineMismatch(const std::optional<kernel::Dependency>& needed);

/// The entries of `requires` or `optional`.
std::vector<kernel::Dependency> dependenciesIn(Node list);
/// Reports one that is malformed, and then returns false.
bool checkDependency(const kernel::Dependency& needed, Problems& problems);

} // namespace kata::tool
