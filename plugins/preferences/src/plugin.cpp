#include "choice_meant.hpp"
#include "settings_file.hpp"

#include <kata/disk_work.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/preferences.hpp>
#include <kata/format.hpp>
#include <kata/plugin.hpp>
#include <kata/words.hpp>

#include <set>

namespace kata::preferences {

struct Messages {
  std::string broken;
  std::string noChoice;
  std::string tooNew;
  std::string unwritable;

  static constexpr std::array rules{allForPlayers()};
};
KATA_STRUCT(Messages, (broken, noChoice, tooNew, unwritable));

struct Settings {
  float writeInterval = 0;
  Messages messages;

  static constexpr std::array rules{between("writeInterval", 0, 60)};
};
KATA_STRUCT(Settings, (writeInterval, messages));

class Preferences {
public:
  explicit Preferences(Context& game)
      : game_(game), bus_(game.bus), settings_(game.settings<Settings>()), disk_(game.bus.host()) {
    if (const std::filesystem::path folder = game.configDir(); !folder.empty())
      file_.emplace(game, folder / "settings.yaml");
    bus_.publishes<Preference, ShowStatus>();
    bus_.on<SetPreference>([this](const SetPreference& e) { set(e.name, e.value); });
    bus_.on<Option>([this](const Option& e) { interpret(e); });
    bus_.on<GameStarted>([this](const GameStarted&) { playing_ = true; });
    bus_.on<ShowTitle>([this](const ShowTitle&) { playing_ = false; });
    bus_.on<Settle>([this](const Settle&) { settle(); });
  }

  void start() {
    if (!file_) return;
    try {
      file_->read();
    } catch (const std::system_error& error) {
      complain("read", error, settings_.messages.broken);
    }
    if (file_->health() == SettingsFile::Health::BROKEN) notice_ = settings_.messages.broken;
    if (file_->health() == SettingsFile::Health::TOO_NEW) notice_ = settings_.messages.tooNew;
    for (const auto& [name, value] : file_->choices())
      if (!name.empty() && !value.empty()) bus_.retain(Preference{name, value});
  }

  void stop() {
    disk_.finish();
    write();
    disk_.finish();
  }

private:
  /// What the file has for an option can be understood only once the option is on offer.
  void interpret(const Option& option) {
    if (!file_ || !interpreted_.insert(option.tag).second) return;
    const Choices& choices = file_->choices();
    auto typed = choices.find(option.tag.str());
    if (typed == choices.end())
      typed = std::ranges::find(choices, lowerCase(option.tag.text()),
                                [](const auto& it) { return lowerCase(it.first); });
    if (typed == choices.end() || typed->second.empty()) return;
    const auto& [name, value] = *typed;
    if (const Name meant = choiceMeant(option, value)) {
      if (meant.text() != value || option.tag.text() != name)
        bus_.retain(Preference{option.tag, meant.text()});
      return;
    }
    std::vector<std::string> known;
    for (const OptionChoice& choice : option.choices) known.push_back(choice.value.str());
    file_->warnOf(name,
                  fmt::format("'{}' is none of the choices for {}, so '{}' is used", value,
                              option.tag, option.standard),
                  suggest(value, known));
    notice_ = fill(settings_.messages.noChoice, {{"value", value}, {"option", option.label}});
  }

  /// A preference outlasts its plugin, so only one that is nearly an option's name is a mistake.
  void warnOfSlips() {
    if (!file_) return;
    std::vector<std::string> unset;
    for (const Name tag : interpreted_)
      if (!file_->choices().contains(tag.str())) unset.push_back(tag.str());
    for (const auto& [name, value] : file_->choices()) {
      const std::string meant = interpreted_.contains(name) ? "" : nearestName(name, unset);
      if (!meant.empty() && lowerCase(meant) != lowerCase(name))
        file_->warnOf(name, fmt::format("no option is called '{}'", name), suggest(name, unset));
    }
  }

  void set(Name name, Text value) {
    if (!name) {
      game_.log.warning("setPreference needs a name, such as textSize");
      return;
    }
    if (value.empty())
      bus_.withdraw<Preference>(name);
    else
      bus_.retain(Preference{name, value});
    interpreted_.insert(name);
    unwritten_[name.str()] = value.str();
    changed_ = true;
  }

  void settle() {
    if (!std::exchange(settled_, true)) warnOfSlips();
    disk_.poll();
    if (--untilWrite_ <= 0 && !disk_.busy() && std::exchange(changed_, false)) write();
    // The title screen would hide it.
    if (playing_ && !notice_.empty()) bus_.publish(ShowStatus{std::exchange(notice_, "")});
  }

  /// Changes that fail to be written go along with the next.
  void write() {
    if (!file_ || unwritten_.empty()) return;
    untilWrite_ = toTicks(settings_.writeInterval);
    const auto done = [this, changes = unwritten_](const std::system_error* failure) {
      if (!failure) return;
      unwritten_.insert(changes.begin(), changes.end());
      complain("written", *failure, settings_.messages.unwritable);
    };
    try {
      disk_.start(file_->change(std::exchange(unwritten_, {})), done);
    } catch (const std::system_error& error) {
      done(&error);
    }
  }

  void complain(std::string_view done, const std::system_error& error, const std::string& notice) {
    game_.log.warning(fmt::format("'{}' cannot be {}: {}\n  check its permissions and that the "
                                  "disk has room, or name another folder with --user-dir",
                                  file_->path().string(), done, error.code().message()));
    notice_ = notice;
  }

  Context& game_;
  Bus& bus_;
  Settings settings_;
  DiskWork disk_;
  std::optional<SettingsFile> file_;
  std::set<Name> interpreted_;
  Choices unwritten_;
  bool changed_ = false; ///< since the last try at writing
  Ticks untilWrite_ = 0;
  bool playing_ = false;
  bool settled_ = false;
  std::string notice_;
};

} // namespace kata::preferences

KATA_PLUGIN(kata::preferences::Preferences);
