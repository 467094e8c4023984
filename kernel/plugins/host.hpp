#pragma once

#include "kernel/bus/event_bus.hpp"
#include "kernel/content/resources.hpp"
#include "kernel/diagnostics.hpp"
#include "kernel/plugins/library.hpp"
#include "kernel/plugins/script_files.hpp"

#include <any>
#include <filesystem>
#include <optional>

namespace kata::kernel {

struct RunOptions {
  std::uint64_t seed = 1;
  bool headless = true;          ///< leaves out the hosts that need a window
  std::set<std::string> leftOut; ///< further hosts to leave out
  bool copiesLibraries = false;  ///< since writing over a loaded one crashes the process
  /// If given, no library is opened but these, by their `libraryIdentity`.
  std::optional<std::set<std::filesystem::path>> permitted;
  std::string gameId;
  std::string dataDir;
  std::string configDir;
  /// The tables that the program around the kernel offers, by name and version.
  std::map<std::pair<std::string, std::uint32_t>, const void*> extensions;
};

/// What the kernel lends to every plugin.
struct Services {
  Diagnostics& diagnostics;
  Documents& documents;
  Resources& resources;
  EventBus& bus;
  RunOptions options;
  std::map<std::filesystem::path, std::weak_ptr<Library>>
      borrowed{};         ///< so that each is opened once
  bool anyFailed = false; ///< since the kernel last looked
};

} // namespace kata::kernel

/// One plugin's table of kernel functions, and what they keep for it.
struct KataContext {
  KataContext(kata::kernel::Services& lent, kata::kernel::Member& who, kata::Node ownSettings);
  KataContext(const KataContext&) = delete;
  KataContext& operator=(const KataContext&) = delete;

  /// Derives this plugin's seed from the run's.
  void seed();

  kata::kernel::Services& services;
  kata::kernel::Member& member;
  kata::Node settings;
  kata::kernel::Documents documents; ///< what was parsed for this instance, and goes with it
  kata::Node defaultSettings;
  std::shared_ptr<const kata::kernel::ScriptFiles> script;
  kata::Node blamed; ///< where it says that it has failed
  bool readsSettings = false;
  std::set<std::string> asked; ///< content paths and folders
  std::map<std::string, kata::Node, std::less<>> parsed;
  std::vector<KataText> paths;
  std::vector<KataEventType> events;
  std::any notes; ///< what the program around the kernel keeps for this instance
  KataHost table{};
};
