// Hears pluginStopped, reloadFailed and pluginReloaded. It is a host, so that what it shows is no
// part of the game's state, and it requires nothing, so that no other plugin's fault silences it.

#include "notice_list.hpp"

#include <kata/controls.hpp>
#include <kata/events/plugins.hpp>
#include <kata/plugin.hpp>
#include <kata/text.hpp>
#include <kata/words.hpp>

#include <algorithm>
#include <limits>

namespace kata::notices {
namespace {

struct Words {
  std::string stopped;
  std::string reloadFailed;
  std::string reloaded;
  std::string leave;
  std::string more;

  static constexpr std::array rules{allForPlayers()};
};
KATA_STRUCT(Words, (stopped, reloadFailed, reloaded, leave, more));

struct Settings {
  int width = 0;
  float troubleSeconds = 0;
  float newsSeconds = 0;
  float leaveSeconds = 0;
  float readingSpeed = 0;
  Colors colors;
  Words words;

  static constexpr std::array rules{
      between("width", 160, canvasWidth), between("troubleSeconds", 0, 600),
      between("newsSeconds", 0, 600), between("leaveSeconds", 0.5, 600), positive("readingSpeed")};
};
KATA_STRUCT(Settings,
            (width, troubleSeconds, newsSeconds, leaveSeconds, readingSpeed, colors, words));

class Notices {
public:
  explicit Notices(Context& game)
      : bus_(game.bus), settings_(game.settings<Settings>()),
        list_(game, settings_.colors, settings_.width), keys_(bus_),
        controls_(bus_, "leave", [this](Name) { askToLeave(); }) {
    bus_.publishes<Quit>();
    game.memory.transient("notices", notices_);
    game.bus.on<PluginStopped>([this](const PluginStopped& e) {
      post({Kind::STOPPED, fill(settings_.words.stopped, {{"plugin", e.plugin.text()}}),
            e.reason.str(), e.plugin});
      if (!e.advice.empty())
        notices_.push_back(
            {Kind::ADVICE, "", keys_.expand(e.advice.view()), e.plugin, ticksPerSecond});
    });
    game.bus.on<ReloadFailed>([this](const ReloadFailed& e) {
      drop(Kind::RELOAD_FAILED);
      failedNow_ = true;
      post({Kind::RELOAD_FAILED, settings_.words.reloadFailed, e.reason.str()});
    });
    game.bus.on<PluginReloaded>([this](const PluginReloaded& e) { reloaded(e.plugin); });
    game.bus.on<Settle>([this](const Settle&) { settle(); });
  }

  /// Below every other claim, so the key comes here only in a game with no menus.
  void start() { controls_.claim({"pause"}, std::numeric_limits<int>::min()); }

private:
  void askToLeave() {
    if (std::ranges::count(notices_, Kind::LEAVING, &Notice::kind) != 0)
      return bus_.publish(Quit{});
    notices_.insert(notices_.begin(), {Kind::LEAVING,
                                       keys_.expand(settings_.words.leave),
                                       "",
                                       {},
                                       toTicks(settings_.leaveSeconds)});
  }

  /// Those of one tick share a notice, which takes the place of the troubles that it has ended.
  void reloaded(Name plugin) {
    std::erase_if(notices_, [&](const Notice& it) { return it.plugin == plugin; });
    if (!failedNow_) drop(Kind::RELOAD_FAILED);
    drop(Kind::RELOADED);
    reloadedNow_.append(reloadedNow_.empty() ? "" : ", ").append(plugin.text());
    post({Kind::RELOADED, fill(settings_.words.reloaded, {{"plugin", reloadedNow_}})});
  }

  void post(Notice notice) {
    const float reading = static_cast<float>(cellCount(notice.text)) / settings_.readingSpeed;
    notice.left = toTicks(notice.kind == Kind::RELOADED
                              ? settings_.newsSeconds
                              : settings_.troubleSeconds + std::min(reading, mostReading));
    notices_.push_back(std::move(notice));
  }

  void drop(Kind kind) {
    std::erase_if(notices_, [&](const Notice& it) { return it.kind == kind; });
  }

  void settle() {
    reloadedNow_.clear();
    failedNow_ = false;
    std::erase_if(notices_, [](const Notice& it) { return it.left <= 0; });
    const std::size_t shown = list_.draw(notices_, [this](std::size_t count) {
      return fill(settings_.words.more, {{"count", std::to_string(count)}});
    });
    for (Notice& notice : std::span(notices_).first(shown))
      if (notice.kind != Kind::ADVICE) --notice.left;
  }

  static constexpr float mostReading = 30; // seconds

  Bus& bus_;
  Settings settings_;
  NoticeList list_;
  KeyNames keys_;
  Controls controls_;
  std::vector<Notice> notices_;
  std::string reloadedNow_;
  bool failedNow_ = false;
};

} // namespace
} // namespace kata::notices

KATA_PLUGIN(kata::notices::Notices);
