#pragma once

#include "slots.hpp"

#include <kata/events/side_games.hpp>

namespace kata::saves {

/// The story's slots, and those of each side game.
class AllSlots {
public:
  AllSlots(Context& game, const Settings& settings) : story(game, settings) {
    game.bus.publishes<SideSave>();
    game.bus.on<SideGame>([this, &game, &settings](const SideGame& e) {
      if (isPlain(e.tag.text()) && !sides_.contains(e.tag) && sides_.size() < mostSideGames)
        add(game, settings, e.tag);
    });
    game.bus.on<KeepProfile>([this](const KeepProfile& e) {
      if (knows(e.sideGame)) of(e.sideGame).keepProfile({e.version, e.profile.json.str()});
    });
  }

  bool knows(Name sideGame) const { return sides_.contains(sideGame); }
  /// The story's, for no name.
  Slots& of(Name sideGame) { return sideGame ? sides_.at(sideGame) : story; }

  template <class F>
  void each(F visit) {
    visit(story);
    for (auto& [name, slots] : sides_) visit(slots);
  }

  void learn(Name plugin, int version) {
    versions_[plugin] = version;
    each([&](Slots& slots) { slots.learn(plugin, version); });
  }

  Slots story;

private:
  static constexpr std::size_t mostSideGames = 16;

  /// It becomes a folder's name.
  static bool isPlain(std::string_view id) {
    return !id.empty() && std::ranges::all_of(id, [](unsigned char it) {
      return std::isalnum(it) != 0 || it == '-' || it == '_';
    });
  }

  void add(Context& game, const Settings& settings, Name sideGame) {
    Slots& slots = sides_.try_emplace(sideGame, game, settings, sideGame).first->second;
    slots.survey();
    for (const auto& [plugin, version] : versions_) slots.learn(plugin, version);
  }

  std::map<Name, Slots> sides_;
  std::map<Name, int> versions_;
};

} // namespace kata::saves
