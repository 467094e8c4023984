#include <kata/events/narrative.hpp>
#include <kata/plugin.hpp>

namespace {

/// Answers only for the id `instant`, and then in the very next round.
struct Teller {
  explicit Teller(kata::Context& game) {
    kata::Bus& bus = game.bus;
    bus.publishes<kata::DialogueFinished, kata::CutsceneFinished>();
    bus.on<kata::StartDialogue>([&bus](const kata::StartDialogue& e) {
      if (e.dialogueId == "instant") bus.publish(kata::DialogueFinished{e.dialogueId, e.npc});
    });
    bus.on<kata::StartCutscene>([&bus](const kata::StartCutscene& e) {
      if (e.cutsceneId == "instant") bus.publish(kata::CutsceneFinished{e.cutsceneId, e.npc});
    });
  }
};

} // namespace

KATA_PLUGIN(Teller);
