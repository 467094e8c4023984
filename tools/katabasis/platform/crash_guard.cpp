#include "platform/crash_guard.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <condition_variable>

namespace kata::tool {

namespace fs = std::filesystem;
using enum raw::Writing;

/// Text that needs no heap.
class CrashGuard::Words {
public:
  template <class... Args>
  explicit Words(fmt::format_string<Args...> format, Args&&... args)
      : size_(std::min(text_.size(), fmt::format_to_n(text_.data(), text_.size(), format,
                                                      std::forward<Args>(args)...)
                                         .size)) {}

  std::string_view view() const { return {text_.data(), size_}; }
  /// For a plugin's text, on its way to the terminal or into quotes.
  Words tamed() const {
    Words copy = *this;
    std::ranges::replace_if(
        copy.text_, [](char c) { return c < ' ' || c > '~' || c == '"' || c == '\\'; }, '?');
    return copy;
  }

  bool writeTo(const std::string& file, raw::Writing writing) const {
    return raw::write(file, view(), writing);
  }

private:
  std::array<char, 2048> text_{};
  std::size_t size_;
};

std::optional<CrashReport> takeUnseenCrash(const fs::path& logs) {
  std::error_code none;
  if (logs.empty()) return std::nullopt;
  if (!fs::remove(logs / CrashReport::unseenFile, none)) {
    fs::rename(logs / CrashReport::hangFile, logs / CrashReport::file, none);
    if (none) return std::nullopt;
  }
  fs::remove(logs / CrashReport::hangFile, none);
  Problems ignored([](auto...) {});
  kernel::Documents documents(ignored);
  CrashReport report;
  Reader(ignored).read(documents.load(logs / CrashReport::file), report);
  return report;
}

CrashGuard::CrashGuard(Session& session, const LogFiles& logs) : session_(session) {
  if (!logs.folder.empty()) {
    log_ = logs.log.string();
    report_ = (logs.folder / CrashReport::file).string();
    unseen_ = (logs.folder / CrashReport::unseenFile).string();
    hang_ = (logs.folder / CrashReport::hangFile).string();
    kept_ = (logs.folder / CrashReport::recordingFile).string();
  }
  [[maybe_unused]] const Name first("katabasis"); // what is made before a handler outlasts it
  faults_.emplace(static_cast<const Witness&>(*this));
  watchdog_ = std::jthread([this](const std::stop_token& stop) { watch(stop); });
}

CrashGuard::~CrashGuard() {
  if (session_.loaded()) session_.kernel().close();
  watchdog_ = {};
  if (hanging_) raw::remove(hang_);
}

CrashGuard::Words CrashGuard::doing() const {
  const kernel::Activity& activity = session_.diagnostics.activity;
  const KataRun* run = activity.runs.size() == 1 ? activity.runs.data() : activity.run();
  if (!run) return Words("{}", activity.runs.empty() ? activity.step : "handling an event");
  return Words("handling '{}'", session_.kernel().layouts()[run->type].event.name).tamed();
}

Ticks CrashGuard::ticks() const {
  return session_.loaded() ? session_.kernel().ticks() : 0;
}

void CrashGuard::tell(const Words& words) const {
  raw::writeToTerminal(words.view());
  words.writeTo(log_, APPEND);
}

void CrashGuard::writeReport(const std::string& file, const char* how, const char* plugin) const {
  const Words what = plugin ? doing() : Words("");
  Words("version: 1\nsignal: {}\nplugin: \"{}\"\ndoing: \"{}\"\ntick: {}\n", how,
        plugin ? plugin : "", what.view(), ticks())
      .writeTo(file, REPLACE);
}

int CrashGuard::exited(int status) const {
  constexpr int couldNotRun = 2;
  crashed("a call to exit");
  std::fflush(stdout);
  return (status & 0xff) == 0 ? couldNotRun : status;
}

void CrashGuard::crashed(const char* how) const {
  if (crashing_.exchange(true)) return; // this has faulted in its turn, or another thread has
  const char* plugin = session_.diagnostics.activity.plugin;
  if (!Faults::onGameThread()) plugin = nullptr;
  const Words what = plugin ? doing() : Words("");
  const Ticks tick = ticks();
  if (plugin)
    tell(Words("{}: crashed with {} while {}, in tick {}\n", plugin, how, what.view(), tick));
  else
    tell(Words("katabasis: crashed with {} outside any plugin\n", how));
  if (!recording_.empty()) {
    Words("{{\"tick\":{},\"end\":true,\"crashed\":true}}\n", tick).writeTo(recording_, APPEND);
    if (raw::rename(recording_, kept_)) tell(Words("  to see it again: {}\n", replayCommand_));
  }
  if (report_.empty()) return;
  if (recording_.empty()) raw::remove(kept_); // it is of an earlier crash

  writeReport(report_, how, plugin);
  if (raw::write(unseen_, "", REPLACE))
    tell(Words("  the report is {}\n", report_));
  else if (plugin)
    tell(Words("  {} cannot be written, so to start without it add --disable {}\n", report_,
               plugin));
  raw::appendStack(log_); // last, since a ruined stack can crash this too
}

void CrashGuard::hung() const {
  const char* plugin = session_.diagnostics.activity.plugin;
  if (!plugin) return;
  Words("{{\"tick\":{}}}\n", ticks()).writeTo(recording_, APPEND); // so that a replay gets here
  writeReport(hang_, CrashReport::hang, plugin); // now, since the game may well be killed
  hanging_ = true;
  tell(Words("{}: has been {} for {} s, in tick {}, and may have hung\n  press Ctrl+C to end the "
             "game, and pass this on to its authors\n",
             plugin, doing().view(), patience, ticks()));
}

// The game's thread is interrupted to say what it is doing, since only it can read that safely.
void CrashGuard::watch(const std::stop_token& stop) const {
  std::mutex mutex;
  std::condition_variable_any never;
  std::unique_lock lock(mutex);
  const auto& calls = session_.diagnostics.activity.calls;
  std::uint64_t last = 0;
  int still = 0;
  while (
      !never.wait_for(lock, stop, std::chrono::seconds(1), [&] { return stop.stop_requested(); })) {
    const std::uint64_t now = calls.load(std::memory_order_relaxed);
    still = std::exchange(last, now) == now ? still + 1 : 0;
    if (still == 0 && hanging_.exchange(false)) raw::remove(hang_);
    if (still == patience) Faults::nudge();
    if (still > patience && interrupted()) obeyInterrupt(); // it will never get to its last tick
  }
}

} // namespace kata::tool
