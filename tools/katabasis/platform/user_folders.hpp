#pragma once
// Where the player's files are.

#include <kata/files.hpp>

#include <filesystem>
#include <optional>

namespace kata::tool {

/// Each is empty if the user has no home.
struct UserFolders {
  /// `userDir` holds all three. If it is empty they are in the usual places, under `name`.
  UserFolders(const std::filesystem::path& userDir, const std::string& name);

  /// Makes them, for the player alone. One that cannot be made is reported by whoever writes to it.
  void makePrivate() const;

  std::filesystem::path data;
  std::filesystem::path config;
  std::filesystem::path logs;
};

/// The files that one running copy of the game keeps in the folder of logs. All are empty if it
/// keeps none.
class LogFiles {
public:
  LogFiles() = default;
  /// Takes the first names that no other copy is using, and moves the last two logs aside.
  explicit LogFiles(std::filesystem::path logs);

  std::filesystem::path folder;
  std::filesystem::path log;
  std::filesystem::path recording;

private:
  std::optional<FileLock> claim_;
};

} // namespace kata::tool
