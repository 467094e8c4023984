#include "replace.hpp"

#include "files.hpp"

#include <kata/platform.hpp>

#include <fmt/format.h>

#include <deque>
#include <random>

namespace kata::baker {
namespace {

namespace fs = std::filesystem;

std::runtime_error unwritable(const fs::path& file, std::error_code error) {
  return fault(
      file, fmt::format("cannot be written: {}", error.message()),
      "Check that its folder exists, that you may write there, and that the disk has room.");
}

/// A file's next bytes, waiting beside it under a hidden name.
class Draft {
public:
  Draft(const fs::path& file, std::string_view bytes)
      : file_(fs::weakly_canonical(fs::absolute(file))),
        draft_(file_.parent_path() / fmt::format(".baking-{:08x}", std::random_device()())) {
    const fs::file_status old = fs::status(file_);
    try {
      // A rename would pass over a file's being read-only, which is how some teams lock one.
      if (fs::exists(old)) platform::requireWritable(file_);
      platform::writeNewFile(draft_, bytes);
    } catch (const std::system_error& error) {
      discard();
      throw unwritable(file, error.code());
    }
    std::error_code hasNoModes;
    if (fs::exists(old)) fs::permissions(draft_, old.permissions(), hasNoModes);
  }
  ~Draft() { discard(); }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  std::error_code takePlace() const {
    std::error_code error;
    fs::rename(draft_, file_, error);
    return error;
  }

private:
  void discard() const {
    std::error_code gone;
    fs::remove(draft_, gone);
  }

  fs::path file_;
  fs::path draft_;
};

} // namespace

void replaceFiles(const std::vector<Replacement>& replacements) {
  const auto held = platform::holdInterrupts(); // so that none parts an atlas from its PNG
  std::deque<Draft> drafts;
  std::vector<std::optional<std::string>> before;
  before.reserve(replacements.size());
  for (const auto& [file, bytes] : replacements) {
    before.push_back(bytesOf(file));
    drafts.emplace_back(file, bytes);
  }
  for (std::size_t next = 0; next < drafts.size(); ++next) {
    const std::error_code error = drafts[next].takePlace();
    if (!error) continue;
    for (std::size_t done = 0; done < next; ++done) {
      if (before[done])
        std::ignore = Draft(replacements[done].file, *before[done]).takePlace();
      else
        fs::remove(replacements[done].file);
    }
    throw unwritable(replacements[next].file, error);
  }
}

} // namespace kata::baker
