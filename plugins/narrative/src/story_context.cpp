#include "story_context.hpp"

#include "dialogue/dialogue_file.hpp"
#include "yarn/file.hpp"
#include "yarn/yarn.hpp"

#include <kata/events/facts.hpp>
#include <kata/events/game.hpp>
#include <kata/events/sound.hpp>
#include <kata/format.hpp>
#include <kata/text.hpp>
#include <kata/words.hpp>

#include <fstream>

namespace kata::narrative {
namespace {

constexpr Category dialogueCategory{"dialogues", "dialogue", "dialogueId",
                                    "write dialogues/{id}.yaml or .yarn in a content folder: an id "
                                    "is a file's name without its ending"};
constexpr Category cutsceneCategory{
    "cutscenes", "cutscene", "cutsceneId",
    "write cutscenes/{id}.yaml in a content folder: an id is a file's name without its ending"};

/// No more of it than shows that it is too large.
std::string startOf(const std::string& file) {
  std::string text(yarn::largestFile + 1, '\0');
  std::ifstream in(file, std::ios::binary);
  in.read(text.data(), std::ssize(text));
  return text.substr(0, static_cast<std::size_t>(in.gcount()));
}

} // namespace

StoryContext::StoryContext(Context& context)
    : game(context), settings(context.settings<Settings>()), keys(context.bus), events_(context),
      setter_(context, events_.conditions()), speed_(context, "textSpeed", settings.textSpeed),
      world_{script,
             settings.markup,
             facts(),
             remembered.seen,
             [this] { return double{game.random.range(0, 1)}; },
             [this](std::string_view action) { return keys.label(action); }} {
  vocabulary_.addChance(world_.share);
  game.memory.saved(remembered);
  game.bus.publishes<SetFact, PlaySound>();
  game.bus.on<GameStarted>([this](const GameStarted& e) {
    declaring_ = true;
    if (e.sections.empty()) declareVariables(true);
  });
  game.bus.onFirst<Settle>([this](const Settle&) {
    if (std::exchange(declaring_, false)) declareVariables(false);
  });
}

void StoryContext::check() {
  StoryChecks proof(game, events_, setter_, vocabulary_, settings.markup);
  const Node written = game.settingsNode();
  for (const char* part : {"box", "frame", "plate", "highlight", "cursor", "more"})
    if (!proof.images.check(written.at("image"), settings.image.str(), part)) break;
  proof.text(written["cutscenes"]["skipHint"]);

  Problems& problems = game.problems;
  problems.forgiving = true; // one bad file must not keep anyone from playing
  gather(game, "speakers", {&speakers_});
  for (Speaker& speaker : speakers_.all) {
    const int errors = problems.errors();
    speaker.check(proof);
    if (problems.errors() != errors) static_cast<Art&>(speaker) = {};
  }
  const std::set<std::string> inYarn = readYarn(proof);
  gatherFiles(game, dialogueCategory, dialogueSchema(), [&](const std::string& id, Node document) {
    if (inYarn.contains(id)) return;
    auto& slot = script.files[id];
    if (!document.raw()) return;
    const int errors = problems.errors();
    proof.file = id;
    DialogueFile file = readDialogue(document, speakers_.all, script, proof);
    ownSpeakers_[id] = std::move(file.speakers);
    if (problems.errors() == errors) slot = std::move(file.lines);
  });
  gatherFiles(game, cutsceneCategory, cutsceneSchema(), [&](const std::string& id, Node document) {
    auto& slot = cutscenes_[id];
    if (!document.raw()) return;
    const int errors = problems.errors();
    proof.file = id;
    Cutscene cutscene = readCutscene(document, proof);
    if (problems.errors() == errors) slot = std::move(cutscene);
  });
  problems.forgiving = false;
}

std::set<std::string> StoryContext::readYarn(StoryChecks& proof) {
  constexpr std::string_view folder = "dialogues/";
  constexpr std::string_view ending = ".yarn";
  std::vector<yarn::Source> sources;
  std::set<std::string> ids;
  for (const std::string& path : game.content.list("dialogues")) {
    const auto file = path.ends_with(ending) ? game.content.locate(path) : std::nullopt;
    if (!file) continue;
    const std::string id = path.substr(folder.size(), path.size() - folder.size() - ending.size());
    const Node place = places_.scalar(id, *file, 1, 1);
    const auto rival = game.content.locate(fmt::format("{}{}.yaml", folder, id));
    if (rival && !replaces(game, "dialogue", places_.scalar(id, *rival, 1, 1), place)) continue;
    define(game, "dialogues", id, place);
    ids.insert(id);
    sources.push_back({id, *file, startOf(*file)});
  }
  world_.checkEffects = [&](const Effects& effects) { proof.check(effects); };
  world_.checkAction = [&](Node action) { proof.action(action.text(), action); };
  world_.checkSpeaker = [this](Node name) { checkSpeaker(name); };
  yarn::compile(sources, world_, places_, game.problems);
  onFactValue(game, [this](auto fact, auto value, Node where) { checkCase(fact, value, where); });
  return ids;
}

void StoryContext::checkCase(Name fact, std::string_view value, Node where) const {
  const auto found = world_.script.cases.find(fact);
  if (found == world_.script.cases.end() || value.empty()) return;
  // The keys of a `select` are in lower case, and match a value in any.
  const bool anyCase = value.starts_with(Phrase::selectKey);
  if (anyCase) value.remove_prefix(1);
  if (std::ranges::none_of(found->second, [&](const std::string& it) {
        return (anyCase ? lowerCase(it) : it) == value;
      }))
    game.problems.warning(
        where, fmt::format("${} holds an enum, which has no case '{}'", fact.text(), value),
        suggest(value, found->second));
}

// Anyone may speak without being defined, but a name that is nearly a speaker's is more likely a
// slip.
void StoryContext::checkSpeaker(Node name) const {
  if (speakerCalled(name.text())) return;
  game.problems.noteText({name.text(), name, 0, "A speaker's name"});
  std::vector<std::string> known;
  for (const Speaker& speaker : speakers_.all)
    known.insert(known.end(), {speaker.name, speaker.id.str()});
  if (const std::string near = nearestName(name.text(), known); !near.empty())
    game.problems.warning(
        name, fmt::format("there is no speaker '{}', so this has no portrait", name.text()),
        fmt::format("did you mean '{}'? If not, define it under speakers/", near));
}

// A fact that is 0 is not kept, so what has been declared must be remembered.
void StoryContext::declareVariables(bool newGame) {
  for (const Assignment& first : script.defaults) {
    if (!isTrue(first.value.evaluate({})) || List<Name>(remembered.declared).contains(first.fact))
      continue;
    remembered.declared.push_back(first.fact);
    if (newGame || !isTrue(facts()(first.fact, true))) setter_.apply(first);
  }
}

void StoryContext::offerOptions() const {
  speed_.offer();
}

template <class Files>
typename Files::const_iterator StoryContext::find(const Files& files, std::string_view folder,
                                                  Name id) const {
  auto found = files.find(id);
  if (found == files.end()) found = files.find(currentName(game.bus, folder, id.text()));
  if (found != files.end() && found->second) return found;
  const bool missing = found == files.end();
  const std::string nearest = missing ? nearestName(id.text(), definedNames(game.bus, folder)) : "";
  const std::string stem = fmt::format("{}/{}", folder, id);
  game.problems.warning({},
                        fmt::format("{}.{} {}, so it is skipped", stem,
                                    game.content.exists(stem + ".yarn") ? "yarn" : "yaml",
                                    missing ? "is missing" : "has mistakes"),
                        !missing          ? "`katabasis check` lists them"
                        : nearest.empty() ? "add that file to a content folder"
                                          : fmt::format("did you mean '{}'?", nearest));
  return files.end();
}

std::optional<Address> StoryContext::dialogue(Name id) const {
  const auto found = find(script.files, "dialogues", id);
  return found == script.files.end() ? std::nullopt : std::optional(Address{found->first});
}

const Cutscene* StoryContext::cutscene(Name id) const {
  const auto found = find(cutscenes_, "cutscenes", id);
  if (found == cutscenes_.end()) return nullptr;
  const std::optional<Cutscene>& it = found->second;
  return it ? &*it : nullptr;
}

Story StoryContext::story(Entity npc) {
  return {script,          facts(),
          remembered.seen, [this, npc](const Effects& it) { apply(it, npc); },
          world_.share,    game.problems};
}

Styled StoryContext::said(const Phrase& phrase) const {
  const std::optional<Phrase> translated = phrase.translated(settings.markup);
  return (translated ? *translated : phrase).said(facts(), [this](std::string_view words) {
    return keys.expandPart(words);
  });
}

const Speaker* StoryContext::speakerCalled(std::string_view name) const {
  const std::string wanted = lowerCase(name);
  for (const Speaker& it : speakers_.all)
    if (lowerCase(it.id.text()) == wanted) return &it;
  for (const Speaker& it : speakers_.all)
    if (lowerCase(it.name) == wanted) return &it;
  return nullptr;
}

Speaker StoryContext::speaker(Name file, Name id) const {
  const Speaker* found = ownSpeakers_.contains(file) ? withId(ownSpeakers_.at(file), id) : nullptr;
  if (!found) found = speakers_.find(id);
  return found ? *found : Speaker{};
}

Speaker StoryContext::speakerAt(Address at) const {
  const Line* line = script.line(at);
  if (!line) return {};
  const std::string name = said(line->name).text;
  const Speaker* known = speakerCalled(name);
  Speaker it = known ? *known : speaker(at.file, line->speakerId);
  it.name = it.id ? keys.expand(it.name) : translate(name);
  return it;
}

void StoryContext::apply(const Effects& effects, Entity npc) const {
  for (const Assignment& assignment : effects.set) setter_.apply(assignment);
  const auto names = [npc](std::string_view name) {
    return name == "npc" ? std::optional(npc) : std::nullopt;
  };
  for (const Node event : effects.publish) events_.publish(event, names, effects.vocabulary);
}

void StoryContext::play(Name sound, float pitch) const {
  if (sound) game.bus.publish(PlaySound{.sound = sound, .pitch = pitch});
}

} // namespace kata::narrative
