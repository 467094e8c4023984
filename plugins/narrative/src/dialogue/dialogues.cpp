#include "dialogue/dialogues.hpp"

#include "dialogue/dialogue_box.hpp"

#include <kata/events/hud.hpp>

namespace kata::narrative {

Dialogues::Dialogues(StoryContext& context, Bookmarks& bookmarks, History& history, Canvas& canvas)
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
      bookmarks_(bookmarks), history_(history) {
  context.game.memory.transient("walk", walk_);
  context.game.memory.transient("reading", reading_);
  bus_.publishes<DialogueLine, OpenDialogue, DialogueCutsceneCue, DialogueFinished, HudHidden>();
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
  if (!playing() || !queue_.keepPlaying()) return;
  walk_.resume(story());
  followLanguage();
  if (!follow()) return;
  if (walk_.shows()) {
    if (reading_.size != canvas_.sized(TextSize::NORMAL)) layOut();
    type();
    // A key that is hurrying through the lines must not answer the question.
    if (choosing() && !std::exchange(reading_.asked, true)) controls_.reopen();
    draw();
  }
  claimKeys();
  announce();
}

// The HUD keeps its messages while it is hidden; behind the box they would pass unread.
void Dialogues::begin() {
  if (const auto start = context_.dialogue(queue_.id())) walk_ = bookmarks_.open(*start);
  if (queue_.current()->modal) bus_.retain(HudHidden{queue_.scene(), {}});
  claimKeys();
}

void Dialogues::close() {
  const bool ended = walk_.stage == Walk::Stage::ENDED;
  // One that stops itself, as by `enterRoom`, has gone as far as it ever does.
  const bool stoppedItself = std::exchange(justAffected_, false) && !ended;
  if (stoppedItself) bookmarks_.dropDialogue(queue_.id());
  reachedAnEnd_ = stoppedItself || (ended && !walk_.brokenOff);
  affected_ = walk_.affected;
  controls_.release();
  walk_ = {};
  reading_ = {};
}

bool Dialogues::playing() {
  if (!open()) return false;
  if (context_.dialogue(queue_.current()->id) && walk_.fits(context_.script)) return true;
  queue_.finish(false);
  return false;
}

Story Dialogues::story() {
  Story it = context_.story(queue_.current()->npc);
  it.apply = [this, apply = it.apply](const Effects& effects) {
    justAffected_ = justAffected_ || !effects.publish.empty();
    apply(effects);
  };
  return it;
}

bool Dialogues::choosing() const {
  return walk_.shows() && !walk_.offered.empty() && reading_.text.onLastPage() &&
         !reading_.text.typing();
}

// A player who is free to walk keeps the keys that are not needed.
void Dialogues::claimKeys() {
  std::vector<Name> actions{"confirm", "cancel", "pointer"};
  if (choosing()) actions.insert(actions.end(), {"up", "down"});
  if (queue_.current()->modal) actions.emplace_back("inventory");
  controls_.claim(actions, dialoguePriority);
}

void Dialogues::announce() {
  std::vector<Text> answers;
  if (choosing()) answers.assign(reading_.answers.begin(), reading_.answers.end());
  bus_.retain(OpenDialogue{queue_.scene(), queue_.current()->id, answers, reading_.choice.row});
}

void Dialogues::obey(const Gesture& gesture) {
  if (!playing()) return;
  if (gesture.action == "inventory" || (gesture.lines < 0 && !choosing())) return history_.open();
  if (choosing() && reading_.choice.follow(gesture, static_cast<int>(walk_.offered.size())))
    context_.play(context_.settings.sounds.select);
  if (gesture.action == "cancel") walk_.skip(story());
  if (gesture.action == "confirm") confirm();
  follow();
}

void Dialogues::confirm() {
  if (!walk_.shows()) return;
  Typewriter& text = reading_.text;
  if (text.typing()) return text.completePage();
  const Sounds& sounds = context_.settings.sounds;
  context_.play(choosing() ? sounds.choose : sounds.advance);
  if (!text.onLastPage()) return text.turnPage();
  if (choosing()) {
    const Speaker hero = context_.speaker({}, context_.settings.speech.hero);
    history_.add({hero.name, reading_.answers.at(reading_.choice.row), hero.color});
  }
  walk_.leave(story(), reading_.choice.row);
}

bool Dialogues::follow() {
  bookmarks_.keep(queue_.id(), walk_, queue_.current()->npc);
  if (walk_.stage == Walk::Stage::ENDED) {
    queue_.finish(walk_.complete);
    return false;
  }
  const Line* line = walk_.shows() ? context_.script.line(walk_.at) : nullptr;
  if (!line) return true;
  if (reading_.arrival != walk_.arrivals) beginLine(*line);
  for (std::size_t i = reading_.answers.size(); i < walk_.offered.size(); ++i) {
    // Yarn lets an answer begin with who gives it.
    const std::string text = context_.said(line->choices[walk_.offered[i]].text).text;
    const std::size_t colon = line->speakerId ? std::string::npos : text.find(": ");
    const bool named = colon != std::string::npos && context_.speakerCalled(text.substr(0, colon));
    reading_.answers.push_back(named ? text.substr(colon + 2) : text);
  }
  return true;
}

void Dialogues::beginLine(const Line& line) {
  if (!line.text) {
    reading_.arrival = walk_.arrivals;
    reading_.answers.clear();
    reading_.asked = false;
    reading_.choice = {};
    return;
  }
  const Speaker who = context_.speakerAt(walk_.at);
  reading_ = {walk_.arrivals, walk_.at, who.id, who.name, context_.said(*line.text)};
  layOut();
  history_.add({who.name, reading_.words.text, who.color});
  const Request& request = *queue_.current();
  bus_.publish(DialogueLine{request.id, who.name, reading_.words.text});
  if (line.cue) bus_.publish(DialogueCutsceneCue{request.id, request.npc});
}

void Dialogues::followLanguage() {
  if (std::exchange(reading_.language, language()) == language()) return;
  reading_.answers.clear();
  const Line* line = context_.script.line(reading_.at);
  if (!line || !line->text) return;
  reading_.name = context_.speakerAt(reading_.at).name;
  reading_.words = context_.said(*line->text);
  layOut();
}

Speaker Dialogues::speaker() const {
  Speaker it = context_.speaker(reading_.at.file, reading_.speakerId);
  it.name = reading_.name;
  return it;
}

void Dialogues::layOut() {
  const TextSize size = reading_.size = canvas_.sized(TextSize::NORMAL);
  reading_.text = {
      .pages = paginate(reading_.words.text, textArea(speaker()).width, textRows(size), size),
      .rests = reading_.words.rests};
}

void Dialogues::type() {
  const Settings& settings = context_.settings;
  if (reading_.quietFor > 0) --reading_.quietFor;
  if (!reading_.text.type(context_.textSpeed(), settings.typing) || reading_.quietFor > 0) return;
  context_.play(settings.sounds.type, speaker().pitch);
  reading_.quietFor = toTicks(settings.typing.soundInterval);
}

void Dialogues::draw() {
  const bool hints = queue_.current()->modal && history_.reachesBack();
  drawLine(canvas_, context_.settings,
           {speaker(), reading_.text.typed(), reading_.size, !reading_.text.typing() && !choosing(),
            reading_.words.tints, reading_.text.inkBefore,
            hints ? context_.keys.expand(context_.settings.history.openHint) : ""});
  if (choosing())
    drawChoices(canvas_, controls_, context_.settings, reading_.answers, reading_.choice);
  else
    controls_.spot(wholeCanvas, {"confirm"});
}

} // namespace kata::narrative
