#include "story_context.hpp"

#include <kata/catalogue.hpp>
#include <kata/events/sound.hpp>
#include <kata/format.hpp>
#include <kata/schema.hpp>

namespace kata::narrative {
namespace {

constexpr Category dialogueCategory{
    "dialogues", "dialogue", "dialogueId",
    "write dialogues/{id}.yaml in a content folder: an id is a file's name without its ending"};
constexpr Category cutsceneCategory{
    "cutscenes", "cutscene", "cutsceneId",
    "write cutscenes/{id}.yaml in a content folder: an id is a file's name without its ending"};

template <class Files, class Read>
void load(Files& files, const Category& category, std::string_view schema, Context& game,
          StoryChecks& proof, Read read) {
  gatherFiles(game, category, schema, [&](const std::string& id, Node document) {
    auto& slot = files[id];
    if (!document.raw()) return;
    const int errors = game.problems.errors();
    auto script = read(document, proof);
    if (game.problems.errors() == errors) slot = std::move(script);
  });
}

} // namespace

StoryContext::StoryContext(Context& context)
    : game(context), settings(context.settings<Settings>()), conditions(context.bus),
      keys(context.bus), events_(context), speed_(context, "textSpeed", settings.textSpeed) {
  game.bus.publishes<SetFact, SettableFact, PlaySound>();
}

void StoryContext::check() {
  StoryChecks proof(game, events_);
  const Node written = game.settingsNode();
  for (const char* part : {"box", "frame", "plate", "highlight", "cursor", "more"})
    if (!proof.images.check(written.at("image"), settings.image.str(), part)) break;
  proof.text(written["cutscenes"]["skipHint"]);

  game.problems.forgiving = true; // one bad file must not keep anyone from playing
  load(dialogues_, dialogueCategory, schemaOf(typeOf<Dialogue>()), game, proof, readDialogue);
  load(cutscenes_, cutsceneCategory, cutsceneSchema(), game, proof, readCutscene);
  game.problems.forgiving = false;
}

void StoryContext::offerOptions() const {
  speed_.offer();
}

template <class Script>
const Script* StoryContext::find(const Files<Script>& files, std::string_view folder,
                                 Name id) const {
  auto found = files.find(id);
  if (found == files.end()) found = files.find(currentName(game.bus, folder, id.text()));
  if (found != files.end() && found->second) return &*found->second;
  const bool missing = found == files.end();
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
