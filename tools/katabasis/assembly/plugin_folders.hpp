#pragma once
// Looks through a folder of plugins as people leave it.

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace kata::tool {

/// A folder of plugin folders.
struct PluginFolder {
  std::filesystem::path path;
  /// A mistake in a manifest here is only a flaw, and keeps that plugin off. Of two with one id,
  /// that of an earlier folder is used, or else the newer.
  bool forgiving = false;
  bool players = false; ///< the player's own, where all is meant to be a plugin
};

/// What looks meant for a plugin, and is none as it stands.
struct Misfit {
  std::filesystem::path path;
  std::string message;
  std::string remedy;
  bool unlessSearched = false; ///< it is none if the game or the command line names this folder
};

struct FolderContents {
  std::vector<std::filesystem::path> manifests;
  std::vector<std::filesystem::path> deeper; ///< manifests that lie further down than they should
  std::vector<std::filesystem::path> contracts; ///< with no manifest beside them
  std::vector<Misfit> misfits;
};

/// What a manifest may be called, in any letter case. The first counts.
inline constexpr std::array manifestNames{"plugin.yaml", "plugin.yml", "plugin.json"};
std::optional<std::filesystem::path> manifestIn(const std::filesystem::path& folder);

FolderContents lookThrough(const PluginFolder& folder);

} // namespace kata::tool
