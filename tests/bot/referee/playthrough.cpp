#include "playthrough.hpp"

#include "session/session.hpp"

#include <items/events.hpp>
#include <kata/events/combat.hpp>
#include <kata/events/items.hpp>
#include <kata/events/narrative.hpp>
#include <kata/events/rooms.hpp>
#include <menus/events.hpp>
#include <player/events.hpp>

#include <numeric>
#include <sstream>

namespace kata::bot {
namespace {

namespace fs = std::filesystem;

constexpr float longestGame = 90 * 60;

class Referee {
public:
  explicit Referee(const Terms& terms) {
    load(session_, terms, terminal_);
    for (const fs::path file : session_.resources.list("rooms"))
      if (file.extension() == ".yaml") result_.missedRooms.insert(file.stem());
    scoreRooms();
    countDeeds();
    watchTheBot();
  }

  Playthrough run() {
    session_.start(tool::Session::Opening::TITLE);
    while (!result_.finished && !stopped()) {
      session_.kernel().tick();
      const auto* current = session_.driver().bus.all<CurrentRoom>().first();
      if (current && !current->cleared) ++room().fighting;
    }
    result_.ticks = session_.kernel().ticks();
    result_.problems = terminal_.str();
    return result_;
  }

private:
  bool stopped() {
    const Ticks now = session_.kernel().ticks();
    if (now % ticksPerSecond != 0) return false;
    if (now == toTicks(longestGame)) terminal_ << "stuck in an endless game\n";
    return session_.diagnostics.errors() > 0 ||
           terminal_.view().find("stuck in") != std::string::npos;
  }

  template <Event E, class F>
  void on(F handler) {
    session_.on<E>([handler](const E& event, auto) { handler(event); });
  }

  RoomScore& room() { return result_.rooms.at(room_); }

  void enter(const std::string& roomId) {
    auto& rooms = result_.rooms;
    room_ = std::ranges::find(rooms, roomId, &RoomScore::roomId) - rooms.begin();
    if (room_ == rooms.size()) rooms.push_back({roomId});
    result_.missedRooms.erase(roomId);
  }

  void scoreRooms() {
    session_.driver().bus.reads<CurrentRoom>();
    on<RoomEntered>([this](const RoomEntered& e) { enter(e.roomId.str()); });
    on<DamageTaken>([this](const DamageTaken& e) {
      if (e.entity == session_.player()) room().damage += e.amount;
    });
    on<EntityDied>([this](const EntityDied& e) {
      if (e.entity == session_.player()) ++room().deaths;
    });
    on<ItemPickedUp>([this](const ItemPickedUp& e) {
      if (e.itemId == "gold") room().gold += e.count;
    });
    on<menus::MenuOpened>([this](const menus::MenuOpened& e) {
      did("saw", e.menu);
      result_.finished = result_.finished || e.menu == "credits";
    });
  }

  void did(const std::string& verb, Name object = {}) {
    ++result_.deeds[object ? verb + " " + object.str() : verb];
  }

  void countDeeds() {
    on<PlayerDashed>([this](const PlayerDashed&) { did("dashed"); });
    on<PlayerAttacked>([this](const PlayerAttacked& e) { did("struck with", e.weapon); });
    on<ItemUsed>([this](const ItemUsed& e) { did("used", e.itemId); });
    on<DropLoot>([this](const DropLoot& e) { did("looted", e.lootId); });
    on<DialogueFinished>([this](const DialogueFinished& e) { did("heard", e.dialogueId); });
    on<ItemBought>([this](const ItemBought& e) {
      did("bought", e.itemId);
      result_.goldSpent += e.price;
    });
  }

  void watchTheBot() {
    kernel::Kernel& kernel = session_.kernel();
    kernel.observe([this, &kernel, bot = Name("bot")](kernel::EventBus::Round runs) {
      for (const KataRun& run : runs)
        if (run.publisher == bot.id())
          result_.published.insert(kernel.layouts()[run.type].event.name);
    });
  }

  std::ostringstream terminal_;
  Playthrough result_;
  std::size_t room_ = 0;
  tool::Session session_{terminal_};
};

} // namespace

int Playthrough::deaths() const {
  return std::transform_reduce(rooms.begin(), rooms.end(), 0, std::plus(),
                               std::mem_fn(&RoomScore::deaths));
}

float Playthrough::damage() const {
  return std::transform_reduce(rooms.begin(), rooms.end(), 0.0F, std::plus(),
                               std::mem_fn(&RoomScore::damage));
}

void load(tool::Session& session, const Terms& terms, const std::ostringstream& terminal) {
  const fs::path build = KATA_BUILD;
  tool::Setup setup{.home = build,
                    .enable = {"bot"},
                    .disable = terms.without,
                    .pluginDirs = {build / "tests/bot/plugins"},
                    .settings = session.documents.parse(terms.settings, "settings"),
                    .room = session.documents.parse(terms.room, "room"),
                    .run = {.seed = terms.seed, .dataDir = terms.userFolder}};
  if (terms.withLampad) {
    setup.enable.emplace_back("lampad");
    setup.pluginDirs.push_back(build / "tests/released/plugins");
  }
  if (!session.load(setup)) throw std::runtime_error(terminal.str());
}

Playthrough play(const Terms& terms) {
  return Referee(terms).run();
}

} // namespace kata::bot
