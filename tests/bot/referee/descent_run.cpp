#include "descent_run.hpp"

#include "playthrough.hpp"
#include "session/session.hpp"

#include <descent/events.hpp>
#include <kata/definitions.hpp>
#include <kata/events/combat.hpp>
#include <kata/events/rooms.hpp>
#include <kata/events/side_games.hpp>
#include <kata/format.hpp>
#include <kata/json.hpp>
#include <kata/random.hpp>

#include <sstream>

namespace kata::bot {
namespace {

class Watcher {
public:
  explicit Watcher(const Attempt& attempt)
      : attempt_(attempt), result_{attempt.seed, attempt.weapon, attempt.style} {
    load(session_,
         {.seed = static_cast<std::uint64_t>(attempt.seed),
          .settings =
              fmt::format("bot: {{style: {}, weapon: {}, reactionTime: 0.25, stuckAfter: 300}}",
                          attempt.style, attempt.weapon)},
         terminal_);
    bus().publishes<KeepProfile, StartDescent, GrantBoon>();
    bus().reads<CurrentRoom>();
    session_.on<CurrentChamber>([this](const CurrentChamber& e, Origin) {
      result_.depth = e.depth;
      result_.last = (e.boss ? e.reward : e.region).str();
    });
    session_.on<BoonHeld>([this](const BoonHeld& e, Origin) {
      result_.boons.try_emplace(e.tag.str(), result_.depth);
    });
    session_.on<DamageTaken>([this](const DamageTaken& e, Origin) {
      if (e.entity == session_.player()) result_.damage[result_.last] += e.lost;
    });
    session_.on<DescentEnded>([this](const DescentEnded& e, Origin) {
      result_.ended = true;
      result_.won = e.won;
    });
  }

  Outcome run() {
    session_.start(tool::Session::Opening::NEW_GAME);
    pass(3);
    const std::string profile = R"({"deeds":)" + toJson(definedNames(bus(), "deeds")) + "}";
    bus().publish(KeepProfile{"descent", 1, {profile}});
    pass(3);
    bus().publish(StartDescent{attempt_.seed, attempt_.weapon});
    pass(10);
    giveRandomBoons();
    while (!result_.ended && terminal_.view().empty()) {
      pass(ticksPerSecond);
      ++result_.seconds;
      const auto* room = bus().all<CurrentRoom>().first();
      if (room && !room->cleared) ++result_.fought[result_.last];
    }
    result_.problems = terminal_.str();
    return result_;
  }

private:
  Bus& bus() { return session_.driver().bus; }

  void pass(Ticks ticks) {
    bus().flush();
    while (ticks-- > 0 && !result_.ended) session_.kernel().tick();
  }

  void giveRandomBoons() {
    std::vector<std::string> boons = definedNames(bus(), "boons");
    Random random{attempt_.seed};
    for (int i = 0; i < attempt_.randomBoons && !boons.empty(); ++i) {
      const auto drawn = boons.begin() + random.below(static_cast<int>(boons.size()));
      bus().publish(GrantBoon{*drawn, 1 + random.below(6)});
      boons.erase(drawn);
    }
  }

  const Attempt& attempt_;
  std::ostringstream terminal_;
  Outcome result_;
  tool::Session session_{terminal_};
};

} // namespace

Outcome descend(const Attempt& attempt) {
  return Watcher(attempt).run();
}

} // namespace kata::bot
