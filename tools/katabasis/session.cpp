#include "session.hpp"

#include <kata/events/game.hpp>
#include <kata/events/input.hpp>
#include <kata/events/player.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;
using kernel::Game;
using kernel::Manifest;

void restrictTo(Node only, const std::map<std::string, Manifest>& installed, Game& game) {
  std::erase_if(game.plugins, [&](const auto& it) { return !installed.contains(it.first); });
  for (auto& [id, choice] : game.plugins)
    if (choice.enabled == true && !installed.at(id).needsWindow()) choice.enabled.reset();
  for (const Node id : only.items()) game.choose(id, true);
}

void mountIfThere(kernel::Resources& resources, const fs::path& folder) {
  if (fs::is_directory(folder)) resources.mount(folder);
}

} // namespace

Session::Session(std::ostream& terminal)
    : diagnostics(terminal), documents(diagnostics.problems),
      resources_(documents, diagnostics.problems) {}

Session::~Session() = default;

kernel::Plan Session::plan(const Setup& setup) {
  Problems& problems = diagnostics.problems;
  const fs::path shipped = setup.home / "content" / "game.yaml";
  game_ = {.pluginDirs = {setup.home / "plugins"}};
  game_.read(setup.game.empty() ? shipped : setup.game, shipped, documents, problems);
  std::ranges::copy(setup.pluginDirs, std::back_inserter(game_.pluginDirs));
  std::ranges::copy(setup.contentDirs, std::back_inserter(game_.contentDirs));
  const auto installed = kernel::findPlugins(game_.pluginDirs, documents, problems);

  if (setup.only) restrictTo(setup.only, installed, game_);
  if (setup.only && setup.room) game_.choose("rooms", true, "the scenario's room");
  for (const auto& [id, settings] : setup.settings.entries()) {
    kernel::Choice& choice = game_.plugins[std::string(id.text())];
    choice.settings.push_back(settings);
    if (!choice.where.raw()) choice.where = id;
  }
  for (const std::string& id : setup.enable) game_.choose(id, true, "--enable");
  for (const std::string& id : setup.disable) game_.choose(id, false, "--disable");
  return kernel::makePlan(game_, installed, documents, problems);
}

bool Session::load(const Setup& setup) {
  kernel::Plan planned = plan(setup);
  mount(setup, planned);
  chooseRoom(setup.room);
  kernel_.emplace(std::move(planned), resources_, documents, diagnostics, setup.run);
  launcher_.emplace(kernel_->join("launcher", false));
  driver_.emplace(kernel_->join("scenario", true));
  declareContracts(launcher_->bus);
  driver_->bus.publishes<ActionPressed, ActionHeld>();
  driver_->bus.reads<Player, PluginInfo>();
  kernel_->load();
  return diagnostics.errors() == 0;
}

void Session::mount(const Setup& setup, const kernel::Plan& plan) {
  if (game_.campaign) resources_.mount(setup.home / "content");
  for (const auto& plugin : plan.on) mountIfThere(resources_, plugin.manifest.folder / "content");
  for (const fs::path& folder : game_.contentDirs) resources_.mount(folder);
  for (const auto& [path, document] : setup.documents)
    if (document.raw()) resources_.add(path, document);

  // Patching a file of a plugin that is switched off is no mistake.
  Problems ignored([](auto...) {});
  kernel::Resources switchedOff(documents, ignored);
  if (!game_.campaign) switchedOff.mount(setup.home / "content");
  for (const auto& plugin : plan.off) mountIfThere(switchedOff, plugin.manifest.folder / "content");
  resources_.checkPatches(switchedOff);
}

void Session::chooseRoom(Node room) {
  if (!room) return;
  room_ = room.isScalar() ? room.text() : "scenario";
  const std::string path = fmt::format("rooms/{}.yaml", room_.text());
  if (!room.isScalar()) resources_.add(path, room);
  if (resources_.locate(path)) return;
  std::vector<std::string> known;
  for (const fs::path other : resources_.list("rooms")) known.push_back(other.stem());
  diagnostics.problems.error(room, fmt::format("there is no room '{}'", room.text()),
                             suggest(room.text(), known));
}

void Session::start(Opening opening) {
  kernel_->start();
  Bus& bus = launcher_->bus;
  if (opening == Opening::TITLE && bus.listens<ShowTitle>())
    bus.publish(ShowTitle{});
  else if (opening != Opening::NOTHING)
    bus.publish(GameStarted{room_});
  bus.flush();
  kernel_->drain();
}

void Session::press(List<Name> actions) {
  driver_->bus.publish(ActionPressed{actions});
}

Entity Session::player() {
  if (const auto* player = driver_->bus.all<Player>().first()) player_ = player->entity;
  return player_;
}

} // namespace kata::tool
