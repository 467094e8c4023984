#pragma once

#include <kata/abi.h>

#include <functional>
#include <memory>
#include <system_error>

namespace kata {

/// Does work that waits for the disk on a thread of its own, a piece at a time and in order, so
/// that the game never stands still for it. For host plugins.
///
/// In a run that is not in real time, such as a test, each piece is over before `start` returns.
class DiskWork {
public:
  /// Is given null, or what the work threw.
  using Done = std::function<void(const std::system_error* failure)>;

  explicit DiskWork(const KataHost& host);
  explicit DiskWork(bool inRealTime);
  /// Waits for all work, and calls no `done`.
  ~DiskWork();
  DiskWork(const DiskWork&) = delete;
  DiskWork& operator=(const DiskWork&) = delete;

  /// `work` must leave the bus alone, and all that the game's thread uses while this is `busy`.
  void start(std::function<void()> work, Done done);
  /// Call it in each tick: it calls `done` for the work that is over.
  void poll();
  /// The same, after waiting for all.
  void finish();
  /// Does it now, and throws what it throws. For what the game cannot go on without.
  void await(const std::function<void()>& work);
  bool busy() const;

private:
  struct Pieces;

  bool inRealTime_;
  std::unique_ptr<Pieces> pieces_;
};

} // namespace kata
