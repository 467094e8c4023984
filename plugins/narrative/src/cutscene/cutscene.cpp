#include "cutscene/cutscene.hpp"

#include <kata/format.hpp>
#include <kata/schema.hpp>

#include <fmt/ranges.h>

namespace kata::narrative {
namespace {

struct WrittenCutscene {
  bool skippable = true;
  std::vector<CastSprite> sprites;
  std::vector<Node> steps;

  static constexpr std::array rules{required("steps")};
};
KATA_STRUCT(WrittenCutscene, (skippable, sprites, steps));

constexpr std::array<std::string_view, 13> stepNames{
    "wait", "camera",  "letterbox", "fade", "shake", "caption", "sound",
    "move", "animate", "dialogue",  "say",  "set",   "publish"};

class StepReader {
public:
  StepReader(const std::vector<CastSprite>& sprites, StoryChecks& proof)
      : sprites_(sprites), proof_(proof), problems_(proof.problems) {
    for (const CastSprite& sprite : sprites) introduce(sprite);
  }

  Step read(Node written) {
    Step step;
    if (When when; Reader(problems_).read(written["when"], when, "when"))
      step.when = proof_.guard(written["when"]);
    Reader(problems_).read(written["overlap"], step.overlap, "overlap");
    const int errors = problems_.errors();
    Node named;
    for (const auto& [key, value] : written.entries()) {
      if (key.text() == "when" || key.text() == "overlap") continue;
      if (std::ranges::count(stepNames, key.text()) == 0)
        reportUnknown(key);
      else if (named)
        problems_.error(key,
                        fmt::format("this step is both '{}' and '{}'", named.text(), key.text()),
                        "start each step with its own dash");
      else
        readAction(named = key, value, step);
    }
    if (!named && problems_.errors() == errors)
      problems_.error(written, "this is not a step",
                      "write its name, a colon, a space and a value, as in `- wait: 1.5`");
    return step;
  }

  std::vector<Name> npcs;

private:
  /// A name that is neither a sprite's, nor a slip for one, is an NPC's.
  void actor(Node written) {
    const std::string_view name = written.text();
    if (name.empty() || actors_.contains(name)) return;
    if (!nearestName(name, std::vector(actors_.begin(), actors_.end())).empty())
      return proof_.reference(written, "actor", actors_);
    problems_.mention("npcs", written);
    if (!List<Name>(npcs).contains(name)) npcs.emplace_back(name);
  }

  /// A sprite may start beside one that is listed before it.
  void introduce(const CastSprite& sprite) {
    if (sprite.id == playerActor || sprite.id == npcActor)
      problems_.error(sprite.source["id"], fmt::format("'{}' is already an actor", sprite.id),
                      "give the sprite another id");
    if (!sprite.image() && !sprite.animation)
      problems_.error(sprite.source, "this sprite has no art",
                      "give it `atlas` and `animation`, or `texture`");
    proof_.art(sprite, sprite.source);
    actor(sprite.source["at"]);
    actors_.insert(sprite.id.str());
  }

  void reportUnknown(Node key) {
    std::vector<std::string> known(stepNames.begin(), stepNames.end());
    known.insert(known.end(), {"when", "overlap"});
    problems_.error(key, fmt::format("unknown step '{}'", key.text()),
                    key.text() == "seconds"
                        ? "put it inside the step, as in `fade: {to: out, seconds: 2}`"
                        : suggest(key.text(), known));
  }

  void readAction(Node key, Node value, Step& into) {
    const std::string_view name = key.text();
    auto& action = into.action;
    if (!value)
      return problems_.error(key, fmt::format("'{}' has no value", name),
                             "write one after the colon, or indent its fields beneath it");
    if (name == "wait") action = readForm(value, "seconds", &step::Wait::seconds);
    if (name == "camera") action = readCamera(value);
    if (name == "letterbox") action = readForm(value, "show", &step::Letterbox::show);
    if (name == "fade") action = readForm(value, "to", &step::Fade::to);
    if (name == "shake") action = readForm(value, "strength", &step::Shake::strength);
    if (name == "caption") action = readCaption(value);
    if (name == "sound") action = readForm(value, "file", &step::Sound::file);
    if (name == "move") action = readMove(value);
    if (name == "animate") action = readAnimate(value);
    if (name == "dialogue") action = readTalk(value);
    if (name == "say") action = readSpeak(value);
    if (name == "set") action = proof_.effects(value, {});
    if (name == "publish") action = proof_.effects({}, value.items());
  }

  /// A step's short form is the value of its one main field, and obeys that field's rules.
  template <class T, class Field>
  T readForm(Node value, std::string_view key, Field T::* field) {
    T action;
    if (value.isMap()) {
      Reader(problems_).read(value, action);
    } else if (Reader(problems_).read(value, action.*field, key)) {
      if constexpr (std::is_same_v<Field, float>)
        for (const Rule& rule : T::rules)
          if (rule.field == key && (action.*field < rule.least || action.*field > rule.most))
            problems_.error(value,
                            fmt::format("'{}' must be from {} to {}, but is {}", key, rule.least,
                                        rule.most, value.text()),
                            "write a number in that range");
    }
    return action;
  }

  void checkPlace(Node value) {
    actor(value["at"]);
    if (value.isMap() && !value["at"] && !(value["x"] && value["y"]))
      problems_.error(value, "this names no place",
                      "give both `x` and `y` in the room, or `at` with an actor");
  }

  step::Camera readCamera(Node value) {
    checkPlace(value);
    actor(value);
    return readForm<step::Camera, Name>(value, "at", &step::Camera::at);
  }

  step::Caption readCaption(Node value) {
    step::Caption caption = readForm(value, "text", &step::Caption::text);
    caption.phrase = proof_.phrase(value.isMap() ? value["text"] : value, "A caption");
    return caption;
  }

  step::Talk readTalk(Node value) {
    problems_.mention("dialogues", value.isMap() ? value["id"] : value);
    return readForm(value, "id", &step::Talk::id);
  }

  step::Speak readSpeak(Node value) {
    step::Speak speak;
    Reader(problems_).read(value, speak, "say");
    actor(value["actor"]);
    speak.phrase = proof_.phrase(value["text"], whoSpeaks(value["actor"].text()));
    return speak;
  }

  step::Move readMove(Node value) {
    step::Move move;
    Reader(problems_).read(value, move, "move");
    actor(value["actor"]);
    checkPlace(value);
    return move;
  }

  step::Animate readAnimate(Node value) {
    step::Animate animate;
    Reader(problems_).read(value, animate, "animate");
    actor(value["actor"]);
    if (!withId(sprites_, animate.actor) && animate.visible)
      problems_.error(value["visible"],
                      fmt::format("'{}' cannot be hidden or shown", animate.actor),
                      "use `visible` on one of the cutscene's own sprites");
    const CastSprite* sprite = withId(sprites_, animate.actor);
    if (!sprite || !animate.animation) return animate;
    if (!sprite->atlas)
      problems_.error(value["animation"], fmt::format("'{}' has no animations", animate.actor),
                      "give the sprite an `atlas` and an `animation`");
    else if (proof_.images.atlas(sprite->atlas.str()))
      proof_.images.check(value["animation"], sprite->atlas.str(), animate.animation.text());
    return animate;
  }

  const std::vector<CastSprite>& sprites_;
  StoryChecks& proof_;
  Problems& problems_;
  Ids actors_{std::string(playerActor), std::string(npcActor)};
};

/// A step's fields, or the value of its main one.
template <class Step, class Short>
std::string eitherForm() {
  return fmt::format(R"({{"anyOf": [{}, {}]}})", schemaOf(typeOf<Step>()),
                     schemaOf(typeOf<Short>()));
}

std::string objectOf(const std::map<std::string_view, std::string>& keys) {
  std::vector<std::string> members;
  members.reserve(keys.size());
  for (const auto& [key, schema] : keys) members.push_back(fmt::format(R"("{}": {})", key, schema));
  return fmt::format(R"({{"type": "object", "additionalProperties": false, "properties": {{{}}}}})",
                     fmt::join(members, ", "));
}

} // namespace

std::string cutsceneSchema() {
  using namespace step;
  const std::string oneStep = objectOf({{"wait", eitherForm<Wait, float>()},
                                        {"camera", eitherForm<Camera, Name>()},
                                        {"letterbox", eitherForm<Letterbox, bool>()},
                                        {"fade", eitherForm<Fade, FadeTo>()},
                                        {"shake", eitherForm<Shake, float>()},
                                        {"caption", eitherForm<Caption, Name>()},
                                        {"sound", eitherForm<Sound, Name>()},
                                        {"move", schemaOf(typeOf<step::Move>())},
                                        {"animate", schemaOf(typeOf<Animate>())},
                                        {"dialogue", eitherForm<Talk, Name>()},
                                        {"say", schemaOf(typeOf<Speak>())},
                                        {"set", "{}"},
                                        {"publish", "{}"},
                                        {"when", schemaOf(typeOf<When>())},
                                        {"overlap", schemaOf(typeOf<bool>())}});
  return objectOf({{"skippable", schemaOf(typeOf<bool>())},
                   {"sprites", schemaOf(typeOf<std::vector<CastSprite>>())},
                   {"steps", fmt::format(R"({{"anyOf": [{{"type": "array", "items": {0}}}, {0}]}})",
                                         oneStep)}});
}

Cutscene readCutscene(Node document, StoryChecks& proof) {
  WrittenCutscene written;
  Reader(proof.problems).read(document, written);
  proof.uniqueIds(document["sprites"], "sprite");
  Cutscene cutscene{written.skippable, std::move(written.sprites), {}};
  StepReader reader(cutscene.sprites, proof);
  bool left = false;
  bool later = false;
  for (const Node node : written.steps) {
    const Step& step = cutscene.steps.emplace_back(reader.read(node));
    const auto* effects = std::get_if<Effects>(&step.action);
    if (later && effects) warnOfLeaving(node, proof.problems);
    later = later || (left && !effects);
    left = left || (effects && step.when.tests.empty() && effects->leaveTheRoom());
  }
  cutscene.npcs = reader.npcs;
  return cutscene;
}

} // namespace kata::narrative
