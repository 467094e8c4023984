// Answers startDialogue and startCutscene, each with exactly one "finished". Both run in `settle`,
// which goes on through the pause that a modal one takes.

#include "cutscene/cutscenes.hpp"
#include "dialogue/dialogues.hpp"
#include "speech.hpp"

#include <kata/plugin.hpp>

namespace kata::narrative {
namespace {

class Narrative {
public:
  explicit Narrative(Context& game)
      : context_(game), canvas_(game, context_.settings.image, context_.settings.fps),
        bookmarks_(context_), history_(context_, canvas_),
        dialogues_(context_, bookmarks_, history_, canvas_), cutscenes_(context_, bookmarks_),
        speech_(context_, canvas_) {
    game.bus.on<Settle>([this](const Settle&) {
      dialogues_.settle();
      cutscenes_.settle(canvas_, dialogues_.open());
      speech_.settle();
      history_.draw();
      canvas_.finish();
    });
  }

  void check() { context_.check(); }
  void start() { context_.offerOptions(); }
  void resume() { context_.offerOptions(); }

private:
  StoryContext context_;
  Canvas canvas_;
  Bookmarks bookmarks_;
  History history_;
  Dialogues dialogues_;
  Cutscenes cutscenes_;
  Speech speech_;
};

} // namespace
} // namespace kata::narrative

KATA_PLUGIN(kata::narrative::Narrative);
