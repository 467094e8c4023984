#include "pages/plugin_rows.hpp"

#include <kata/format.hpp>

namespace kata::menus {
namespace {

/// One that was installed after the game started has no `pluginInfo`.
PluginInfo infoOf(const Bus& bus, Name id) {
  const auto* info = bus.get<PluginInfo>(id);
  return info ? *info : PluginInfo{.tag = id, .status = PluginStatus::OFF};
}

bool runsAsChosen(const Bus& bus, const PluginChoice& choice) {
  return infoOf(bus, choice.tag).status == (choice.on ? PluginStatus::ON : PluginStatus::OFF);
}

struct Standing {
  std::string word;
  std::string sentence;
  bool alarming = false;
};

Standing standingOf(const PluginInfo& info, const PluginChoice& choice, const PluginWords& words) {
  if (!choice.leftOut.empty() && info.status == PluginStatus::OFF)
    return {words.leftOut, fill(words.leftOutBecause, {{"reason", choice.leftOut}}), true};
  if (choice.on == (info.status == PluginStatus::OFF))
    return choice.on ? Standing{words.starting, words.willStart}
                     : Standing{words.stopping, words.willStop};
  if (info.status == PluginStatus::ON)
    return {words.on, choice.essential ? words.essential : words.running};
  if (info.status == PluginStatus::OFF)
    return {words.off, fill(words.offBecause, {{"reason", info.reason}}),
            choice.note == info.reason};
  return {words.stopped, fill(words.stoppedBecause, {{"reason", info.reason}}), true};
}

} // namespace

std::vector<Name> installedPlugins(const Bus& bus) {
  std::vector<Name> ids;
  for (const PluginChoice& choice : bus.all<PluginChoice>()) ids.push_back(choice.tag);
  std::ranges::sort(ids);
  return ids;
}

std::string leftOutPlugins(const Bus& bus) {
  const auto* crash = bus.get<LastCrash>();
  std::string ids;
  for (const Name id : installedPlugins(bus))
    if (!bus.get<PluginChoice>(id)->leftOut.empty() && !(crash && crash->plugin == id))
      ids.append(ids.empty() ? "" : ", ").append(id.text());
  return ids;
}

bool restartWouldChange(const Bus& bus) {
  return !std::ranges::all_of(bus.all<PluginChoice>(),
                              [&](const PluginChoice& it) { return runsAsChosen(bus, it); });
}

Row pluginRow(const Bus& bus, Name id, const PluginWords& words) {
  const PluginChoice& choice = *bus.get<PluginChoice>(id);
  const Standing standing = standingOf(infoOf(bus, id), choice, words);
  return {.label = id.str(),
          .value = standing.word,
          .dim = !choice.on,
          .alarming = standing.alarming || !choice.note.empty()};
}

void addPluginDetails(const Bus& bus, Name id, const Settings& settings, Look& look) {
  using enum TextSize;
  const Colors& colors = settings.colors;
  const PluginWords& words = settings.plugins;
  look.width = widestPanel;
  for (Passage& passage : look.above) passage.size = SMALL;
  look.beside.emplace();
  const auto* choice = bus.get<PluginChoice>(id);
  if (choice == nullptr) return;
  const PluginInfo info = infoOf(bus, id);
  const Standing standing = standingOf(info, *choice, words);
  look.beside = {
      {fmt::format("{} {}", id, info.version), colors.accent, NORMAL, Align::LEFT},
      {choice->native   ? words.native
       : choice->script ? words.script
                        : words.contentOnly,
       colors.faint, SMALL, Align::LEFT},
      {standing.sentence, standing.alarming ? colors.alarm : colors.selected, SMALL, Align::LEFT},
      {info.description.str(), colors.text, SMALL, Align::LEFT}};
  if (info.version.empty()) // it is no plugin yet, so nobody knows whether it has code
    look.beside->erase(look.beside->begin() + 1);
  if (!choice->note.empty() && choice->note != info.reason)
    look.beside->insert(look.beside->end() - 1, {fill(words.note, {{"note", choice->note}}),
                                                 colors.alarm, SMALL, Align::LEFT});
}

void addCrash(const Bus& bus, const Settings& settings, Look& look) {
  const auto* crash = bus.get<LastCrash>();
  if (crash == nullptr) return;
  const CrashWords& words = settings.crash;
  const auto passage = [&](const std::string& text) {
    return fill(
        text,
        {{"plugin", crash->plugin.text()}, {"doing", crash->doing}, {"report", crash->report}});
  };
  const std::string& what = !crash->plugin   ? words.unnamed
                            : crash->hung    ? (crash->leftOut ? words.hungLeftOut : words.hungKept)
                            : crash->leftOut ? words.leftOut
                                             : words.kept;
  look.above = {{passage(what), settings.colors.text},
                {passage(words.report), settings.colors.faint, TextSize::SMALL}};
}

} // namespace kata::menus
