#include "assembly/game_manifest.hpp"

#include "assembly/plugin_manifests.hpp"
#include "kernel/content/resources.hpp"

#include <kata/detail/scalars.hpp>
#include <kata/reader.hpp>

#include <fmt/format.h>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;

constexpr int longestChain = 16;
constexpr std::size_t longestId = 64;

/// Nothing if it does not exist, which is reported.
std::optional<fs::path> beside(const fs::path& file, Node written, Problems& problems) {
  fs::path path = (file.parent_path() / kernel::writtenPath(written.text())).lexically_normal();
  std::error_code unreadable;
  if (fs::exists(path, unreadable)) return path;
  problems.error(written, fmt::format("there is no '{}'", path.string()),
                 "paths here are relative to this file; `extends: default` is the shipped game");
  return std::nullopt;
}

void addFolders(const fs::path& file, Node list, std::vector<fs::path>& folders,
                Problems& problems) {
  for (const Node written : list.items()) {
    const auto folder = written.isScalar() ? beside(file, written, problems) : std::nullopt;
    if (folder && fs::is_directory(*folder))
      folders.push_back(*folder);
    else if (folder)
      problems.error(written, fmt::format("'{}' is a file, not a folder", folder->string()),
                     "name the folder that holds it");
  }
}

/// `{a: {b: value}}` for "a.b".
Node placedAt(std::string_view path, Node value, kernel::Documents& documents) {
  const std::size_t dot = path.find('.');
  KataNode like = *value.raw();
  like.kind = KATA_NODE_SCALAR;
  const Node key = documents.make(like, std::string(path.substr(0, dot)));
  like.kind = KATA_NODE_MAP;
  return documents.make(
      like, {key},
      {dot == std::string_view::npos ? value : placedAt(path.substr(dot + 1), value, documents)});
}

} // namespace

fs::path shippedGame(const fs::path& home) {
  std::error_code unreadable;
  return fs::exists(home / "game.yaml", unreadable) ? home / "game.yaml"
                                                    : home / "content" / "game.yaml";
}

void Game::choose(const std::string& id, bool enabled, const std::string& by) {
  Choice& choice = plugins[id];
  choice = {enabled, {}, by, std::move(choice.settings)};
}

void Game::choose(Node id, bool enabled) {
  choose(std::string(id.text()), enabled, fmt::format("{}:{}", id.raw()->file, id.raw()->line));
  plugins[std::string(id.text())].where = id;
}

Node Game::settingsOver(Node base, const kernel::Manifest& plugin,
                        kernel::Documents& documents) const {
  for (const auto& [path, key] : plugin.fromGame)
    if (about.contains(key))
      base = documents.overlay(base, placedAt(path, about.at(key), documents));
  if (const auto choice = plugins.find(plugin.id); choice != plugins.end())
    for (const Node over : choice->second.settings) base = documents.overlay(base, over);
  return base;
}

void Game::read(const fs::path& file, const fs::path& shipped, kernel::Documents& documents,
                Problems& problems, int depth) {
  const Node document = documents.load(file);
  files.push_back(file);
  if (document.raw() && !document)
    problems.warning(document, "this game file is empty",
                     "write `extends: default` to start from the shipped game");
  GameFile written;
  Reader(problems).read(document, written);
  if (!isIdentifier(written.id) || written.id.starts_with('.') || written.id.size() > longestId)
    problems.error(
        document["id"], fmt::format("'{}' cannot be a game's id", written.id),
        fmt::format("use up to {} letters from a to z, digits, '-', '_' and '.', as in salt-road",
                    longestId));
  else if (depth == 0)
    gameId = written.id;

  if (depth == longestChain) {
    problems.error(document.at("extends"), "these game files extend one another in a circle",
                   fmt::format("break the circle; a chain may be {} files long", longestChain));
  } else if (written.extends == "default") {
    read(shipped, shipped, documents, problems, depth + 1);
  } else if (!written.extends.empty()) {
    if (const auto base = beside(file, document["extends"], problems))
      read(*base, shipped, documents, problems, depth + 1);
  }

  addFolders(file, document["pluginDirs"], pluginDirs, problems);
  addFolders(file, document["content"], contentDirs, problems);
  campaign = written.campaign.value_or(campaign);
  if (!written.name.empty()) about.erase("logo"); // which spells the name that it had
  for (const char* key : gameKeys)
    if (document[key]) about[key] = document[key];
  for (const auto& [id, plugin] : document["without"].entries())
    without[std::string(id.text())] = plugin;

  for (const kernel::Dependency& pin : dependenciesIn(written.requires_)) {
    if (!checkDependency(pin, problems)) continue;
    if (pin.id == engineId) {
      if (const auto mismatch = engineMismatch(pin))
        problems.error(
            pin.source, "this game " + *mismatch,
            "use a version in that range, or try the game with this one and then widen the range");
      continue;
    }
    pins.insert_or_assign(pin.id, pin);
    choose(pin.source, true);
  }
  if (!written.plugins.isMap() && !written.plugins.items().empty())
    problems.error(written.plugins, "'plugins' must be ids with values",
                   "write a line for each, as in `my-plugin: true`");
  for (const auto& [id, value] : written.plugins.entries()) {
    bool enabled = true;
    if (value.isMap())
      plugins[std::string(id.text())].settings.push_back(value);
    else if (!detail::parseScalar(value.text(), typeOf<bool>(), &enabled))
      problems.error(
          value, fmt::format("'{}' must be true, false or its settings", id.text()),
          fmt::format("write `{0}: true`, `{0}: false` or `{0}: {{key: value}}`", id.text()));
    choose(id, enabled);
  }
}

} // namespace kata::tool
