#pragma once

#include "kernel/plugins/instance.hpp"

namespace kata::kernel {

/// A plugin's place in the game. It outlives each instance that a reload replaces.
class RunningPlugin {
public:
  RunningPlugin(Services& services, const PlannedPlugin& planned, std::uint32_t number);
  ~RunningPlugin();
  RunningPlugin(const RunningPlugin&) = delete;
  RunningPlugin& operator=(const RunningPlugin&) = delete;

  const Manifest& manifest() const { return instance->planned.manifest; }
  bool running() const { return started_; }
  void start();
  /// False if it fails as it does so, which is logged.
  bool stop();
  /// It receives nothing more, and the kernel stops it after this round. The first reason stands.
  void fail(std::string why, std::uint64_t cause = 0, KataSeverity severity = KATA_ERROR);

  struct Failure {
    std::string reason;
    std::uint64_t cause;
    KataSeverity severity;
    bool announced = false;
  };

  Member& member;
  std::shared_ptr<Documents> source; ///< of its manifest and settings, if they were read again
  std::unique_ptr<Instance> instance;
  std::optional<Failure> failure;

private:
  void deliver(EventBus::Round runs);

  Services& services_;
  bool started_ = false;
};

} // namespace kata::kernel
