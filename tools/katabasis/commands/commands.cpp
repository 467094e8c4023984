// What several commands share.

#include "commands/commands.hpp"

#include "assembly/choices_file.hpp"

#include <kata/platform.hpp>
#include <kata/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

namespace kata::tool {

void printLine(std::string_view line) {
  fmt::print("{}\n", printable(line));
}

std::string forShell(const std::string& word) {
  const auto plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || std::strchr("/._-+", c);
  };
  if (std::ranges::all_of(word, plain)) return word;
  if (platform::here == platform::onWindows) return '"' + word + '"'; // no path there has one
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? R"('\'')" : std::string(1, c);
  return quoted + "'";
}

Node roomOption(const Options& options, Session& session) {
  if (options.room.empty()) return {};
  return session.documents.make({.kind = KATA_NODE_SCALAR, .file = "--room"}, options.room);
}

Setup playersSetup(const Options& options, Session& session) {
  const UserFolders folders = options.folders();
  Setup setup = options.setup;
  setup.room = roomOption(options, session);
  setup.run.headless = false;
  if (!folders.data.empty()) setup.userPlugins = folders.data / "plugins";
  setup.chosen = ChoicesFile(folders.config, setup.game, session).chosen();
  return setup;
}

} // namespace kata::tool
