#include "progress.hpp"

#include <kata/detail/scalars.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/sound.hpp>
#include <kata/format.hpp>
#include <kata/words.hpp>

#include <algorithm>

namespace kata::quests {
namespace {

std::string factOf(Name quest, std::string_view what) {
  return fmt::format("quest.{}.{}", quest, what);
}

} // namespace

Progress::Progress(Context& game, const Settings& settings, const Catalogue<Quest>& quests)
    : game_(game), settings_(settings), quests_(quests), events_(game),
      setter_(game, events_.conditions()), facts_(game) {
  chance_.addChance([this] { return double{game_.random.range(0, 1)}; });
  game.memory.saved(saved_);
  game.bus.publishes<ShowStatus, PlaySound>();
}

void Progress::check() {
  Problems& problems = game_.problems;
  onMention(game_, "facts", [this](std::string_view fact, Node where) {
    if (!fact.starts_with("quest.") || isDefined(game_, "facts", fact)) return;
    const std::string_view rest = fact.substr(fact.find('.') + 1);
    if (rest.ends_with(".stage") || rest.ends_with(".done"))
      game_.problems.mention("quests", rest.substr(0, rest.rfind('.')), where, KATA_WARNING);
    else
      game_.problems.warning(where, fmt::format("nothing sets the fact '{}'", fact),
                             "a quest has quest.<id>.stage and quest.<id>.done");
  });
  onFactValue(game_, [this](std::string_view fact, std::string_view value, Node where) {
    for (const Quest& quest : quests_.all)
      if (double stage = 0; fact == factOf(quest.id, "stage") &&
                            detail::parseScalar(value, typeOf<double>(), &stage) &&
                            stage > static_cast<double>(quest.stages.size()))
        game_.problems.warning(where,
                               fmt::format("the quest '{}' has no stage {}", quest.id, value),
                               fmt::format("its last is {}; for its end, ask for {}",
                                           quest.stages.size(), factOf(quest.id, "done")));
  });
  for (const Quest& quest : quests_.all) {
    for (const Node condition : quest.source["when"].items())
      if (condition.text() == factOf(quest.id, "done") ||
          condition.text().starts_with(factOf(quest.id, "stage") + " >"))
        problems.warning(condition, "this quest waits for itself, so it never begins",
                         "name the quest that comes before it");
    Conditions::check(quest.source["when"], problems);
    Conditions::checkText(quest.summary, quest.source.at("summary"), problems);
    if (quest.stages.empty() && quest.source["stages"])
      problems.error(quest.source["stages"], "this quest has no stages",
                     "add one, as in `- {text: Find the key., until: has.boneKey}`");
    Compiled& it = compiled_[quest.id] = {.set = setter_.compile(quest.set, chance_)};
    for (const Stage& stage : quest.stages) it.counts.push_back(compile(stage));
    for (const Node event : quest.publish) events_.check(event, {}, chance_);
    for (const char* what : {"stage", "done"})
      define(game_, "facts", factOf(quest.id, what), quest.source["id"]);
  }
}

std::optional<Expression> Progress::compile(const Stage& stage) const {
  Problems& problems = game_.problems;
  Conditions::check(stage.source["until"], problems);
  Conditions::checkText(stage.text, stage.source.at("text"), problems);
  if (stage.count.empty() != (stage.of == 0) || (stage.count.empty() && stage.until.empty()))
    problems.error(stage.source, "this stage does not say when it is over",
                   "give it `until` and a condition, or both `count` and `of`, as in `count: "
                   "kills.rat, of: 5`");
  if (stage.count.empty()) return std::nullopt;
  return Expression::parse(stage.count, stage.source["count"], ValueType::NUMBER, {}, problems);
}

void Progress::beginGame() {
  facts_.clear();
  for (const auto& [id, standing] : saved_.quests) show(id, standing);
}

void Progress::show(Name id, const Standing& standing) {
  facts_.show(factOf(id, "stage"), standing.done ? 0 : standing.stage + 1.0);
  facts_.show(factOf(id, "done"), standing.done ? 1 : 0);
}

const Standing* Progress::of(const Quest& quest) const {
  const auto found = saved_.quests.find(quest.id);
  return found == saved_.quests.end() ? nullptr : &found->second;
}

double Progress::countOf(const Quest& quest, int stage) const {
  const std::optional<Expression>& count = compiled_.at(quest.id).counts.at(stage);
  return count ? numberOf(count->evaluate(conditions().earnedFacts())) : 0;
}

void Progress::advance(bool silent) {
  for (const Quest& quest : quests_.all) {
    if (!of(quest) && conditions().areEarned(quest.when)) enter(quest, saved_.quests[quest.id], 0);
    if (!of(quest) || of(quest)->done) continue;
    Standing& standing = saved_.quests.at(quest.id);
    // An edit may have taken its stage away.
    if (const int last = static_cast<int>(quest.stages.size()) - 1;
        standing.stage < 0 || standing.stage > last)
      enter(quest, standing, last);
    while (!standing.done && follow(quest, standing, silent))
      enter(quest, standing, standing.stage + 1);
    if (standing.done) complete(quest, silent);
  }
}

void Progress::enter(const Quest& quest, Standing& standing, int stage) {
  standing = {.stage = stage, .counted = -1, .done = stage == std::ssize(quest.stages)};
  if (!standing.done && quest.stages[stage].fromNow) standing.countAtStart = countOf(quest, stage);
  show(quest.id, standing);
}

bool Progress::follow(const Quest& quest, Standing& standing, bool silent) {
  const Stage& stage = quest.stages[standing.stage];
  const double exact = countOf(quest, standing.stage) - standing.countAtStart;
  const int count = static_cast<int>(std::clamp(exact, 0.0, 1.0 * stage.of));
  const int before = std::exchange(standing.counted, count);
  if (before >= 0 && count > before && !silent && !stage.text.empty())
    game_.bus.publish(ShowStatus{textOf(quest, standing.stage)});
  return count == stage.of && conditions().areEarned(stage.until);
}

void Progress::complete(const Quest& quest, bool silent) {
  for (const Assignment& assignment : compiled_.at(quest.id).set) setter_.apply(assignment);
  for (const Node event : quest.publish) events_.publish(event, {}, chance_);
  if (silent || settings_.completion.empty()) return;
  game_.bus.publish(ShowStatus{fill(settings_.completion, {{"title", quest.title}})});
  if (settings_.completionSound) game_.bus.publish(PlaySound{settings_.completionSound});
}

std::string Progress::textOf(const Quest& quest, int stage) const {
  const Stage& it = quest.stages.at(stage);
  std::string text = conditions().filled(it.text);
  const Standing* standing = of(quest);
  if (text.empty() || it.of == 0 || !standing || standing->stage != stage) return text;
  return fill(settings_.counted, {{"text", text},
                                  {"count", std::to_string(std::max(standing->counted, 0))},
                                  {"of", std::to_string(it.of)}});
}

} // namespace kata::quests
