#include "dialogue/dialogues.hpp"

#include "dialogue/dialogue_box.hpp"

#include <kata/events/hud.hpp>

namespace kata::narrative {
namespace {

const Speaker& speakerOf(const Dialogue& dialogue, const Walk& walk) {
  return *withId(dialogue.speakers, dialogue.lines[walk.line].speaker);
}

} // namespace

Dialogues::Dialogues(const StoryContext& context, Bookmarks& bookmarks, Canvas& canvas)
    : context_(context), bus_(context.game.bus), canvas_(canvas),
      controls_(context.game, "dialogue", [this](const Gesture& gesture) { obey(gesture); }),
      queue_(context.game, "dialogue",
             {.open = [this] { begin(); },
              .close = [this] { close(); },
              .answer =
                  [this](const Request& request, bool complete) {
                    bus_.publish(DialogueFinished{request.id, request.npc, complete, false,
                                                  !std::exchange(reachedAnEnd_, false),
                                                  std::exchange(affected_, false)});
                  }}),
      bookmarks_(bookmarks) {
  context.game.memory.transient("walk", walk_);
  context.game.memory.transient("reading", reading_);
  bus_.publishes<DialogueCutsceneCue, DialogueFinished, HudHidden>();
  bus_.on<StartDialogue>([this](const StartDialogue& e) { start(e); });
  bus_.on<StopDialogue>([this](const StopDialogue& e) { queue_.stop(e.dialogueId, e.npc); });
}

void Dialogues::start(const StartDialogue& request) {
  if (context_.dialogue(request.dialogueId))
    queue_.add(request.dialogueId, request.npc, request.modal);
  else
    bus_.publish(DialogueFinished{request.dialogueId, request.npc, false, true});
}

void Dialogues::settle() {
  justAffected_ = false;
  const Dialogue* dialogue = playing();
  if (!dialogue || !queue_.keepPlaying()) return;
  walk_.resume(*dialogue, story());
  if (!follow(*dialogue)) return;
  if (walk_.shows()) {
    if (reading_.size != canvas_.sized(TextSize::NORMAL)) layOut(*dialogue);
    type(speakerOf(*dialogue, walk_));
    // A key that is hurrying through the lines must not answer the question.
    if (choosing() && !std::exchange(reading_.asked, true)) controls_.reopen();
    draw(*dialogue);
  }
  claimKeys();
}

// The HUD keeps its messages while it is hidden; behind the box they would pass unread.
void Dialogues::begin() {
  if (const Dialogue* dialogue = context_.dialogue(queue_.id()))
    walk_ = bookmarks_.open(queue_.id(), *dialogue);
  if (queue_.current()->modal) bus_.retain(HudHidden{queue_.scene(), {}});
  claimKeys();
}

void Dialogues::close() {
  const bool ended = walk_.stage == Walk::Stage::ENDED;
  // One that stops itself, as by `enterRoom`, has gone as far as it ever does.
  const bool stoppedItself = !ended && justAffected_;
  if (stoppedItself) bookmarks_.dropDialogue(queue_.id());
  reachedAnEnd_ = stoppedItself || (ended && !walk_.brokenOff);
  affected_ = walk_.affected;
  controls_.release();
  walk_ = {};
  reading_ = {};
}

const Dialogue* Dialogues::playing() {
  if (!open()) return nullptr;
  const Dialogue* dialogue = context_.dialogue(queue_.current()->id);
  if (dialogue && walk_.fits(*dialogue)) return dialogue;
  queue_.finish(false);
  return nullptr;
}

Story Dialogues::story() {
  return {[this](const When& when) { return context_.conditions.hold(when); },
          [this](const Effects& effects) {
            justAffected_ = true;
            context_.apply(effects, queue_.current()->npc);
          }};
}

bool Dialogues::choosing() const {
  return walk_.shows() && !walk_.offered.empty() && reading_.text.onLastPage() &&
         !reading_.text.typing();
}

// Up and down are taken only for a choice: the player may be free to walk.
void Dialogues::claimKeys() {
  if (choosing())
    controls_.claim({"confirm", "cancel", "pointer", "up", "down"}, dialoguePriority);
  else
    controls_.claim({"confirm", "cancel", "pointer"}, dialoguePriority);
}

void Dialogues::obey(const Gesture& gesture) {
  const Dialogue* dialogue = playing();
  if (!dialogue) return;
  if (choosing() && reading_.choice.follow(gesture, static_cast<int>(walk_.offered.size())))
    context_.play(context_.settings.sounds.select);
  if (gesture.action == "cancel") walk_.skip(*dialogue, story());
  if (gesture.action == "confirm") confirm(*dialogue);
  follow(*dialogue);
}

void Dialogues::confirm(const Dialogue& dialogue) {
  if (!walk_.shows()) return;
  Typewriter& text = reading_.text;
  if (text.typing()) return text.completePage();
  const Sounds& sounds = context_.settings.sounds;
  context_.play(choosing() ? sounds.choose : sounds.advance);
  if (text.onLastPage())
    walk_.leave(dialogue, story(), reading_.choice.row);
  else
    text.turnPage();
}

bool Dialogues::follow(const Dialogue& dialogue) {
  bookmarks_.keep(queue_.id(), dialogue, walk_, queue_.current()->npc);
  if (walk_.stage == Walk::Stage::ENDED) {
    queue_.finish(walk_.complete);
    return false;
  }
  if (walk_.shows() && reading_.arrival != walk_.arrivals) {
    reading_ = {.arrival = walk_.arrivals};
    layOut(dialogue);
    if (dialogue.lines[walk_.line].cue)
      bus_.publish(DialogueCutsceneCue{queue_.current()->id, queue_.current()->npc});
  }
  return true;
}

void Dialogues::layOut(const Dialogue& dialogue) {
  const TextSize size = reading_.size = canvas_.sized(TextSize::NORMAL);
  reading_.text = {paginate(context_.keys.expand(dialogue.lines[walk_.line].text),
                            textArea(speakerOf(dialogue, walk_)).width, textRows(size), size)};
}

void Dialogues::type(const Speaker& speaker) {
  const Settings& settings = context_.settings;
  if (reading_.quietFor > 0) --reading_.quietFor;
  if (!reading_.text.type(context_.textSpeed(), settings.typing) || reading_.quietFor > 0) return;
  context_.play(settings.sounds.type, speaker.pitch);
  reading_.quietFor = toTicks(settings.typing.soundInterval);
}

void Dialogues::draw(const Dialogue& dialogue) {
  const Speaker& speaker = speakerOf(dialogue, walk_);
  drawLine(canvas_, context_.settings,
           {speaker, context_.keys.expand(speaker.name), reading_.text.typed(), reading_.size,
            !reading_.text.typing() && !choosing()});
  if (!choosing()) return controls_.spot(wholeCanvas, {"confirm"});
  std::vector<std::string> choices;
  choices.reserve(walk_.offered.size());
  for (const int i : walk_.offered)
    choices.push_back(context_.keys.expand(dialogue.lines[walk_.line].choices[i].text));
  drawChoices(canvas_, controls_, context_.settings, choices, reading_.choice);
}

} // namespace kata::narrative
