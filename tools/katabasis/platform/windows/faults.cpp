#include "platform/faults.hpp"

#include <fmt/format.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <span>

#include <windows.h>

namespace kata::tool {
namespace {

constexpr UINT crashStatus = 3; // what `abort` ends with

// A handler has no other way to these.
const Witness* witness = nullptr;
DWORD gameThread = 0;
std::atomic<bool> interruption = false;

[[noreturn]] void leave(int status) {
  while (true) TerminateProcess(GetCurrentProcess(), status);
}

const char* meaningOf(DWORD code) {
  switch (code) {
    case EXCEPTION_ACCESS_VIOLATION: return "a bad memory access";
    case EXCEPTION_STACK_OVERFLOW: return "a stack overflow";
    case EXCEPTION_INT_DIVIDE_BY_ZERO: return "an arithmetic fault";
    default: return "an illegal instruction";
  }
}

LONG WINAPI onException(EXCEPTION_POINTERS* fault) {
  witness->crashed(meaningOf(fault->ExceptionRecord->ExceptionCode));
  leave(crashStatus);
}

// When the console closes, the process ends as soon as this returns. So it waits for the save.
BOOL WINAPI onInterrupt(DWORD event) {
  interruption = true;
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

bool writeTo(HANDLE file, std::string_view text) {
  DWORD written = 0;
  return WriteFile(file, text.data(), static_cast<DWORD>(text.size()), &written, nullptr) != 0;
}

} // namespace

void catchInterrupts() {
  SetConsoleCtrlHandler(onInterrupt, TRUE);
}

bool interrupted() {
  return interruption;
}

void obeyInterrupt() {
  leave(static_cast<int>(STATUS_CONTROL_C_EXIT));
}

void exitAtOnce(int status) {
  leave(witness ? witness->exited(status) : status);
}

Faults::Faults(const Witness& told) {
  witness = &told;
  gameThread = GetCurrentThreadId();
  ULONG spareStack = 256 << 10; // for when the usual one is full
  SetThreadStackGuarantee(&spareStack);
  SetUnhandledExceptionFilter(onException);
  std::signal(SIGABRT, [](int) {
    witness->crashed("an abort");
    leave(crashStatus);
  });
  std::atexit([] { witness ? exitAtOnce(0) : void(); });
}

Faults::~Faults() {
  SetUnhandledExceptionFilter(nullptr);
  std::signal(SIGABRT, SIG_DFL);
  witness = nullptr;
}

bool Faults::onGameThread() {
  return GetCurrentThreadId() == gameThread;
}

void Faults::nudge() {
  HANDLE thread = OpenThread(THREAD_SUSPEND_RESUME, FALSE, gameThread);
  SuspendThread(thread);
  witness->hung();
  ResumeThread(thread);
  CloseHandle(thread);
}

void raw::writeToTerminal(std::string_view text) {
  writeTo(GetStdHandle(STD_ERROR_HANDLE), text);
}

// The program's manifest makes these narrow names UTF-8.
bool raw::write(const std::string& file, std::string_view text, Writing writing) {
  const bool appends = writing == Writing::APPEND;
  HANDLE out = CreateFileA(file.c_str(), appends ? FILE_APPEND_DATA : GENERIC_WRITE,
                           FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                           appends ? OPEN_ALWAYS : CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (out == INVALID_HANDLE_VALUE) return false;
  const bool whole = writeTo(out, text);
  CloseHandle(out);
  return whole;
}

// A file that is open cannot be moved.
bool raw::rename(const std::string& from, const std::string& to) {
  return from == to || CopyFileA(from.c_str(), to.c_str(), FALSE) != 0;
}

void raw::remove(const std::string& file) {
  DeleteFileA(file.c_str());
}

void raw::appendStack(const std::string& file) {
  std::array<void*, 32> frames{};
  for (void* frame :
       std::span(frames).first(CaptureStackBackTrace(0, frames.size(), frames.data(), nullptr))) {
    HMODULE library = nullptr;
    std::array<char, MAX_PATH> name{};
    GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS |
                           GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                       static_cast<const char*>(frame), &library);
    GetModuleFileNameA(library, name.data(), name.size());
    std::array<char, MAX_PATH + 32> line{};
    const char* end = fmt::format_to_n(line.data(), line.size(), "{}(+{:#x})\n", name.data(),
                                       static_cast<char*>(frame) - reinterpret_cast<char*>(library))
                          .out;
    write(file, {line.data(), end}, Writing::APPEND);
  }
}

} // namespace kata::tool
