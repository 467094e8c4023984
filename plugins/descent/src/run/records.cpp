#include "run/records.hpp"

#include <kata/definitions.hpp>
#include <kata/json.hpp>
#include <kata/parse.hpp>

namespace kata::descent {
namespace {

constexpr int profileVersion = 1;

} // namespace

Records::Records(Context& game) : bus_(game.bus) {
  game.memory.transient("profile", profile_);
  game.memory.transient("profileKnown", known_);
  game.memory.transient("profileTooNew", tooNew_);
  bus_.publishes<KeepProfile>();
  bus_.on<SideSave>([this](const SideSave& e) {
    if (e.tag == sideGame) load(e);
  });
}

void Records::load(const SideSave& save) {
  tooNew_ = save.profileStatus == SlotStatus::TOO_NEW || save.profileVersion > profileVersion;
  if (tooNew_ || save.profile.json.empty() ||
      std::exchange(known_, save.profile.json.str()) == save.profile.json.view())
    return;
  // Not the plugin's own, which would take the names in it for mentions. A key that is not known
  // here is a later version's.
  Problems problems([](auto...) {});
  Profile read;
  parseText(bus_, save.profile.json, "<profile>", problems,
            [&](Node written) { Reader(problems).read(written, read); });
  for (Name& deed : read.deeds) deed = currentName(bus_, "deeds", deed.text());
  tooNew_ = problems.errors() > 0;
  profile_ = std::move(read);
  if (tooNew_) known_.clear();
}

void Records::keep() {
  if (tooNew_ || !stored()) return;
  const std::string json = toJson(profile_);
  bus_.publish(KeepProfile{sideGame, profileVersion, {json}});
}

void Records::noteDeed(Name deed) {
  profile_.deeds.push_back(deed);
  keep();
}

void Records::noteWin(int seconds) {
  ++profile_.wins;
  if (profile_.fastestWin == 0 || seconds < profile_.fastestWin) profile_.fastestWin = seconds;
  keep();
}

void Records::noteRun(PastRun run, int mostKept) {
  ++profile_.runs;
  profile_.deepest = std::max(profile_.deepest, run.depth);
  profile_.bestScore = std::max(profile_.bestScore, run.score);
  profile_.history.insert(profile_.history.begin(), std::move(run));
  profile_.history.resize(std::min<std::size_t>(profile_.history.size(), mostKept));
  keep();
}

} // namespace kata::descent
