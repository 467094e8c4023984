#include "platform/process.hpp"

#include <array>
#include <cstdlib>

#include <windows.h>

#include <shellapi.h>

namespace kata::tool {

namespace fs = std::filesystem;

fs::path programFile() {
  constexpr DWORD longestPath = 32768;
  std::wstring name(longestPath, L'\0');
  name.resize(GetModuleFileNameW(nullptr, name.data(), longestPath));
  return name;
}

void prepareProcess(const fs::path&) {
  SetErrorMode(SEM_FAILCRITICALERRORS); // a library that cannot be loaded is reported, with no box
  SetDllDirectoryW(L"");                // none is taken from the current folder
  SetConsoleOutputCP(CP_UTF8);
}

void closeOwnConsole() {
  if (std::array<DWORD, 2> users{}; GetConsoleProcessList(users.data(), users.size()) == 1)
    FreeConsole();
}

std::vector<std::string> systemLanguages() {
  std::array<char, LOCALE_NAME_MAX_LENGTH> name{};
  GetLocaleInfoA(GetUserDefaultUILanguage(), LOCALE_SNAME, name.data(), name.size());
  return {name.data()};
}

fs::path userPlace(UserPlace place) {
  const wchar_t* set = _wgetenv(place == UserPlace::STATE ? L"LOCALAPPDATA" : L"APPDATA");
  return set ? set : L"";
}

void showFolder(const fs::path& folder) {
  constexpr INT_PTR lastFailure = 32;
  HINSTANCE result =
      ShellExecuteW(nullptr, L"explore", folder.c_str(), nullptr, nullptr, SW_SHOWNORMAL);
  if (reinterpret_cast<INT_PTR>(result) <= lastFailure)
    throw std::system_error(static_cast<int>(GetLastError()), std::system_category(), "Explorer");
}

// The few that are not linked in lie beside the program.
std::vector<SystemLibrary> librariesNeededBy(const std::vector<fs::path>&) {
  return {};
}

} // namespace kata::tool
