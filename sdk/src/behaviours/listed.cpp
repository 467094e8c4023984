#include <kata/detail/listed.hpp>

#include <kata/format.hpp>
#include <kata/schema.hpp>

#include <fmt/ranges.h>

#include <algorithm>

namespace kata {
namespace {

using namespace behaviours;
using namespace detail;

template <class B>
class Listed final : public AnyBehaviour {
public:
  Name name() const override { return B::name; }
  bool finishes() const override { return B::finishes; }
  bool wants(const Actor& it, const BehaviourMemory& memory, bool doing) const override {
    return (!B::needsTarget || it.target.entity) && settings.wants(it, memory, doing);
  }
  void wake(Actor& it, BehaviourMemory& memory) const override { settings.wake(it, memory); }
  void start(Actor& it, BehaviourMemory& memory) const override { settings.start(it, memory); }
  Outcome run(Actor& it, BehaviourMemory& memory) const override {
    return settings.run(it, memory);
  }
  void stop(Actor& it, BehaviourMemory& memory) const override { settings.stop(it, memory); }
  void die(Actor& it, BehaviourMemory& memory) const override { settings.die(it, memory); }

  B settings;
};

struct Reading {
  Node written;
  const CreatureSettings& creature;
  Problems& problems;
  Images& images;
};

template <class B>
std::shared_ptr<const AnyBehaviour> read(const Reading& from) {
  constexpr std::array<std::string_view, 2> own{"use", "id"};
  auto behaviour = std::make_shared<Listed<B>>();
  B& settings = behaviour->settings;
  Reader(from.problems).readOver(from.written, typeOf<B>(), &settings, own);
  if constexpr (requires { settings.kind; })
    if (!settings.kind)
      from.problems.error(from.written, "'kind' is missing", "add `kind:` here, as in kind: rat");
  // The defaults are from centre to centre, and a large creature cannot come so close.
  [[maybe_unused]] const float girth =
      std::max(from.creature.radius - CreatureSettings{}.radius, 0.0F);
  if constexpr (std::is_same_v<B, Explode>) {
    if (!from.written["range"]) settings.range += girth;
    if (!from.written["radius"]) settings.radius += girth;
  }
  if constexpr (std::is_same_v<B, Shoot>)
    if (!from.written["flight"]) settings.flight = std::max(settings.flight, 1.5F * settings.range);
  if constexpr (std::is_same_v<B, Strike>) { // so that it does not strike at what it cannot reach
    const float margin = Strike{}.reach - Strike{}.range;
    if (!from.written["range"] && !from.written["reach"]) settings.range += girth;
    if (!from.written["reach"])
      settings.reach = settings.range + margin;
    else if (!from.written["range"])
      settings.range = std::max(settings.reach - margin, margin);
  }
  for (const auto& [animation, image] : settings.art())
    if (const Name atlas = image ? image : from.creature.image; animation && atlas)
      from.images.check(from.written, atlas.str(), animation.text());
  return behaviour;
}

template <class B>
void stopAny(Actor& actor) {
  BehaviourMemory memory;
  B{}.stop(actor, memory);
}

struct Choice {
  std::string_view name;
  const KataType& (*type)();
  std::shared_ptr<const AnyBehaviour> (*read)(const Reading&);
  void (*abandon)(Actor&);
};

template <class... B>
constexpr std::array<Choice, sizeof...(B)> choicesOf{
    {{B::name, typeOf<B>, read<B>, stopAny<B>}...}};

constexpr auto choices = choicesOf<Chase, KeepAway, Follow, Blink, Strike, Charge, Burrow, Explode,
                                   Guard, Shoot, Lob, Summon, HealOthers, Ward, Split>;

void reportUnknown(Node written, Problems& problems) {
  std::vector<std::string> known;
  known.reserve(choices.size());
  for (const Choice& choice : choices) known.emplace_back(choice.name);
  if (const Node use = written["use"])
    problems.error(use, fmt::format("there is no behaviour '{}'", use.text()),
                   nearestName(use.text(), known).empty()
                       ? fmt::format("write one of: {}", fmt::join(known, ", "))
                       : suggest(use.text(), known));
  else
    problems.error(written, "a behaviour needs `use`", "write it as in {use: chase}");
}

} // namespace

std::string WrittenBehaviour::schema() {
  std::vector<NamedType> types;
  types.reserve(choices.size());
  for (const Choice& choice : choices) types.emplace_back(choice.name, &choice.type());
  return schemaOfChoice("use", types);
}

void detail::abandon(Name behaviour, Actor& actor) {
  for (const Choice& choice : choices)
    if (choice.name == behaviour.text()) choice.abandon(actor);
}

std::shared_ptr<const AnyBehaviour> detail::compile(Node written, const CreatureSettings& creature,
                                                    Context& game, Images& images) {
  const auto* choice = std::ranges::find(choices, written["use"].text(), &Choice::name);
  if (choice != choices.end()) return choice->read({written, creature, game.problems, images});
  reportUnknown(written, game.problems);
  return nullptr;
}

Behaviours detail::compile(const std::vector<WrittenBehaviour>& written,
                           const CreatureSettings& creature, Context& game, Images& images) {
  Behaviours all;
  const auto isFollow = [](Node it) { return it["use"].text() == Follow::name; };
  if (creature.follows.value_or(!creature.hostile) && std::ranges::none_of(written, isFollow))
    all.push_back(std::make_shared<Listed<Follow>>());
  bool chased = false;
  for (const Node each : written) {
    const auto behaviour = compile(each, creature, game, images);
    if (!behaviour) continue;
    const Name name = behaviour->name();
    if (chased && name != Split::name && name != Follow::name)
      game.problems.warning(each, "this is never used, since `chase` before it always wants to run",
                            "list behaviours from the highest down, with chase last");
    chased = chased || name == Chase::name;
    all.push_back(behaviour);
  }
  return all;
}

} // namespace kata
