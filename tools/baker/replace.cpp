#include "replace.hpp"

#include "files.hpp"

#include <fmt/format.h>

#include <csignal>
#include <cstring>
#include <deque>
#include <fcntl.h>
#include <random>
#include <unistd.h>

namespace kata::baker {
namespace {

namespace fs = std::filesystem;

std::runtime_error unwritable(const fs::path& file, int error) {
  return fault(
      file, fmt::format("cannot be written: {}", std::strerror(error)),
      "Check that its folder exists, that you may write there, and that the disk has room.");
}

/// While it lives Ctrl+C waits, so that it cannot part an atlas from its PNG.
class HeldSignals {
public:
  HeldSignals() {
    sigset_t held;
    sigemptyset(&held);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXFSZ}) sigaddset(&held, signal);
    pthread_sigmask(SIG_BLOCK, &held, &before_);
  }
  ~HeldSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;

private:
  sigset_t before_{};
};

/// Returns errno, or 0.
int writeAll(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written < 0) return errno;
    bytes.remove_prefix(written);
  }
  // Some shared folders cannot sync, which is no failure to write.
  return fsync(descriptor) == 0 || errno == EINVAL ? 0 : errno;
}

/// A file's next bytes, waiting beside it under a hidden name.
class Draft {
public:
  Draft(const fs::path& file, std::string_view bytes)
      : file_(fs::weakly_canonical(fs::absolute(file))),
        draft_(file_.parent_path() / fmt::format(".baking-{:08x}", std::random_device()())) {
    const fs::file_status old = fs::status(file_);
    // A rename would pass over a file's being read-only, which is how some teams lock one.
    if (fs::exists(old) && access(file_.c_str(), W_OK) != 0) throw unwritable(file, errno);
    const int descriptor = open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0) throw unwritable(file, errno);
    std::error_code hasNoModes;
    if (fs::exists(old)) fs::permissions(draft_, old.permissions(), hasNoModes);
    int error = writeAll(descriptor, bytes);
    if (close(descriptor) != 0 && error == 0) error = errno;
    if (error == 0) return;
    unlink(draft_.c_str());
    throw unwritable(file, error);
  }
  ~Draft() { unlink(draft_.c_str()); }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  /// Returns errno, or 0.
  int takePlace() const { return rename(draft_.c_str(), file_.c_str()) == 0 ? 0 : errno; }

private:
  fs::path file_;
  fs::path draft_;
};

} // namespace

void replaceFiles(const std::vector<Replacement>& replacements) {
  const HeldSignals held;
  std::deque<Draft> drafts;
  std::vector<std::optional<std::string>> before;
  before.reserve(replacements.size());
  for (const auto& [file, bytes] : replacements) {
    before.push_back(bytesOf(file));
    drafts.emplace_back(file, bytes);
  }
  for (std::size_t next = 0; next < drafts.size(); ++next) {
    const int error = drafts[next].takePlace();
    if (error == 0) continue;
    for (std::size_t done = 0; done < next; ++done) {
      if (before[done])
        Draft(replacements[done].file, *before[done]).takePlace();
      else
        fs::remove(replacements[done].file);
    }
    throw unwritable(replacements[next].file, error);
  }
}

} // namespace kata::baker
