#pragma once

#include "kernel/content/documents.hpp"
#include "kernel/content/stamp.hpp"
#include "kernel/plugins/manifest.hpp"

#include <kata/extensions.h>

namespace kata::kernel {

/// Where the plugin really is. A mod manager may have made every file in its folder a link.
std::filesystem::path originalFolder(const Manifest& manifest);

/// The files in a plugin's folder that end as its `script` does. Hidden folders are left out.
std::map<std::filesystem::path, Stamp> scriptStamps(const Manifest& manifest);

/// Those files as they were at one moment, so that what runs never reads the disk.
class ScriptFiles {
public:
  static constexpr std::size_t mostFiles = 1000;
  static constexpr std::size_t mostBytes = std::size_t{4} << 20;

  /// There are none after a mistake, which is reported.
  ScriptFiles(const Manifest& manifest, Documents& documents, Problems& problems);
  ScriptFiles(const ScriptFiles&) = delete;
  ScriptFiles& operator=(const ScriptFiles&) = delete;

  /// The `script` first.
  const std::vector<KataScriptFile>& all() const { return all_; }
  bool changed(const Manifest& manifest) const { return scriptStamps(manifest) != stamps_; }

private:
  std::map<std::filesystem::path, Stamp> stamps_;
  std::deque<std::string> texts_;
  std::vector<KataScriptFile> all_;
};

} // namespace kata::kernel
