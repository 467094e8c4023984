#include <kata/platform.hpp>

#include "platform/swap_by_renames.hpp"
#include "platform/windows/errors.hpp"

#include <fmt/format.h>

#include <random>

#include <fcntl.h>
#include <io.h>
#include <shlwapi.h>

// mingw's std::filesystem::path writes narrow text as UTF-8, but reads it through this function of
// the C++ library, which takes it for Latin-1. The linker prefers this one, in every plugin too. A
// path is always given whole, and with room.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name,bugprone-std-namespace-modification)
std::codecvt_base::result std::codecvt<wchar_t, char, std::mbstate_t>::do_in(
    std::mbstate_t&, const char* from, const char* fromEnd, const char*& fromNext, wchar_t* to,
    wchar_t* toEnd, wchar_t*& toNext) const {
  fromNext = fromEnd;
  toNext = to + MultiByteToWideChar(CP_UTF8, 0, from, static_cast<int>(fromEnd - from), to,
                                    static_cast<int>(toEnd - to));
  return toNext == to && from != fromEnd ? error : ok;
}

namespace kata::platform {

namespace fs = std::filesystem;

std::optional<std::tm> localTime(std::time_t time) {
  std::tm local{};
  return localtime_s(&local, &time) == 0 ? std::optional(local) : std::nullopt;
}

bool matchesWildcard(const std::string& pattern, const std::string& text) {
  return PathMatchSpecA(text.c_str(), pattern.c_str()) != 0;
}

bool meansNoRoom(const std::error_code& error) {
  return error == std::errc::no_space_on_device || error == std::errc::file_too_large;
}

void requireWritable(const fs::path& file) {
  if (_waccess(file.c_str(), W_OK) != 0)
    throw std::system_error(errno, std::generic_category(), file.string());
}

fs::path makeUniqueFolder(const fs::path& start) {
  while (true)
    if (fs::path name = fmt::format("{}{:08x}", start.string(), std::random_device()());
        fs::create_directory(name))
      return name;
}

void swapNames(const fs::path& first, const fs::path& second) {
  swapByRenames(first, second);
}

// Only an administrator may make links here.
void lendNeighbours(const fs::path& library, const fs::path& folder) {
  for (const fs::path& neighbour : fs::directory_iterator(fs::absolute(library).parent_path()))
    if (neighbour.extension() == here.libraryEnding && neighbour.filename() != library.filename())
      fs::copy_file(neighbour, folder / neighbour.filename());
}

std::shared_ptr<void> searchBeside(const fs::path& library) {
  SetDllDirectoryW(fs::absolute(library).parent_path().c_str());
  return {nullptr,
          [](void*) { SetDllDirectoryW(L""); }}; // which also leaves out the current folder
}

std::shared_ptr<void> holdInterrupts() {
  SetConsoleCtrlHandler(nullptr, TRUE);
  return {nullptr, [](void*) { SetConsoleCtrlHandler(nullptr, FALSE); }};
}

std::shared_ptr<void> silenceErrors() {
  constexpr int standardError = 2;
  const int terminal = _dup(standardError);
  const int nowhere = _open("NUL", _O_WRONLY);
  _dup2(nowhere, standardError);
  _close(nowhere);
  return {nullptr, [terminal](void*) {
            _dup2(terminal, standardError);
            _close(terminal);
          }};
}

} // namespace kata::platform
