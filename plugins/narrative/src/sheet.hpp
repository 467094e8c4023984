#pragma once

#include <kata/bus.hpp>
#include <kata/events/screen.hpp>

namespace kata::narrative {

/// One tick's drawing on the screen, under one entity.
class Sheet {
public:
  Sheet(Bus& bus, Entity entity) : bus_(bus), entity_(entity) {}

  template <State S>
  void draw(Name tag, S thing) {
    thing.entity = entity_;
    thing.tag = tag;
    bus_.retain(thing);
    drawn_.push_back(tag);
  }

  /// Takes down whatever an earlier tick drew and this one did not.
  void finish() {
    wipe<ScreenBox>();
    wipe<ScreenImage>();
    wipe<ScreenText>();
  }

private:
  template <State S>
  void wipe() {
    for (const S& thing : bus_.all<S>(entity_))
      if (std::ranges::count(drawn_, thing.tag) == 0) bus_.withdraw<S>(entity_, thing.tag);
  }

  Bus& bus_;
  Entity entity_;
  std::vector<Name> drawn_;
};

} // namespace kata::narrative
