// `katabasis saves`. It asks whichever host keeps the slots, and so knows nothing of their files.
#include "commands/commands.hpp"
#include "platform/crash_guard.hpp"

#include <kata/events/saves.hpp>
#include <kata/format.hpp>
#include <kata/json.hpp>
#include <kata/version.hpp>

#include <algorithm>
#include <iostream>
#include <sstream>

namespace kata::tool {
namespace {

struct SaveListing {
  std::string game;
  std::vector<SaveSlot> slots;
  std::vector<RestorePoint> restorePoints;
};
KATA_STRUCT(SaveListing, (game, slots, restorePoints));

template <class Save>
std::string summaryOf(const Save& save) {
  const int seconds = save.secondsPlayed;
  return fmt::format("{}, {}:{:02}:{:02} played, saved {}", save.place, seconds / 3600,
                     seconds / 60 % 60, seconds % 60, save.date);
}

std::string standingOf(const SaveSlot& slot) {
  switch (slot.status) {
    case SlotStatus::EMPTY: return "empty";
    case SlotStatus::GOOD: return summaryOf(slot);
    case SlotStatus::BACKUP: return "damaged; its backup will load: " + summaryOf(slot);
    case SlotStatus::DAMAGED: return "damaged, with no backup to load";
    default: return "from a newer version";
  }
}

void print(const SaveListing& listing) {
  const auto printPointsOf = [&](int slot) {
    for (const RestorePoint& point : listing.restorePoints)
      if (point.slot == slot)
        printLine(fmt::format("  restore point '{}': {}", point.title, summaryOf(point)));
  };
  if (listing.slots.empty()) return printLine("No plugin of this game keeps saves.");
  printLine(fmt::format("The saves of {}, in {}", listing.game,
                        std::filesystem::path(listing.slots[0].file.str()).parent_path().string()));
  for (const SaveSlot& slot : listing.slots) {
    printLine(fmt::format("slot {}: {}{}", slot.slot, standingOf(slot),
                          slot.latest ? " (the latest)" : ""));
    for (const auto& [id, saved, running] : slot.lacks)
      printLine(running.empty() ? fmt::format("  {} is missing or off", id)
                                : fmt::format("  {} was {}, and is now {}", id, saved, running));
    printPointsOf(slot.slot);
  }
  if (std::ranges::count(listing.restorePoints, 0, &RestorePoint::slot) != 0) printLine("no slot:");
  printPointsOf(0);
}

/// The saves are read with none of the player's mods on, which `played` has.
std::vector<LackingPlugin> stillLacking(List<LackingPlugin> lacks, const kernel::Plan& played) {
  std::vector<LackingPlugin> left;
  for (LackingPlugin plugin : lacks) {
    if (played.isOn(plugin.id.str()))
      plugin.running = played.find(plugin.id.str())->manifest.version;
    if (plugin.running.empty() ||
        parseVersion(plugin.running.view()) < parseVersion(plugin.saved.view()))
      left.push_back(plugin);
  }
  return left;
}

} // namespace

Status listSaves(const Options& options) {
  std::ostringstream problems;
  Session session(problems);
  const CrashGuard guard(session);
  Setup setup = playersSetup(options, session);
  const kernel::Plan played = assembleQuietly(setup, session.documents).plan;
  std::erase_if(setup.chosen, [&](const auto& it) {
    const kernel::PlannedPlugin* plugin = played.find(it.first);
    return it.second != Chosen::OFF || !plugin || plugin->manifest.role == kernel::Role::HOST;
  });
  setup.run.dataDir = options.folders().data.string();
  for (const auto& [manifest, settings, reason] : assembleQuietly(setup, session.documents).plan.on)
    if (manifest.role != kernel::Role::HOST || manifest.needsWindow())
      setup.run.leftOut.insert(manifest.id);
  if (!session.load(setup)) {
    std::cerr << problems.str();
    return COULD_NOT_RUN;
  }
  Bus& bus = session.driver().bus;
  bus.reads<SaveSlot, RestorePoint>();
  session.start(Session::Opening::NOTHING);
  session.kernel().tick();

  const auto slots = bus.all<SaveSlot>();
  const auto points = bus.all<RestorePoint>();
  SaveListing listing{
      session.assembly.game.gameId, {slots.begin(), slots.end()}, {points.begin(), points.end()}};
  std::deque<std::vector<LackingPlugin>> lacks;
  for (SaveSlot& it : listing.slots) it.lacks = lacks.emplace_back(stillLacking(it.lacks, played));
  for (RestorePoint& it : listing.restorePoints)
    it.lacks = lacks.emplace_back(stillLacking(it.lacks, played));
  std::ranges::sort(listing.restorePoints, {}, &RestorePoint::order);
  if (options.json)
    fmt::print("{}\n", toJson(listing));
  else
    print(listing);
  return SUCCESS;
}

} // namespace kata::tool
