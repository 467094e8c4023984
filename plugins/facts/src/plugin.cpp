#include "story.hpp"
#include "story_triggers.hpp"

#include <kata/definitions.hpp>
#include <kata/format.hpp>
#include <kata/plugin.hpp>

namespace kata::facts {

class Facts {
public:
  explicit Facts(Context& game) : game_(game), story_(game), triggers_(game) {
    // Names are matched between two ticks, and afresh after each reload.
    game.bus.on<Settle>([this](const Settle&) { firstUses_.clear(); });
  }

  void check() {
    keepCategory(game_, {.id = "facts",
                         .noun = "fact",
                         .field = "fact.tag setFact.name",
                         .remedy = "set it somewhere, or list it under its plugin's `provides`. If "
                                   "it is meant as text, write '{id}' in single quotes",
                         .complaint = "nothing sets the fact",
                         .provided = true});
    onMention(game_, "numberFacts",
              [this](auto fact, Node where) { use(fact, "a number", where); });
    onMention(game_, "textFacts", [this](auto fact, Node where) { use(fact, "text", where); });
    triggers_.load();
  }

private:
  struct Use {
    std::string_view type;
    std::string place;
  };

  void use(std::string_view fact, std::string_view type, Node where) {
    const Use& first = firstUses_.try_emplace(fact, Use{type, where.place()}).first->second;
    if (first.type != type)
      game_.problems.flaw(where,
                          fmt::format("the fact '{}' is {} here, but {} at {}", fact, type,
                                      first.type, first.place),
                          "keep it to one of the two, or give one of them another name");
  }

  Context& game_;
  Story story_;
  StoryTriggers triggers_;
  std::map<Name, Use> firstUses_;
};

} // namespace kata::facts

KATA_PLUGIN(kata::facts::Facts);
