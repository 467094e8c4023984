#include "pages/plugin_rows.hpp"

#include <kata/format.hpp>

#include <fmt/ranges.h>

namespace kata::menus {
namespace {

/// One that was installed after the game started has no `pluginInfo`.
PluginInfo infoOf(const Bus& bus, Name id) {
  const auto* info = bus.get<PluginInfo>(id);
  return info ? *info : PluginInfo{.tag = id, .status = PluginStatus::OFF};
}

/// Whether another version has been installed since it started.
bool isReplaced(const Bus& bus, Name id) {
  const auto* details = bus.get<PluginDetails>(id);
  const PluginInfo info = infoOf(bus, id);
  return details && info.status != PluginStatus::OFF && details->version != info.version;
}

bool runsAsChosen(const Bus& bus, const PluginChoice& choice) {
  return !isReplaced(bus, choice.tag) &&
         infoOf(bus, choice.tag).status == (choice.on ? PluginStatus::ON : PluginStatus::OFF);
}

struct Standing {
  std::string word;
  std::string sentence;
  bool alarming = false;
};

Standing standingOfZip(const Bus& bus, const PluginChoice& choice, const PluginWords& words) {
  if (!choice.note.empty()) return {words.packed, ""};
  const auto* details = bus.get<PluginDetails>(choice.tag);
  const auto* installed = details && bus.get<PluginChoice>(details->plugin)
                              ? bus.get<PluginDetails>(details->plugin)
                              : nullptr;
  return {words.packed, installed ? fill(words.willUpgrade, {{"version", installed->version}})
                                  : words.willInstall};
}

Standing standingOf(const Bus& bus, const PluginChoice& choice, const PluginWords& words) {
  const PluginInfo info = infoOf(bus, choice.tag);
  if (choice.packed) return standingOfZip(bus, choice, words);
  if (choice.on && isReplaced(bus, choice.tag))
    return {words.on, fill(words.willChange, {{"version", info.version}})};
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

/// Empty if there are none.
std::string listed(const std::string& sentence, const char* blank,
                   const std::vector<std::string>& items, const char* between = ", ") {
  return items.empty() ? "" : fill(sentence, {{blank, fmt::to_string(fmt::join(items, between))}});
}

std::vector<std::string> asStrings(List<Text> texts) {
  std::vector<std::string> all;
  for (const Text text : texts) all.push_back(text.str());
  return all;
}

std::string clashesOf(const PluginDetails& details, const PluginWords& words) {
  std::vector<std::string> all;
  for (const auto& [plugin, over] : details.clashes)
    all.push_back(over.empty() ? plugin.str()
                               : fill(words.clash, {{"plugin", plugin.text()}, {"what", over}}));
  return listed(words.clashes, "plugins", all, "; ");
}

std::string additionsOf(const PluginDetails& details, const PluginWords& words) {
  std::vector<std::string> all;
  for (const auto& [folder, count] : details.adds)
    all.push_back(fill(words.added, {{"folder", folder}, {"count", std::to_string(count)}}));
  return listed(words.adds, "files", all);
}

} // namespace

std::vector<Name> installedPlugins(const Bus& bus) {
  std::vector<Name> ids;
  for (const PluginChoice& choice : bus.all<PluginChoice>()) ids.push_back(choice.tag);
  std::ranges::sort(ids, {},
                    [&](Name id) { return std::pair(!bus.get<PluginChoice>(id)->packed, id); });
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
  const Standing standing = standingOf(bus, choice, words);
  return {.label = id.str(),
          .value = standing.word,
          .dim = !choice.on && !choice.packed,
          .alarming = standing.alarming || !choice.note.empty()};
}

void addPluginDetails(const Bus& bus, Name id, const Settings& settings, Look& look) {
  using enum TextSize;
  const Colors& colors = settings.colors;
  const PluginWords& words = settings.plugins;
  look.width = widestPanel;
  for (Passage& passage : look.above) passage.size = SMALL;
  look.beside.emplace();
  const auto add = [&](const std::string& text, Color color, TextSize size = SMALL) {
    if (!text.empty()) look.beside->push_back({text, color, size, Align::LEFT});
  };
  const auto* choice = bus.get<PluginChoice>(id);
  if (const auto* own = bus.get<PlayersPlugins>(); own && !choice) {
    add(words.folder, colors.text);
    add(own->folder.str(), colors.faint);
  }
  if (choice == nullptr) return;
  const PluginInfo info = infoOf(bus, id);
  const auto* found = bus.get<PluginDetails>(id);
  const PluginDetails it =
      found ? *found : PluginDetails{.version = info.version, .description = info.description};
  const Standing standing = standingOf(bus, *choice, words);
  add(fmt::format("{} {}",
                  !it.name.empty() ? it.name.view()
                  : it.plugin      ? it.plugin.text()
                                   : id.text(),
                  it.version),
      colors.accent, NORMAL);
  if (!it.version.empty()) // else it is no plugin yet, so nobody knows whether it has code
    add(choice->native   ? words.native
        : choice->script ? words.script
                         : words.contentOnly,
        colors.faint);
  add(listed(words.by, "authors", asStrings(it.authors)), colors.faint);
  if (!it.license.empty()) add(fill(words.licence, {{"licence", it.license}}), colors.faint);
  add(standing.sentence, standing.alarming ? colors.alarm : colors.selected);
  if (!choice->note.empty() && choice->note != info.reason)
    add(fill(words.note, {{"note", choice->note}}), colors.alarm);
  add(clashesOf(it, words), colors.alarm);
  add(it.description.str(), colors.text);
  add(listed(words.changes, "files", asStrings(it.changes)), colors.faint);
  add(additionsOf(it, words), colors.faint);
  add(it.homepage.str(), colors.faint);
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
