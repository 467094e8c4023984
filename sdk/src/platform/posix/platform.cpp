#include <kata/platform.hpp>

#include "platform/swap_by_renames.hpp"

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <system_error>

#include <fcntl.h>
#include <fnmatch.h>
#include <unistd.h>

namespace kata::platform {
namespace {

namespace fs = std::filesystem;

std::system_error lastError(const fs::path& file) {
  return {errno, std::generic_category(), file.string()};
}

} // namespace

std::optional<std::tm> localTime(std::time_t time) {
  std::tm local{};
  return localtime_r(&time, &local) ? std::optional(local) : std::nullopt;
}

bool matchesWildcard(const std::string& pattern, const std::string& text) {
  return fnmatch(pattern.c_str(), text.c_str(), FNM_CASEFOLD) == 0;
}

bool meansNoRoom(const std::error_code& error) {
  return error.value() == ENOSPC || error.value() == EDQUOT || error.value() == EFBIG;
}

void requireWritable(const fs::path& file) {
  if (access(file.c_str(), W_OK) != 0) throw lastError(file);
}

fs::path makeUniqueFolder(const fs::path& start) {
  std::string name = start.string() + "XXXXXX";
  if (!mkdtemp(name.data())) throw lastError(name);
  return name;
}

void swapNames(const fs::path& first, const fs::path& second) {
  if (renameat2(AT_FDCWD, first.c_str(), AT_FDCWD, second.c_str(), RENAME_EXCHANGE) == 0) return;
  if (errno != EINVAL && errno != ENOSYS) throw lastError(second);
  swapByRenames(first, second);
}

// They are found through $ORIGIN.
void lendNeighbours(const fs::path& library, const fs::path& folder) {
  for (const auto& neighbour : fs::directory_iterator(fs::absolute(library).parent_path()))
    if (const fs::path own = neighbour.path().filename(); own != library.filename())
      fs::create_symlink(neighbour, folder / own);
}

std::shared_ptr<void> searchBeside(const fs::path&) {
  return nullptr; // the library's own run path says so
}

std::shared_ptr<void> holdInterrupts() {
  sigset_t held;
  sigset_t before;
  sigemptyset(&held);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXFSZ}) sigaddset(&held, signal);
  pthread_sigmask(SIG_BLOCK, &held, &before);
  return {nullptr, [before](void*) { pthread_sigmask(SIG_SETMASK, &before, nullptr); }};
}

std::shared_ptr<void> silenceErrors() {
  const int terminal = dup(STDERR_FILENO);
  const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
  dup2(nowhere, STDERR_FILENO);
  close(nowhere);
  return {nullptr, [terminal](void*) {
            dup2(terminal, STDERR_FILENO);
            close(terminal);
          }};
}

} // namespace kata::platform
