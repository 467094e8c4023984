#include "assembly/plugin_choices.hpp"

#include <kata/detail/scalars.hpp>
#include <kata/events/plugins.hpp>
#include <kata/files.hpp>
#include <kata/format.hpp>
#include <kata/json.hpp>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;

/// Version 1 knew only true and false.
struct WrittenChoices {
  static constexpr int format = 2;
  int version = format;
  std::map<std::string, std::map<std::string, Node>> games;
};
KATA_STRUCT(WrittenChoices, (version, games));

constexpr std::array<std::string_view, 4> spellings{"false", "true", "content", "native"};

Chosen readChoice(Node written, Problems& problems) {
  if (bool on = false; detail::parseScalar(written.text(), typeOf<bool>(), &on))
    return on ? Chosen::ON : Chosen::OFF;
  const auto* const spelling = std::ranges::find(spellings, written.text());
  if (spelling != spellings.end()) return static_cast<Chosen>(spelling - spellings.begin());
  problems.error(written, fmt::format("'{}' is not a choice", written.text()),
                 "write true or false");
  return Chosen::OFF;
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
  readable_ = true;
  if (std::error_code none; !fs::exists(path_, none)) return;
  Problems forgiving([&](KataSeverity, Node where, auto message, auto remedy) {
    session_.diagnostics.problems.warning(where, message, remedy);
  });
  const kernel::Documents::Reporting reporting(session_.documents, forgiving);
  const Node document = session_.documents.load(path_);
  WrittenChoices written;
  Reader(forgiving).read(document["version"], written.version, "version");
  if (written.version > WrittenChoices::format)
    forgiving.error(document["version"], "a newer version of the game wrote this, so it is ignored",
                    "use that version, or remove the file");
  else
    Reader(forgiving).read(document, written);
  for (const auto& [game, choices] : written.games)
    for (const auto& [id, choice] : choices)
      if (choice) games_[game][id] = readChoice(choice, forgiving);
  readable_ = forgiving.errors() == 0;
}

Choices ChoicesFile::chosen() const {
  const auto found = games_.find(game_);
  return readable_ && found != games_.end() ? found->second : Choices();
}

void ChoicesFile::keep(const Choices& changes) {
  if (path_.empty()) throw std::runtime_error("there is no folder for settings");
  read(); // an editor or another copy of the game may have been at it
  if (!readable_) throw std::runtime_error(path_.string() + " cannot be read; mend or remove it");
  for (const auto& [id, choice] : changes) games_[game_][id] = choice;
  std::string text = fmt::format("version: {}\ngames:\n", WrittenChoices::format);
  for (const auto& [game, choices] : games_) {
    text += fmt::format("  {}:\n", toJson(game));
    for (const auto& [id, choice] : choices)
      text += fmt::format("    {}: {}\n", toJson(id), spellings.at(static_cast<int>(choice)));
  }
  replaceFile(path_, withCommentsOf(readFile(path_).value_or(""), text));
}

void ChoicesFile::pinTo(const kernel::Plan& plan) {
  Choices changes;
  for (const auto& [id, choice] : chosen())
    if (choice == Chosen::ON) changes[id] = switchingOn(plan.find(id));
  try {
    if (!changes.empty()) keep(changes);
  } catch (const std::runtime_error& error) {
    session_.diagnostics.log(KATA_INFO, "katabasis", error.what());
  }
}

PluginChoices::PluginChoices(Session& session, ChoicesFile file)
    : session_(session), file_(std::move(file)), setup_(session.setup), next_(session.assembly) {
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
  try {
    file_.keep(changes);
  } catch (const std::runtime_error& error) {
    return fmt::format("this choice cannot be kept: {}", error.what());
  }
  setup_ = std::move(setup);
  next_ = std::move(assembly);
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
      bus.retain(PluginChoice{manifest.id, group == &next_.plan.on || leftOut,
                              next_.essential.contains(manifest.id), !manifest.library.empty(),
                              leftOut ? Text(trouble->second) : Text(),
                              leftOut ? Text() : Text(manifest.note)});
    }
  }
  bus.flush();
}

} // namespace kata::tool
