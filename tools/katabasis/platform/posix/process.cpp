#include "platform/process.hpp"

#include <array>
#include <csignal>
#include <cstdlib>
#include <thread>

#include <dlfcn.h>
#include <pwd.h>
#include <spawn.h>
#include <sstream>
#include <sys/wait.h>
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

// A run path would put these before the system's own, and a newer graphics driver does not load
// with older X libraries. One that is open already answers to its name, wherever it came from.
void openSpares(const fs::path& folder) {
  std::error_code none;
  std::vector<fs::path> left{fs::directory_iterator(folder, none), {}};
  const auto opens = [](const fs::path& file) {
    return dlopen(file.filename().c_str(), RTLD_LAZY) || dlopen(file.c_str(), RTLD_LAZY);
  };
  while (std::erase_if(left, opens) > 0) continue; // each waits for those that it needs
}

} // namespace

fs::path programFile() {
  return fs::canonical("/proc/self/exe");
}

void prepareProcess(const fs::path& libraries) {
  std::signal(SIGXFSZ, SIG_IGN); // so that the write fails, and is reported
  openSpares(libraries / "spare");
}

void closeOwnConsole() {}

// As gettext does: the list in LANGUAGE counts unless the locale is C.
std::vector<std::string> systemLanguages() {
  const auto valueOf = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string(value ? value : "");
  };
  std::string locale;
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"})
    if (locale.empty()) locale = valueOf(name);
  std::vector<std::string> all;
  std::istringstream listed(locale == "C" || locale == "POSIX" ? "" : valueOf("LANGUAGE"));
  for (std::string code; std::getline(listed, code, ':');) all.push_back(code);
  all.push_back(locale);
  return all;
}

fs::path userPlace(UserPlace place) {
  using Rule = std::pair<const char*, const char*>;
  constexpr std::array<Rule, 3> rules{{{"XDG_DATA_HOME", ".local/share"},
                                       {"XDG_CONFIG_HOME", ".config"},
                                       {"XDG_STATE_HOME", ".local/state"}}};
  const auto [variable, underHome] = rules.at(static_cast<std::size_t>(place));
  if (const char* set = std::getenv(variable); set && *set == '/') return set;
  return home().empty() ? fs::path() : home() / underHome;
}

void showFolder(const fs::path& folder) {
  std::string program = "xdg-open";
  std::string path = fs::absolute(folder);
  const std::array<char*, 3> words{program.data(), path.data(), nullptr};
  pid_t child = 0;
  if (const int error = posix_spawnp(&child, words[0], nullptr, nullptr, words.data(), environ))
    throw std::system_error(error, std::generic_category(), program);
  std::thread([child] { waitpid(child, nullptr, 0); }).detach();
}

} // namespace kata::tool
