#include "platform/user_folders.hpp"

#include "platform/process.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;

fs::path userFolder(const fs::path& userDir, UserPlace place, const std::string& name) {
  if (!userDir.empty()) return fs::absolute(userDir);
  return userPlace(place).empty() ? fs::path() : userPlace(place) / name;
}

/// --user-dir may name a folder that has other uses, whose mode is not ours to change.
bool holdsOnlyOurs(const fs::path& folder) {
  std::error_code missing;
  return std::ranges::all_of(fs::directory_iterator(folder, missing), [](const fs::path& entry) {
    const std::string name = entry.filename().string();
    return name == "saves" || name == "logs" || name.starts_with("plugins") ||
           name.starts_with("settings.");
  });
}

} // namespace

UserFolders::UserFolders(const fs::path& userDir, const std::string& name)
    : data(userFolder(userDir, UserPlace::DATA, name)),
      config(userFolder(userDir, UserPlace::CONFIG, name)),
      logs(userFolder(userDir, UserPlace::STATE, name)) {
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
