// Translating a mod, from its template to its play.

#include "support/probes.hpp"

#include <kata/events/screen.hpp>

namespace kata::test {
namespace {

using testing::Not;

class Languages : public testing::Test {
protected:
  Languages() {
    here.write(
        "mods/toll/plugin.yaml",
        "id: toll\nversion: 1.0.0\nscript: main.lua\nrequires: {narrative: ^1.0, rooms: ^1.0}\n"
        "settings:\n  words: {owed: {one: An obol, other: \"{count} obols\"}}\n");
    here.write("mods/toll/main.lua", R"(local words = kata.forPlayers(kata.settings.words)
kata.publishes("showStatus")
kata.on("setFact", function(fact)
  if fact.name == "owed" then kata.publish("showStatus", {text = kata.fill(words.owed, {count = fact.number})}) end
end))");
    here.write("mods/toll/content/dialogues/toll.yarn", R"(title: Start
---
<<declare $owed = 2>>
<<declare $who = "Hermes">>
Ferryman: {$who} owes [plural value={$owed} one="an obol" other="% obols"/].
-> Yes.
===
)");
    here.write("mods/toll/content/rooms/pier.yaml", R"(title: The Pier
unlinked: true
layout: "####\n#..#\n####"
entryPoints: [{id: start, x: 1, y: 1}]
onEnter: [{showStatus: {text: "Visit {visits.pier}: mind the {key:dash}."}}, {showBanner: {title: Poison, subtitle: Gift}}]
)");
  }

  void translate(const std::string& path, const std::string& entries,
                 const std::string& plugin = "toll") {
    here.write("mods/" + plugin + "/content/lang/" + path, entries);
  }
  Outcome run(const std::string& command) const {
    return here.katabasis(command + " --plugin-dir mods --enable toll");
  }
  void expectToPass(const std::string& steps, const std::string& options) const {
    here.write("s.yaml", "plugins: [toll, player, hud, preferences]\nroom: pier\nsteps:\n" + steps);
    const Outcome outcome = run("scenario s.yaml " + options);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
  }

  Scratch here;
};

constexpr const char* polish = R"(msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgctxt "toll"
msgid "{$who} owes [plural value={$owed} one=\"an obol\" other=\"% obols\"/]."
msgstr "[plural value={$owed} one=\"obola\" few=\"% obole\" other=\"% oboli\"/] winien {$who}."

msgid "Ferryman"
msgstr "Przewoźnik"

msgctxt "another"
msgid "Yes."
msgstr "Nie."

msgid "Yes."
msgstr "Tak."

msgid "An obol"
msgid_plural "{count} obols"
msgstr[0] "obol"
msgstr[1] "{count} obole"
msgstr[2] "{count} oboli"

msgid "Visit {visits.pier}: mind the {key:dash}."
msgstr "{key:dash}! Wizyta {visits.pier}."

#, fuzzy
msgid "The Pier"
msgstr "Zły"
)";

TEST_F(Languages, TheTemplateHasAModsOwnTextWithPlacesAndSpeakersAndGettextTakesIt) {
  const Outcome outcome = run("strings toll");
  EXPECT_THAT(
      outcome.out,
      AllOf(HasSubstr("#. Speaker: Ferryman\n#: toll/content/dialogues/toll.yarn:5\nmsgctxt "
                      "\"toll\"\nmsgid \"{$who} owes"),
            HasSubstr("msgid \"An obol\"\nmsgid_plural \"{count} obols\""),
            HasSubstr("msgid \"The Pier\""), HasSubstr("msgid \"Poison\""),
            Not(HasSubstr("New Game")), Not(HasSubstr(here.path.string()))));
  here.write("all.pot", run("strings").out);
  here.write("pl.po", polish);
  // NOLINTNEXTLINE(bugprone-command-processor): gettext's own tools are the judge
  EXPECT_EQ(
      std::system(
          fmt::format("cd '{}' && msgfmt --check -o all.mo all.pot 2>warnings && msgmerge -qN -o "
                      "merged.po pl.po all.pot 2>warnings",
                      here.path.string())
              .c_str()),
      0);
  EXPECT_THAT(contentsOf(here.path / "merged.po"),
              AllOf(HasSubstr("New Game"), HasSubstr("{count} obole")));
}

TEST_F(Languages, ContentYarnAndLuaAreTranslatedWithPluralsContextsAndBlanksInAnotherOrder) {
  translate("pl.po", polish);
  expectToPass(R"(- expect: {screenText: {text: Space! Wizyta 1.}}
- expect: {screenText: {text: The Pier}}
- publish: {setFact: {name: owed, number: 22}}
- expect: {showStatus: {text: 22 obole}}
- publish: {startDialogue: {dialogueId: toll}}
- expect: {dialogueLine: {speaker: Przewoźnik, text: 22 obole winien Hermes.}}
- choose: Tak.
)",
               "--language pl_PL");
  expectToPass(
      "- publish: {setFact: {name: owed, number: 1}}\n- expect: {showStatus: {text: An obol}}\n",
      "");
}

TEST_F(Languages, ThePreferenceChangesWhatIsOnScreenAtOnceAndAReplayAgrees) {
  translate("pl.po", polish);
  expectToPass(R"(- publish: {startDialogue: {dialogueId: toll}}
- expect: {screenText: {text: Ferryman}}
- publish: {setPreference: {name: language, value: pl}}
- expect: {screenText: {text: 2 obole winien Hermes.}}
- choose: Tak.
)",
               "--record changed.jsonl");
  expectToPass("- wait: 1\n", "--language pl --record given.jsonl");
  for (const char* recording : {"changed.jsonl", "given.jsonl"}) {
    const Outcome outcome = run(std::string("replay ") + recording);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
  }
}

TEST_F(Languages, ARegionFallsBackToItsLanguageAndEveryLayersCatalogueCounts) {
  here.write("mods/other/plugin.yaml", "id: other\nversion: 1.0.0\n");
  translate("pt.po", "msgid \"The Pier\"\nmsgstr \"O Cais\"\nmsgid \"Gift\"\nmsgstr \"Prenda\"\n");
  translate("pt.po", "msgid \"Poison\"\nmsgstr \"Veneno\"\n", "other");
  translate("pt-br/more.po", "msgid \"Gift\"\nmsgstr \"Presente\"\n", "other");
  here.write("s.yaml",
             "plugins: [toll, other, player, hud]\nroom: pier\nsteps:\n- expect: {screenText: "
             "{text: Veneno}}\n"
             "- expect: {screenText: {text: Presente}}\n- expect: {screenText: {text: O Cais}}\n");
  const Outcome outcome = run("scenario s.yaml --language pt_BR");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_EQ(run("check --strict --enable other").status, 0);
}

TEST_F(Languages, ATranslationThatIsAlsoAnEnglishTextIsNotTranslatedAgain) {
  translate("nl.po", "msgid \"Poison\"\nmsgstr \"Gift\"\nmsgid \"Gift\"\nmsgstr \"Gave\"\n");
  TestGame game({.plugins = {"toll", "player", "hud"},
                 .room = "pier",
                 .pluginDirs = {(here.path / "mods").string()},
                 .language = "nl"});
  game.tick(5);
  EXPECT_THAT(game.texts<ScreenText>(), testing::IsSupersetOf({"Gift\u2060", "Gave"}));
}

TEST_F(Languages, CheckReportsCoveragePlaceholdersFitAndMissingCharacters) {
  translate("fr.po", R"(msgid "Visit {visits.pier}: mind the {key:dash}."
msgstr "Visite {visites.pier} : {key:dash}."

msgid "The Pier"
msgstr "Le très long embarcadère des âmes qui attendent le passeur"

msgid "Gift"
msgstr "Cadeau 🎁"

#, fuzzy
msgid "Poison"
msgstr "Poisson"
)");
  const Outcome outcome = run("check --language fr");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("fr: 2 of "), HasSubstr("1 more, marked fuzzy")));
  EXPECT_THAT(outcome.err,
              AllOf(HasSubstr("fr.po:2:1: this has the placeholder {visites.pier}"),
                    HasSubstr("has lost the placeholder {visits.pier}"),
                    HasSubstr("fr.po:5:1: warning: this translation of 'The Pier' cannot fit"),
                    HasSubstr("fr.po:8:1: warning: no font has the character U+1F381")));
}

TEST_F(Languages, TranslatedMarkupIsNamed) {
  translate("fr.po", R"(msgid "[b]For[/b] [select value={$why} love=\"love\" other=\"gold\"/]"
msgstr "[g]Par[/g] [select value={$why} amour=\"amour\" other=\"or\"/]")");
  EXPECT_THAT(run("check").err,
              AllOf(HasSubstr("the markup '[/g]'"), HasSubstr("the markup 'amour='")));
}

TEST_F(Languages, ContentInAnyScriptHasItsGlyphsOrCheckSaysSo) {
  here.write("mods/toll/content/rooms/pier.patch.yaml", "title: Причал Προβλήτα 码头 桟橋 부두");
  EXPECT_EQ(run("check --strict").status, 0);
  here.write("mods/toll/content/rooms/pier.patch.yaml", "title: The 🎁");
  EXPECT_THAT(run("check").err,
              HasSubstr("pier.patch.yaml:1:1: warning: no font has the character U+1F381"));
}

TEST(ShippedLanguages, GermanAndJapaneseAreWholeAndFit) {
  for (const char* code : {"de", "ja"}) {
    const Outcome outcome = Scratch().katabasis(std::string("check --strict --language ") + code);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out, HasSubstr("(100%)"));
  }
}

} // namespace
} // namespace kata::test
