#pragma once

#include "platform/faults.hpp"
#include "platform/user_folders.hpp"
#include "session/session.hpp"

#include <atomic>
#include <thread>

namespace kata::tool {

/// What a crash leaves in the folder of logs.
struct CrashReport {
  static constexpr auto file = "crash.yaml";
  static constexpr auto recordingFile = "crash.recording";
  /// Exists until a later run has offered to do without the plugin.
  static constexpr auto unseenFile = "crash.unseen";
  /// The report of a plugin that is keeping the game waiting. It goes if the plugin returns.
  static constexpr auto hangFile = "hang.yaml";
  static constexpr auto hang = "a hang";

  int version = 1;
  std::string signal;
  std::string plugin; ///< empty if no plugin's code was running
  std::string doing;
  Ticks tick = 0;

  bool hung() const { return signal == hang; }
  const char* verb() const { return hung() ? "hung" : "crashed"; }
};
KATA_STRUCT(CrashReport, (version, signal, plugin, doing, tick));

/// The report of a crash or a hang that no run has dealt with yet. It is returned only once.
std::optional<CrashReport> takeUnseenCrash(const std::filesystem::path& logs);

/// Names the plugin that crashes the process, or that keeps it waiting. There is one at a time.
class CrashGuard final : Witness {
public:
  static constexpr int patience = 5; ///< seconds

  /// With no folder of logs, it only tells the terminal.
  explicit CrashGuard(Session& session, const LogFiles& logs = {});
  /// A plugin can also crash or hang as it stops, so this closes the session's kernel.
  ~CrashGuard();
  CrashGuard(const CrashGuard&) = delete;
  CrashGuard& operator=(const CrashGuard&) = delete;

  /// The recording that a crash closes. It is moved out of the next run's way, unless it `stays`.
  /// Returns where it will then be.
  const std::string& keep(const std::filesystem::path& recording, bool stays) {
    recording_ = recording.string();
    if (stays) kept_ = recording_;
    return kept_;
  }
  /// The command that a crash's message gives for seeing it again.
  void suggestReplay(std::string command) { replayCommand_ = std::move(command); }

private:
  class Words;

  // These may not allocate, lock or use a stream.
  void crashed(const char* how) const override;
  int exited(int status) const override;
  void hung() const override;
  void writeReport(const std::string& file, const char* how, const char* plugin) const;
  void tell(const Words& words) const;
  Words doing() const;
  Ticks ticks() const;

  void watch(const std::stop_token& stop) const;

  Session& session_;
  std::string log_, report_, unseen_, hang_, kept_, recording_, replayCommand_;
  mutable std::atomic<bool> crashing_ = false;
  mutable std::atomic<bool> hanging_ = false;
  std::optional<Faults> faults_;
  std::jthread watchdog_;
};

} // namespace kata::tool
