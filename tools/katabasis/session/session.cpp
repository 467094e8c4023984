#include "session/session.hpp"

#include "assembly/settings_patches.hpp"
#include "assembly/stand_ins.hpp"
#include "check/event_versions.hpp"
#include "session/parser.hpp"
#include "session/sdk_events.hpp"
#include "tiled/map.hpp"

#include <kata/detail/unicode.hpp>
#include <kata/events/input.hpp>
#include <kata/events/kernel.hpp>
#include <kata/events/player.hpp>
#include <kata/events/saves.hpp>
#include <kata/language_codes.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;

void mountContentOf(const kernel::PlannedPlugin& plugin, kernel::Resources& resources) {
  const kernel::Manifest& manifest = plugin.manifest;
  std::set<std::string> follows;
  for (const auto* list : {&manifest.needs, &manifest.wishes})
    for (const kernel::Dependency& earlier : *list) follows.insert(earlier.id);
  const fs::path folder = manifest.folder / "content";
  if (!manifest.absent && fs::is_directory(folder))
    resources.mount(folder, manifest.id, follows, originalFolder(manifest) / "content");
}

template <Event E>
bool declares(const kernel::RunningPlugin& plugin, KataUse use, const kernel::Layouts& layouts) {
  for (std::uint32_t id = 1; layouts.contains(id); ++id)
    if (plugin.member.may(id, use) &&
        layouts[id].event.name == std::string_view(identityOf<E>.name))
      return !plugin.failure;
  return false;
}

std::string_view idOf(Node room) {
  return !room ? "" : room.isScalar() ? room.text() : "scenario";
}

std::string pathOf(Node room) {
  return fmt::format("rooms/{}.yaml", idOf(room));
}

} // namespace

void mountContent(const fs::path& home, const Assembly& game, kernel::Resources& layers) {
  layers.gather(languageFolder);
  layers.readMap = tiled::readMap;
  if (game.game.campaign) layers.mount(home / "content");
  for (const auto& plugin : game.plan.on) mountContentOf(plugin, layers);
  for (const fs::path& folder : game.game.contentDirs) layers.mount(folder);
}

Session::Session(std::ostream& terminal)
    : diagnostics(terminal), documents(diagnostics.problems),
      resources(documents, diagnostics.problems), definitions(*this), optionalParts(*this),
      languages(*this), authors_(*this) {
  diagnostics.nameOfPlace = [this](Node place) { return documents.nameOfPlace(place); };
}

Session::~Session() = default;

bool Session::load(const Setup& wanted) {
  setup = wanted;
  offerParser(setup.run);
  setup.run.extensions[{"unicode", 1}] = kataUnicode();
  definitions.offerIn(setup.run);
  authors_.offerIn(setup.run);
  languages.offerIn(setup.run);
  assembly = assemble(setup, documents, diagnostics.problems);
  setup.run.gameId = assembly.game.gameId;
  if (setup.room.isScalar()) definitions.mention("rooms", setup.room);
  for (const kernel::PlannedPlugin& plugin : assembly.plan.on)
    if (setup.mute && provides(plugin.manifest, "options", "mute"))
      setup.run.leftOut.insert(plugin.manifest.id);

  const auto rehearse = [this] {
    kernel::RunOptions options = setup.run;
    options.headless = true;
    options.dataDir = options.configDir = "";
    const Assembly unpatched = assembly;
    loadPlugins(options);
    for (auto* guest : {&launcher_, &driver_, &announcer_}) guest->reset();
    kernel_.reset();
    assembly = unpatched;
  };
  // What is taken out may be all that defined what another part names.
  constexpr int mostTrials = 8;
  for (int i = 0; i < mostTrials && optionalParts.needsTrial() && optionalParts.trial(rehearse);)
    ++i;
  loadPlugins(setup.run);
  if (optionalParts.needsTrial()) optionalParts.report(definitions.names());
  languages.begin();
  return diagnostics.errors() == 0;
}

void Session::loadPlugins(const kernel::RunOptions& options) {
  resources = mount(assembly);
  patchSettings(assembly, resources, documents, diagnostics.problems);
  kernel_.emplace(assembly.plan, resources, documents, diagnostics, options);
  kernel_->onChecked = [this](const auto& instances) {
    definitions.match(instances);
    checkEventVersions(*kernel_, instances, diagnostics.problems);
  };
  launcher_.emplace(kernel_->join("launcher", false));
  driver_.emplace(kernel_->join("scenario", true));
  announcer_.emplace(kernel_->join("katabasis", true));
  declareSdkEvents(launcher_->bus.host());
  launcher_->bus.publishes<ShowTitle, LoadGame, GameStarted, GameReady, SaveRequested>();
  driver_->bus.publishes<ActionPressed, ActionHeld>();
  driver_->bus.reads<Player, PluginInfo>();
  declareStandIns(*kernel_, diagnostics.problems);
  kernel_->load();
}

kernel::Resources Session::mount(const Assembly& from) {
  kernel::Resources layers(documents, diagnostics.problems);
  mountContent(setup.home, from, layers);
  for (const auto* group : {&from.plan.on, &from.plan.off})
    for (const auto& plugin : *group)
      for (const std::string& folder : plugin.manifest.optionalContent) layers.tolerate(folder);
  for (const auto& [path, document] : setup.documents)
    if (document.raw()) layers.add(path, document);
  if (setup.room && !setup.room.isScalar()) layers.add(pathOf(setup.room), setup.room);

  // Patching a file of a plugin that is switched off is no mistake.
  Problems ignored([](auto...) {});
  kernel::Resources switchedOff(documents, ignored);
  if (!from.game.campaign) switchedOff.mount(setup.home / "content");
  for (const auto& plugin : from.plan.off) mountContentOf(plugin, switchedOff);
  optionalParts.apply(layers, switchedOff, from.plan);
  return layers;
}

// Others hear `showTitle` too, only to put their own things away.
bool Session::hasTitleScreen() {
  const kernel::Layouts& layouts = kernel_->layouts();
  return std::ranges::any_of(kernel_->plugins(), [&](const kernel::RunningPlugin& plugin) {
    return !plugin.member.host && declares<ShowTitle>(plugin, KATA_HEARS, layouts) &&
           (declares<GameStarted>(plugin, KATA_PUBLISHES, layouts) ||
            declares<StartNewGame>(plugin, KATA_PUBLISHES, layouts) ||
            declares<LoadGame>(plugin, KATA_PUBLISHES, layouts));
  });
}

Session::Opening Session::usualOpening() {
  if (setup.room) return Opening::NEW_GAME;
  const bool loads = std::ranges::any_of(kernel_->plugins(), [&](const auto& plugin) {
    return declares<LoadGame>(plugin, KATA_HEARS, kernel_->layouts());
  });
  return loads && !hasTitleScreen() ? Opening::LATEST_SAVE : Opening::TITLE;
}

// These see each round before the plugins do.
void Session::followPlaythroughs() {
  const auto announce = [&bus = launcher_->bus](const auto& event) {
    bus.publish(event);
    bus.flush();
  };
  // A host cannot ask for anything in the last tick, so the last save is asked for here.
  on<Quit>([announce](const Quit&, Origin) { announce(SaveRequested{}); });
  on<ShowTitle>([this](const ShowTitle&, Origin) { authors_.withdrawAll(); });
  on<GameStarted>([this, announce](const GameStarted& game, Origin) {
    authors_.withdrawAll();
    if (game.sections.empty()) seedNewGame();
    kernel_->whenQuiet([announce] { announce(GameReady{}); });
  });
}

// Each seed follows from the one before, so that a recording needs only the first.
void Session::seedNewGame() {
  seed_ = seed_ && setup.reseeds ? Random{static_cast<std::int64_t>(*seed_)}.next() >> 32
                                 : setup.run.seed;
  diagnostics.log(KATA_INFO, "katabasis", fmt::format("a new game, with seed {}", *seed_));
  kernel_->reseed(*seed_);
}

void Session::start(Opening opening, const GameStarted* saved) {
  Bus& bus = launcher_->bus;
  followPlaythroughs();
  languages.beforeStart();
  kernel_->start();
  languages.afterStart();
  if (opening == Opening::TITLE && hasTitleScreen())
    bus.publish(ShowTitle{});
  else if (opening == Opening::LATEST_SAVE)
    bus.publish(LoadGame{.orNew = true});
  else if (opening != Opening::NOTHING)
    bus.publish(saved ? *saved : GameStarted{idOf(setup.room)});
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
