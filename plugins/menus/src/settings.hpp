#pragma once

#include "menu_stack.hpp"

#include <kata/math.hpp>
#include <kata/options.hpp>
#include <kata/words.hpp>

namespace kata::menus {

struct Colors {
  Color text;
  Color selected;
  Color accent;
  Color faint;
  Color alarm;
  Color shade;
  Color defeat;
  Color defeatShade;
};
KATA_STRUCT(Colors, (text, selected, accent, faint, alarm, shade, defeat, defeatShade));

struct Sounds {
  Name move;
  Name choose;
  Name back;
  Name notice;
};
KATA_STRUCT(Sounds, (move, choose, back, notice));

struct Tracks {
  Name title;
  Name ending;
};
KATA_STRUCT(Tracks, (title, ending));

struct PageWords {
  std::string heading;
  std::string text;
  std::string hint;

  static constexpr std::array rules{forPlayers("heading", 36), forPlayers("text", 400),
                                    forPlayers("hint", 104)};
};
KATA_STRUCT(PageWords, (heading, text, hint));

struct SlotWords {
  std::string empty;
  std::string emptyDetail;
  std::string unknownPlace;
  std::string saved;
  std::string latest;
  std::string backup;
  std::string damaged;
  std::string tooNew;
  std::string lacking;
  std::string missingPlugin;
  std::string olderPlugin;

  static constexpr std::array rules{allForPlayers(48)};
};
KATA_STRUCT(SlotWords, (empty, emptyDetail, unknownPlace, saved, latest, backup, damaged, tooNew,
                        lacking, missingPlugin, olderPlugin));

struct LeavingWords {
  std::string saved;
  std::string unsaved;

  static constexpr std::array rules{allForPlayers(200)};
};
KATA_STRUCT(LeavingWords, (saved, unsaved));

struct ObjectiveWords {
  std::string heading;
  std::string more;

  static constexpr std::array rules{allForPlayers(48)};
};
KATA_STRUCT(ObjectiveWords, (heading, more));

struct ActionWords {
  Name id;
  std::string label;

  static constexpr std::array rules{required("id"), required("label"), forPlayers("label", 36)};
};
KATA_STRUCT(ActionWords, (id, label));

struct ControlWords {
  std::string summary;
  std::string keyboard;
  std::string gamepad;
  std::string unbound;
  std::string askKey;
  std::string askButton;
  std::string countdown;
  std::string swapped;
  std::vector<Name> whileClaimed;
  std::vector<ActionWords> actions;

  static constexpr std::array rules{allForPlayers(), forPlayers("summary", 54),
                                    forPlayers("keyboard", 26), forPlayers("gamepad", 26)};
};
KATA_STRUCT(ControlWords, (summary, keyboard, gamepad, unbound, askKey, askButton, countdown,
                           swapped, whileClaimed, actions));

struct PluginWords {
  std::string on;
  std::string off;
  std::string stopped;
  std::string starting;
  std::string stopping;
  std::string running;
  std::string offBecause;
  std::string stoppedBecause;
  std::string willStart;
  std::string willStop;
  std::string essential;
  std::string native;
  std::string script;
  std::string contentOnly;
  std::string refused;
  std::string leftOut;
  std::string leftOutBecause;
  std::string someLeftOut;
  std::string note;
  std::string packed;
  std::string willInstall;
  std::string willUpgrade;
  std::string willChange;
  std::string by;
  std::string licence;
  std::string adds;
  std::string added;
  std::string changes;
  std::string clashes;
  std::string clash;
  std::string folder;

  static constexpr std::array rules{allForPlayers(),
                                    forPlayers("on", 16),
                                    forPlayers("off", 16),
                                    forPlayers("stopped", 16),
                                    forPlayers("leftOut", 16),
                                    forPlayers("starting", 16),
                                    forPlayers("stopping", 16),
                                    forPlayers("packed", 16)};
};
KATA_STRUCT(PluginWords,
            (on, off, stopped, starting, stopping, running, offBecause, stoppedBecause, willStart,
             willStop, essential, native, script, contentOnly, refused, leftOut, leftOutBecause,
             someLeftOut, note, packed, willInstall, willUpgrade, willChange, by, licence, adds,
             added, changes, clashes, clash, folder));

struct CrashWords {
  std::string leftOut;
  std::string kept;
  std::string hungLeftOut;
  std::string hungKept;
  std::string unnamed;
  std::string report;

  static constexpr std::array rules{allForPlayers()};
};
KATA_STRUCT(CrashWords, (leftOut, kept, hungLeftOut, hungKept, unnamed, report));

struct Credit {
  std::string heading;
  std::vector<std::string> lines;

  static constexpr std::array rules{allForPlayers()};
};
KATA_STRUCT(Credit, (heading, lines));

struct LanguageSettings {
  std::string page;
  std::string label;
  int order = 0;
  std::map<std::string, std::string> names;

  static constexpr std::array rules{forPlayers("page", 40), forPlayers("label", 32)};
};
KATA_STRUCT(LanguageSettings, (page, label, order, names));

/// plugin.yaml gives the values and explains them.
struct Settings {
  Name logo;
  std::string name;
  Name image;
  Name backdrop;
  int embers = 0;
  float gameOverDelay = 0;
  float endingSeconds = 0;
  float creditsSpeed = 0;
  float captureSeconds = 0;
  OptionSettings pauseOnFocusLoss;
  OptionSettings textSize;
  LanguageSettings language;
  Sounds sounds;
  Tracks music;
  Colors colors;
  std::string hint;
  std::map<Name, PageWords> pages;
  std::map<Name, std::string> entries;
  SlotWords slots;
  LeavingWords leaving;
  ObjectiveWords objectives;
  ControlWords controls;
  PluginWords plugins;
  CrashWords crash;
  std::string timePlayed;
  std::vector<Credit> credits;

  Vec2 logoSize; ///< measured, and not written

  const PageWords& wordsOf(Page page) const { return pages.at(nameOf(page)); }
  const std::string& labelOf(Command command) const { return entries.at(nameOf(command)); }

  static constexpr std::array rules{required("image"),
                                    required("backdrop"),
                                    between("embers", 0, 500),
                                    between("gameOverDelay", 0, 60),
                                    between("endingSeconds", 0, 600),
                                    between("creditsSpeed", 1, 1000),
                                    between("captureSeconds", 1, 60),
                                    forPlayers("name"),
                                    forPlayers("hint", 104),
                                    forPlayers("entries", 60),
                                    forPlayers("timePlayed")};
};
KATA_STRUCT(Settings, (logo, name, image, backdrop, embers, gameOverDelay, endingSeconds,
                       creditsSpeed, captureSeconds, pauseOnFocusLoss, textSize, language, sounds,
                       music, colors, hint, pages, entries, slots, leaving, objectives, controls,
                       plugins, crash, timePlayed, credits));

/// With English, and each language that has a catalogue.
OptionSettings languageOption(const LanguageSettings& settings, const Content& content);

/// Reports a page or an entry that the menus do not have.
void checkWords(Node settings, Problems& problems);

} // namespace kata::menus
