#include "screens/cards.hpp"

#include "run/offers.hpp"

#include <descent/events.hpp>
#include <kata/events/flourishes.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/player.hpp>
#include <kata/words.hpp>

namespace kata::descent {
namespace {

constexpr int cardsOrder = 600; // over the inventory, under the menus
constexpr int cardWidth = 192;
constexpr int cardGap = 10;
constexpr int iconSide = 48;
const Name pauseTag = "cards";

Hand handOf(const Descent& it) {
  return deal(it.route(), it.settings, it.run, it.run.offers.front());
}

} // namespace

CardScreen::CardScreen(Descent& descent, Build& build, Runs& runs)
    : it_(descent), build_(build), runs_(runs),
      controls_(descent.game, "cards", [this](const Gesture& gesture) { follow(gesture); }) {
  it_.game.memory.transient("cardsOpen", open_);
  it_.game.memory.transient("cardChosen", chosen_);
  it_.game.memory.transient("cardCount", count_);
  it_.bus.publishes<Pause, HudHidden, BoonsOffered, ShowStatus, EmitParticles>();
  it_.bus.reads<ControlLock>();
}

void CardScreen::close() {
  open_ = false;
  controls_.release();
  it_.bus.withdraw<Pause>(pauseTag);
  it_.bus.withdraw<HudHidden>(pauseTag);
  it_.bus.withdraw<BoonsOffered>();
}

void CardScreen::follow(const Gesture& gesture) {
  const int before = chosen_;
  if (gesture.column >= 0) chosen_ = gesture.column;
  chosen_ =
      (chosen_ + count_ + int{gesture.action == "right"} - int{gesture.action == "left"}) % count_;
  if (chosen_ != before) it_.play(it_.settings.sounds.move);
  if (gesture.action == "ability") reroll();
  if (gesture.action == "confirm") take();
}

void CardScreen::reroll() {
  Run& run = it_.run;
  if (run.atCrossroads || run.offers.empty() || run.rerolls == 0)
    return it_.play(it_.settings.sounds.refuse);
  --run.rerolls;
  ++run.offers.front().rerolled;
  it_.play(it_.settings.sounds.reroll);
  it_.save();
}

void CardScreen::take() {
  Run& run = it_.run;
  close();
  if (std::exchange(run.atCrossroads, false)) {
    if (chosen_ == 0) return runs_.end(it_.settings.summaryText.climbedOut);
  } else if (!run.offers.empty()) {
    const Hand hand = handOf(it_);
    run.offers.erase(run.offers.begin());
    if (chosen_ >= std::ssize(hand.cards)) return;
    const Card& card = hand.cards[chosen_];
    build_.grant(card.boon->id, card.rank - card.from);
    const Vec2 at = it_.senses.position(it_.hero()).value_or(Vec2{});
    it_.bus.publish(EmitParticles{at.x, at.y, colorOf(it_.pools, *card.boon), 30});
  }
  it_.play(it_.settings.sounds.boon);
  it_.save();
}

CardScreen::Spread CardScreen::spread() const {
  const CardWords& words = it_.settings.cardText;
  const Colors& colors = it_.settings.colors;
  const Name image = it_.settings.image;
  if (it_.run.atCrossroads)
    return {words.victory,
            colors.accent,
            words.victoryGreeting,
            {{"", colors.accent, {{image, "daylight"}}, words.leave, words.leaveText},
             {"", colors.alarm, {{image, "boss"}}, words.goOn, words.goOnText}}};

  const Hand hand = handOf(it_);
  Spread all{words.deepen, colors.accent, words.deepenGreeting};
  if (hand.god)
    all = {hand.god->name, hand.god->color,
           it_.route().dice("greeting")(it_.run.visit.step.depth).anyOf(hand.god->greetings)};
  for (const Card& card : hand.cards) {
    const Boon& boon = *card.boon;
    Face face{card.rarity ? card.rarity->name : "", card.rarity ? card.rarity->color : colors.text};
    if (boon.gods.size() > 1) face = {words.duo, colors.good};
    for (const Name id : boon.gods)
      if (const God* god = it_.pools.gods.find(id)) face.icons.push_back(god->icon);
    face.name = boon.name;
    face.text = it_.pools.cardTexts.at(boon.id).at(card.rank, card.from);
    if (boon.mostRanks > 1)
      face.foot = fill(card.from > 0 ? words.rankUp : words.rank,
                       {{"from", std::to_string(card.from)}, {"rank", std::to_string(card.rank)}});
    all.faces.push_back(std::move(face));
  }
  return all;
}

void CardScreen::settle(Canvas& canvas, const KeyNames& keys) {
  Run& run = it_.run;
  if ((run.offers.empty() && !run.atCrossroads) || !it_.hero()) return open_ ? close() : void();
  if (!open_ && !(it_.bus.all<Pause>().empty() && it_.bus.all<ControlLock>().empty())) return;
  const Spread all = spread();
  if (all.faces.empty()) {
    run.offers.erase(run.offers.begin());
    return it_.bus.publish(ShowStatus{it_.settings.cardText.nothingLeft});
  }
  if (!std::exchange(open_, true)) {
    chosen_ = 0;
    controls_.claim({"left", "right", "up", "down", "confirm", "ability", "pointer"}, cardsOrder);
    it_.bus.retain(Pause{.tag = pauseTag});
    it_.bus.retain(HudHidden{.tag = pauseTag});
    const God* god = run.atCrossroads ? nullptr : handOf(it_).god;
    it_.play(god ? god->sound : Name());
  }
  count_ = static_cast<int>(all.faces.size());
  chosen_ = std::min(chosen_, count_ - 1);
  if (!run.atCrossroads) {
    std::vector<Name> boons;
    std::vector<int> ranks;
    for (const Card& card : handOf(it_).cards) {
      boons.push_back(card.boon->id);
      ranks.push_back(card.rank);
    }
    it_.bus.retain(BoonsOffered{boons, ranks});
  }
  draw({canvas, controls_, keys, it_.settings.colors, cardsOrder}, all);
}

void CardScreen::draw(const Page& page, const Spread& spread) {
  const CardWords& words = it_.settings.cardText;
  page.shade();
  page.line(spread.title, spread.color, {0, 8, canvasWidth, 34}, TextSize::TITLE);
  page.canvas.write({{spread.greeting, page.colors.text, TextSize::SMALL}}, {40, 44, 560, 28},
                    cardsOrder + 3);
  const int left = (canvasWidth - count_ * (cardWidth + cardGap) + cardGap) / 2;
  for (int i = 0; i < count_; ++i) {
    const Rect place{left + i * (cardWidth + cardGap), i == chosen_ ? 72 : 78, cardWidth, 234};
    controls_.spot({place.x, 72, cardWidth, 240}, {"confirm", 0, i});
    drawFace(page, spread.faces[i], place, i == chosen_);
  }
  if (!it_.run.atCrossroads && it_.run.rerolls > 0) {
    const Rect button{220, 317, 200, 20};
    controls_.spot(button, {"ability"});
    page.canvas.art("pane", button, cardsOrder + 1);
    page.line(page.keys.expand(fill(words.reroll, {{"count", std::to_string(it_.run.rerolls)}})),
              page.colors.accent, button, TextSize::SMALL);
  }
  page.hint(words.hint);
}

void CardScreen::drawFace(const Page& page, const Face& face, Rect place, bool lit) const {
  Canvas& canvas = page.canvas;
  const Rect inner = place.inset(12);
  canvas.art("card", place, cardsOrder + 1);
  canvas.art(lit ? "frame_lit" : "frame", place, cardsOrder + 2, {}, face.color);
  page.line(face.corner, face.color, {inner.x, inner.y - 3, inner.width, 14}, TextSize::SMALL);
  const int count = static_cast<int>(face.icons.size());
  canvas.art("rays", {place.middle() - 36, inner.y + 12, 72, 72}, cardsOrder + 2, {},
             face.color.faded(lit ? 1 : 0.45F));
  for (int i = 0; i < count; ++i)
    page.icon(face.icons[i],
              {place.middle() + (2 * i - count) * iconSide / 2, inner.y + 24, iconSide, iconSide});
  page.line(face.name, lit ? page.colors.bright : page.colors.text,
            {inner.x - 4, inner.y + 82, inner.width + 8, 18});
  canvas.art("rule", {inner.x + 16, inner.y + 101, inner.width - 32, 5}, cardsOrder + 2);
  canvas.write({{face.text, lit ? page.colors.text : page.colors.faint}},
               {inner.x, inner.y + 109, inner.width, 88}, cardsOrder + 3);
  page.line(face.foot, page.colors.accent, {inner.x, inner.bottom() - 12, inner.width, 14},
            TextSize::SMALL);
}

} // namespace kata::descent
