// Answers startDialogue and startCutscene, each with exactly one "finished". Both run in `settle`,
// which goes on through the pause that a modal one takes.

#include "cutscene/cutscenes.hpp"
#include "dialogue/dialogues.hpp"

#include <kata/plugin.hpp>

namespace kata::narrative {
namespace {

class Narrative {
public:
  explicit Narrative(Context& game) : context_(game), dialogues_(context_), cutscenes_(context_) {
    game.bus.on<Settle>([this](const Settle&) {
      dialogues_.settle();
      cutscenes_.settle(dialogues_.open());
    });
  }

  void check() { context_.check(); }
  void start() { context_.offerOptions(); }
  void resume() { context_.offerOptions(); }

private:
  StoryContext context_;
  Dialogues dialogues_;
  Cutscenes cutscenes_;
};

} // namespace
} // namespace kata::narrative

KATA_PLUGIN(kata::narrative::Narrative);
