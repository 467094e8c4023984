#include "speech.hpp"

#include "dialogue/paging.hpp"
#include "play_queue.hpp"

#include <kata/events/game.hpp>
#include <kata/events/player.hpp>

namespace kata::narrative {

Speech::Speech(StoryContext& context, const Canvas& canvas)
    : context_(context), bus_(context.game.bus), canvas_(canvas) {
  context.game.memory.transient("bubbles", bubbles_);
  context.game.memory.transient("remarks", remarks_);
  bus_.publishes<Say, SpeechBubble>();
  bus_.reads<Player>();
  bus_.on<Say>([this](const Say& e) { say(e); });
  bus_.on<StartDialogue>([this](const StartDialogue&) { hush(false); });
  bus_.on<GameStarted>([this](const GameStarted&) { hush(true); });
  // The game is about to be saved, and must not keep half of a remark's effects.
  bus_.on<ShowTitle>([this](const ShowTitle&) { hush(false); });
  bus_.on<Quit>([this](const Quit&) { hush(false); });
}

float Speech::secondsFor(std::string_view text) const {
  const SpeechSettings& settings = context_.settings.speech;
  return settings.seconds + settings.secondsPerCharacter * static_cast<float>(cellCount(text));
}

void Speech::say(const Say& request) {
  constexpr int mostRows = 6;
  constexpr float longest = 60;
  if (!request.entity || !bus_.exists(request.entity)) return;
  if (request.dialogueId) {
    if (const auto start = context_.dialogue(request.dialogueId))
      remarks_.try_emplace(request.entity, Remark{Walk{*start}});
    return;
  }
  const Settings& settings = context_.settings;
  const std::string text = context_.keys.expand(request.text.view());
  const TextSize size = canvas_.sized(TextSize::SMALL);
  const int width =
      settings.speech.width * fontMetrics(size).advance / fontMetrics(TextSize::SMALL).advance;
  const float seconds = request.seconds > 0 ? request.seconds : secondsFor(text);
  bubbles_[request.entity] = inkOf(text) == 0 ? 0 : toTicks(std::min(seconds, longest));
  bus_.retain(SpeechBubble{request.entity, joinLines(linesWithin(text, width, mostRows, size)),
                           size, settings.colors.text, settings.speech.paper,
                           settings.speech.edge});
}

void Speech::settle() {
  if ((bubbles_.empty() && remarks_.empty()) || isCovered(bus_)) return;
  for (auto it = bubbles_.begin(); it != bubbles_.end();) {
    const bool over = it->second-- <= 0;
    if (over) bus_.withdraw<SpeechBubble>(it->first);
    it = over ? bubbles_.erase(it) : std::next(it);
  }
  for (auto it = remarks_.begin(); it != remarks_.end();)
    it = advance(it->first, it->second) ? std::next(it) : remarks_.erase(it);
}

bool Speech::advance(Entity entity, Remark& remark) {
  Walk& walk = remark.walk;
  if (!walk.fits(context_.script)) return false;
  const Story story = context_.story(entity);
  if (!bus_.exists(entity)) walk.skip(story);
  walk.resume(story);
  if (walk.shows() && !walk.offered.empty()) {
    story.problems.flaw(context_.script.line(walk.at)->source,
                        "nobody can answer what is said above a head, so this remark is stopped",
                        "take its choices out, or play it with `startDialogue`");
    return false;
  }
  if (walk.shows() && remark.arrival == walk.arrivals && --remark.holdFor <= 0) walk.leave(story);
  const Line* line =
      walk.shows() && remark.arrival != walk.arrivals ? context_.script.line(walk.at) : nullptr;
  if (line && line->text) {
    const std::string text = context_.said(*line->text).text;
    const Player* player = bus_.all<Player>().first();
    const bool byHero = player && context_.speakerAt(walk.at).id == context_.settings.speech.hero;
    bus_.publish(Say{byHero ? player->entity : entity, text, secondsFor(text)});
    remark.arrival = walk.arrivals;
    remark.holdFor = toTicks(secondsFor(text));
  }
  return walk.stage != Walk::Stage::ENDED;
}

void Speech::hush(bool gameOver) {
  for (const auto& [entity, left] : std::exchange(bubbles_, {}))
    bus_.withdraw<SpeechBubble>(entity);
  if (gameOver) remarks_.clear();
  for (auto& [entity, remark] : remarks_)
    if (remark.walk.fits(context_.script)) remark.walk.skip(context_.story(entity));
}

} // namespace kata::narrative
