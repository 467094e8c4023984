#include "platform/crash_guard.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <csignal>
#include <cstdlib>
#include <execinfo.h>
#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;

constexpr std::array deadly{SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP};
constexpr int nudge = SIGUSR2;

const CrashGuard* active = nullptr; // a signal handler has no other way to it
pid_t guarded = 0;                  // a plugin may fork, and its children may exit
std::atomic<int> interruption = 0;  // the signal that asked the game to end

void handle(int signal, void (*handler)(int), int flags) {
  struct sigaction action{};
  action.sa_handler = handler;
  action.sa_flags = flags;
  sigaction(signal, &action, nullptr);
}

/// What `_exit` does, where the executable has not taken that name over.
[[noreturn]] void leave(int status) {
  while (true) syscall(SYS_exit_group, status);
}

const char* meaningOf(int signal) {
  switch (signal) {
    case SIGSEGV: return "a bad memory access or a stack overflow";
    case SIGBUS: return "a bad memory access";
    case SIGABRT: return "an abort";
    case SIGFPE: return "an arithmetic fault";
    default: return "an illegal instruction";
  }
}

void writeStackTo(const std::string& log) {
  std::array<void*, 32> frames{};
  const int file = open(log.c_str(), O_WRONLY | O_APPEND);
  if (file < 0) return;
  backtrace_symbols_fd(frames.data(), backtrace(frames.data(), frames.size()), file);
  close(file);
}

} // namespace

// Asking twice changes nothing: `timeout` and some desktops do, and the save must still be made.
void catchInterrupts() {
  const auto ask = [](int caught) { interruption = caught; };
  for (const int signal : {SIGINT, SIGTERM}) handle(signal, ask, SA_RESTART);
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) handle(SIGHUP, ask, SA_RESTART); // else nohup
  handle(SIGPIPE, SIG_IGN, 0);
}

bool interrupted() {
  return interruption != 0;
}

void exitAtOnce(int status) {
  if (active && getpid() == guarded) active->exited(status);
  leave(status);
}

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

  void writeTo(int file) const {
    [[maybe_unused]] const auto written = write(file, text_.data(), size_);
  }
  void writeTo(const std::string& path, int mode) const {
    const int file = open(path.c_str(), O_WRONLY | O_CREAT | mode, 0600);
    if (file < 0) return;
    writeTo(file);
    close(file);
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

CrashGuard::CrashGuard(Session& session, const LogFiles& logs)
    : session_(session), gameThread_(pthread_self()), stack_(std::size_t{256} << 10) {
  if (!logs.folder.empty()) {
    log_ = logs.log;
    report_ = logs.folder / CrashReport::file;
    unseen_ = logs.folder / CrashReport::unseenFile;
    hang_ = logs.folder / CrashReport::hangFile;
    kept_ = logs.folder / CrashReport::recordingFile;
  }
  active = this;
  guarded = getpid();
  const stack_t stack{.ss_sp = stack_.data(), .ss_size = stack_.size()};
  sigaltstack(&stack, nullptr);
  const auto die = [](int signal) {
    active->crashed(meaningOf(signal));
    raise(signal);
  };
  for (const int signal : deadly) handle(signal, die, static_cast<int>(SA_ONSTACK | SA_RESETHAND));
  handle(nudge, [](int) { active->hung(); }, SA_RESTART);
  [[maybe_unused]] const Name first("katabasis"); // what is made before a handler outlasts it
  const auto exiting = [](int status, void*) {
    if (active && getpid() == guarded) active->exited(status);
  };
  on_exit(exiting, nullptr);
  std::at_quick_exit([] { active ? active->exited(0) : void(); });
  void* frame = nullptr;
  backtrace(&frame, 1); // the first call loads a library, which a signal handler may not
  watchdog_ = std::jthread([this](const std::stop_token& stop) { watch(stop); });
}

CrashGuard::~CrashGuard() {
  if (session_.loaded()) session_.kernel().close();
  watchdog_ = {};
  if (hanging_) unlink(hang_.c_str());
  for (const int signal : deadly) handle(signal, SIG_DFL, 0);
  handle(nudge, SIG_IGN, 0);
  const stack_t none{.ss_flags = SS_DISABLE};
  sigaltstack(&none, nullptr);
  active = nullptr;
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
  words.writeTo(STDERR_FILENO);
  words.writeTo(log_, O_APPEND);
}

void CrashGuard::writeReport(const std::string& file, const char* how, const char* plugin) const {
  const Words what = plugin ? doing() : Words("");
  Words("version: 1\nsignal: {}\nplugin: \"{}\"\ndoing: \"{}\"\ntick: {}\n", how,
        plugin ? plugin : "", what.view(), ticks())
      .writeTo(file, O_TRUNC);
}

// Nothing else may run: what is left of the game would be torn down in the midst of a handler.
void CrashGuard::exited(int status) const {
  constexpr int couldNotRun = 2;
  crashed("a call to exit");
  std::fflush(stdout);
  leave((status & 0xff) == 0 ? couldNotRun : status);
}

void CrashGuard::crashed(const char* how) const {
  if (crashing_.exchange(true)) return; // this has faulted in its turn, or another thread has
  const char* plugin = session_.diagnostics.activity.plugin;
  if (pthread_equal(pthread_self(), gameThread_) == 0) plugin = nullptr;
  const Words what = plugin ? doing() : Words("");
  const Ticks tick = ticks();
  if (plugin)
    tell(Words("{}: crashed with {} while {}, in tick {}\n", plugin, how, what.view(), tick));
  else
    tell(Words("katabasis: crashed with {} outside any plugin\n", how));
  if (!recording_.empty()) {
    Words("{{\"tick\":{},\"end\":true,\"crashed\":true}}\n", tick).writeTo(recording_, O_APPEND);
    if (rename(recording_.c_str(), kept_.c_str()) == 0)
      tell(Words("  to see it again: katabasis replay '{}'{}\n", kept_, replayOptions_));
  }
  if (report_.empty()) return;
  if (recording_.empty()) unlink(kept_.c_str()); // it is of an earlier crash

  writeReport(report_, how, plugin);
  Words("").writeTo(unseen_, O_TRUNC);
  if (access(unseen_.c_str(), W_OK) == 0)
    tell(Words("  the report is {}\n", report_));
  else if (plugin)
    tell(Words("  {} cannot be written, so to start without it add --disable {}\n", report_,
               plugin));
  writeStackTo(log_); // last, since a ruined stack can crash this too
}

void CrashGuard::hung() const {
  const char* plugin = session_.diagnostics.activity.plugin;
  if (!plugin) return;
  Words("{{\"tick\":{}}}\n", ticks()).writeTo(recording_, O_APPEND); // so that a replay gets here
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
    if (still == 0 && hanging_.exchange(false)) unlink(hang_.c_str());
    if (still == patience) pthread_kill(gameThread_, nudge);
    if (still > patience && interrupted()) { // it will never get to its last tick
      handle(interruption, SIG_DFL, 0);
      raise(interruption);
    }
  }
}

} // namespace kata::tool
