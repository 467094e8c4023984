#include "assembly/plugin_choices.hpp"

#include "check/unread_files.hpp"

#include <kata/detail/scalars.hpp>
#include <kata/events/plugins.hpp>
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

Chosen switchingOn(const kernel::PlannedPlugin* plugin) {
  return plugin && !plugin->manifest.library.empty() ? Chosen::NATIVE : Chosen::CONTENT;
}

/// What requires a substitute only in the place of one of the game's own gets that one back.
std::set<std::string> withDependants(const Assembly& game, const std::string& id) {
  std::set<std::string> ids{id};
  for (const kernel::PlannedPlugin& plugin : game.plan.on)
    for (const kernel::Dependency& needed : plugin.manifest.needs)
      if (ids.contains(needed.id) &&
          (needed.id == needed.asked || !game.own.contains(needed.asked)))
        ids.insert(plugin.manifest.id);
  return ids;
}

void addWithRequired(const kernel::Plan& plan, const std::string& id, std::set<std::string>& ids) {
  const kernel::PlannedPlugin* plugin = plan.find(id);
  if (!plugin || !ids.insert(id).second) return;
  for (const auto& needed : plugin->manifest.needs)
    if (!plan.isOn(needed.id)) addWithRequired(plan, needed.id, ids);
}

} // namespace

ChoicesFile::ChoicesFile(const fs::path& folder, const fs::path& game, Session& session)
    : session_(session), path_(folder.empty() ? folder : folder / "plugins.yaml"),
      game_(game.empty() ? "default" : fs::weakly_canonical(game)) {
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

std::function<void()> ChoicesFile::change(const Choices& changes) {
  if (path_.empty()) throw std::runtime_error("there is no folder for settings");
  read(); // an editor or another copy of the game may have been at it
  if (!readable_) throw std::runtime_error(path_.string() + " cannot be read; mend or remove it");
  for (const auto& [id, choice] : changes) {
    games_[game_][id] = choice;
    foreignChoices_[game_].erase(id);
  }
  foreignChoices_[""].erase(game_);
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

PluginChoices::PluginChoices(Session& session, ChoicesFile file)
    : session_(session), file_(std::move(file)), setup_(session.setup), next_(session.assembly),
      disk_(session.announcer().host()) {
  session.on<Settle>([this](const Settle&, Origin) { disk_.poll(); });
  for (const Unread& it : findUnread(session))
    if (const kernel::PlannedPlugin* plugin = next_.plan.find(it.plugin))
      unread_.try_emplace(it.plugin,
                          fmt::format("{}: {}; {}",
                                      it.path.lexically_relative(plugin->manifest.folder).string(),
                                      it.message, it.remedy));
  session.announcer().publishes<PluginChoice, ChoiceRefused>();
  session.on<ChoosePlugin>([this](const ChoosePlugin& e, Origin from) {
    const std::string refusal = choose(e.plugin.str(), e.on, from.publisher);
    if (!refusal.empty()) session_.announcer().publish(ChoiceRefused{refusal});
    announce();
  });
  announce();
}

std::string PluginChoices::objection(const std::string& id, bool on,
                                     const std::set<std::string>& ids, Name asker) const {
  if (!on && ids.contains(asker.str()))
    return fmt::format("without {} there would be no way to switch it on again", id);
  if (!on && next_.locked.contains(id)) return fmt::format("the game cannot run without {}", id);
  for (const kernel::PlannedPlugin& other : next_.plan.on)
    if (on && other.manifest.implements.contains(id))
      return fmt::format("{} takes its place; switch that off", other.manifest.id);
  const bool harmless = switchingOn(next_.plan.find(id)) == Chosen::CONTENT;
  for (const std::string& each : ids) {
    if (std::ranges::count(on ? setup_.disable : setup_.enable, each) != 0)
      return fmt::format("the command line keeps {} {}", each, on ? "off" : "on");
    if (on && harmless && !next_.own.contains(each) &&
        switchingOn(next_.plan.find(each)) == Chosen::NATIVE)
      return fmt::format(
          "{} requires {}, which is native code; if you trust it, switch it on first", id, each);
  }
  return "";
}

std::string PluginChoices::choose(const std::string& id, bool on, Name asker) {
  disk_.finish(); // this choice builds on the last
  if (!next_.plan.find(id)) return fmt::format("no plugin '{}' is installed", id);
  std::set<std::string> ids;
  if (on)
    addWithRequired(next_.plan, id, ids);
  else
    ids = withDependants(next_, id);
  if (std::string why = objection(id, on, ids, asker); !why.empty()) return why;

  Setup setup = setup_;
  Choices changes;
  for (const std::string& each : ids)
    setup.chosen[each] = changes[each] = on ? switchingOn(next_.plan.find(each)) : Chosen::OFF;
  setup.leftOut.erase(id);
  auto [assembly, mistake] = tryOut(setup);
  if (on && assembly.leftOut.contains(id)) return assembly.leftOut.at(id);
  if (on && !mistake.empty()) return mistake;
  const auto notKept = [](const std::exception& error) {
    return fmt::format("this choice cannot be kept: {}", error.what());
  };
  std::function<void()> writing;
  try {
    writing = file_.change(changes);
  } catch (const std::runtime_error& error) {
    return notKept(error);
  }
  const auto takeBack =
      [=, this, oldSetup = std::exchange(setup_, std::move(setup)),
       oldGame = std::exchange(next_, std::move(assembly))](const std::system_error* failure) {
        if (!failure) return;
        setup_ = oldSetup;
        next_ = oldGame;
        session_.announcer().publish(ChoiceRefused{notKept(*failure)});
        announce();
      };
  disk_.start(writing, takeBack);
  return "";
}

std::pair<Assembly, std::string> PluginChoices::tryOut(const Setup& setup) {
  std::string mistake;
  Problems problems([&](KataSeverity severity, Node, auto message, auto) {
    if (severity == KATA_ERROR && mistake.empty()) mistake = message;
  });
  const kernel::Documents::Reporting reporting(session_.documents, problems);
  Assembly assembly = assemble(setup, session_.documents, problems);
  return {std::move(assembly), mistake};
}

void PluginChoices::announce() {
  Bus& bus = session_.announcer();
  for (const auto* group : {&next_.plan.on, &next_.plan.off}) {
    for (const auto& [manifest, settings, reason] : *group) {
      const auto trouble = next_.leftOut.find(manifest.id);
      const bool leftOut = trouble != next_.leftOut.end();
      const auto unread = unread_.find(manifest.id);
      const std::string& note =
          manifest.note.empty() && unread != unread_.end() ? unread->second : manifest.note;
      bus.retain(PluginChoice{manifest.id, group == &next_.plan.on || leftOut,
                              next_.essential.contains(manifest.id), !manifest.library.empty(),
                              leftOut ? Text(trouble->second) : Text(),
                              leftOut ? Text() : Text(note), !manifest.script.empty()});
    }
  }
  bus.flush();
}

} // namespace kata::tool
