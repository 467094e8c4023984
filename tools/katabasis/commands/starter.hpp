#pragma once
// A starter is a real plugin whose id is `my-plugin`. A new one is a copy under another name.

#include <filesystem>
#include <string>
#include <vector>

namespace kata::tool {

/// The ways in which a plugin's files spell its id.
struct Spellings {
  /// Throws unless it is words of letters and digits, joined by '-' or '_'.
  explicit Spellings(std::string written);

  /// `text` with the starter's spellings replaced by these.
  std::string respell(std::string_view text) const;

  std::string id;    ///< my-plugin
  std::string snake; ///< my_plugin
  std::string camel; ///< myPlugin
  std::string title; ///< My Plugin
};

/// Makes the folder `to`, whole or not at all. Throws if it exists.
void copyStarter(const std::vector<std::filesystem::path>& parts, const std::filesystem::path& to,
                 const Spellings& name);

} // namespace kata::tool
