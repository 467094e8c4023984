#include "home.hpp"

#include <kata/events/items.hpp>
#include <kata/events/player.hpp>

#include <csignal>
#include <random>
#include <thread>

#include <sys/resource.h>
#include <sys/wait.h>

namespace kata::saves {
namespace {

const Save sample{
    "crypt", "The \"Crypt\" é",
    61,      1900000000,
    4,       {{"a", {3, R"({"z":0.1,"big":9007199254740993})"}}, {"b", {1, "yaml: [1]"}}}};

TEST(Format, ASaveReadsBackAsItWasWritten) {
  EXPECT_EQ(decode(encode(sample)).save, sample);
}

TEST(Format, NoCutOrFlippedBitPassesForAnotherSave) {
  const std::string text = encode(sample);
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool onlyTheLastLineEnd = at + 1 == text.size();
    EXPECT_EQ(decode(text.substr(0, at)).loads(), onlyTheLastLineEnd) << at;
    std::string flipped = text;
    flipped[at] = static_cast<char>(flipped[at] ^ (1 << at % 8));
    EXPECT_FALSE(decode(flipped).loads()) << at;
  }
}

TEST(Format, ASaveWhoseLineEndsWereChangedInTransitIsWhole) {
  for (const std::string& text : {encode(sample), readFile(FIXTURES "/format-1.json").value()}) {
    for (const std::string end : {"\r\n", "\r", "\r\r\n"}) {
      std::string sent = "\xef\xbb\xbf";
      for (const char c : text + '\n') sent += c == '\n' ? end : std::string(1, c);
      EXPECT_EQ(decode(sent).status, SlotStatus::GOOD);
      EXPECT_EQ(decode(sent).save, decode(text).save);
    }
  }
}

/// While it lives, no file of this process can grow past a few bytes.
class FullDisk {
public:
  FullDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit tiny{40, before_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &tiny);
  }
  ~FullDisk() {
    setrlimit(RLIMIT_FSIZE, &before_);
    std::signal(SIGXFSZ, handler_);
  }

private:
  void (*handler_)(int);
  rlimit before_{};
};

using Storage = Home;

TEST_F(Storage, ADamagedSaveFallsBackToItsBackupAndNeverReplacesIt) {
  newGame();
  achieve("older");
  achieve("newer");
  game.reset();
  const std::string backup = bytes("slot1.backup.json");
  const std::string damaged = bytes().substr(0, 90);
  put(damaged);
  launch();
  EXPECT_EQ(slot(1).status, SlotStatus::BACKUP);
  game->send(LoadGame{});
  EXPECT_TRUE(holds("older"));
  EXPECT_THAT(game->texts<ShowStatus>(), Contains(HasSubstr("damaged")));
  EXPECT_TRUE(stores("older"));
  EXPECT_EQ(bytes("slot1.backup.json"), backup);
  EXPECT_EQ(bytes("slot1.damaged.json"), damaged);
}

TEST_F(Storage, ASlotWithNothingWholeIsRefusedAndNotTakenForEmpty) {
  put("");
  put("rubbish", "slot1.backup.json");
  launch();
  EXPECT_EQ(slot(1).status, SlotStatus::DAMAGED);
  game->send(LoadGame{1});
  EXPECT_THAT(game->texts<SlotRefused>(), Contains(HasSubstr("damaged")));
  game->send(StartNewGame{});
  EXPECT_EQ(game->get<CurrentSave>()->slot, 2);
}

TEST_F(Storage, ANewerFormatOrSectionIsRefusedAndLeftUntouched) {
  put(encode({.roomId = "porch"}), "slot1.backup.json");
  for (const std::string& text : {std::string(R"({"format": 3, "all": "different"})"),
                                  encode({.sections = {{"facts", {2, "{}"}}}})}) {
    put(text);
    game.emplace(setup);
    game->send(LoadGame{1}); // in the very first tick
    game->send(StartNewGame{1});
    EXPECT_EQ(slot(1).status, SlotStatus::TOO_NEW);
    EXPECT_THAT(game->texts<SlotRefused>(),
                testing::ElementsAre(HasSubstr("newer"), HasSubstr("newer")));
    EXPECT_EQ(room(), "");
    game.reset();
    EXPECT_EQ(bytes(), text);
  }
}

TEST_F(Storage, ANewerSaveThatAppearsDuringPlayIsNotWrittenOver) {
  newGame();
  put("{\"format\": 3}");
  achieve("late");
  EXPECT_EQ(bytes(), "{\"format\": 3}");
  EXPECT_THAT(game->texts<ShowStatus>(), Contains(HasSubstr("newer")));
}

TEST_F(Storage, AFullDiskIsReportedAndLosesNothing) {
  newGame();
  const std::string good = bytes();
  {
    const FullDisk full;
    achieve("unlucky");
    game->wait(5);
  }
  EXPECT_THAT(game->texts<ShowStatus>(), Contains(HasSubstr("disk is full")));
  EXPECT_THAT(screen(), HasSubstr("Not saved"));
  EXPECT_EQ(bytes(), good);
  for (const auto& each : fs::directory_iterator(folder / "saves"))
    EXPECT_NE(each.path().extension(), ".tmp");
  game->send(Checkpoint{});
  EXPECT_TRUE(stores("unlucky"));
  EXPECT_THAT(screen(), testing::Not(HasSubstr("Not saved")));
}

TEST_F(Storage, WithAnUnwritableFolderPlayGoesOnAndIsStoredOnceItCanBe) {
  std::ofstream(folder / "saves") << "a file, where the folder should be";
  newGame();
  achieve("homeless");
  EXPECT_THAT(game->texts<ShowStatus>(), Contains(HasSubstr("cannot be written")));
  game->send(ShowTitle{});
  EXPECT_THAT(screen(), HasSubstr("could not be saved"));
  game->send(LoadGame{});
  EXPECT_TRUE(holds("homeless"));
  fs::remove(folder / "saves");
  game.reset();
  EXPECT_TRUE(stores("homeless"));
}

TEST_F(Storage, ASecondCopyOfTheGameKeepsOutOfASlotInPlay) {
  newGame();
  achieve("mine");
  TestGame second(setup);
  const auto ask = [&](const auto& request) {
    second.publish(request);
    second.tick(6);
  };
  ask(LoadGame{});
  ask(StartNewGame{1});
  ask(EraseSave{1});
  EXPECT_EQ(second.seen<SlotRefused>().size(), 3);
  EXPECT_TRUE(stores("mine"));
  ask(StartNewGame{});
  EXPECT_EQ(second.get<CurrentSave>()->slot, 2);
  achieve("later");
  game->send(ShowTitle{});
  ask(LoadGame{1});
  EXPECT_NE(second.get<Fact>(Name("later")), nullptr);
}

TEST_F(Storage, WithNoFolderTheSlotsLiveInMemory) {
  setup.userDir = "";
  newGame();
  achieve("fleeting");
  game->send(ShowTitle{});
  game->send(SetFact{"fleeting", false}, LoadGame{});
  EXPECT_TRUE(holds("fleeting"));
  EXPECT_FALSE(fs::exists("saves/slot1.json"));
  launch();
  EXPECT_EQ(slot(1).status, SlotStatus::EMPTY);
}

// The game wrote this file. Never change it: every release must go on loading it.
TEST_F(Storage, ASaveOfFormat1LoadsInTheWholeGame) {
  setup = {.plugins = {"saves", "rooms", "player", "items", "npcs", "narrative", "enemies"},
           .userDir = folder,
           .answerTicks = setup.answerTicks};
  put(readFile(FIXTURES "/format-1.json").value());
  resume();
  EXPECT_TRUE(game->seen<PluginStopped>().empty()) << game->problems();
  EXPECT_EQ(room(), "kennels1");
  EXPECT_TRUE(game->all<RoomHold>().empty());
  EXPECT_TRUE(holds("completed.wanderingSpirit"));
  EXPECT_TRUE(holds("defeated.cerberus"));
  EXPECT_THAT(game->snapshot("player"), HasSubstr(R"("weapon":"bow")"));
  ASSERT_NE(game->get<ItemHeld>(Name("healthPotion")), nullptr);
  EXPECT_GE(game->get<ItemHeld>(Name("healthPotion"))->count, 2);
  EXPECT_THAT(game->snapshot("npcs"), HasSubstr(R"("completed":["wanderingSpirit"])"));
}

TEST_F(Storage, WhatVersion1WroteIsKeptForOtherGamesWhenItsSlotIsReplacedOrErased) {
  const std::string old = readFile(FIXTURES "/format-1.json").value();
  put(old);
  put(old, "slot2.json");
  launch();
  game->send(EraseSave{2});
  game->send(StartNewGame{1});
  achieve("new");
  EXPECT_EQ(bytes("1.0/slot1.json"), old);
  EXPECT_EQ(bytes("1.0/slot2.json"), old);
}

class Killing : public Home {
protected:
  /// Save n holds the facts a.n and b.n, and none of another save.
  int generation() {
    std::vector<Fact> facts;
    for (const Fact& fact : game->all<Fact>())
      if (!fact.tag.text().starts_with("visits.")) facts.push_back(fact);
    if (facts.empty()) return 0;
    EXPECT_EQ(facts.size(), 2);
    EXPECT_EQ(facts[0].tag.text().substr(2), facts[facts.size() - 1].tag.text().substr(2));
    return std::stoi(facts[0].tag.str().substr(2));
  }

  /// Saves without rest, and sends the number of each save once it is stored.
  [[noreturn]] void saveForEver(int pipe) {
    alarm(60); // should the test itself die first
    game->send(LoadGame{});
    for (int n = generation();; ++n) {
      if (write(pipe, &n, sizeof n) != sizeof n) _exit(1);
      for (const std::string half : {"a.", "b."}) {
        game->publish(SetFact{half + std::to_string(n), false});
        game->publish(SetFact{half + std::to_string(n + 1)});
      }
      game->publish(Checkpoint{});
      game->tick(2);
    }
  }

  /// Returns the last save that the child had stored for certain.
  int killAfter(std::chrono::nanoseconds delay) {
    std::array<int, 2> ends{};
    const pid_t child = pipe(ends.data()) == 0 ? fork() : -1;
    if (child < 0) throw std::system_error(errno, std::generic_category());
    if (child == 0) saveForEver(ends[1]);
    close(ends[1]);
    int known = -1;
    const auto hear = [&] { return read(ends[0], &known, sizeof known) == sizeof known; };
    EXPECT_TRUE(hear());
    std::this_thread::sleep_for(delay);
    kill(child, SIGKILL);
    int status = 0;
    waitpid(child, &status, 0);
    EXPECT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    while (hear()) {
    }
    close(ends[0]);
    return known;
  }
};

TEST_F(Killing, AfterEachOf200KillsTheOldOrTheNewSaveLoadsWhole) {
  setup.plugins = {"saves", "rooms"};
  newGame();
  // Kills are spread over the length of a save on this disk, and a little more.
  const auto start = std::chrono::steady_clock::now();
  for (int i = 0; i < 10; ++i) game->send(Checkpoint{});
  const auto longest = (std::chrono::steady_clock::now() - start) / 8;
  game->send(ControlLock{}); // from here on only the child's checkpoints are saved

  std::mt19937 random(5);
  int before = 0;
  int advanced = 0;
  for (int round = 0; round < 200; ++round) {
    game->send(ShowTitle{});
    game->forget();
    const int known = killAfter(longest * (random() % 1000) / 1000);
    ASSERT_EQ(decode(bytes()).status, SlotStatus::GOOD) << round;
    ASSERT_EQ(decode(bytes("slot1.backup.json")).status, SlotStatus::GOOD) << round;
    game->send(LoadGame{});
    ASSERT_EQ(game->seen<GameStarted>().size(), 1) << round;
    ASSERT_THAT(generation(), testing::AnyOf(known, known + 1)) << round;
    if (std::exchange(before, generation()) != generation()) ++advanced;
  }
  EXPECT_GT(advanced, 0) << "every kill came before a save was done";
  RecordProperty("roundsWithANewSave", advanced);
}

} // namespace
} // namespace kata::saves
