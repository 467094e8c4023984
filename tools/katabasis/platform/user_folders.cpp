#include "platform/user_folders.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include <pwd.h>
#include <unistd.h>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;

/// A service, or a program started with `env -i`, has a home and no HOME.
fs::path home() {
  if (const char* set = std::getenv("HOME"); set && *set != '\0') return fs::absolute(set);
  const passwd* user = getpwuid(getuid());
  return user && *user->pw_dir == '/' ? user->pw_dir : "";
}

fs::path userFolder(const fs::path& userDir, const char* variable, const char* underHome) {
  if (!userDir.empty()) return fs::absolute(userDir);
  if (const char* set = std::getenv(variable); set && *set == '/')
    return fs::path(set) / "katabasis";
  return home().empty() ? fs::path() : home() / underHome / "katabasis";
}

/// --user-dir may name a folder that has other uses, whose mode is not ours to change.
bool holdsOnlyOurs(const fs::path& folder) {
  std::error_code missing;
  return std::ranges::all_of(fs::directory_iterator(folder, missing), [](const fs::path& entry) {
    const std::string name = entry.filename();
    return name == "saves" || name == "logs" || name.starts_with("plugins") ||
           name.starts_with("settings.");
  });
}

} // namespace

UserFolders::UserFolders(const fs::path& userDir)
    : data(userFolder(userDir, "XDG_DATA_HOME", ".local/share")),
      config(userFolder(userDir, "XDG_CONFIG_HOME", ".config")),
      logs(userFolder(userDir, "XDG_STATE_HOME", ".local/state")) {
  if (!logs.empty()) logs /= "logs";
}

void UserFolders::makePrivate() const {
  const bool named = data == config; // by --user-dir
  for (const fs::path& folder : {data, config, logs.parent_path(), logs}) {
    try {
      if (!folder.empty() && (!named || folder == logs || holdsOnlyOurs(folder)))
        makePrivateFolder(folder);
    } catch (const std::system_error&) {
      continue;
    }
  }
}

LogFiles::LogFiles(fs::path logs) : folder(std::move(logs)) {
  if (folder.empty()) return;
  std::string suffix;
  try {
    for (int copy = 2; !claim_; ++copy) {
      claim_ = FileLock::take(folder / fmt::format("katabasis{}.lock", suffix));
      if (!claim_) suffix = fmt::format("-{}", copy);
    }
  } catch (const std::system_error&) {
    claim_.reset(); // the log cannot be written either, which is reported
  }
  log = folder / fmt::format("katabasis{}.log", suffix);
  recording = folder / fmt::format("last{}.recording", suffix);
  const auto earlier = [&](int runs) {
    return fs::path(log).replace_extension(fmt::format("{}.log", runs));
  };
  std::error_code none;
  fs::rename(earlier(1), earlier(2), none);
  fs::rename(log, earlier(1), none);
}

} // namespace kata::tool
