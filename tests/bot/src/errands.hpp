#pragma once

#include "explorer.hpp"
#include "fighting.hpp"
#include "supplies.hpp"

namespace kata::bot {

struct Agenda {
  std::vector<Name> facts;      ///< every one that it has ever heard of: their number is the news
  std::map<Name, int> purses;   ///< what it had when it last talked to all in a room
  std::vector<Entity> done;     ///< in this visit
  std::optional<int> talkingOf; ///< the news, while it goes round the people here
  Entity errand;
  Timer patience;
  Timer pause; ///< after a key press, for the game to answer
};
KATA_STRUCT(Agenda, (facts, purses, done, talkingOf, errand, patience, pause));

/// What it does when no enemy is about: smashes, opens, takes, talks, and picks a door.
class Errands {
public:
  Errands(Context& game, const Senses& senses, Keys& keys, Fighting& fighting,
          const Supplies& supplies, const Settings& settings);

  /// Returns what it is about, in words.
  std::string_view run(const View& view, Ticks now);
  /// A number that grows whenever it finds a room or learns a fact.
  int discoveries() const;
  Name room() const { return explorer_.here; }

private:
  int news() const { return static_cast<int>(agenda_.facts.size()); }
  void learn(Name fact);
  void survey(Place& place);
  void considerTalking(Place& place);
  Entity nearestErrand(const View& view) const;
  void attend(const View& view, Entity errand, Ticks now);
  bool take(const View& view, Entity entity, Ticks now);
  Name wishedForRoom(const View& view) const;
  std::string_view leave(const View& view, Ticks now);

  Bus& bus_;
  const Senses& senses_;
  Keys& keys_;
  Fighting& fighting_;
  const Supplies& supplies_;
  const Settings& settings_;
  Explorer explorer_;
  Agenda agenda_;
};

} // namespace kata::bot
