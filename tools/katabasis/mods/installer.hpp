#pragma once
// Changes to the player's folder of plugins. Each is checked first, and throws a `Refusal` with
// nothing changed if the game would not be whole afterwards.

#include "assembly/choices_file.hpp"
#include "mods/refusal.hpp"

namespace kata::tool {

struct InstallResult {
  std::string id;
  std::string version;
  std::string replaced; ///< the version that was there
  bool native = false;
  std::filesystem::path folder;
  /// What was in the way and is not ours to delete: a copy that was put there or changed by hand.
  std::vector<std::filesystem::path> setAside;
};

/// Checking runs a plugin's library, so a crash is to be named, and there is one guard at a time.
enum class Guarding { NEEDED, ALREADY };

/// From a zip or a folder, and switches it on. `setup` is the player's.
InstallResult installPlugin(const std::filesystem::path& source, const Setup& setup,
                            ChoicesFile& choices, Guarding guarding);

InstallResult uninstallPlugin(const std::string& id, const Setup& setup, ChoicesFile& choices);

} // namespace kata::tool
