#include <kata/files.hpp>
#include <kata/platform.hpp>

#include <array>
#include <system_error>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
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

/// Some shared folders cannot be synced, which is no failure to write.
void sync(const OpenFile& open, const fs::path& file) {
  checked(file, [&] { return ::fsync(open.descriptor) == 0 || errno == EINVAL ? 0 : -1; });
}

void writeAll(const OpenFile& out, const fs::path& file, std::string_view text) {
  while (!text.empty())
    text.remove_prefix(
        checked(file, [&] { return ::write(out.descriptor, text.data(), text.size()); }));
  sync(out, file);
}

void writeThrough(const fs::path& file, std::string_view text, const fs::path& modeFrom) {
  const OpenFile out(file, O_WRONLY | O_CREAT | O_TRUNC);
  if (struct stat old{}; ::stat(modeFrom.c_str(), &old) == 0)
    ::fchmod(out.descriptor, old.st_mode & ALLPERMS); // which a disk with no modes refuses
  writeAll(out, file, text);
}

} // namespace

void platform::writeNewFile(const fs::path& file, std::string_view bytes) {
  writeAll(OpenFile(file, O_WRONLY | O_CREAT | O_EXCL), file, bytes);
}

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
  // Whoever has the folder's lock uses one temporary name, so that crashes leave no pile of them.
  // Nobody waits for it: its holder may have hung, and some network folders have no locks.
  const bool locked = ::flock(folder.descriptor, LOCK_EX | LOCK_NB) == 0;
  const fs::path temporary =
      target.string() + (locked ? "" : "." + std::to_string(::gettid())) + ".tmp";
  try {
    writeThrough(temporary, text, target);
    fs::rename(temporary, target);
  } catch (const std::system_error&) {
    ::unlink(temporary.c_str());
    throw;
  }
  sync(folder, file);
}

void makePrivateFolder(const fs::path& folder) {
  const fs::path whole = fs::weakly_canonical(fs::absolute(folder));
  if (!fs::exists(whole.parent_path())) makePrivateFolder(whole.parent_path());
  checked(folder, [&] { return ::mkdir(whole.c_str(), S_IRWXU) == 0 || errno == EEXIST ? 0 : -1; });
  std::error_code noModes;
  if (fs::is_directory(whole))
    fs::permissions(whole, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove,
                    noModes);
}

std::optional<FileLock> FileLock::take(const fs::path& file) {
  fs::create_directories(fs::absolute(file).parent_path());
  auto open = std::make_shared<OpenFile>(file, O_RDWR | O_CREAT);
  if (::flock(open->descriptor, LOCK_EX | LOCK_NB) == 0 || errno == ENOLCK)
    return FileLock(std::move(open));
  if (errno == EWOULDBLOCK) return std::nullopt;
  throw std::system_error(errno, std::generic_category(), file.string());
}

} // namespace kata
