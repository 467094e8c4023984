#include "api/api.hpp"

#include <fmt/format.h>

namespace kata::lua {
namespace {

/// Entities live outside the interpreter, so they have a limit of their own.
class Minted {
public:
  static constexpr std::size_t most = 50'000;

  Minted(Bus& bus, Budget& budget) : bus_(bus), budget_(budget) {}

  Entity mint(Entity parent) {
    if (all_.size() == most) {
      budget_.charge(most);
      std::erase_if(all_, [this](Entity it) { return !bus_.exists(it); });
      if (all_.size() == most)
        throw std::runtime_error(fmt::format(
            "it keeps more than {} entities in memory; remove them, or mint them under a parent",
            most));
    }
    return all_.emplace_back(bus_.mint(parent));
  }

private:
  Bus& bus_;
  Budget& budget_;
  std::vector<Entity> all_;
};

} // namespace

void addEntities(Script& script, Table& kata) {
  Bus& bus = script.game.bus;
  kata.function("mint",
                [&script, &minted = script.make<Minted>(bus, script.vm.budget)](Entity parent) {
                  script.requireLoaded("mint");
                  return minted.mint(parent);
                });
  kata.function("adopt", [&script, &bus](Entity entity, Entity parent) {
    script.requireLoaded("adopt");
    for (Entity above = parent; above; above = bus.parentOf(above))
      script.vm.budget.charge(Budget::value);
    return bus.adopt(entity, parent);
  });
  kata.function("remove", [&script, &bus](Entity entity) {
    script.requireLoaded("remove");
    bus.remove(entity);
  });
  kata.function("exists", [&bus](Entity entity) { return bus.exists(entity); });
  kata.function("parentOf", [&bus](Entity entity) { return bus.parentOf(entity); });
  kata.function("ownerOf", [&bus](Entity entity) { return bus.ownerOf(entity); });
}

} // namespace kata::lua
