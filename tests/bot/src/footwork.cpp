#include "footwork.hpp"

namespace kata::bot {
namespace {

/// What a blow and a dash are worth, in tiles of progress.
constexpr float blowCost = 20;
constexpr float dashCost = 2.5F;
constexpr std::array walkTimes{0.1F, 0.35F, 0.7F, 1.3F};

struct Plan {
  Vec2 way;
  bool dash = false;
  float seconds = 0; ///< and then it stands
};

Vec2 pushedOut(Vec2 at, float radius, const std::vector<Disc>& bodies) {
  for (const Disc& body : bodies) {
    const Vec2 offset = at - body.at;
    if (const float least = radius + body.radius; dot(offset, offset) < least * least)
      at = body.at + normalized(offset) * least;
  }
  return at;
}

/// Slides along walls and around bodies, as physics will.
Vec2 walked(const View& view, Vec2 from, Vec2 step, bool dashing) {
  Vec2 to = pushedOut(from + step, view.hero.radius, view.furniture);
  if (!dashing) to = pushedOut(to, view.hero.radius, view.crowd);
  for (const Vec2 there : {to, Vec2{to.x, from.y}, Vec2{from.x, to.y}})
    if (view.fits(there)) return there;
  return from;
}

Course courseOf(const Plan& plan, const View& view, const FootworkSettings& feet, Burden burden) {
  Course course{.safeFor = plan.dash ? feet.dashSafeTime : 0};
  Vec2 at = view.hero.at;
  float time = Course::interval / 2;
  for (Vec2& point : course.points) {
    const bool dashing = plan.dash && time < feet.dashTime;
    const bool burdened = !plan.dash && time < burden.seconds;
    const float speed =
        dashing ? feet.dashDistance / feet.dashTime : feet.speed * (burdened ? burden.mobility : 1);
    if (dashing || time < plan.seconds)
      at = walked(view, at, plan.way * (speed * view.speedFactor * Course::interval), dashing);
    point = at;
    time += Course::interval;
  }
  return course;
}

std::vector<Plan> plansFor(bool threatened, bool mayDash) {
  std::vector<Plan> plans{{}};
  for (int eighth = 0; eighth < 8; ++eighth) {
    const Vec2 way = fromAngle(45.0F * static_cast<float>(eighth));
    for (const float seconds : std::span(walkTimes).first(threatened ? walkTimes.size() : 1))
      plans.push_back({way, false, seconds});
    if (!threatened || !mayDash) continue;
    plans.push_back({way, true, 0});
    plans.push_back({way, true, walkTimes.back()});
  }
  return plans;
}

} // namespace

Move chooseMove(const View& view, const Dangers& dangers, const FootworkSettings& settings,
                Vec2 toward, Burden burden, bool mayDash) {
  Move best;
  float least = std::numeric_limits<float>::max();
  for (const Plan& plan : plansFor(dangers.any(), mayDash && view.canDash)) {
    // The next decision comes before the second point, so only the first counts as progress.
    const Course course = courseOf(plan, view, settings, burden);
    const float effort = distance(course.points[0], toward) + (plan.dash ? dashCost : 0);
    if (effort >= least) continue;
    const float risk = dangers.along(course, view);
    if (effort + risk * blowCost >= least) continue;
    least = effort + risk * blowCost;
    best = {plan.way, plan.dash, risk};
  }
  return best;
}

} // namespace kata::bot
