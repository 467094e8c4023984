#include "world/flourishes.hpp"

#include "world/frames.hpp"

#include <kata/events/rooms.hpp>
#include <kata/text.hpp>
#include <kata/words.hpp>

namespace kata::display {
namespace {

constexpr std::size_t mostOneShots = 1024;
constexpr std::size_t mostParticles = 4096;
constexpr std::size_t mostWords = 128;
constexpr int largestBurst = 512;
constexpr int longestWord = 100;
constexpr TextSize wordSize = TextSize::NORMAL;
constexpr float farthestSidestep = 3 * pixelsPerUnit;

template <class T>
void keep(std::deque<T>& all, T one, std::size_t most) {
  if (all.size() == most) all.pop_front();
  all.push_back(std::move(one));
}

/// Fast at first, and coming to rest at 1.
float easedOut(float spent) {
  return 1 - (1 - spent) * (1 - spent) * (1 - spent);
}

} // namespace

Flourishes::Flourishes(Context& game, const Motion& motion, const FloatingTextSettings& settings)
    : random_(game.random), motion_(motion), settings_(settings) {
  game.bus.on<PlayAnimation>([this](const PlayAnimation& e) { play(e); });
  game.bus.on<EmitParticles>([this](const EmitParticles& e) { emit(e); });
  game.bus.on<FloatText>([this](const FloatText& e) { say(e); });
  game.bus.on<RoomEntered>([this](const RoomEntered&) {
    oneShots_.clear();
    particles_.clear();
    words_.clear();
  });
}

void Flourishes::play(const PlayAnimation& asked) {
  if (!sane(asked.x, asked.y, asked.seconds, asked.lift, asked.angle)) return;
  // Until what it follows has a position, it is nowhere.
  const Vec2 anchor =
      asked.follow && !motion_.knows(asked.follow) ? Vec2{NAN, NAN} : motion_.at(asked.follow);
  keep(oneShots_, {asked, anchor, motion_.tickTime()}, mostOneShots);
}

void Flourishes::emit(const EmitParticles& asked) {
  if (!sane(asked.x, asked.y, asked.speed, asked.angle, asked.arc, asked.seconds)) return;
  for (int i = 0; i < std::min(asked.count, largestBurst); ++i) {
    const Vec2 heading = fromAngle(asked.angle + asked.arc * random_.range(-0.5F, 0.5F));
    const Vec2 velocity = heading * (asked.speed * random_.range(0.4F, 1.3F));
    const float seconds = asked.seconds * random_.range(0.6F, 1);
    keep(particles_, {xy(asked), velocity, asked.color, seconds, motion_.tickTime()},
         mostParticles);
  }
}

void Flourishes::say(const FloatText& asked) {
  if (!sane(asked.x, asked.y)) return;
  const std::string text(firstCells(translate(asked.text.view()), longestWord));
  Word word{xy(asked), text, asked.color, motion_.tickTime()};
  std::vector<Lane> taken;
  for (const Word& other : words_)
    if (word.began - other.began < settings_.seconds) taken.push_back(laneOf(other));
  word.from.x += sidestep(laneOf(word), taken, farthestSidestep) / pixelsPerUnit;
  keep(words_, std::move(word), mostWords);
}

Lane Flourishes::laneOf(const Word& word) const {
  constexpr int gap = 5; // so that 1 and 2 do not read as 12
  return {toPixels(word.from),
          {static_cast<float>(textWidth(word.text, wordSize) + gap),
           static_cast<float>(fontMetrics(wordSize).height) + settings_.rise * pixelsPerUnit}};
}

void Flourishes::stage(Scene& scene, ImageCache& images, const View& view) {
  std::erase_if(oneShots_, [&](const OneShot& shot) {
    return motion_.ageOf(shot.began) >= shot.asked.seconds;
  });
  for (OneShot& shot : oneShots_) {
    const PlayAnimation& asked = shot.asked;
    if (motion_.knows(asked.follow)) shot.anchor = motion_.at(asked.follow);
    const Animation& frames = images.find(asked.image, asked.animation);
    if (frames.empty() || !sane(shot.anchor.x, shot.anchor.y)) continue;
    const std::size_t frame = onceFrame(frames.size(), motion_.ageOf(shot.began), asked.seconds);
    const Vec2 at = view.place(shot.anchor) + whole(toPixels({asked.x, asked.y + asked.lift}));
    scene.add(depthOf(asked.layer, shot.anchor.y + asked.y),
              {&frames[frame],
               {.at = at, .flip = asked.flip, .angle = asked.angle},
               asked.tint,
               asked.luminous ? Paint::LUMINOUS : Paint::LIT});
  }
}

void Flourishes::draw(Graphics& graphics, const View& view) {
  std::erase_if(particles_, [&](const Particle& p) { return motion_.ageOf(p.began) >= p.seconds; });
  std::erase_if(words_,
                [&](const Word& word) { return motion_.ageOf(word.began) >= settings_.seconds; });
  for (const Particle& particle : particles_) draw(particle, graphics.painter, view);
  for (const Word& word : words_) draw(word, graphics.fonts, view);
}

void Flourishes::draw(const Particle& particle, Painter& painter, const View& view) const {
  const float spent = motion_.ageOf(particle.began) / particle.seconds;
  const Vec2 travel = particle.velocity * (particle.seconds * 0.7F * easedOut(spent));
  const Vec2 at = view.place(particle.from + travel);
  const float side = spent < 0.15F ? 3.0F : spent < 0.6F ? 2.0F : 1.0F;
  if (nearCanvas(at, side))
    painter.fill(at - Vec2{1, 1}, {side, side}, particle.color.faded(3 * (1 - spent)));
}

void Flourishes::draw(const Word& word, Fonts& fonts, const View& view) const {
  const float spent = motion_.ageOf(word.began) / settings_.seconds;
  const float opacity = fraction(4 * (1 - spent));
  const Vec2 at = view.place(word.from + Vec2{0, settings_.rise * easedOut(spent)}) -
                  Vec2{0, static_cast<float>(fontMetrics(wordSize).height)};
  const Color outline = settings_.outline.faded(opacity * opacity);
  for (const Vec2 side : {Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, -1}, Vec2{0, 1}, Vec2{1, 1}})
    fonts.write(word.text, at + side, wordSize, Align::CENTRE, outline);
  fonts.write(word.text, at, wordSize, Align::CENTRE, word.color.faded(opacity));
}

} // namespace kata::display
