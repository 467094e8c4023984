#pragma once

#include "kernel/host.hpp"
#include "kernel/library.hpp"
#include "kernel/plan.hpp"

namespace kata::kernel {

/// One plugin that is on, through its lifecycle. With no library, each step does nothing.
class RunningPlugin {
public:
  RunningPlugin(Services& services, const PlannedPlugin& planned, std::uint32_t number);
  ~RunningPlugin();
  RunningPlugin(const RunningPlugin&) = delete;
  RunningPlugin& operator=(const RunningPlugin&) = delete;

  /// What goes wrong in these two is reported as an error.
  void create();
  void check();
  void start();
  void stop();
  std::string snapshot();

  /// It receives nothing more, and the kernel stops it after this round. The first reason stands.
  void fail(std::string why, std::uint64_t cause = 0, KataSeverity severity = KATA_ERROR);

  struct Failure {
    std::string reason;
    std::uint64_t cause;
    KataSeverity severity;
  };

  const PlannedPlugin& planned;
  Member& member;
  std::optional<Failure> failure;
  bool stopped = false;

private:
  void deliver(EventBus::Round runs);
  void checkUnreadSettings();
  const char* call(const char* (*step)(void*)) const {
    return self_ && step ? step(self_) : nullptr;
  }

  KataContext context_;
  Library library_;
  void* self_ = nullptr;
  bool created_ = false;
  bool started_ = false;
};

} // namespace kata::kernel
