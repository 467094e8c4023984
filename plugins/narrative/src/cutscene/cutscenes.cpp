#include "cutscene/cutscenes.hpp"

#include <kata/events/camera.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/sound.hpp>
#include <kata/text.hpp>

namespace kata::narrative {
namespace {

bool isEffect(const Step& step) {
  return std::holds_alternative<Effects>(step.action) ||
         std::holds_alternative<step::Talk>(step.action);
}

bool readsFacts(const Step& step) {
  const auto* effects = std::get_if<Effects>(&step.action);
  const auto* caption = std::get_if<step::Caption>(&step.action);
  const auto* speak = std::get_if<step::Speak>(&step.action);
  return !step.when.tests.empty() || (effects && effects->readFacts()) ||
         (caption && caption->phrase.varies()) || (speak && speak->phrase.varies());
}

} // namespace

Cutscenes::Cutscenes(const StoryContext& context, Bookmarks& bookmarks)
    : context_(context), bus_(context.game.bus),
      controls_(context.game, "cutscene", [this](const Gesture&) { askToSkip(); }),
      queue_(context.game, "cutscene",
             {.open = [this] { open(); },
              .close = [this] { close(); },
              .answer =
                  [this](const Request& request, bool complete) {
                    bus_.publish(CutsceneFinished{request.id, request.npc, complete, false,
                                                  std::exchange(closed_, {}).affected});
                  }}),
      bookmarks_(bookmarks), actors_(context.game) {
  context.game.memory.transient("playhead", head_);
  context.game.memory.transient("overlay", overlay_);
  bus_.publishes<CutsceneFinished, HudHidden, ShakeCamera, PlaySound, StartDialogue, StopDialogue,
                 Say>();
  // The bookmarks are now those of the save, and no longer this showing's to drop.
  bus_.onFirst<GameStarted>(
      [this](const GameStarted&) { head_.keepsBookmark = queue_.current() != nullptr; });
  bus_.on<DialogueFinished>([this](const DialogueFinished& e) { hear(e); });
  bus_.on<StartCutscene>([this](const StartCutscene& e) { start(e); });
  bus_.on<StopCutscene>([this](const StopCutscene& e) { stop(e); });
}

void Cutscenes::start(const StartCutscene& request) {
  const Cutscene* cutscene = context_.cutscene(request.cutsceneId);
  if (!cutscene)
    return bus_.publish(CutsceneFinished{request.cutsceneId, request.npc, false, true});
  // The room has come round to asking for what it owed. Played twice, that would pay twice.
  if (head_.takenUp && playing() == cutscene) breakOff();
  queue_.add(request.cutsceneId, request.npc, request.modal);
}

void Cutscenes::stop(const StopCutscene& request) {
  const Name awaited = head_.awaited;
  queue_.stop(request.cutsceneId, request.npc);
  if (head_.awaited != awaited) bookmarks_.stopDialogue(awaited);
}

// Going on past a dialogue that was closed would complete the NPC, with its reward never given.
void Cutscenes::hear(const DialogueFinished& finished) {
  if (finished.dialogueId != head_.awaited || !queue_.current() ||
      finished.npc != queue_.current()->npc)
    return;
  const bool unheard = finished.brokenOff && bookmarks_.needsAsking(head_.awaited);
  head_.awaited = {};
  if (unheard && finished.npc) return breakOff();
  if (const Cutscene* cutscene = playing()) keepBookmark(*cutscene);
}

void Cutscenes::breakOff() {
  head_.keepsBookmark = true;
  queue_.finish(false);
}

void Cutscenes::settle(Canvas& canvas, bool dialogueOpen) {
  justAffected_ = false;
  if (!queue_.current()) return;
  const Cutscene* cutscene = playing();
  if (!cutscene) return queue_.finish(false);
  if (queue_.keepPlaying()) {
    if (!actors_.gathered()) actors_.gather(*cutscene, queue_.scene(), queue_.current()->npc);
    actors_.advance(++head_.now);
    if (head_.skipping) actors_.arrive();
    runSteps(*cutscene);
    if (head_.next >= std::ssize(cutscene->steps) && !head_.awaited &&
        (head_.skipping || head_.now >= head_.endsAt)) {
      bookmarks_.dropCutscene(queue_.id());
      return queue_.finish(true);
    }
    keepBookmark(*cutscene);
    actors_.show(*cutscene, head_.now);
    drawWords(canvas, *cutscene, dialogueOpen);
  }
  drawOverlay(canvas, context_.settings, overlay_, head_.now);
}

const Cutscene* Cutscenes::playing() const {
  return queue_.current() ? context_.cutscene(queue_.current()->id) : nullptr;
}

// While the world goes on, a key that cannot skip is left to pause the game.
void Cutscenes::open() {
  head_.takenUp = static_cast<bool>(bookmarks_.ofCutscene(queue_.id()).roomId);
  bus_.retain(HudHidden{queue_.scene(), {}});
  const Cutscene* cutscene = playing();
  if (queue_.current()->modal || (cutscene && cutscene->skippable))
    controls_.claim({"cancel"}, cutscenePriority);
}

void Cutscenes::close() {
  // One that stops itself, as by `enterRoom`, has gone as far as it ever does. So has a modal one,
  // which nobody can walk out of.
  if (std::exchange(justAffected_, false) || (queue_.current()->modal && !head_.keepsBookmark))
    bookmarks_.dropCutscene(queue_.id());
  if (head_.awaited) bus_.publish(StopDialogue{head_.awaited, queue_.current()->npc});
  controls_.release();
  actors_.dismiss();
  closed_ = std::exchange(head_, {});
  overlay_ = {};
}

void Cutscenes::askToSkip() {
  if (const Cutscene* cutscene = playing()) head_.skipping = cutscene->skippable;
}

// An effect becomes a fact only after some rounds, so a `when` that follows one waits a tick.
void Cutscenes::runSteps(const Cutscene& cutscene) {
  bool unsettled = false;
  for (; head_.next < std::ssize(cutscene.steps); ++head_.next) {
    const Step& next = cutscene.steps[head_.next];
    if ((!head_.skipping && head_.now < head_.nextAt) || head_.awaited ||
        (unsettled && readsFacts(next)))
      return;
    if (isEffect(next) && head_.effects++ < bookmarks_.ofCutscene(queue_.id()).effects) {
      head_.affected = true;
      continue;
    }
    if (!next.when.passes(context_.facts(), {})) continue;
    unsettled = unsettled || isEffect(next);
    head_.affected = head_.affected || unsettled;
    // Skipping goes no further than a dialogue, which may hold a choice.
    if (std::holds_alternative<step::Talk>(next.action)) head_.skipping = false;
    if (head_.skipping) {
      skipOver(next);
      continue;
    }
    const float seconds = std::visit([this](const auto& it) { return begin(it); }, next.action);
    const Ticks end = head_.now + toTicks(seconds);
    head_.endsAt = std::max(head_.endsAt, end);
    if (!next.overlap) head_.nextAt = end;
  }
}

// A modal one has a bookmark too, for a checkpoint that is saved while it plays.
void Cutscenes::keepBookmark(const Cutscene& cutscene) {
  const Request& request = *queue_.current();
  const Name id = queue_.id();
  const int unheard = head_.awaited && bookmarks_.needsAsking(head_.awaited) ? 1 : 0;
  const int had = std::max(head_.effects - unheard, bookmarks_.ofCutscene(id).effects);
  const bool owed = had < std::ranges::count_if(cutscene.steps, isEffect);
  if (request.modal && !owed)
    bookmarks_.dropCutscene(id);
  else
    bookmarks_.keepCutscene(id, had, owed, request);
}

void Cutscenes::skipOver(const Step& skipped) {
  if (const auto* effects = std::get_if<Effects>(&skipped.action)) begin(*effects);
  if (const auto* move = std::get_if<step::Move>(&skipped.action)) {
    begin(*move);
    actors_.arrive();
  }
}

void Cutscenes::drawWords(Canvas& canvas, const Cutscene& cutscene, bool dialogueOpen) {
  const Settings& settings = context_.settings;
  drawCaption(canvas, settings, overlay_, head_.now, dialogueOpen);
  if (cutscene.skippable && !dialogueOpen)
    drawSkipHint(canvas, settings, context_.keys.expand(settings.cutscenes.skipHint));
}

float Cutscenes::begin(const step::Camera& camera) {
  actors_.watch(camera, queue_.scene());
  return camera.seconds;
}

float Cutscenes::begin(const step::Letterbox& letterbox) {
  overlay_.letterbox.head(letterbox.show ? 1 : 0, head_.now, letterbox.seconds);
  return letterbox.seconds;
}

// A fade in lifts whatever colour the last fade out brought down.
float Cutscenes::begin(const step::Fade& fade) {
  const bool out = fade.to == step::FadeTo::OUT;
  overlay_.fadeColor = fade.color.value_or(out ? Overlay{}.fadeColor : overlay_.fadeColor);
  if (!out && overlay_.fade.at(head_.now) == 0) overlay_.fade.head(1, head_.now, 0);
  overlay_.fade.head(out ? 1 : 0, head_.now, fade.seconds);
  return fade.seconds;
}

float Cutscenes::begin(const step::Shake& shake) {
  bus_.publish(ShakeCamera{shake.strength, shake.seconds});
  return shake.seconds;
}

float Cutscenes::secondsFor(const step::Caption& caption, std::string_view text) const {
  const CutsceneSettings& settings = context_.settings.cutscenes;
  const auto length = static_cast<float>(cellCount(text));
  return caption.seconds.value_or(settings.captionSeconds +
                                  length * settings.captionSecondsPerCharacter);
}

float Cutscenes::begin(const step::Caption& caption) {
  overlay_.caption = context_.said(caption.phrase).text;
  const float seconds = secondsFor(caption, overlay_.caption);
  overlay_.captionTimer.start(head_.now, seconds);
  return seconds;
}

float Cutscenes::begin(const step::Speak& speak) {
  const std::string text = context_.said(speak.phrase).text;
  bus_.publish(Say{actors_.entityOf(speak.actor), text, secondsFor(speak, text)});
  return secondsFor(speak, text);
}

float Cutscenes::begin(const step::Talk& talk) {
  head_.awaited = talk.id;
  bus_.publish(StartDialogue{talk.id, queue_.current()->npc, queue_.current()->modal});
  return 0;
}

float Cutscenes::begin(const step::Sound& sound) {
  bus_.publish(PlaySound{sound.file, {}, sound.volume, sound.pitch});
  return 0;
}

float Cutscenes::begin(const step::Move& move) {
  actors_.move(move, head_.now);
  return move.seconds;
}

float Cutscenes::begin(const step::Animate& animate) {
  actors_.animate(animate, head_.now);
  return animate.seconds;
}

float Cutscenes::begin(const Effects& effects) {
  justAffected_ = true;
  context_.apply(effects, queue_.current()->npc);
  return 0;
}

} // namespace kata::narrative
