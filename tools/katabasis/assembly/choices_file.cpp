#include "assembly/choices_file.hpp"

#include <kata/detail/scalars.hpp>
#include <kata/disk_work.hpp>
#include <kata/files.hpp>
#include <kata/format.hpp>
#include <kata/json.hpp>
#include <kata/text.hpp>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;

constexpr int format = 2; // version 1 knew only true and false

constexpr std::array<std::string_view, 4> spellings{"false", "true", "content", "native"};

std::optional<Chosen> readChoice(Node written) {
  if (bool on = false; detail::parseScalar(written.text(), typeOf<bool>(), &on))
    return on ? Chosen::ON : Chosen::OFF;
  const auto* const spelling = std::ranges::find(spellings, lowerCase(written.text()));
  if (spelling == spellings.end()) return std::nullopt;
  return static_cast<Chosen>(spelling - spellings.begin());
}

} // namespace

ChoicesFile::ChoicesFile(const fs::path& folder, const fs::path& game, Session& session)
    : session_(session), path_(folder.empty() ? folder : folder / "plugins.yaml"),
      game_(game.empty() ? "default" : fs::weakly_canonical(game).string()) {
  read();
}

void ChoicesFile::read() {
  games_.clear();
  foreignChoices_.clear();
  foreignKeys_.clear();
  readable_ = true;
  if (std::error_code none; !fs::exists(path_, none)) return;
  Problems forgiving([&](KataSeverity, Node where, auto message, auto remedy) {
    session_.diagnostics.problems.warning(where, message, remedy);
  });
  const kernel::Documents::Reporting reporting(session_.documents, forgiving);
  const Node document = session_.documents.load(path_);
  int version = format;
  Reader(forgiving).read(document["version"], version, "version");
  if (version > format)
    forgiving.error(document["version"], "a newer version of the game wrote this, so it is ignored",
                    "use that version, or remove the file");
  else if (document && !document.isMap())
    forgiving.error(document, "this file must hold keys with values",
                    "remove it, and choose again on the Plugins screen");
  else
    takeGames(document["games"], forgiving);
  readable_ = forgiving.errors() == 0;
  for (const auto& [key, value] : document.entries()) {
    if (!readable_ || key.text() == "version" || key.text() == "games") continue;
    foreignKeys_[std::string(key.text())] = toJson(value);
    forgiving.warning(key, fmt::format("the key '{}' is kept, but means nothing here", key.text()),
                      "a choice goes under `games:` and then `default:`, indented");
  }
}

void ChoicesFile::takeGames(Node games, Problems& problems) {
  std::map<std::string, Node> written;
  Reader(problems).read(games, written, "games");
  for (const auto& [game, choices] : written) {
    if (!choices.isMap()) {
      foreignChoices_[""][game] = toJson(choices);
      problems.warning(choices, fmt::format("'{}' is kept, but is no game's choices", game),
                       "a choice goes under `default:`, indented further");
    } else if (game != "default" && !fs::path(game).is_absolute()) {
      problems.warning(choices, fmt::format("'{}' is no game, so these choices are not used", game),
                       "write `default` for the shipped game, or a manifest's whole path");
    }
    for (const auto& [id, value] : choices.entries()) {
      Choices& chosen = games_[game];
      if (const auto choice = readChoice(value)) {
        chosen[std::string(id.text())] = *choice;
      } else if (value) {
        foreignChoices_[game][std::string(id.text())] = toJson(value);
        problems.warning(
            value, fmt::format("this is no choice, so {} is left as the game has it", id.text()),
            "write true or false");
      }
    }
  }
}

Choices ChoicesFile::chosen() const {
  const auto found = games_.find(game_);
  return readable_ && found != games_.end() ? found->second : Choices();
}

void ChoicesFile::readToChange() {
  if (path_.empty()) throw std::runtime_error("there is no folder for settings");
  read(); // an editor or another copy of the game may have been at it
  if (!readable_) throw std::runtime_error(path_.string() + " cannot be read; mend or remove it");
}

std::function<void()> ChoicesFile::forget(const std::string& id) {
  readToChange();
  for (auto& [game, choices] : games_) choices.erase(id);
  return writing();
}

std::function<void()> ChoicesFile::change(const Choices& changes) {
  readToChange();
  for (const auto& [id, choice] : changes) {
    games_[game_][id] = choice;
    foreignChoices_[game_].erase(id);
  }
  foreignChoices_[""].erase(game_);
  return writing();
}

std::function<void()> ChoicesFile::writing() {
  std::erase_if(games_, [&](const auto& it) {
    return it.second.empty() && foreignChoices_[it.first].empty();
  });
  std::string text = fmt::format("version: {}\ngames:\n", format);
  const auto add = [&text](const Foreign& lines, std::string_view indent) {
    for (const auto& [key, json] : lines)
      text += fmt::format("{}{}: {}\n", indent, toJson(key), json);
  };
  for (const auto& [game, choices] : games_) {
    text += fmt::format("  {}:\n", toJson(game));
    for (const auto& [id, choice] : choices)
      text += fmt::format("    {}: {}\n", toJson(id), spellings.at(static_cast<int>(choice)));
    add(foreignChoices_[game], "    ");
  }
  add(foreignChoices_[""], "  ");
  add(foreignKeys_, "");
  return [path = path_, text = withCommentsOf(readFile(path_).value_or(""), text)] {
    replaceFile(path, text);
  };
}

void ChoicesFile::pinTo(const kernel::Plan& plan) {
  Choices changes;
  for (const auto& [id, choice] : chosen())
    if (choice == Chosen::ON) changes[id] = switchingOn(plan.find(id));
  try {
    if (!changes.empty()) DiskWork(false).await(change(changes));
  } catch (const std::runtime_error& error) {
    session_.diagnostics.log(KATA_INFO, "katabasis", error.what());
  }
}

Chosen switchingOn(const kernel::PlannedPlugin* plugin) {
  return plugin && !plugin->manifest.library.empty() ? Chosen::NATIVE : Chosen::CONTENT;
}

std::set<std::string> toSwitchOnWith(const kernel::Plan& plan, const std::string& id) {
  std::set<std::string> ids = plan.withRequired(id);
  std::erase_if(ids, [&](const std::string& it) { return it != id && plan.isOn(it); });
  return ids;
}

} // namespace kata::tool
