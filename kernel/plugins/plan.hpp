#pragma once

#include "kernel/plugins/manifest.hpp"

#include <set>

namespace kata::kernel {

struct PlannedPlugin {
  Manifest manifest;
  Node settings;      ///< its own, with the game's merged over them
  std::string reason; ///< why it is off

  bool requiresAny(const std::set<std::string>& ids) const;
};

/// Which plugins run, and in what order.
struct Plan {
  static constexpr std::size_t mostPlugins = 990;

  std::vector<PlannedPlugin> on;  ///< dependencies first, and then by id
  std::vector<PlannedPlugin> off; ///< by id
  bool resolved = true;           ///< false if something could not be had

  /// Null if it is not installed.
  const PlannedPlugin* find(std::string_view id) const;
  bool isOn(std::string_view id) const { return find(id) && find(id)->reason.empty(); }
  /// It, and all that it requires however indirectly, of those that are installed.
  std::set<std::string> withRequired(const std::string& id) const;
  /// The plugin that is on and in whose folder the file lies, or null.
  const PlannedPlugin* holderOf(const std::filesystem::path& file) const;
};

} // namespace kata::kernel
