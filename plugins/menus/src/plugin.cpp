// Opens a menu on showTitle, on endGame, on the pause key and after the player's death. Pages says
// what each offers, Steering hears the player, and Requests carries out what is chosen.

#include "drawing/credits.hpp"
#include "drawing/logo.hpp"
#include "drawing/screens.hpp"
#include "pages/added_entries.hpp"
#include "pages/binding_rows.hpp"
#include "pages/plugin_rows.hpp"
#include "requests.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/player.hpp>
#include <kata/events/plugins.hpp>
#include <kata/events/saves.hpp>
#include <kata/plugin.hpp>

namespace kata::menus {
namespace {

struct Remembered {
  bool playing = false;
  std::optional<Ticks> deadFor; ///< with no menu open
  bool crashTold = false;
  bool leftOutTold = false;
};
KATA_STRUCT(Remembered, (playing, deadFor, crashTold, leftOutTold));

class Menus {
public:
  explicit Menus(Context& game)
      : game_(game), bus_(game.bus), settings_(game.settings<Settings>()),
        pauseOnFocusLoss_(game, "pauseOnFocusLoss", settings_.pauseOnFocusLoss),
        textSize_(game, "textSize", settings_.textSize),
        languages_(languageOption(settings_.language, game.content)),
        language_(game, "language", languages_), pages_(bus_, settings_),
        canvas_(game, settings_.image),
        navigator_(game, settings_, pages_, [this] { steering_.menusChanged(); }),
        menus_(navigator_.menus), requests_(bus_, settings_, navigator_),
        steering_(game, menus_,
                  {[this](MenuRequest request) { requests_.obey(request); },
                   [this] { navigator_.play(settings_.sounds.move); }, [this] { pause(); }}) {
    settings_.logoSize = measureLogo(game, settings_);
    game.memory.transient("play", it_);
    checkAddedEntries(game);
    bus_.publishes<ShowStatus, FindPlugins>();
    bus_.reads<Player, UpdateHealth, Unfocused>();
    bus_.on<SaveSlot>([this](const SaveSlot&) {
      navigator_.refresh(); // a press in the very first tick must mean Continue, not New Game
      steering_.controls().forgetSpots();
    });
    bus_.on<SlotRefused>([this](const SlotRefused& e) { notifyOnTitle(e.text); });
    bus_.on<SaveFailed>([this](const SaveFailed& e) { notifyOnTitle(e.text); });
    bus_.on<ChoiceRefused>([this](const ChoiceRefused& e) { explain(e); });
    bus_.on<BindingCaptured>([this](const BindingCaptured& e) { captured(e); });
    bus_.on<FocusLost>([this](const FocusLost&) {
      if (pauseOnFocusLoss_.chosen().value != 0) pause();
    });
    bus_.on<ShowTitle>([this](const ShowTitle&) { leavePlayFor({Page::TITLE}); });
    bus_.on<EndGame>([this](const EndGame&) { leavePlayFor({Page::ENDING, slotInPlay()}); });
    bus_.on<GameStarted>([this](const GameStarted&) {
      it_.playing = true;
      it_.deadFor.reset();
      navigator_.closeAll();
    });
    bus_.on<Settle>([this](const Settle&) { settle(); });
  }

  void check() {
    const Node written = game_.settingsNode();
    canvas_.check(written.at("image"), {"logo", "panel", "highlight", "card", "chosenCard", "gloom",
                                        "cursor", "divider", "ember"});
    if (Images images(game_); settings_.backdrop)
      for (const char* region : {"backdrop", "dawn"})
        images.check(written.at("backdrop"), settings_.backdrop.str(), region);
    checkLogo(game_, settings_);
    checkWords(written, game_.problems);
  }
  void start() {
    pauseOnFocusLoss_.offer();
    textSize_.offer();
    if (languages_.choices.size() > 1) language_.offer();
  }
  void resume() { start(); }

private:
  void settle() {
    watchPlayer();
    if (menus_.shows(Page::TITLE)) tellOfTroubles();
    for (Menu& menu : menus_.open)
      if (menu.page != Page::TITLE || menu.age < ticksPerSecond || !bus_.get<Unfocused>())
        ++menu.age; // its embers rest
    if (menus_.shows(Page::PLUGINS) && menus_.top().age % ticksPerSecond == 1)
      bus_.publish(FindPlugins{});
    if (!menus_.empty()) passTime(menus_.top().age);
    navigator_.refresh();
    steering_.settle();
    drawMenus(canvas_, steering_.controls(), settings_, pages_, menus_);
  }

  /// Each is told once a run.
  void tellOfTroubles() {
    if (bus_.get<LastCrash>() && !std::exchange(it_.crashTold, true))
      return navigator_.open({Page::CRASH});
    if (bus_.all<PluginChoice>().empty() || std::exchange(it_.leftOutTold, true)) return;
    if (const std::string plugins = leftOutPlugins(bus_); !plugins.empty())
      navigator_.notify(fill(settings_.plugins.someLeftOut, {{"plugins", plugins}}));
  }

  /// Three pages end by themselves.
  void passTime(Ticks age) {
    if (menus_.shows(Page::CAPTURE) && age >= toTicks(settings_.captureSeconds))
      navigator_.closeTop();
    else if (menus_.shows(Page::ENDING) && age >= toTicks(settings_.endingSeconds))
      navigator_.open({Page::CREDITS});
    else if (menus_.shows(Page::CREDITS) && creditsOver(canvas_, settings_, age))
      bus_.publish(ShowTitle{});
  }

  void pause() {
    if (it_.playing && menus_.empty()) navigator_.open({Page::PAUSE});
  }

  void captured(const BindingCaptured& binding) {
    if (!menus_.shows(Page::CAPTURE)) return;
    navigator_.closeTop();
    navigator_.play(settings_.sounds.choose);
    const ControlWords& words = settings_.controls;
    menus_.top().text =
        !List<Name>(boundActions(bus_, words)).contains(binding.swappedWith)
            ? ""
            : fill(words.swapped, {{"action", actionLabel(bus_, binding.action, words)},
                                   {"other", actionLabel(bus_, binding.swappedWith, words)}});
  }

  /// During play the HUD tells of such things, but the title hides it.
  void notifyOnTitle(Text text) {
    if (menus_.restsOn(Page::TITLE)) navigator_.notify(text);
  }

  void explain(const ChoiceRefused& refusal) {
    const std::string text = fill(settings_.plugins.refused, {{"reason", refusal.reason}});
    notifyOnTitle(text);
    if (it_.playing) bus_.publish(ShowStatus{text});
  }

  void watchPlayer() {
    if (!it_.playing) return;
    const auto* player = bus_.all<Player>().first();
    const auto* health = player ? bus_.get<UpdateHealth>(player->entity) : nullptr;
    if (health && health->health > 0) {
      it_.deadFor.reset();
      if (menus_.restsOn(Page::GAME_OVER)) navigator_.closeAll();
    } else if ((health || it_.deadFor) && menus_.empty()) {
      it_.deadFor = it_.deadFor.value_or(0) + 1;
      if (*it_.deadFor <= toTicks(settings_.gameOverDelay)) return;
      it_.deadFor.reset();
      navigator_.open({Page::GAME_OVER});
    }
  }

  Name slotInPlay() const {
    const auto* save = bus_.get<CurrentSave>();
    return save && save->slot != 0 ? Name(std::to_string(save->slot)) : Name();
  }

  void leavePlayFor(Menu menu) {
    it_.playing = false;
    if (menus_.restsOn(menu.page)) return;
    navigator_.closeAll();
    navigator_.open(std::move(menu));
  }

  Context& game_;
  Bus& bus_;
  Settings settings_;
  OfferedOption pauseOnFocusLoss_;
  OfferedOption textSize_;
  OptionSettings languages_;
  OfferedOption language_;
  Pages pages_;
  Canvas canvas_;
  Navigator navigator_;
  MenuStack& menus_;
  Requests requests_;
  Steering steering_;
  Remembered it_;
};

} // namespace
} // namespace kata::menus

KATA_PLUGIN(kata::menus::Menus);
