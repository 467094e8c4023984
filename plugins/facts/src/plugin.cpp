#include <kata/definitions.hpp>
#include <kata/events/facts.hpp>
#include <kata/events/game.hpp>
#include <kata/plugin.hpp>

namespace kata::facts {

struct Story {
  std::vector<Name> facts; ///< sorted, so that a save does not depend on the order of play

  static constexpr std::array rules{mentions("facts", "facts")};
};
KATA_STRUCT(Story, (facts));

class Facts {
public:
  explicit Facts(Context& game) : game_(game) {
    game.memory.saved(story_);
    game.memory.transient("retained", retained_);
    game.bus.publishes<Fact>();
    game.bus.on<SetFact>([this](const SetFact& e) { set(e.name, e.value); });
    game.bus.on<GameStarted>([this](const GameStarted&) { beginStory(); });
  }

  void check() {
    keepCategory(game_, {.id = "facts",
                         .noun = "fact",
                         .field = "fact.tag setFact.name",
                         .remedy = "set it somewhere, or list it under its plugin's `provides`",
                         .complaint = "nothing sets the fact",
                         .provided = true});
  }

private:
  void set(Name fact, bool value) {
    if (!fact) {
      game_.log.warning("setFact needs a name, such as opened.gate");
      return;
    }
    std::erase(story_.facts, fact);
    if (value) {
      story_.facts.insert(std::ranges::upper_bound(story_.facts, fact), fact);
      game_.bus.retain(Fact{fact});
    } else {
      game_.bus.withdraw<Fact>(fact);
    }
    retained_ = story_;
  }

  /// `story_` has just been restored or reset; `retained_` is still the game that ended.
  void beginStory() {
    std::ranges::sort(story_.facts);
    for (const Name fact : retained_.facts)
      if (!std::ranges::binary_search(story_.facts, fact)) game_.bus.withdraw<Fact>(fact);
    for (const Name fact : story_.facts) game_.bus.retain(Fact{fact});
    retained_ = story_;
  }

  Context& game_;
  Story story_;
  Story retained_;
};

} // namespace kata::facts

KATA_PLUGIN(kata::facts::Facts);
