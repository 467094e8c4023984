#include "run.hpp"

#include <iostream>

namespace kata::tool {

Run::Run(const Options& options, Trace& trace, std::filesystem::path logs)
    : session(std::cerr), options_(options), trace_(trace), logs_(std::move(logs)),
      guard_(session, logs_) {
  if (!logs_.empty()) session.diagnostics.logTo(logs_ / "katabasis.log");
  session.diagnostics.forgivesThrows = true;
}

// A plugin can also crash or hang as it stops, so that happens while the guard is up.
Run::~Run() {
  if (session.loaded()) session.kernel().close();
}

bool Run::load(Setup setup) {
  inspector_.offerIn(setup, session);
  if (!session.load(setup)) return false;
  inspector_.begin();
  reloader_.emplace(session);
  if (setup.run.watch) watcher_.emplace(session.setup, session.assembly);
  return true;
}

void Run::start(Session::Opening opening) {
  trace_.follow(session.kernel(), session.diagnostics.problems);
  beginRecording(opening);
  session.start(opening);
}

// Unasked, a run that keeps logs records its input, for a crash to leave behind.
void Run::beginRecording(Session::Opening opening) {
  if (!options_.record.empty()) {
    recorder_.emplace(session, opening, options_.record, Recorder::Sort::ASKED_FOR);
  } else if (!logs_.empty()) {
    recorder_.emplace(session, opening, logs_ / "last.recording", Recorder::Sort::IN_CASE);
  }
  if (recorder_) guard_.keep(recorder_->path, !options_.record.empty());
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
  if (!options_.record.empty())
    std::cout << "recorded " << session.kernel().ticks() << " ticks; state hash "
              << stateHash(session.kernel()) << '\n';
  trace_.flush();
}

} // namespace kata::tool
