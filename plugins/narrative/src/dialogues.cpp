#include "dialogues.hpp"

#include "dialogue_box.hpp"

#include <kata/events/hud.hpp>
#include <kata/events/narrative.hpp>

namespace kata::narrative {
namespace {

const Speaker& speakerOf(const Dialogue& dialogue, const Walk& walk) {
  return *withId(dialogue.speakers, dialogue.lines[walk.line].speaker);
}

} // namespace

Dialogues::Dialogues(const Theatre& theatre)
    : theatre_(theatre), bus_(theatre.game.bus),
      controls_(bus_, "dialogue", [this](Name action) { press(action); }),
      turns_(theatre.game, "dialogue",
             {.open = [this] { begin(); },
              .close =
                  [this] {
                    controls_.release();
                    walk_ = {};
                    reading_ = {};
                  },
              .answer =
                  [this](const Request& request, bool complete) {
                    bus_.publish(DialogueFinished{request.id, request.npc, complete});
                  }}) {
  theatre.game.memory.transient("walk", walk_);
  theatre.game.memory.transient("reading", reading_);
  bus_.publishes<DialogueCutsceneCue, DialogueFinished, HudHidden, ScreenBox, ScreenImage,
                 ScreenText>();
  bus_.on<StartDialogue>([this](const StartDialogue& e) {
    if (theatre_.dialogue(e.dialogueId))
      turns_.add(e.dialogueId, e.npc, e.modal);
    else
      bus_.publish(DialogueFinished{e.dialogueId, e.npc, false});
  });
  bus_.on<StopDialogue>([this](const StopDialogue& e) { turns_.stop(e.dialogueId, e.npc); });
}

void Dialogues::settle() {
  const Dialogue* dialogue = playing();
  if (!dialogue) return;
  Sheet sheet(bus_, turns_.scene());
  if (turns_.keepPlaying()) {
    walk_.resume(*dialogue, story());
    if (!follow(*dialogue)) return;
    if (walk_.shows()) {
      if (reading_.size != theatre_.textSize()) layOut(*dialogue);
      type(speakerOf(*dialogue, walk_));
      draw(sheet, *dialogue);
    }
    claimKeys();
  }
  sheet.finish();
}

// The HUD keeps its messages while it is hidden; behind the box they would pass unread.
void Dialogues::begin() {
  if (turns_.current()->modal) bus_.retain(HudHidden{turns_.scene(), {}});
  claimKeys();
}

const Dialogue* Dialogues::playing() {
  if (!open()) return nullptr;
  const Dialogue* dialogue = theatre_.dialogue(turns_.current()->id);
  if (dialogue && walk_.fits(*dialogue)) return dialogue;
  turns_.finish(false);
  return nullptr;
}

Story Dialogues::story() const {
  return {[this](const When& when) { return theatre_.conditions.hold(when); },
          [this](const Effects& effects) { theatre_.apply(effects, turns_.current()->npc); }};
}

bool Dialogues::choosing() const {
  return walk_.shows() && !walk_.offered.empty() && reading_.text.onLastPage() &&
         !reading_.text.typing();
}

// Up and down are taken only for a choice: the player may be free to walk.
void Dialogues::claimKeys() {
  if (choosing())
    controls_.claim({"confirm", "cancel", "up", "down"}, dialoguePriority);
  else
    controls_.claim({"confirm", "cancel"}, dialoguePriority);
}

void Dialogues::press(Name action) {
  const Dialogue* dialogue = playing();
  if (!dialogue) return;
  if (action == "cancel")
    walk_.skip(*dialogue, story());
  else if (action == "confirm")
    confirm(*dialogue);
  else if (choosing())
    pick(action == "up" ? -1 : 1);
  follow(*dialogue);
}

void Dialogues::confirm(const Dialogue& dialogue) {
  if (!walk_.shows()) return;
  Typewriter& text = reading_.text;
  if (text.typing()) return text.completePage();
  const Sounds& sounds = theatre_.settings.sounds;
  theatre_.play(choosing() ? sounds.choose : sounds.advance);
  if (text.onLastPage())
    walk_.leave(dialogue, story(), reading_.picked);
  else
    text.turnPage();
}

void Dialogues::pick(int step) {
  const int count = static_cast<int>(walk_.offered.size());
  reading_.picked = (reading_.picked + step + count) % count;
  theatre_.play(theatre_.settings.sounds.select);
}

bool Dialogues::follow(const Dialogue& dialogue) {
  if (walk_.stage == Walk::Stage::ENDED) {
    turns_.finish(walk_.complete);
    return false;
  }
  if (walk_.shows() && reading_.arrival != walk_.arrivals) {
    reading_ = {.arrival = walk_.arrivals};
    layOut(dialogue);
    if (dialogue.lines[walk_.line].cue)
      bus_.publish(DialogueCutsceneCue{turns_.current()->id, turns_.current()->npc});
  }
  return true;
}

void Dialogues::layOut(const Dialogue& dialogue) {
  const TextSize size = reading_.size = theatre_.textSize();
  reading_.text = {paginate(theatre_.keys.expand(dialogue.lines[walk_.line].text),
                            textArea(speakerOf(dialogue, walk_)).width, textRows(size), size)};
}

void Dialogues::type(const Speaker& speaker) {
  const Settings& settings = theatre_.settings;
  if (reading_.quietFor > 0) --reading_.quietFor;
  if (!reading_.text.type(theatre_.textSpeed(), settings.typing) || reading_.quietFor > 0) return;
  theatre_.play(settings.sounds.type, speaker.pitch);
  reading_.quietFor = toTicks(settings.typing.soundInterval);
}

void Dialogues::draw(Sheet& sheet, const Dialogue& dialogue) {
  const Speaker& speaker = speakerOf(dialogue, walk_);
  drawLine(sheet, theatre_.settings,
           {speaker, theatre_.keys.expand(speaker.name), reading_.text.typed(), reading_.size,
            !reading_.text.typing() && !choosing()});
  if (!choosing()) return;
  std::vector<std::string> choices;
  choices.reserve(walk_.offered.size());
  for (const int i : walk_.offered)
    choices.push_back(theatre_.keys.expand(dialogue.lines[walk_.line].choices[i].text));
  reading_.firstChoice = drawChoices(sheet, theatre_.settings, choices, reading_.firstChoice,
                                     reading_.picked, reading_.size);
}

} // namespace kata::narrative
