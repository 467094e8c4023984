#include "process.hpp"

#include <kata/json.hpp>

#include <sys/wait.h>
#include <thread>

namespace kata::test {

namespace fs = std::filesystem;

Process::Process(const Scratch& here, const std::string& arguments) : folder_(here.path) {
  for (const char* old : {"out.txt", "err.txt", "trace"}) fs::remove(folder_ / old);
  const std::string command =
      fmt::format("cd '{0}' && ulimit -c 0 && exec env -i HOME='{0}' '{1}' {2} >out.txt 2>err.txt",
                  folder_.string(), (buildFolder() / "bin/katabasis").string(), arguments);
  id_ = fork();
  if (id_ < 0) throw std::runtime_error("no process could be started");
  if (id_ == 0) _exit(execl("/bin/sh", "sh", "-c", command.c_str(), nullptr));
}

Process::~Process() {
  send(SIGKILL);
  running(0);
}

bool Process::running(int options) {
  if (int status = 0; !status_ && waitpid(id_, &status, options) == id_)
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
  return !status_;
}

// The limit is there only so that a failing test ends, and says what it was waiting for.
testing::AssertionResult Process::writes(const std::string& file, std::string_view text) {
  using namespace std::chrono_literals;
  const auto limit = std::chrono::steady_clock::now() + 2min;
  for (bool more = true; more; std::this_thread::sleep_for(20ms)) {
    more = running(WNOHANG) && std::chrono::steady_clock::now() < limit;
    if (contentsOf(folder_ / file).find(text) != std::string::npos)
      return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << "it never did. It said:\n"
                                     << contentsOf(folder_ / "err.txt");
}

void Process::send(int signal) const {
  if (!status_) kill(id_, signal);
}

Outcome Process::end() {
  running(0);
  return {status_.value(), contentsOf(folder_ / "out.txt"), contentsOf(folder_ / "err.txt")};
}

void Played::plugin(const std::string& id, const std::string& fixture, const std::string& more) {
  here.plugin(id, fixture, more);
  here.write("game.yaml", game += fmt::format("  {}: true\n", id));
}

void Played::window(const std::string& script) {
  const std::string manifest =
      fmt::format("role: host\nsettings: {{window: true, script: {}}}", script);
  if (fs::exists(here.path / "mods/window"))
    here.write("mods/window/plugin.yaml",
               "id: window\nversion: 1.0.0\nlibrary: hazard\n" + manifest);
  else
    plugin("window", "hazard", manifest);
}

void Played::withSaves() {
  here.write("mine/rooms/cell.yaml", "{layout: '...', entryPoints: [{id: start, x: 1, y: 0}]}");
  game = "content: [mine]\n" + game +
         "  facts: true\n  menus: true\n  player: true\n  rooms: {start: cell}\n  saves: true\n";
}

void Played::shippedGame() {
  game = "id: test\nextends: default\npluginDirs: [mods]\nplugins:\n  display: false\n"
         "  audio: false\n";
}

void Played::install(const std::string& id, const std::string& fixture, const std::string& more) {
  here.plugin(id, fixture, more);
  fs::remove_all(here.path / "me/plugins" / id);
  fs::create_directories(here.path / "me/plugins");
  fs::rename(here.path / "mods" / id, here.path / "me/plugins" / id);
}

void Played::choose(const std::string& choices) {
  here.write("me/plugins.yaml", fmt::format("version: 1\ngames:\n  {}: {}\n  default: {}\n",
                                            toJson(fs::canonical(here.path / "game.yaml").string()),
                                            choices, choices));
}

Process Played::start(const std::string& more) {
  return {here, "play --game game.yaml --user-dir me --trace trace " + more};
}

void rebuild(const Scratch& here, const std::string& library, const std::string& fixture) {
  fs::remove(here.path / library);
  fs::copy_file(buildFolder() / "tests/fixtures" / ("lib" + fixture + ".so"), here.path / library);
}

} // namespace kata::test
