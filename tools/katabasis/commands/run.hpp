#pragma once

#include "commands/commands.hpp"
#include "platform/crash_guard.hpp"
#include "reload/reloader.hpp"
#include "reload/watcher.hpp"
#include "replay/recording.hpp"
#include "replay/trace.hpp"
#include "session/inspector.hpp"

#include <iostream>

namespace kata::tool {

/// The files that one command writes, however many runs it makes. Making this throws if one of them
/// would destroy a file.
struct RunFiles {
  /// With no folder of logs, it keeps none.
  RunFiles(const Options& options, const std::filesystem::path& logFolder);

  Trace trace;
  LogFiles logs;
};

/// A session that is played, with all that the command line hangs on one.
class Run {
  Inspector inspector_; // plugins may use it until they close

public:
  Run(const Options& options, RunFiles& files, std::ostream& terminal = std::cerr);
  ~Run();

  bool load(Setup setup);
  void start(Session::Opening opening, const GameStarted* saved = nullptr);
  /// Whether a window has opened. If not, that is reported.
  bool shows();
  /// Takes in reloads, and records. `feed` queues this tick's input, and may end the run.
  bool beforeTick(const std::function<bool()>& feed = [] { return true; });
  /// Ends the run with one more tick, in which plugins can save.
  void quit();
  /// Throws if the trace or the recording could not be written. Neither cuts a run short.
  void finish();

  Session session;

private:
  void beginRecording(Session::Opening opening);

  const Options& options_;
  Trace& trace_;
  const LogFiles& logs_;
  CrashGuard guard_;
  std::optional<Reloader> reloader_;
  std::optional<Watcher> watcher_;
  std::optional<Recorder> recorder_;
};

} // namespace kata::tool
