#include "commands/run.hpp"

#include <iostream>

namespace kata::tool {

namespace {

namespace fs = std::filesystem;

/// Checked before the trace is opened, which empties it.
const fs::path& checkedTrace(const Options& options) {
  checkRecordingPlace(options.record);
  if (options.trace.empty() || options.record.empty()) return options.trace;
  std::error_code noFile; // as with a pipe
  const fs::path trace = fs::weakly_canonical(fs::absolute(options.trace), noFile);
  if (!noFile && trace == fs::weakly_canonical(fs::absolute(options.record), noFile))
    throw std::runtime_error("the trace would write over the recording\n  name two files");
  return options.trace;
}

/// What lets a replay open the libraries of this run.
std::string replayOptions(const Options& options) {
  std::string words;
  const auto add = [&](const char* option, const fs::path& value) {
    words.append(" ").append(option).append(" ").append(forShell(value.string()));
  };
  if (!options.userDir.empty()) add("--user-dir", fs::absolute(options.userDir));
  if (!options.setup.game.empty()) add("--game", fs::absolute(options.setup.game));
  for (const fs::path& folder : options.setup.pluginDirs) add("--plugin-dir", fs::absolute(folder));
  for (const std::string& id : options.setup.enable) add("--enable", id);
  return words;
}

} // namespace

RunFiles::RunFiles(const Options& options, const fs::path& logFolder)
    : trace(checkedTrace(options), options.traceFilter) {
  if (logFolder.empty()) return;
  options.folders().makePrivate();
  logs = LogFiles(logFolder);
}

Run::Run(const Options& options, RunFiles& files, std::ostream& terminal)
    : session(terminal), options_(options), trace_(files.trace), logs_(files.logs),
      guard_(session, logs_) {
  if (!logs_.log.empty()) session.diagnostics.logTo(logs_.log);
  session.diagnostics.forgivesThrows = true;
}

// Plugins stop while all that watches them is still there.
Run::~Run() {
  if (session.loaded()) session.kernel().close();
}

bool Run::load(Setup setup) {
  setup.run.copiesLibraries = true;
  inspector_.offerIn(setup, session);
  if (!session.load(setup)) return false;
  inspector_.begin();
  reloader_.emplace(session);
  if (setup.watch) watcher_.emplace(session.setup, session.assembly);
  trace_.follow(session.kernel(), session.diagnostics.problems);
  return true;
}

void Run::start(Session::Opening opening, const GameStarted* saved) {
  beginRecording(opening);
  session.start(opening, saved);
}

// Unasked, a run that keeps logs records its input, for a crash to leave behind.
void Run::beginRecording(Session::Opening opening) {
  if (!options_.record.empty()) {
    recorder_.emplace(session, opening, options_.record, Recorder::Sort::ASKED_FOR);
  } else if (!logs_.recording.empty()) {
    recorder_.emplace(session, opening, logs_.recording, Recorder::Sort::IN_CASE);
  }
  if (!recorder_) return;
  const std::string& kept = guard_.keep(recorder_->path, !options_.record.empty());
  guard_.suggestReplay(options_.folderName + " replay " + forShell(kept) + replayOptions(options_));
}

bool Run::shows() {
  const kernel::Kernel& kernel = session.kernel();
  if (!kernel.draws() && !kernel.crippled())
    session.diagnostics.problems.error({}, "no plugin of this game opens a window",
                                       "leave out --show");
  return kernel.draws();
}

void Run::quit() {
  session.announcer().publishes<Quit>();
  session.announcer().publish(Quit{});
  session.announcer().flush();
}

bool Run::beforeTick(const std::function<bool()>& feed) {
  if (interrupted()) quit();
  if (recorder_) recorder_->recordHashes();
  if (watcher_ && watcher_->changed()) {
    reloader_->refresh();
    watcher_->cover(reloader_->attempted());
  }
  reloader_->serve();
  if (!feed()) return false;
  if (recorder_) recorder_->recordInput();
  return true;
}

void Run::finish() {
  if (recorder_) recorder_->finish();
  if (recorder_) recorder_->checkWritten();
  if (!options_.record.empty() && !options_.json)
    std::cout << "recorded " << session.kernel().ticks() << " ticks; state hash "
              << stateHash(session.kernel()) << '\n';
  trace_.flush();
}

} // namespace kata::tool
