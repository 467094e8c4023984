#include "plugin_choices.hpp"

#include <kata/events/plugins.hpp>
#include <kata/files.hpp>
#include <kata/format.hpp>
#include <kata/json.hpp>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;

void addWithRequired(const kernel::Plan& plan, const std::string& id, std::set<std::string>& ids) {
  const kernel::PlannedPlugin* plugin = plan.find(id);
  if (!plugin || !ids.insert(id).second) return;
  for (const auto& needed : kernel::dependenciesIn(plugin->manifest.requires_))
    if (!plan.isOn(needed.id)) addWithRequired(plan, needed.id, ids);
}

} // namespace

ChoicesFile::ChoicesFile(const fs::path& folder, const fs::path& game, Session& session)
    : session_(session), path_(folder.empty() ? folder : folder / "plugins.yaml"),
      game_(game.empty() ? "default" : fs::weakly_canonical(game)) {
  read();
}

void ChoicesFile::read() {
  written_ = {};
  readable_ = true;
  if (std::error_code none; !fs::exists(path_, none)) return;
  Problems forgiving([&](KataSeverity, Node where, auto message, auto remedy) {
    session_.diagnostics.problems.warning(where, message, remedy);
  });
  const kernel::Documents::Reporting reporting(session_.documents, forgiving);
  const Node document = session_.documents.load(path_);
  Reader(forgiving).read(document["version"], written_.version, "version");
  if (written_.version > Written::format)
    forgiving.error(document["version"], "a newer version of the game wrote this, so it is ignored",
                    "use that version, or remove the file");
  else
    Reader(forgiving).read(document, written_);
  readable_ = forgiving.errors() == 0;
}

Chosen ChoicesFile::chosen() const {
  const auto found = written_.games.find(game_);
  return readable_ && found != written_.games.end() ? found->second : Chosen();
}

void ChoicesFile::keep(const Chosen& changes) {
  if (path_.empty()) throw std::runtime_error("there is no folder for settings");
  read(); // an editor or another copy of the game may have been at it
  if (!readable_) throw std::runtime_error(path_.string() + " cannot be read; mend or remove it");
  for (const auto& [id, on] : changes) written_.games[game_][id] = on;
  std::string text = fmt::format("version: {}\ngames:\n", Written::format);
  for (const auto& [game, choices] : written_.games) {
    text += fmt::format("  {}:\n", toJson(game));
    for (const auto& [id, on] : choices) text += fmt::format("    {}: {}\n", toJson(id), on);
  }
  replaceFile(path_, text);
}

std::set<std::string> withDependants(const kernel::Plan& plan, const std::string& id) {
  std::set<std::string> ids{id};
  for (const kernel::PlannedPlugin& plugin : plan.on) {
    if (plugin.requiresAny(ids)) ids.insert(plugin.manifest.id);
    if (plugin.manifest.essential && ids.contains(plugin.manifest.id)) return {};
  }
  return ids;
}

PluginChoices::PluginChoices(Session& session, Setup setup, ChoicesFile file)
    : session_(session), setup_(std::move(setup)), file_(std::move(file)),
      plan_(setup_.chosen == session.setup.chosen ? session.assembly.plan : tryOut(setup_).first) {
  session.announcer().publishes<PluginChoice, ChoiceRefused>();
  session.on<ChoosePlugin>([this](const ChoosePlugin& e, Origin from) {
    const std::string refusal = choose(e.plugin.str(), e.on, from.publisher);
    if (!refusal.empty()) session_.announcer().publish(ChoiceRefused{refusal});
    announce();
  });
  announce();
}

std::string PluginChoices::choose(const std::string& id, bool on, Name asker) {
  if (!plan_.find(id)) return fmt::format("no plugin '{}' is installed", id);
  std::set<std::string> ids;
  if (on)
    addWithRequired(plan_, id, ids);
  else
    ids = withDependants(plan_, id);
  if (ids.empty()) return fmt::format("the game cannot run without {}", id);
  if (!on && ids.contains(asker.str()))
    return fmt::format("without {} there would be no way to switch it on again", id);

  Setup next = setup_;
  Chosen changes;
  for (const std::string& each : ids) {
    if (std::ranges::count(on ? setup_.disable : setup_.enable, each) != 0)
      return fmt::format("the command line keeps {} {}", each, on ? "off" : "on");
    next.chosen[each] = changes[each] = on;
  }
  auto [plan, mistake] = tryOut(next);
  if (on && !mistake.empty()) return mistake;
  try {
    file_.keep(changes);
  } catch (const std::runtime_error& error) {
    return fmt::format("this choice cannot be kept: {}", error.what());
  }
  setup_ = std::move(next);
  plan_ = std::move(plan);
  return "";
}

std::pair<kernel::Plan, std::string> PluginChoices::tryOut(const Setup& setup) {
  std::string mistake;
  Problems problems([&](KataSeverity severity, Node, auto message, auto) {
    if (severity == KATA_ERROR && mistake.empty()) mistake = message;
  });
  const kernel::Documents::Reporting reporting(session_.documents, problems);
  kernel::Plan plan = assemble(setup, session_.documents, problems).plan;
  return {std::move(plan), mistake};
}

void PluginChoices::announce() {
  Bus& bus = session_.announcer();
  for (const auto* group : {&plan_.on, &plan_.off})
    for (const auto& [manifest, settings, reason] : *group)
      bus.retain(PluginChoice{manifest.id, group == &plan_.on,
                              withDependants(plan_, manifest.id).empty(),
                              !manifest.library.empty()});
  bus.flush();
}

} // namespace kata::tool
