#pragma once

#include "platform/user_folders.hpp"
#include "session/session.hpp"

namespace kata::tool {

enum Status { SUCCESS = 0, FAILED = 1, COULD_NOT_RUN = 2 };

/// The command line.
struct Options {
  Setup setup;
  std::string room;
  std::optional<std::int64_t> seed;
  std::filesystem::path trace;
  std::vector<std::string> traceFilter;
  std::filesystem::path record;
  std::filesystem::path junit;
  std::filesystem::path against;
  std::filesystem::path userDir;
  std::filesystem::path folder; ///< to write into
  std::vector<std::filesystem::path> files;
  std::string subject; ///< the id, path or name that a command is about
  bool show = false;
  bool profile = false;
  bool settings = false;
  bool graph = false;
  bool json = false;
  bool strict = false;
  bool contentOnly = false;
  bool inLua = false;
  std::string calledAs; ///< the first word of the command line
  std::string platform;
  std::filesystem::path build;          ///< the installation to export from
  std::string folderName = "katabasis"; ///< of the player's files: an exported game's own id

  UserFolders folders() const { return {userDir, folderName}; }
};

Status play(const Options& options);
Status check(const Options& options);
Status contract(const Options& options);
Status runScenarios(const Options& options);
Status replay(const Options& options);
Status listDefinitions(const Options& options);
Status listPlugins(const Options& options);
Status listSaves(const Options& options);
Status listEvents(const Options& options);
Status drawGraph(const Options& options);
Status printStrings(const Options& options);
Status writeForTiled(const Options& options);
Status show(const Options& options);
Status writeSchemas(const Options& options);
Status newPlugin(const Options& options);
Status pack(const Options& options);
Status install(const Options& options);
Status uninstall(const Options& options);
Status exportGame(const Options& options);
Status bundle(const Options& options);

/// Prints a line that may hold a plugin's text.
void printLine(std::string_view line);

/// The word as it must be typed in a shell.
std::string forShell(const std::string& word);

/// The game as `play` would have it: with the player's own plugins and choices, and the window's.
Setup playersSetup(const Options& options, Session& session);
Node roomOption(const Options& options, Session& session);

} // namespace kata::tool
