#pragma once

#include "kernel/documents.hpp"

#include <kata/describe.hpp>

namespace kata::kernel {

enum class Role { GAMEPLAY, HOST };
KATA_ENUM(Role, (GAMEPLAY, HOST));

/// A plugin.yaml.
struct Manifest {
  std::string id;
  std::string version;
  std::string description;
  std::string library;
  Node requires_;
  Node optional;
  std::vector<std::string> conflicts;
  std::map<Name, std::vector<Name>> provides;
  Node settings;
  Role role = Role::GAMEPLAY;
  bool headless = false; ///< a host that also runs with no window
  bool essential = false;
  bool reloadable = true;
  std::vector<std::string> optionalContent; ///< folders whose files it can play without

  Node source;
  std::filesystem::path folder;
  bool usable = true; ///< false if its mistakes keep it from being on
  bool needsWindow() const { return role == Role::HOST && !headless; }
  static constexpr std::array rules{required("id"), required("version")};
};
KATA_STRUCT(Manifest, (id, version, description, library, requires_, optional, conflicts, provides,
                       settings, role, headless, essential, reloadable, optionalContent));

/// One entry of `requires` or `optional`.
struct Dependency {
  std::string id;
  std::string range;
  Node source;
};
std::vector<Dependency> dependenciesIn(Node list);

/// Adds the manifests in these folders of plugin folders, by id. Mistakes are reported. One that
/// does not even give its id goes by its folder's name.
void findPlugins(const std::vector<std::filesystem::path>& folders, Documents& documents,
                 Problems& problems, std::map<std::string, Manifest>& found);

} // namespace kata::kernel
