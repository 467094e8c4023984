#pragma once

#include "kernel/diagnostics.hpp"
#include "kernel/event_bus.hpp"
#include "kernel/resources.hpp"

namespace kata::kernel {

/// What the kernel lends to every plugin.
struct Services {
  Diagnostics& diagnostics;
  Documents& documents;
  Resources& resources;
  EventBus& bus;
  std::uint64_t seed;
  std::string dataDir;
  std::string configDir;
};

} // namespace kata::kernel

/// One plugin's table of kernel functions, and what they keep for it.
struct KataContext {
  KataContext(kata::kernel::Services& lent, kata::kernel::Member& who, kata::Node ownSettings);
  KataContext(const KataContext&) = delete;
  KataContext& operator=(const KataContext&) = delete;

  kata::kernel::Services& services;
  kata::kernel::Member& member;
  kata::Node settings;
  bool readsSettings = false;
  std::map<std::string, kata::Node, std::less<>> parsed;
  std::vector<KataText> paths;
  std::vector<KataEventType> events;
  KataHost table{};
};
