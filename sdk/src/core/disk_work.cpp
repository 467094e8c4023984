#include <kata/disk_work.hpp>

#include <deque>
#include <future>
#include <optional>
#include <utility>

namespace kata {

struct DiskWork::Pieces {
  std::deque<std::pair<std::shared_future<void>, Done>> waiting;
};

DiskWork::DiskWork(const KataHost& host)
    : DiskWork(host.extension(host.context, "clock", 1) != nullptr) {}

DiskWork::DiskWork(bool inRealTime)
    : inRealTime_(inRealTime), pieces_(std::make_unique<Pieces>()) {}

DiskWork::~DiskWork() {
  if (busy()) pieces_->waiting.back().first.wait();
}

void DiskWork::start(std::function<void()> work, Done done) {
  auto& waiting = pieces_->waiting;
  auto inTurn = [before = busy() ? waiting.back().first : std::shared_future<void>(),
                 work = std::move(work)]() mutable {
    if (before.valid()) std::exchange(before, {}).wait();
    work();
  };
  waiting.emplace_back(std::async(std::launch::async, std::move(inTurn)), std::move(done));
  if (!inRealTime_) finish();
}

void DiskWork::poll() {
  auto& waiting = pieces_->waiting;
  while (busy() &&
         waiting.front().first.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
    const auto [outcome, done] = std::move(waiting.front());
    waiting.pop_front();
    std::optional<std::system_error> failure;
    try {
      outcome.get();
    } catch (const std::system_error& error) {
      failure = error;
    }
    done(failure ? &*failure : nullptr);
  }
}

void DiskWork::finish() {
  while (busy()) {
    pieces_->waiting.back().first.wait();
    poll();
  }
}

void DiskWork::await(const std::function<void()>& work) {
  finish();
  std::async(std::launch::async, work).get();
}

bool DiskWork::busy() const {
  return !pieces_->waiting.empty();
}

} // namespace kata
