// Answers startDialogue and startCutscene, each with exactly one "finished". Both run in `settle`,
// which goes on through the pause that a modal one takes.

#include "cutscenes.hpp"
#include "dialogues.hpp"

#include <kata/plugin.hpp>

namespace kata::narrative {
namespace {

class Narrative {
public:
  explicit Narrative(Context& game) : theatre_(game), dialogues_(theatre_), cutscenes_(theatre_) {
    game.bus.on<Settle>([this](const Settle&) {
      dialogues_.settle();
      cutscenes_.settle(dialogues_.open());
    });
  }

  void check() { theatre_.check(); }
  void start() { theatre_.offerOptions(); }
  void resume() { theatre_.offerOptions(); }

private:
  Theatre theatre_;
  Dialogues dialogues_;
  Cutscenes cutscenes_;
};

} // namespace
} // namespace kata::narrative

KATA_PLUGIN(kata::narrative::Narrative);
