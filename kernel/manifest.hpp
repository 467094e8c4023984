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
  std::string ifStopped;                    ///< advice for whoever is at the screen then

  Node source;
  std::filesystem::path folder;
  int layer = 0;      ///< counts the folders of plugins that were searched before its own
  bool usable = true; ///< false if its mistakes keep it from being on
  std::string note;   ///< the first of those, or else that another copy is not used
  bool needsWindow() const { return role == Role::HOST && !headless; }
  static constexpr std::array rules{required("id"), required("version")};
};
KATA_STRUCT(Manifest,
            (id, version, description, library, requires_, optional, conflicts, provides, settings,
             role, headless, essential, reloadable, optionalContent, ifStopped));

/// Whether the text is only letters, digits, '-', '_' and '.'.
bool isIdentifier(std::string_view text);

/// One entry of `requires` or `optional`.
struct Dependency {
  std::string id;
  std::string range;
  Node source;
};
std::vector<Dependency> dependenciesIn(Node list);

/// A folder of plugin folders.
struct PluginFolder {
  std::filesystem::path path;
  /// A mistake in a manifest here is only a flaw, and keeps that plugin off. Of two with one id,
  /// that of an earlier folder is used, or else the newer.
  bool forgiving = false;
};

/// The manifests in these folders, by id. Mistakes are reported. One that does not even give its id
/// goes by its folder's name.
std::map<std::string, Manifest> findPlugins(const std::vector<PluginFolder>& folders,
                                            Documents& documents, Problems& problems);

} // namespace kata::kernel
