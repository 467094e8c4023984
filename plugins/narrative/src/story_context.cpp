#include "story_context.hpp"

#include <kata/events/sound.hpp>
#include <kata/format.hpp>
#include <kata/schema.hpp>

namespace kata::narrative {
namespace {

/// While it lives the game's errors are flaws: one bad script must not keep anyone from playing.
class Leniency {
public:
  explicit Leniency(Problems& problems) : problems_(problems), strict_(problems) {
    problems = Problems([this](KataSeverity severity, Node where, std::string_view message,
                               std::string_view remedy) {
      if (severity == KATA_NOTICE)
        strict_.notice(where, message);
      else if (severity == KATA_WARNING)
        strict_.warning(where, message, remedy);
      else
        strict_.flaw(where, message, remedy);
    });
  }
  Leniency(const Leniency&) = delete;
  Leniency& operator=(const Leniency&) = delete;
  ~Leniency() { problems_ = std::move(strict_); }

private:
  Problems& problems_;
  Problems strict_;
};

template <class Shelf, class Read>
void fill(Shelf& shelf, std::string_view folder, Context& game, StoryChecks& proof, Read read) {
  shelf.clear();
  for (const std::string& id : game.content.ids(folder)) {
    auto& slot = shelf[id];
    const Node document = game.content.document(fmt::format("{}/{}.yaml", folder, id));
    if (!document.raw()) continue;
    const int errors = game.problems.errors();
    auto script = read(document, proof);
    if (game.problems.errors() == errors) slot = std::move(script);
  }
}

} // namespace

StoryContext::StoryContext(Context& context)
    : game(context), settings(context.settings<Settings>()), conditions(context.bus),
      keys(context.bus), events_(context), speed_(context, "textSpeed", settings.textSpeed),
      size_(context, "textSize", settings.textSize) {
  game.bus.publishes<SetFact, SettableFact, PlaySound>();
}

void StoryContext::check() {
  StoryChecks proof(game, events_);
  const Node written = game.settingsNode();
  for (const char* part :
       {"box", "frame", "plate", "highlight", "cursor", "more", "above", "below"})
    if (!proof.images.check(written.at("image"), settings.image.str(), part)) break;
  proof.text(written["cutscenes"]["skipHint"]);

  describeFolder<Dialogue>(game, "dialogues");
  describeFolder(game, "cutscenes", cutsceneSchema());
  const Leniency leniency(game.problems);
  fill(dialogues_, "dialogues", game, proof, readDialogue);
  fill(cutscenes_, "cutscenes", game, proof, readCutscene);
}

void StoryContext::offerOptions() const {
  speed_.offer();
  size_.offer();
}

template <class Script>
const Script* StoryContext::find(const Shelf<Script>& shelf, std::string_view folder,
                                 Name id) const {
  const auto found = shelf.find(id);
  if (found != shelf.end() && found->second) return &*found->second;
  const bool missing = found == shelf.end();
  const std::string nearest = missing ? nearestName(id.text(), game.content.ids(folder)) : "";
  game.problems.warning({},
                        fmt::format("{}/{}.yaml {}, so it is skipped", folder, id,
                                    missing ? "is missing" : "has mistakes"),
                        !missing          ? "`katabasis check` lists them"
                        : nearest.empty() ? "add that file to a content folder"
                                          : fmt::format("did you mean '{}'?", nearest));
  return nullptr;
}

const Dialogue* StoryContext::dialogue(Name id) const {
  return find(dialogues_, "dialogues", id);
}

const Cutscene* StoryContext::cutscene(Name id) const {
  return find(cutscenes_, "cutscenes", id);
}

void StoryContext::apply(const Effects& effects, Entity npc) const {
  for (const SetFact& fact : factsIn(effects.set, game.problems)) game.bus.publish(fact);
  for (const Node event : effects.publish)
    events_.publish(event, [npc](std::string_view name) {
      return name == "npc" ? std::optional(npc) : std::nullopt;
    });
}

void StoryContext::play(Name sound, float pitch) const {
  if (sound) game.bus.publish(PlaySound{.sound = sound, .pitch = pitch});
}

} // namespace kata::narrative
