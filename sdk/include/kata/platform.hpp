#pragma once
// What differs between Linux and Windows, beside <kata/files.hpp>. What touches the disk throws
// std::system_error.

#include <ctime>
#include <filesystem>
#include <memory>
#include <optional>

namespace kata::platform {

/// A system that the game runs on.
struct System {
  std::string_view id;
  std::string_view libraryEnding;
  std::string_view programEnding;

  bool operator==(const System&) const = default;
};
inline constexpr System onLinux{"linux", ".so", ""};
inline constexpr System onWindows{"windows", ".dll", ".exe"};
#ifdef _WIN32
inline constexpr System here = onWindows;
#else
inline constexpr System here = onLinux;
#endif

std::optional<std::tm> localTime(std::time_t time);
/// In the pattern, * stands for any text. Letter case does not count.
bool matchesWildcard(const std::string& pattern, const std::string& text);

/// Makes a file that does not exist yet, and waits for the disk.
void writeNewFile(const std::filesystem::path& file, std::string_view bytes);
/// Whether a write failed for a full disk, a quota or the like.
bool meansNoRoom(const std::error_code& error);
/// Throws if it is read-only.
void requireWritable(const std::filesystem::path& file);
/// Makes a folder for this user alone, whose path is `start` and a few more characters.
std::filesystem::path makeUniqueFolder(const std::filesystem::path& start);
/// Gives each the other's name: in one step where the system can, and else in three.
void swapNames(const std::filesystem::path& first, const std::filesystem::path& second);

/// Lets a copy of a library, in `folder`, find the libraries that lie beside the original.
void lendNeighbours(const std::filesystem::path& library, const std::filesystem::path& folder);
/// A library that is opened while the result lives finds those that lie beside it.
[[nodiscard]] std::shared_ptr<void> searchBeside(const std::filesystem::path& library);

/// While the result lives Ctrl+C waits.
[[nodiscard]] std::shared_ptr<void> holdInterrupts();
/// While the result lives nothing reaches standard error.
[[nodiscard]] std::shared_ptr<void> silenceErrors();

} // namespace kata::platform
