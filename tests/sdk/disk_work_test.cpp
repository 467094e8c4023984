#include <kata/disk_work.hpp>

#include <gmock/gmock.h>

#include <future>

namespace kata {
namespace {

TEST(DiskWork, InRealTimeItWaitsForNothingAndKeepsTheOrder) {
  std::promise<void> disk;
  std::string worked;
  std::string told;
  DiskWork work(true);
  const auto tell = [&](const std::system_error* failure) {
    told += failure ? "failed " : "done ";
  };
  work.start(
      [&] {
        disk.get_future().wait();
        worked += 'a';
        throw std::system_error(ENOSPC, std::generic_category());
      },
      tell);
  work.start([&] { worked += 'b'; }, tell);
  work.poll();
  EXPECT_TRUE(work.busy());
  EXPECT_EQ(told, "");

  disk.set_value();
  work.finish();
  EXPECT_EQ(worked, "ab");
  EXPECT_EQ(told, "failed done ");
}

TEST(DiskWork, OtherwiseEachPieceIsOverAtOnce) {
  bool done = false;
  DiskWork(false).start([] {}, [&](const std::system_error*) { done = true; });
  EXPECT_TRUE(done);
}

} // namespace
} // namespace kata
