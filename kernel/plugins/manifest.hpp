#pragma once

#include <kata/describe.hpp>

#include <filesystem>
#include <optional>

namespace kata::kernel {

enum class Role { GAMEPLAY, HOST };
KATA_ENUM(Role, (GAMEPLAY, HOST));

/// One entry of `requires` or `optional`.
struct Dependency {
  std::string id; ///< of the plugin that meets it
  std::string range;
  Node source;
  std::string asked = id; ///< as written: another plugin may implement that one
};

/// A plugin.yaml.
struct Manifest {
  std::string id;
  std::string version;
  std::string name; ///< as it is shown
  std::string description;
  std::vector<std::string> authors;
  std::string license;
  std::string homepage;
  std::string library;
  std::string script; ///< a file that another plugin's library runs
  Node requires_;
  Node optional;
  std::map<std::string, std::string> implements; ///< the version of each
  std::vector<std::string> conflicts;
  std::map<Name, std::vector<Name>> provides;
  std::map<std::string, std::map<std::string, std::string>> renamed; ///< by category, old to new
  Node settings;
  /// The settings that content may patch. By default all, but none of a host's.
  std::optional<std::vector<std::string>> patchable;
  /// By the path of a setting, the key of the game manifest that gives it, such as its `name`.
  std::map<std::string, std::string> fromGame;
  Role role = Role::GAMEPLAY;
  bool headless = false; ///< a host that also runs with no window
  bool essential = false;
  bool reloadable = true;
  std::vector<std::string> optionalContent; ///< folders whose files it can play without
  std::string ifStopped;                    ///< advice for whoever is at the screen then

  Node source;
  Node providedInFull; ///< `provides` as written, whereas `source` has only each entry's name
  std::vector<Dependency> needs;    ///< from `requires`
  std::vector<Dependency> wishes;   ///< from `optional`
  std::optional<Dependency> engine; ///< from either, on `katabasis` itself
  std::filesystem::path folder;
  std::string lender;             ///< the plugin that runs its `script`, as `needs` asks for it
  std::filesystem::path borrowed; ///< that plugin's library
  bool named = true;              ///< by the game or by a choice
  int layer = 0;        ///< counts the folders of plugins that were searched before its own
  bool usable = true;   ///< false if its mistakes keep it from being on
  bool misfit = false;  ///< what lies there is no plugin as it stands, and this is made up for it
  bool standIn = false; ///< there is only its contract, which is the `source`
  bool absent = false;  ///< there is only what the game says of it under `without`
  std::string note;     ///< the first of those, or else that another copy is not used
  bool hasCode() const { return !library.empty() || !script.empty(); }
  bool needsWindow() const { return role == Role::HOST && !headless; }
  static constexpr std::array rules{required("id"), required("version")};
};
KATA_STRUCT(Manifest,
            (id, version, name, description, authors, license, homepage, library, script, requires_,
             optional, implements, conflicts, provides, renamed, settings, patchable, fromGame,
             role, headless, essential, reloadable, optionalContent, ifStopped));

} // namespace kata::kernel
