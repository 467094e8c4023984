#pragma once

#include "assembly/assembly.hpp"
#include "platform/crash_guard.hpp"

#include <kata/disk_work.hpp>

namespace kata::tool {

/// The plugins that have crashed or hung. Each is left out until the player decides otherwise, or
/// its files change. They are listed in quarantine.yaml, among the logs.
class Quarantine {
public:
  struct Entry {
    std::string reason;
    std::string build; ///< tells the files that failed from any others
    BOOST_DESCRIBE_CLASS(Entry, (), (reason, build), (), ())
  };

  explicit Quarantine(const std::filesystem::path& logs);

  /// Adds the plugin to blame. If a start has failed where no plugin can be spared, it adds all the
  /// player's mods, as the likeliest cause.
  void admit(const CrashReport& crash, const Setup& setup, kernel::Documents& documents);
  /// Adds them to `setup.leftOut`. Under --watch a developer wants the plugin all the same.
  void apply(Setup& setup, kernel::Documents& documents) const;
  void release(const std::string& plugin);

private:
  void write();

  std::filesystem::path file_;
  std::map<std::string, Entry> entries_;
  DiskWork disk_{true};
};

} // namespace kata::tool
