#include "pages/pages.hpp"

#include "pages/added_entries.hpp"
#include "pages/binding_rows.hpp"
#include "pages/option_rows.hpp"
#include "pages/plugin_rows.hpp"
#include "pages/slot_rows.hpp"

#include <kata/events/hud.hpp>
#include <kata/text.hpp>

namespace kata::menus {
namespace {

using enum Command;

constexpr std::size_t mostObjectiveLines = 6;
constexpr std::size_t mostLooseOnTitle = 4; ///< more would cover the picture's pilgrim

std::vector<Entry> each(const std::vector<Name>& subjects, Command command,
                        std::initializer_list<Entry> buttons) {
  std::vector<Entry> entries;
  entries.reserve(subjects.size() + buttons.size());
  for (const Name subject : subjects) entries.push_back({command, subject});
  entries.insert(entries.end(), buttons);
  return entries;
}

} // namespace

Pages::Pages(Bus& bus, const Settings& settings) : bus_(bus), settings_(settings), keys_(bus) {
  bus.reads<SaveSlot, RestorePoint, CurrentSave, Objective, Option, Preference, KeyBinding>();
  bus.reads<PluginInfo, PluginChoice, PluginDetails, PlayersPlugins, LastCrash>();
  bus.reads<ActionClaim, HudSlot, MenuEntry, GameOverText>();
}

std::vector<Entry> Pages::entriesOf(const Menu& menu) const {
  switch (menu.page) {
    case Page::TITLE: return titleEntries();
    case Page::PAUSE: return withAdded(bus_, menu.page, {{RESUME}}, {{SETTINGS}, {ASK_TO_LEAVE}});
    case Page::CONFIRM_QUIT: return {{STAY}, {LEAVE}};
    case Page::GAME_OVER: return withAdded(bus_, menu.page, {{TRY_AGAIN}}, {{LEAVE}});
    case Page::ENDING: return {{CREDITS}};
    case Page::CREDITS: return {{RETURN_TO_TITLE}};
    case Page::LOAD: return slotEntries(bus_, LOAD);
    case Page::RESTORE: return each(restorePoints(bus_), RESTORE, {{BACK}});
    case Page::CONFIRM_LOAD:
      if (bus_.all<PluginChoice>().empty()) return {{BACK}, {LOAD_ANYWAY}};
      return {{PLUGINS}, {LOAD_ANYWAY}, {BACK}};
    case Page::OVERWRITE: return slotEntries(bus_, ASK_TO_OVERWRITE);
    case Page::CONFIRM_OVERWRITE: return {{KEEP}, {OVERWRITE}};
    case Page::ERASE: return slotEntries(bus_, ASK_TO_ERASE);
    case Page::CONFIRM_ERASE: return {{KEEP}, {ERASE}};
    case Page::SETTINGS: return settingsEntries();
    case Page::OPTIONS: return each(optionsOn(bus_, menu.subject), ADJUST, {{BACK}});
    case Page::CONTROLS:
      return each(boundActions(bus_, settings_.controls), REBIND, {{ASK_TO_RESET}, {BACK}});
    case Page::CONFIRM_RESET: return {{BACK}, {RESET}};
    case Page::PLUGINS: return pluginEntries();
    case Page::CONFIRM_NATIVE: return {{LEAVE_OFF}, {TRUST}};
    case Page::CRASH:
      if (const auto* crash = bus_.get<LastCrash>(); crash && crash->leftOut)
        return {{DO_WITHOUT}, {RETRY_PLUGIN}};
      break;
    case Page::CAPTURE:
    case Page::NOTICE: break;
  }
  return {{BACK}};
}

std::vector<Entry> Pages::titleEntries() const {
  const auto slots = bus_.all<SaveSlot>();
  std::vector<Entry> entries;
  if (std::ranges::any_of(slots, &SaveSlot::latest)) entries.push_back({CONTINUE});
  entries.push_back({NEW_GAME});
  if (std::ranges::any_of(slots, taken) || !bus_.all<RestorePoint>().empty())
    entries.push_back({PICK_TO_LOAD});
  entries = withAdded(bus_, Page::TITLE, std::move(entries), {{SETTINGS}});
  if (!bus_.all<PluginChoice>().empty()) entries.push_back({PLUGINS});
  entries.push_back({QUIT});
  return entries;
}

std::vector<Entry> Pages::pluginEntries() const {
  std::vector<Entry> entries = each(installedPlugins(bus_), SWITCH_PLUGIN,
                                    {{RESTART, {}, restartWouldChange(bus_)}, {BACK}});
  if (bus_.get<PlayersPlugins>()) entries.insert(entries.end() - 2, {OPEN_FOLDER});
  return entries;
}

std::vector<Entry> Pages::settingsEntries() const {
  std::vector<Entry> entries = each(optionPages(bus_), SHOW_OPTIONS, {{BACK}});
  if (!bus_.all<KeyBinding>().empty()) entries.insert(entries.begin(), {CONTROLS});
  return entries;
}

Look Pages::lookOf(const Menu& menu) const {
  Look look{.heading = keys_.expand(settings_.wordsOf(menu.page).heading)};
  if (std::string text = textOf(menu); !text.empty())
    look.above.push_back({std::move(text), settings_.colors.text});
  for (const Entry& entry : menu.entries) {
    look.rows.push_back(rowOf(menu, entry));
    look.rows.back().enabled = entry.enabled;
  }
  addParticulars(menu, look);
  return look;
}

Row Pages::rowOf(const Menu& menu, const Entry& entry) const {
  switch (entry.command) {
    case LOAD:
    case ASK_TO_OVERWRITE:
    case ASK_TO_ERASE: return slotRow(bus_, entry.subject, settings_.slots);
    case RESTORE: return restorePointRow(bus_, entry.subject, settings_.slots);
    case SHOW_OPTIONS: return optionPageRow(bus_, entry.subject);
    case ADJUST: return optionRow(bus_, entry.subject);
    case REBIND: return bindingRow(bus_, entry.subject, menu.device, settings_.controls);
    case SWITCH_PLUGIN: return pluginRow(bus_, entry.subject, settings_.plugins);
    case ADDED: return {keys_.expand(addedLabel(bus_, entry.subject))};
    case CONTROLS:
      return {.label = settings_.labelOf(CONTROLS), .detail = settings_.controls.summary};
    default: return {keys_.expand(settings_.labelOf(entry.command))};
  }
}

std::string Pages::textOf(const Menu& menu) const {
  const auto* save = bus_.get<CurrentSave>();
  if (menu.page == Page::CONFIRM_QUIT && save != nullptr && save->slot != 0)
    return keys_.expand(save->savesOnLeaving ? settings_.leaving.saved : settings_.leaving.unsaved);
  return menu.text.empty() ? keys_.expand(settings_.wordsOf(menu.page).text) : menu.text;
}

void Pages::addParticulars(const Menu& menu, Look& look) const {
  switch (menu.page) {
    case Page::TITLE:
      for (Row& row : look.rows) row.tight = look.rows.size() > mostLooseOnTitle;
      return;
    case Page::PAUSE: return addObjectives(look);
    case Page::GAME_OVER:
      if (const auto* told = bus_.get<GameOverText>())
        look.above = {{told->cause.str(), settings_.colors.accent},
                      {keys_.expand(told->advice.view()), settings_.colors.text}};
      return;
    case Page::CONFIRM_QUIT: look.width = narrowPanel; return;
    case Page::CONFIRM_OVERWRITE:
    case Page::CONFIRM_ERASE: look.subject = {slotRow(bus_, menu.subject, settings_.slots)}; return;
    case Page::CONFIRM_LOAD: return addLacking(bus_, menu.subject, settings_, look);
    case Page::ENDING:
      if (!menu.subject) return;
      look.above.push_back({fill(settings_.timePlayed,
                                 {{"time", slotRow(bus_, menu.subject, settings_.slots).value}}),
                            settings_.colors.accent, TextSize::SMALL});
      return;
    case Page::OPTIONS: look.heading = menu.subject.str(); return;
    case Page::CONTROLS: return addBindingColumns(settings_, look);
    case Page::CAPTURE: return addCapture(bus_, menu, settings_, look);
    case Page::PLUGINS: return addPluginDetails(bus_, menu.chosen().subject, settings_, look);
    case Page::CONFIRM_NATIVE:
      for (Passage& passage : look.above)
        passage.text = fill(passage.text, {{"plugin", menu.subject.text()}});
      return;
    case Page::CRASH: return addCrash(bus_, settings_, look);
    default: return;
  }
}

void Pages::addObjectives(Look& look) const {
  const auto retained = bus_.all<Objective>();
  if (retained.empty()) look.width = narrowPanel;
  if (retained.empty()) return;
  std::vector<Objective> objectives(retained.begin(), retained.end());
  std::ranges::stable_sort(objectives, std::greater(), &Objective::priority);

  const Colors& colors = settings_.colors;
  look.above.push_back({settings_.objectives.heading, colors.faint, TextSize::SMALL, Align::LEFT});
  std::size_t lines = 0;
  std::size_t shown = 0;
  for (; shown < objectives.size(); ++shown) {
    const std::string text = keys_.expand(objectives[shown].text.view());
    lines += wrapText("◆ " + text, look.width, TextSize::NORMAL).size();
    if (lines > mostObjectiveLines && shown > 0) break;
    look.above.push_back({text, shown == 0 ? colors.selected : colors.text, TextSize::NORMAL,
                          Align::LEFT, shown == 0 ? "◆" : "•", colors.accent});
  }
  if (const std::size_t more = objectives.size() - shown; more > 0)
    look.above.push_back({fill(settings_.objectives.more, {{"count", std::to_string(more)}}),
                          colors.faint, TextSize::SMALL, Align::RIGHT});
}

std::string Pages::hintOf(Page page) const {
  const std::string& own = settings_.wordsOf(page).hint;
  return keys_.expand(own.empty() ? settings_.hint : own);
}

} // namespace kata::menus
