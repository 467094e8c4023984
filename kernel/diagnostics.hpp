#pragma once

#include "kernel/activity.hpp"

#include <kata/problems.hpp>

#include <deque>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <memory>
#include <set>

namespace spdlog {
class logger;
}

namespace kata::kernel {

/// A mistake, or something else worth knowing, in a manifest or in content.
struct Finding {
  KataSeverity severity;
  Node where; ///< a place, with no value
  std::string message;
  std::string remedy;
  std::string loading; ///< the plugin whose library was being loaded, if any

  /// For a screen, which is narrow: the file's name and line, and the message, with no folders.
  std::string brief() const;
};

/// The log, and the mistakes found in manifests and content. It owns every logger, since one made
/// by a plugin would crash once that is unloaded.
class Diagnostics {
public:
  /// Notices, warnings and errors go to `terminal`.
  explicit Diagnostics(std::ostream& terminal);
  Diagnostics(const Diagnostics&) = delete;
  Diagnostics& operator=(const Diagnostics&) = delete;

  /// Everything is also appended to this file.
  void logTo(const std::filesystem::path& file);
  void log(KataSeverity severity, Name source, std::string_view message);
  /// The same mistake is printed once, however many plugins come across it.
  void report(KataSeverity severity, Node where, std::string_view what, std::string_view remedy);

  /// Lets a mistake that was reported before count again, as when a file is read again.
  void forget();
  /// The first 500 since then.
  const std::vector<Finding>& findings() const { return findings_; }
  int errors() const { return errors_; }
  int warnings() const { return warnings_; }

  /// Is told of every warning and error, repeats included. One that was logged has a `source`.
  std::function<void(const Finding&, Name source)> onTrouble;

  /// What else to call a place, if anything.
  std::function<std::string(Node)> nameOfPlace;

  Problems problems;
  Activity activity;
  bool flawsAreErrors = false;
  bool reportsNotes = true;
  bool muted = false; ///< for a trial: only `onTrouble` is told of a mistake
  /// A plugin that throws as it loads is stopped alone, if the game can do without it.
  bool forgivesThrows = false;

private:
  std::shared_ptr<spdlog::logger> logger_;
  std::set<std::string> reported_;
  std::vector<Finding> findings_;
  std::deque<std::pair<KataNode, std::string>> places_; // a finding may outlast its document
  int errors_ = 0;
  int warnings_ = 0;
};

} // namespace kata::kernel
