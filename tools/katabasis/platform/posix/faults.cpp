#include "platform/faults.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <execinfo.h>
#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace kata::tool {
namespace {

constexpr std::array deadly{SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP};
constexpr int nudging = SIGUSR2;

// A signal handler has no other way to these.
const Witness* witness = nullptr;
pid_t guarded = 0; // a plugin may fork, and its children may exit
pthread_t gameThread{};
std::atomic<int> interruption = 0;                   // the signal that asked the game to end
std::array<char, std::size_t{256} << 10> spareStack; // for when the usual one is full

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

// Nothing else may run: what is left of the game would be torn down in the midst of a handler.
void leaveIfWitnessed(int status) {
  if (witness && getpid() == guarded) leave(witness->exited(status));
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

void obeyInterrupt() {
  handle(interruption, SIG_DFL, 0);
  raise(interruption);
}

void exitAtOnce(int status) {
  leaveIfWitnessed(status);
  leave(status);
}

Faults::Faults(const Witness& told) {
  witness = &told;
  guarded = getpid();
  gameThread = pthread_self();
  const stack_t stack{.ss_sp = spareStack.data(), .ss_size = spareStack.size()};
  sigaltstack(&stack, nullptr);
  const auto die = [](int signal) {
    witness->crashed(meaningOf(signal));
    raise(signal);
  };
  for (const int signal : deadly) handle(signal, die, static_cast<int>(SA_ONSTACK | SA_RESETHAND));
  handle(nudging, [](int) { witness->hung(); }, SA_RESTART);
  on_exit([](int status, void*) { leaveIfWitnessed(status); }, nullptr);
  std::at_quick_exit([] { leaveIfWitnessed(0); });
  void* frame = nullptr;
  backtrace(&frame, 1); // the first call loads a library, which a signal handler may not
}

Faults::~Faults() {
  for (const int signal : deadly) handle(signal, SIG_DFL, 0);
  handle(nudging, SIG_IGN, 0);
  const stack_t none{.ss_flags = SS_DISABLE};
  sigaltstack(&none, nullptr);
  witness = nullptr;
}

bool Faults::onGameThread() {
  return pthread_equal(pthread_self(), gameThread) != 0;
}

void Faults::nudge() {
  pthread_kill(gameThread, nudging);
}

void raw::writeToTerminal(std::string_view text) {
  [[maybe_unused]] const auto written = ::write(STDERR_FILENO, text.data(), text.size());
}

bool raw::write(const std::string& file, std::string_view text, Writing writing) {
  const int out = open(
      file.c_str(), O_WRONLY | O_CREAT | (writing == Writing::APPEND ? O_APPEND : O_TRUNC), 0600);
  if (out < 0) return false;
  const bool whole = ::write(out, text.data(), text.size()) == std::ssize(text);
  close(out);
  return whole;
}

bool raw::rename(const std::string& from, const std::string& to) {
  return ::rename(from.c_str(), to.c_str()) == 0;
}

void raw::remove(const std::string& file) {
  unlink(file.c_str());
}

void raw::appendStack(const std::string& file) {
  std::array<void*, 32> frames{};
  const int out = open(file.c_str(), O_WRONLY | O_APPEND);
  if (out < 0) return;
  backtrace_symbols_fd(frames.data(), backtrace(frames.data(), frames.size()), out);
  close(out);
}

} // namespace kata::tool
