#pragma once
// What the program asks of the system that it runs on.

#include <filesystem>
#include <vector>

namespace kata::tool {

/// Where this program really is.
std::filesystem::path programFile();
/// Call it first. `libraries` is the folder of those that an installation carries.
void prepareProcess(const std::filesystem::path& libraries);
/// Closes a console that was opened only for this program, as by a double click.
void closeOwnConsole();

/// The user's, the best first, as in `de_AT.UTF-8`.
std::vector<std::string> systemLanguages();

enum class UserPlace { DATA, CONFIG, STATE };
/// Where programs keep their folders of this sort. Empty if the user has no home.
std::filesystem::path userPlace(UserPlace place);

/// Opens it in the file manager, and does not wait. Throws std::system_error.
void showFolder(const std::filesystem::path& folder);

struct SystemLibrary {
  std::filesystem::path file; ///< by the name that is asked for
  /// Only other libraries need it, or it belongs to the desktop: a system's own copy comes first.
  bool spare = false;
  std::filesystem::path notice; ///< its licence, if the system knows one
};
/// All that this program and these libraries need, but for the C and C++ runtimes and what lies
/// beside a library. It opens them.
std::vector<SystemLibrary> librariesNeededBy(const std::vector<std::filesystem::path>& libraries);

} // namespace kata::tool
