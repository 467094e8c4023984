// Plays the shipped game at random, for tools/sanitize. It fails if a plugin stops or memory grows.
//
//   soak reloads COUNT [SEED]   loads a new copy of one library after another, in mid-fight
//   soak play SECONDS [SEED]    tours every room again and again, for that much game time
//   soak shown SECONDS [SEED]   tours them once with a window and sound, and leaves memory alone

#include "random_player.hpp"
#include "reload/reloader.hpp"

#include <kata/events/rooms.hpp>
#include <kata/events/saves.hpp>

#include <fmt/ranges.h>

#include <algorithm>
#include <ctime>
#include <iostream>
#include <malloc.h>

#ifdef __SANITIZE_ADDRESS__
extern "C" std::size_t __sanitizer_get_current_allocated_bytes();
#endif

namespace kata::test {
namespace {

namespace fs = std::filesystem;

std::int64_t kilobytesInUse() {
#ifdef __SANITIZE_ADDRESS__
  return static_cast<std::int64_t>(__sanitizer_get_current_allocated_bytes() >> 10);
#else
  return static_cast<std::int64_t>((mallinfo2().uordblks + mallinfo2().hblkhd) >> 10);
#endif
}

/// Pools fill in the first half of a run. In the second, only a leak goes on growing.
/// The C library keeps a record of each static destructor of every library that has been loaded,
/// which comes to 2 KiB for a reload, and more under the sanitizers.
void expectFlat(const std::vector<std::int64_t>& kilobytes, std::int64_t reloads = 0) {
  constexpr std::int64_t mostForAReload = 4;
  const std::int64_t mostGrowth = 512 + mostForAReload * reloads / 2;
  const std::int64_t growth = kilobytes.back() - kilobytes[(kilobytes.size() - 1) / 2];
  fmt::print("heap in KiB: {}\n", fmt::join(kilobytes, " "));
  if (growth > mostGrowth)
    throw std::runtime_error(fmt::format("the heap grew by {} KiB in the second half, and {} is "
                                         "the most allowed",
                                         growth, mostGrowth));
}

/// A copy of the built game, whose libraries may be touched, with room for saves.
struct Home {
  Home() {
    if (!mkdtemp(path.data())) throw std::runtime_error("no scratch folder could be made");
    for (const char* part : {"/content", "/plugins"})
      fs::copy(std::string(KATA_BUILD) + part, path + part, fs::copy_options::recursive);
  }
  ~Home() { fs::remove_all(path); }

  std::string path = fs::temp_directory_path() / "katabasis-soak-XXXXXX";
};

class Soak {
public:
  Soak(std::uint64_t seed, bool shown) : shown_(shown) {
    const Node hurried =
        session_.documents.parse("display: {window: {framesPerSecond: 1000}}", "settings");
    if (!session_.load(
            {.home = home_.path,
             .settings = hurried,
             .run = {.seed = seed, .headless = !shown, .dataDir = home_.path + "/user"}}))
      throw std::runtime_error("the game does not load");
    reloader_.emplace(session_);
    player_.emplace(session_, seed);
    bus().publishes<StartNewGame, LoadGame>();
    bus().reads<RoomHold, CurrentRoom>();
    session_.on<RoomEntered>([this](const RoomEntered& e, Origin) { visited_.insert(e.roomId); });
    session_.on<PluginStopped>([this](const PluginStopped&, Origin) { stopped_ = true; });
    session_.start(tool::Session::Opening::TITLE);
  }

  void reloads(int count) {
    const std::set<std::string> all = reloadable(session_.kernel());
    const std::vector<std::string> ids(all.begin(), all.end());
    std::vector<std::int64_t> kilobytes;
    std::vector<double> costs;
    for (int done = 0; done < count; ++done) {
      for (bool stale = done % 10 == 0; stale || bus().all<RoomHold>().empty(); stale = false) {
        player_->startIn(player_->tour().front());
        play(ticksPerSecond);
      }
      const std::string& id = ids[static_cast<std::size_t>(done) % ids.size()];
      costs.push_back(rebuild(id));
      play(ticksPerSecond / 6);
      // A plugin that has just been loaded holds less, so the heap is read after the same one.
      if (id == ids.front()) kilobytes.push_back(atRest());
    }
    std::ranges::sort(costs);
    fmt::print("{} reloads of {} plugins; CPU time of one: median {:.0f} ms, longest {:.0f} ms\n",
               count, ids.size(), costs[costs.size() / 2], costs.back());
    expectFlat(kilobytes, count);
  }

  void tours(int seconds) {
    constexpr int longestStay = 20;
    const int rooms = static_cast<int>(player_->tour().size());
    const int laps = shown_ ? 1 : std::max(4, seconds / (rooms * longestStay));
    std::vector<std::int64_t> kilobytes;
    for (int lap = 0; lap < laps; ++lap) {
      if (lap % 3 == 2)
        bus().publish(LoadGame{1});
      else
        bus().publish(StartNewGame{1});
      for (const Name room : player_->tour()) {
        play(seconds * ticksPerSecond / (laps * rooms) + 1);
        player_->travelTo(room);
        idle(3);
        if (const auto* now = bus().all<CurrentRoom>().first(); !now || now->roomId != room)
          player_->startIn(room); // there was no game in hand
      }
      kilobytes.push_back(atRest());
    }
    fmt::print("{:.0f} s of play in {} laps; {} of {} rooms entered\n",
               toSeconds(session_.kernel().ticks()), laps, visited_.size(), rooms);
    if (std::cmp_less(visited_.size(), rooms)) throw std::runtime_error("a room was never entered");
    if (!shown_) expectFlat(kilobytes);
    if (shown_ && !(session_.kernel().draws() && session_.kernel().find("audio")))
      throw std::runtime_error("the window or the sound did not last");
  }

private:
  Bus& bus() { return session_.driver().bus; }

  /// Returns the milliseconds of CPU time that it took.
  double rebuild(const std::string& id) {
    const kernel::RunningPlugin& plugin = *session_.kernel().find(id);
    if (!plugin.manifest().library.empty())
      fs::last_write_time(libraryFile(plugin.manifest()), fs::file_time_type::clock::now());
    const std::clock_t began = std::clock();
    if (!reloader_->refresh({id})) throw std::runtime_error(id + " could not be reloaded");
    return static_cast<double>(std::clock() - began) * 1000 / CLOCKS_PER_SEC;
  }

  // A `quit` from the menus is ignored.
  void idle(Ticks ticks) {
    bus().flush();
    constexpr int ticksAFrame = 4;
    for (Ticks i = 0; i < ticks; ++i) {
      session_.kernel().tick();
      if (shown_ && session_.kernel().ticks() % ticksAFrame == 0)
        session_.kernel().frame(0.5F, ticksAFrame * tickSeconds);
    }
    if (stopped_) throw std::runtime_error("a plugin has stopped");
  }

  void play(Ticks ticks) {
    for (Ticks i = 0; i < ticks; ++i) {
      player_->play();
      idle(1);
    }
  }

  /// The heap at the start of a new game, so that like is compared with like.
  std::int64_t atRest() {
    idle(2);
    player_->startIn({});
    idle(ticksPerSecond / 2);
    return kilobytesInUse();
  }

  bool shown_;
  Home home_;
  tool::Session session_{std::cerr};
  std::optional<tool::Reloader> reloader_;
  std::optional<RandomPlayer> player_;
  std::set<Name> visited_;
  bool stopped_ = false;
};

void run(const std::vector<std::string>& words) {
  constexpr std::array modes{"reloads", "play", "shown"};
  if (words.size() < 2 || std::ranges::count(modes, words[0]) == 0 || std::stoi(words[1]) < 1)
    throw std::runtime_error(
        "give `reloads COUNT`, `play SECONDS` or `shown SECONDS`, and then a seed if you wish");
  Soak soak(words.size() > 2 ? std::stoull(words[2]) : 1, words[0] == "shown");
  if (words[0] == "reloads")
    soak.reloads(std::stoi(words[1]));
  else
    soak.tours(std::stoi(words[1]));
}

} // namespace
} // namespace kata::test

int main(int argc, char** argv) {
  try {
    kata::test::run({argv + 1, argv + argc});
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "soak: " << error.what() << '\n';
    return 1;
  }
}
