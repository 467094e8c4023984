// What several commands share.

#include "commands.hpp"

#include "plugin_choices.hpp"

namespace kata::tool {
namespace {

namespace fs = std::filesystem;

fs::path userFolder(const Options& options, const char* variable, const char* underHome) {
  if (!options.userDir.empty()) return fs::absolute(options.userDir);
  if (const char* set = std::getenv(variable); set && *set == '/')
    return fs::path(set) / "katabasis";
  const char* home = std::getenv("HOME");
  return home ? fs::path(home) / underHome / "katabasis" : fs::path();
}

} // namespace

UserFolders::UserFolders(const Options& options)
    : data(userFolder(options, "XDG_DATA_HOME", ".local/share")),
      config(userFolder(options, "XDG_CONFIG_HOME", ".config")),
      logs(userFolder(options, "XDG_STATE_HOME", ".local/state")) {
  if (!logs.empty()) logs /= "logs";
}

Node roomOption(const Options& options, Session& session) {
  if (options.room.empty()) return {};
  return session.documents.make({.kind = KATA_NODE_SCALAR, .file = "--room"}, options.room);
}

Setup playersSetup(const Options& options, Session& session) {
  const UserFolders folders(options);
  Setup setup = options.setup;
  setup.room = roomOption(options, session);
  setup.run.headless = false;
  if (!folders.data.empty()) setup.userPlugins = folders.data / "plugins";
  setup.chosen = ChoicesFile(folders.config, setup.game, session).chosen();
  return setup;
}

} // namespace kata::tool
