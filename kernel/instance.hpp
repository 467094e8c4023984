#pragma once

#include "kernel/host.hpp"
#include "kernel/library.hpp"
#include "kernel/plan.hpp"

namespace kata::kernel {

/// One build of a plugin, made with one set of settings. With no library, each step does nothing.
class Instance {
public:
  Instance(Services& services, Member& member, PlannedPlugin plan);
  ~Instance();

  /// What goes wrong in these three is reported as an error.
  /// `before` lends its library, unless that has been built again.
  void create(const Instance* before = nullptr);
  void check();
  void resume(Instance& before);

  /// These return null, or why the plugin failed.
  const char* start() { return call("starting", library_.table.start); }
  const char* stop() { return call("stopping", library_.table.stop); }
  const char* deliver(EventBus::Round runs);
  /// Empty if it remembers nothing, or cannot say.
  std::string snapshot();

  /// Whether its library on disk is no longer the one that was loaded.
  bool rebuilt() const;
  /// Whether it has asked for this content file, or listed its folder.
  bool uses(std::string_view path) const;

  const PlannedPlugin planned;

private:
  const char* call(const char* step, const char* (*function)(void*));
  void report(std::string_view step, const char* why);
  void checkUnreadSettings();

  Services& services_;
  const char* id_; // lasts as long as the process
  KataContext context_;
  Documents resumedFrom_;
  Library library_;
  void* self_ = nullptr;
  bool created_ = false;
};

} // namespace kata::kernel
