#include "invitation.hpp"
#include "meeting.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/player.hpp>
#include <kata/events/sound.hpp>
#include <kata/plugin.hpp>

namespace kata::npcs {

class Plugin {
public:
  explicit Plugin(Context& game)
      : game_(game), settings_(game.settings<Settings>()), senses_(game.bus),
        catalogue_(npcCategory), progress_(game),
        residents_(game, settings_, senses_, catalogue_, progress_),
        invitation_(game, settings_, senses_, residents_, progress_), meeting_(game, progress_) {
    Bus& bus = game.bus;
    bus.publishes<ShowStatus, PlaySound>();

    bus.on<SpawnNpc>([this](const SpawnNpc& e) { residents_.spawn(e); });
    bus.on<Think>([this](const Think& e) { residents_.think(e.now, meeting_.npc()); });
    bus.on<Settle>([this](const Settle&) {
      residents_.show();
      invite();
    });

    bus.on<Interact>([this](const Interact& e) { interact(e); });
    hear<DialogueCutsceneCue>();
    hear<DialogueFinished>();
    hear<CutsceneFinished>();

    bus.on<EntityDied>([this](const EntityDied& e) { meeting_.lose(e.entity); });
    bus.on<EntityRemoved>([this](const EntityRemoved& e) {
      meeting_.lose(e.entity);
      residents_.forget(e.entity);
    });
    bus.on<RoomEntered>([this](const RoomEntered&) { meeting_.cancel(); });
    bus.on<PluginStopped>([this](const PluginStopped&) { meeting_.pluginStopped(); });
    bus.on<PluginInfo>([this, &bus](const PluginInfo&) {
      if (bus.listens<StartDialogue>() && bus.listens<StartCutscene>()) progress_.forgetSkipped();
    });
    bus.on<GameStarted>([this](const GameStarted&) {
      meeting_.cancel();
      residents_.dismissAll();
      progress_.beginGame();
    });
  }

  void check() {
    Images images(game_);
    const MarkerSettings& marker = settings_.marker;
    for (const Name animation : {marker.animation, marker.news})
      if (marker.image)
        images.check(game_.settingsNode().at("marker"), marker.image.str(), animation.text());
    loadNpcs(game_, images, catalogue_);
    for (const Definition& npc : catalogue_.all)
      game_.problems.noteText(
          {promptFor(npc, settings_.prompt), npc.source["name"], 0, "the prompt beside an NPC"});
  }

  void stop() {
    meeting_.cancel();
    invitation_.update(true);
  }

private:
  /// The offer comes back with the controls, so that a quick second press cannot reach an exit.
  template <class Answer>
  void hear() {
    game_.bus.on<Answer>([this](const Answer& answer) {
      meeting_.hear(answer);
      invite();
    });
  }

  void invite() { invitation_.update(static_cast<bool>(meeting_.npc())); }

  void interact(const Interact& press) {
    const Definition* npc = residents_.definitionOf(press.entity);
    if (npc == nullptr || press.tag != Name(talkTag)) return;
    const Entity player = senses_.player();
    if (meeting_.npc() || !senses_.alive(player)) return;
    const Availability availability = progress_.availability(*npc);
    if (availability == Availability::AVAILABLE) {
      residents_.attend(press.entity);
      play(settings_.sounds.greet, press.entity);
      meeting_.begin(press.entity, *npc, player);
      invite();
    } else if (const std::string message = progress_.refusal(*npc, availability);
               !message.empty()) {
      game_.bus.publish(ShowStatus{message});
      play(settings_.sounds.refuse, press.entity);
    }
  }

  void play(Name sound, Entity source) {
    if (sound) game_.bus.publish(PlaySound{sound, source});
  }

  Context& game_;
  Settings settings_;
  Senses senses_;
  Catalogue<Definition> catalogue_;
  Progress progress_;
  Residents residents_;
  Invitation invitation_;
  Meeting meeting_;
};

} // namespace kata::npcs

KATA_PLUGIN(kata::npcs::Plugin);
