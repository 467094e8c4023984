#include <kata/files.hpp>
#include <kata/platform.hpp>

#include "platform/windows/errors.hpp"

#include <array>

namespace kata {
namespace {

namespace fs = std::filesystem;
using platform::lastError;

constexpr DWORD shareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

std::shared_ptr<void> open(const fs::path& file, DWORD access, DWORD share, DWORD creation) {
  HANDLE handle =
      CreateFileW(file.c_str(), access, share, nullptr, creation, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (handle == INVALID_HANDLE_VALUE) throw lastError(file);
  return {handle, CloseHandle};
}

void write(const fs::path& file, std::string_view text, DWORD creation) {
  constexpr std::size_t mostAtOnce = 1 << 30;
  const auto out = open(file, GENERIC_WRITE, 0, creation);
  for (DWORD written = 0; !text.empty(); text.remove_prefix(written))
    if (WriteFile(out.get(), text.data(), static_cast<DWORD>(std::min(text.size(), mostAtOnce)),
                  &written, nullptr) == 0)
      throw lastError(file);
  if (FlushFileBuffers(out.get()) == 0) throw lastError(file);
}

/// A virus scanner or an indexer holds a file open for a moment after it changes.
void moveOver(const fs::path& from, const fs::path& to) {
  constexpr int mostTries = 20;
  constexpr DWORD milliseconds = 25;
  for (int tries = 1; MoveFileExW(from.c_str(), to.c_str(),
                                  MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == 0;
       ++tries) {
    if (tries == mostTries) throw lastError(to);
    Sleep(milliseconds);
  }
}

} // namespace

void platform::writeNewFile(const fs::path& file, std::string_view bytes) {
  write(file, bytes, CREATE_NEW);
}

std::optional<std::string> readFile(const fs::path& file) {
  if (!fs::exists(file)) return std::nullopt;
  const auto in = open(file, GENERIC_READ, shareAll, OPEN_EXISTING);
  std::string text;
  std::array<char, 16384> block{};
  for (DWORD count = 1; count != 0; text.append(block.data(), count))
    if (ReadFile(in.get(), block.data(), block.size(), &count, nullptr) == 0) throw lastError(file);
  return text;
}

void replaceFile(const fs::path& file, std::string_view text) {
  const fs::path target = fs::absolute(file);
  fs::create_directories(target.parent_path());
  const fs::path temporary = target.string() + "." + std::to_string(GetCurrentThreadId()) + ".tmp";
  try {
    write(temporary, text, CREATE_ALWAYS);
    moveOver(temporary, target);
  } catch (const std::system_error&) {
    DeleteFileW(temporary.c_str());
    throw;
  }
}

// A user's own folders are private already, and what is made in them inherits that.
void makePrivateFolder(const fs::path& folder) {
  fs::create_directories(folder);
}

std::optional<FileLock> FileLock::take(const fs::path& file) {
  fs::create_directories(fs::absolute(file).parent_path());
  try {
    return FileLock(open(file, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, OPEN_ALWAYS));
  } catch (const std::system_error& error) {
    if (error.code().value() == ERROR_SHARING_VIOLATION) return std::nullopt;
    throw;
  }
}

} // namespace kata
