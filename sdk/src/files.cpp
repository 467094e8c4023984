#include <kata/files.hpp>

#include <array>
#include <system_error>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace kata {
namespace {

namespace fs = std::filesystem;

/// Repeats a system call that a signal interrupts, and throws if it fails.
template <class Call>
auto checked(const fs::path& file, Call call) {
  for (;;) {
    if (const auto result = call(); result >= 0) return result;
    if (errno != EINTR) throw std::system_error(errno, std::generic_category(), file.string());
  }
}

struct OpenFile {
  OpenFile(const fs::path& file, int flags)
      : descriptor(checked(file, [&] { return ::open(file.c_str(), flags | O_CLOEXEC, 0666); })) {}
  ~OpenFile() { ::close(descriptor); }
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;

  const int descriptor;
};

void writeThrough(const fs::path& file, std::string_view text) {
  const OpenFile out(file, O_WRONLY | O_CREAT | O_TRUNC);
  while (!text.empty())
    text.remove_prefix(
        checked(file, [&] { return ::write(out.descriptor, text.data(), text.size()); }));
  checked(file, [&] { return ::fsync(out.descriptor); });
}

} // namespace

std::optional<std::string> readFile(const fs::path& file) {
  if (!fs::exists(file)) return std::nullopt;
  const OpenFile in(file, O_RDONLY);
  std::string text;
  std::array<char, 16384> block{};
  while (const auto count =
             checked(file, [&] { return ::read(in.descriptor, block.data(), block.size()); }))
    text.append(block.data(), count);
  return text;
}

void replaceFile(const fs::path& file, std::string_view text) {
  const fs::path target = fs::weakly_canonical(fs::absolute(file));
  fs::create_directories(target.parent_path());
  const OpenFile folder(target.parent_path(), O_RDONLY | O_DIRECTORY);
  // Writers take turns, so they can share one temporary name and crashes leave no pile of them.
  checked(file, [&] { return ::flock(folder.descriptor, LOCK_EX); });
  const fs::path temporary = target.string() + ".tmp";
  try {
    writeThrough(temporary, text);
    fs::rename(temporary, target);
  } catch (const std::system_error&) {
    ::unlink(temporary.c_str());
    throw;
  }
  checked(file, [&] { return ::fsync(folder.descriptor); });
}

std::optional<FileLock> FileLock::take(const fs::path& file) {
  fs::create_directories(fs::absolute(file).parent_path());
  auto open = std::make_shared<OpenFile>(file, O_RDWR | O_CREAT);
  if (::flock(open->descriptor, LOCK_EX | LOCK_NB) == 0) return FileLock(std::move(open));
  if (errno == EWOULDBLOCK) return std::nullopt;
  throw std::system_error(errno, std::generic_category(), file.string());
}

} // namespace kata
