#include "errands.hpp"

#include <kata/events/facts.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/map.hpp>
#include <kata/events/player.hpp>
#include <kata/events/spawning.hpp>

namespace kata::bot {
namespace {

const Name npcKind("npc");

/// Until the prompt is a thing's own, it walks as near to it as it can get.
constexpr std::array approaches{0.6F, 0.8F, 1.0F, 1.25F, 1.5F, 1.75F};

} // namespace

Errands::Errands(Context& game, const Senses& senses, Keys& keys, Fighting& fighting,
                 const Supplies& supplies, const Settings& settings)
    : bus_(game.bus), senses_(senses), keys_(keys), fighting_(fighting), supplies_(supplies),
      settings_(settings) {
  game.memory.transient("explorer", explorer_);
  game.memory.transient("agenda", agenda_);
  bus_.reads<Offer, Prompt, ExitMark, CurrentRoom>();
  bus_.on<Fact>([this](const Fact& e) { learn(e.tag); });
  bus_.on<Interact>([this](const Interact& e) { agenda_.done.push_back(e.entity); });
  bus_.on<RoomEntered>([this](const RoomEntered& e) {
    explorer_.enter(e.roomId);
    agenda_ = {agenda_.facts, agenda_.purses};
  });
}

int Errands::discoveries() const {
  return news() + static_cast<int>(explorer_.places.size());
}

/// That it now carries a potion is no news to anyone.
void Errands::learn(Name fact) {
  const auto about = [&](Name itemId) { return fact.text() == "has." + itemId.str(); };
  const bool supply = about(settings_.currency) ||
                      std::ranges::any_of(settings_.uses, about, &Use::itemId) ||
                      std::ranges::any_of(settings_.wishes, about, &Wish::itemId);
  if (!supply && !List<Name>(agenda_.facts).contains(fact)) agenda_.facts.push_back(fact);
}

std::string_view Errands::run(const View& view, Ticks now) {
  const auto* room = bus_.all<CurrentRoom>().first();
  if (!room->cleared || agenda_.pause.running(now)) {
    fighting_.walk(view, {view.hero.at}, now);
    return "waiting for the room to clear";
  }
  Place& place = explorer_.places[explorer_.here];
  survey(place);
  if (!nearestErrand(view)) considerTalking(place);
  if (const Entity errand = nearestErrand(view)) {
    attend(view, errand, now);
    return "going to something that it can use";
  }
  place.news = news();
  return leave(view, now);
}

void Errands::survey(Place& place) {
  place.cleared = true;
  place.peopled = std::ranges::count(bus_.all<EntityKind>(), npcKind, &EntityKind::kind) > 0;
  place.doors.clear();
  for (const ExitMark& exit : bus_.all<ExitMark>()) place.doors.push_back({exit.to, exit.open});
}

/// What one person says may be news to another, so it goes round until nothing is.
void Errands::considerTalking(Place& place) {
  const int purse = supplies_.carried(settings_.currency);
  int& before = agenda_.purses[explorer_.here];
  if (const auto topic = std::exchange(agenda_.talkingOf, std::nullopt)) {
    place.news = *topic;
    before = purse;
  }
  if (!place.peopled || (place.news == news() && purse < before + settings_.spree)) return;
  agenda_.talkingOf = news();
  for (const EntityKind& thing : bus_.all<EntityKind>())
    if (thing.kind == npcKind) std::erase(agenda_.done, thing.entity);
}

Entity Errands::nearestErrand(const View& view) const {
  Entity nearest;
  float least = std::numeric_limits<float>::max();
  const auto consider = [&](Entity entity) {
    const auto at = senses_.position(entity);
    if (!at || List<Entity>(agenda_.done).contains(entity)) return;
    const float away = entity == agenda_.errand ? 0 : distance(view.hero.at, *at);
    if (away >= least) return;
    least = away;
    nearest = entity;
  };
  for (const Target& urn : view.breakables) consider(urn.entity);
  for (const Offer& offer : bus_.all<Offer>()) {
    const auto* thing = bus_.get<EntityKind>(offer.entity);
    const bool person = thing && thing->kind == npcKind;
    if (thing && List<Name>(settings_.ignores).contains(thing->kind)) continue;
    if (!person && offer.priority > 0 && !bus_.get<ExitMark>(offer.entity)) consider(offer.entity);
  }
  if (agenda_.talkingOf)
    for (const EntityKind& thing : bus_.all<EntityKind>())
      if (thing.kind == npcKind) consider(thing.entity);
  return nearest;
}

void Errands::attend(const View& view, Entity errand, Ticks now) {
  if (std::exchange(agenda_.errand, errand) != errand)
    agenda_.patience.start(now, settings_.patience);
  const auto urn = std::ranges::find(view.breakables, errand, &Target::entity);
  const bool possible =
      urn != view.breakables.end() ? fighting_.engage(view, *urn, now) : take(view, errand, now);
  if (!possible || agenda_.patience.done(now)) agenda_.done.push_back(errand);
}

bool Errands::take(const View& view, Entity entity, Ticks now) {
  const Vec2 at = *senses_.position(entity);
  const auto* offer = bus_.get<Offer>(entity);
  const auto* prompt = bus_.get<Prompt>(view.hero.entity);
  if (offer && prompt && prompt->text == offer->prompt &&
      distance(view.hero.at, at) < offer->range) {
    keys_.steer({});
    keys_.press("interact");
    agenda_.pause.start(now, settings_.pace);
    return true;
  }
  return std::ranges::any_of(approaches,
                             [&](float within) { return fighting_.walk(view, {at, within}, now); });
}

Name Errands::wishedForRoom(const View& view) const {
  for (const DoorWish& wish : settings_.doors) {
    if (view.healthShare > wish.healthBelow ||
        supplies_.carried(settings_.currency) <= wish.goldAbove)
      continue;
    for (const ExitMark& exit : bus_.all<ExitMark>())
      if (const auto* offer = bus_.get<Offer>(exit.entity);
          offer && exit.open && offer->prompt.view().find(wish.says) != std::string_view::npos)
        return exit.to;
  }
  return {};
}

std::string_view Errands::leave(const View& view, Ticks now) {
  const Name wished = wishedForRoom(view);
  const Name next = wished ? wished : explorer_.nextRoom(news(), settings_.lastRooms);
  for (const ExitMark& exit : bus_.all<ExitMark>())
    if (exit.open && exit.to == next && take(view, exit.entity, now)) return "going to an exit";
  // A nook may have a way out that is too narrow for the route to find.
  const auto tries = now / toTicks(0.4F);
  keys_.steer(next ? fromAngle(static_cast<float>(tries) * 137) : Vec2{});
  return next ? "finding no way to the exit" : "finding nowhere left to go";
}

} // namespace kata::bot
