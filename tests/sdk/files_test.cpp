// The calls that some file systems refuse are stood in for here, which the SDK's files.cpp links
// to.

#include "support/scratch.hpp"

#include <kata/files.hpp>

#include <gtest/gtest.h>

#include <cerrno>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace {

int syncError = 0;
int lockError = 0;

int failWith(int error) {
  errno = error;
  return -1;
}

} // namespace

extern "C" int fsync(int file) {
  return syncError != 0 ? failWith(syncError) : static_cast<int>(syscall(SYS_fsync, file));
}

extern "C" int flock(int file, int how) noexcept {
  return lockError != 0 ? failWith(lockError) : static_cast<int>(syscall(SYS_flock, file, how));
}

namespace kata::test {
namespace {

class Files : public testing::Test {
protected:
  ~Files() override { syncError = lockError = 0; }

  Scratch here;
  std::filesystem::path file = here.write("save", "old");
};

TEST_F(Files, AFolderThatCannotBeSyncedOrLockedCanStillBeWrittenTo) {
  syncError = EINVAL;
  lockError = ENOLCK;
  replaceFile(file, "new");
  EXPECT_EQ(contentsOf(file), "new");
  EXPECT_TRUE(FileLock::take(here.path / "lock"));
}

TEST_F(Files, ADiskThatFailsIsReportedAndTheOldTextStays) {
  syncError = EIO;
  EXPECT_THROW(replaceFile(file, "new"), std::system_error);
  EXPECT_EQ(contentsOf(file), "old");
}

TEST(Comments, StayWithTheirKeysThroughARewriteAndNoneIsLost) {
  const std::string fresh = "# ours\nall:\n  \"size\": small\n  sign: \"a # b\"\n";
  const std::string kept =
      withCommentsOf("# ours\r\nall:\r\n  # for grandmother\r\n  size: large # her eyes\r\n"
                     "  sign: \"a # b\"\r\n  gone: it's 1 # why\r\n# the end",
                     fresh);
  EXPECT_EQ(kept,
            "# ours\nall:\n  # for grandmother\n  \"size\": small  # her eyes\n  sign: \"a # b\"\n"
            "# why\n# the end\n");
  EXPECT_EQ(withCommentsOf(kept, fresh), kept);
}

TEST_F(Files, NobodyWaitsForAWriterThatHasHung) {
  const int folder = open(here.path.c_str(), O_RDONLY);
  ASSERT_EQ(flock(folder, LOCK_EX), 0);
  replaceFile(file, "new");
  EXPECT_EQ(contentsOf(file), "new");
  close(folder);
}

} // namespace
} // namespace kata::test
