// gettext's files, as editors save them.

#include "language/po_file.hpp"

#include <kata/language_codes.hpp>
#include <kata/text.hpp>

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace kata::tool {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Catalogues, WrappedLinesCrlfCommentsAndObsoleteEntriesAreRead) {
  const PoFile po =
      readPo("\xef\xbb\xbf# By a team\r\n#, fuzzy\r\nmsgid \"\"\r\nmsgstr \"\"\r\n"
             "\"Plural-Forms: nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 \"\r\n"
             "\"|| n%100>=20) ? 1 : 2;\\n\"\r\n\r\n"
             "#. a note\r\n#: a.yaml:3\r\nmsgctxt \"sage\"\r\nmsgid \"\"\r\n\"Say \\\"no\\\"\"\r\n"
             "\" twice.\"\r\nmsgstr \"Nie\\n\" \"\\303\\263\"\r\n"
             "#, python-brace-format, fuzzy\r\n#| msgid \"Old\"\r\nmsgid \"New\"\r\nmsgstr "
             "\"Stary\"\r\n\r\n"
             "#, fuzzy\r\n#~ msgid \"Gone\"\r\n#~ msgstr \"Nie ma\"\r\n\r\n"
             "msgid \"rat\"\r\nmsgid_plural \"rats\"\r\nmsgstr[0] \"a\"\r\nmsgstr[1] "
             "\"b\"\r\nmsgstr[2] \"c\"");
  EXPECT_TRUE(po.mistakes.empty());
  ASSERT_EQ(po.entries.size(), 3);
  EXPECT_EQ(std::tie(po.entries[0].context, po.entries[0].english, po.entries[0].forms[0]),
            std::tuple("sage", "Say \"no\" twice.", "Nie\nó"));
  EXPECT_EQ(std::tuple(po.entries[0].fuzzy, po.entries[1].fuzzy, po.entries[2].fuzzy),
            std::tuple(false, true, false));
  EXPECT_THAT(po.entries[2].forms, ElementsAre("a", "b", "c"));
  const PluralRule& rule = po.plurals;
  EXPECT_THAT(
      (std::array{rule.classFor(1), rule.classFor(22), rule.classFor(12), rule.classFor(0)}),
      ElementsAre("one", "few", "many", "many"));
}

TEST(Catalogues, AMistakeHasItsLineAndCostsOnlyItsEntry) {
  using Case = std::pair<const char*, const char*>;
  for (const auto& [line, words] :
       {Case{R"(msgstr "open)", "no closing quote"},
        Case{R"(msgstr "a "b" c")", "after this text's closing quote"},
        Case{"msgstr „so“", "straight double quotes"}, Case{R"(msgstr "\q")", "no escape"},
        Case{R"(msgtsr "x")", "'msgtsr' does not belong"},
        Case{R"(msgstr[1] "x")", "does not belong"}}) {
    const PoFile po =
        readPo(std::string("msgid \"a\"\n") + line + "\n\nmsgid \"b\"\nmsgstr \"B\"\n");
    ASSERT_EQ(po.mistakes.size(), 1) << line;
    EXPECT_EQ(po.mistakes[0].line, 2);
    EXPECT_THAT(po.mistakes[0].message, HasSubstr(words));
    ASSERT_EQ(po.entries.size(), 1) << line;
    EXPECT_EQ(po.entries[0].english, "b");
  }
  EXPECT_THAT(readPo("msgid \"a\"\nmsgstr \"\xe4\"").mistakes.at(0).message,
              HasSubstr("not in UTF-8"));
  EXPECT_THAT(readPo("msgid \"a\"\nmsgstr \"b\"\nmsgid \"a\"\nmsgstr \"c\"").mistakes.at(0).message,
              HasSubstr("already translated at line 2"));
}

TEST(Catalogues, APluralRuleIsNeverTrusted) {
  EXPECT_EQ(
      PluralRule::parse("nplurals=2; plural=n/0 + n%0 + 7;").value_or(PluralRule{9}).formFor(3), 1);
  for (const std::string& rule : std::vector<std::string>{
           "nplurals=0; plural=0;", "nplurals=2; plural=(n;", "nplurals=2; plural=n ? 1;",
           "nplurals=2; plural=" + std::string(100'000, '(')})
    EXPECT_FALSE(PluralRule::parse(rule)) << rule.substr(0, 40);
}

TEST(Catalogues, ALanguageHasOneSpellingAndFallsBack) {
  EXPECT_EQ(languageCode("pt-br"), "pt_BR");
  EXPECT_EQ(languageCode("sr_RS.UTF-8@latin"), "sr_RS@latin");
  EXPECT_EQ(languageOfPath("lang/zh-hans/items.po"), "zh_Hans");
  EXPECT_EQ(languageOfPath("lang/de.mo"), "");
  EXPECT_THAT(fallbacksOf("pt_BR"), ElementsAre("pt_BR", "pt"));
}

TEST(Catalogues, KoreanWrapsAtSpacesAndJapaneseNeverBeforeItsFullStop) {
  EXPECT_THAT(wrapText("내려가는 길은 쉽다", 11 * 8, TextSize::NORMAL),
              ElementsAre("내려가는", "길은 쉽다"));
  EXPECT_THAT(wrapText("下りは楽だ。", 10 * 8, TextSize::NORMAL), ElementsAre("下りは楽", "だ。"));
}

RC_GTEST_PROP(Catalogues, AnyTextComesBackAsItWasWritten, ()) {
  const auto text =
      *rc::gen::nonEmpty(rc::gen::container<std::string>(rc::gen::inRange<char>(1, 127)));
  const PoFile po = readPo("msgid " + poString(text) + "\nmsgstr " + poString(text));
  RC_ASSERT(po.entries.size() == 1U);
  RC_ASSERT(po.entries[0].english == text);
  RC_ASSERT(po.entries[0].forms.at(0) == text);
}

} // namespace
} // namespace kata::tool
