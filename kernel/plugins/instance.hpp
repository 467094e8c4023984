#pragma once

#include "kernel/plugins/host.hpp"
#include "kernel/plugins/library.hpp"
#include "kernel/plugins/plan.hpp"

namespace kata::kernel {

/// Which library a new instance gets, when the file is no longer the one that was loaded.
enum class Builds { ON_DISK, AS_LOADED };

/// One build of a plugin, made with one set of settings. With no library, each step does nothing.
class Instance {
public:
  Instance(Services& services, Member& member, PlannedPlugin plan);
  ~Instance();

  /// What goes wrong in these four is reported as an error, or else is `forgiven`.
  void create(const Instance* before = nullptr, Builds builds = Builds::ON_DISK);
  void check();
  void resume(Instance& before);
  /// Lets the program around the kernel call a check that the plugin has handed it.
  template <class Call>
  void checkFurther(Call call) {
    report("check its content", activity().as(id_, "checking its content", call));
  }

  /// These return null, or why the plugin failed.
  const char* start() { return call("starting", library_->table.start); }
  const char* stop() { return call("stopping", library_->table.stop); }
  const char* deliver(EventBus::Round runs);
  /// Empty if it remembers nothing, or cannot say.
  std::string snapshot();

  /// Whether its library or script on disk is no longer the one that was loaded.
  bool rebuilt() const;
  /// Whether it has asked for this content file, or listed its folder.
  bool uses(std::string_view path) const;

  KataContext& context() { return context_; }
  /// Whether it has been created, and has checked its content without throwing.
  bool checked() const { return checked_; }

  const PlannedPlugin planned;
  std::string forgiven; ///< why it cannot start, in a game that can

private:
  template <class... Parameters, class... Arguments>
  const char* call(const char* step, const char* (*function)(void*, Parameters...),
                   Arguments... arguments) {
    if (!self_ || !function) return nullptr;
    return activity().as(id_, step, [&] { return function(self_, arguments...); });
  }
  Activity& activity() const { return services_.diagnostics.activity; }
  void open(const Instance* before, Builds builds);
  void report(std::string_view step, const char* why);
  void checkUnreadSettings();

  Services& services_;
  const char* id_; // lasts as long as the process
  KataContext context_;
  std::shared_ptr<Library> library_ = std::make_shared<Library>();
  void* self_ = nullptr;
  bool created_ = false;
  bool checked_ = false;
  bool forgiving_ = false;
};

} // namespace kata::kernel
