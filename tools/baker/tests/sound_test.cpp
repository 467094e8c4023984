#include "bake.hpp"
#include "sound/mix.hpp"

#include <SFML/Audio/InputSoundFile.hpp>
#include <gtest/gtest.h>

#include <algorithm>
#include <complex>
#include <fstream>
#include <numbers>
#include <sstream>

namespace kata::baker {
namespace {

namespace fs = std::filesystem;

constexpr auto tune = "step 0.1; bar 4; pattern a 1; play lyre : 1 3 5 3; end; loop a a";

Recording made(const std::string& recipe) {
  return mix(readScore(recipe));
}

double strengthAt(const Recording& mono, double hertz) {
  std::complex<double> sum;
  double angle = 0;
  for (const double sample : mono.samples)
    sum += sample * std::polar(1.0, angle += 2 * std::numbers::pi * hertz / bakedRate);
  return std::abs(sum);
}

int peakOf(const Recording& recording) {
  const auto [least, most] = std::ranges::minmax(recording.samples);
  return std::max<int>(-least, most);
}

std::string refusal(const std::string& recipe) {
  try {
    readScore(recipe);
  } catch (const SourceError& error) {
    return std::to_string(error.place.line) + ":" + std::to_string(error.place.column) + ": " +
           error.what();
  }
  return "accepted";
}

TEST(Synthesiser, EveryPitchedSourceIsInTuneToTenCents) {
  for (const std::string source : {"sine", "triangle", "saw", "square", "reed", "pluck"}) {
    const Recording note = made(source + " 1 pitch A5");
    EXPECT_GT(strengthAt(note, 880), 2 * strengthAt(note, 875)) << source;
    EXPECT_GT(strengthAt(note, 880), 2 * strengthAt(note, 885)) << source;
  }
}

TEST(Synthesiser, FiltersKeepTheirOwnSide) {
  const auto tilt = [](const std::string& filter) {
    const Recording note = made("saw 0.3 pitch 200 " + filter);
    return strengthAt(note, 3000) / strengthAt(note, 200);
  };
  EXPECT_LT(tilt("lowpass 400"), tilt("") / 10);
  EXPECT_GT(tilt("highpass 2000"), tilt("") * 10);
  EXPECT_GT(tilt("bandpass 3000"), tilt("") * 10);
}

TEST(Synthesiser, LoudnessIsWhatTheRecipeSaysWhateverItsGains) {
  const int usual = peakOf(made("sine 0.3 pitch 500"));
  EXPECT_NEAR(peakOf(made("sine 0.3 pitch 500 gain 0.01")), usual, 2);
  EXPECT_NEAR(peakOf(made("loudness -38; sine 0.3 pitch 500")), usual / 10.0, 2);
}

TEST(Synthesiser, AnEffectNeitherClipsNorClicks) {
  const Recording blow = made("loudness -10; reverb 1 0.5; crackle 0.2; square 0.01 drive 20");
  EXPECT_LT(peakOf(blow), 28000);
  EXPECT_EQ(blow.samples.front(), 0);
  EXPECT_EQ(blow.samples.back(), 0);
}

TEST(Synthesiser, WhatRingsPastTheEndOfALoopIsHeardAtItsBeginning) {
  const Recording loop = made("instrument hum; sine 1; end; scale 110 dorian; bar 4\n"
                              "pattern a 2; play hum : . . . . . . . 1; end; loop a");
  const auto& samples = loop.samples;
  ASSERT_EQ(samples.size(), loop.channels * bakedRate * 8 / 10);
  EXPECT_GT(*std::max_element(samples.begin(), samples.begin() + 400), peakOf(loop) / 2);
  EXPECT_NEAR(samples.front(), samples[samples.size() - loop.channels], peakOf(loop) / 30.0);
}

TEST(Recipes, NotesAreDegreesOfTheScaleInSteps) {
  const Score score = readScore("instrument x; sine 1; end; scale A3 phrygian; step 0.5\n"
                                "phrase up 2 - .; play x strum 0 : up 1'/5, 1+3s");
  const std::vector<std::array<double, 3>> expected{
      {0, 1, 233.08}, {1.5, 0.25, 440}, {1.75, 0.25, 164.81}, {2, 0.5, 220}, {2, 0.5, 277.18}};
  ASSERT_EQ(score.strokes.size(), expected.size());
  for (std::size_t i = 0; i < expected.size(); ++i) {
    EXPECT_EQ(score.strokes[i].at, expected[i][0]);
    EXPECT_EQ(score.strokes[i].note.seconds, expected[i][1]);
    EXPECT_NEAR(score.strokes[i].note.hertz, expected[i][2], 0.01);
  }
}

TEST(Recipes, AMistakeIsPlacedAndExplained) {
  const std::vector<std::array<std::string, 2>> cases{
      {"", "1:1: the recipe makes no sound"},
      {"\nsien 1", "2:1: unknown command 'sien'\n  Use a source (sine, "},
      {"sine 1 lowpas 3", "1:8: unknown option 'lowpas'\n  Use pitch, "},
      {"sine 99", "1:6: 99 is out of range\n  Write a number from 0.005 to 20."},
      {"sine 1 pitch 440>H2", "1:14: 'H2' is not a pitch"},
      {"sine 1 pitch nan", "1:14: 'nan' is not a pitch"},
      {"sine 1 attack 2", "1:15: the attack and the hold leave"},
      {"sine 1 held", "1:1: only an instrument's layer can be 'held'"},
      {"sine 9 repeat 9 9", "1:1: this rings on for over 30 seconds"},
      {"play harp : 1", "1:6: unknown instrument 'harp'\n  Use aulos, "},
      {"play lyre 1 2", "1:1: there are no notes to play"},
      {"play lyre : 1 8", "1:15: '8' is neither a note nor a phrase"},
      {"bar 3; play lyre : 1 2 |", "1:24: this bar ends 2 steps into a bar of 3"},
      {"pattern a 1; play lyre : 1 2 3; end", "1:14: 3 steps do not go evenly"},
      {"loop verse", "1:6: unknown pattern 'verse'"},
      {"scale D3 doric", "1:10: unknown mode 'doric'"}};
  for (const auto& [recipe, message] : cases)
    EXPECT_EQ(refusal(recipe).substr(0, message.size()), message);
}

class SoundBake : public testing::Test {
protected:
  void SetUp() override {
    std::string pattern = testing::TempDir() + "baker-XXXXXX";
    ASSERT_NE(mkdtemp(pattern.data()), nullptr);
    root = pattern;
    fs::create_directories(root / "art/sounds/p");
  }
  void TearDown() override { fs::remove_all(root); }

  void write(const std::string& recipe) { std::ofstream(root / "art/sounds/p/a.sound") << recipe; }
  int run(Job job = {}) {
    job.paths = {root};
    return bake(job, errors);
  }
  int check() { return run({.check = true}); }

  fs::path root;
  std::ostringstream errors;
};

TEST_F(SoundBake, AnEffectBecomesAMonoWavThatCheckComparesWithItsRecipe) {
  write("sine 0.1 pitch 300");
  EXPECT_EQ(check(), 1);
  EXPECT_FALSE(fs::exists(root / "content"));
  ASSERT_EQ(run(), 0);
  sf::InputSoundFile file;
  ASSERT_TRUE(file.openFromFile(root / "content/sounds/p/a.wav"));
  EXPECT_EQ(file.getChannelCount(), 1);
  EXPECT_EQ(check(), 0);
  write("sine 0.1 pitch 301");
  EXPECT_EQ(check(), 1);
}

TEST_F(SoundBake, MusicIsStaleWhenItsCommandsOrItsFileChange) {
  const fs::path ogg = root / "content/sounds/p/a.ogg";
  write(tune);
  EXPECT_EQ(check(), 1);
  ASSERT_EQ(run(), 0);
  sf::InputSoundFile file;
  ASSERT_TRUE(file.openFromFile(ogg));
  EXPECT_FLOAT_EQ(file.getDuration().asSeconds(), 0.8F);
  write(std::string("# a remark\n") + tune);
  EXPECT_EQ(check(), 0);
  write(std::string(tune) + " a");
  EXPECT_EQ(check(), 1);
  write(tune);
  std::ofstream(ogg) << "another";
  EXPECT_EQ(check(), 1);
}

TEST_F(SoundBake, PreviewGivesASpectrogramAndFiguresAndBakesNothing) {
  write("noise 0.1");
  ASSERT_EQ(run({.preview = root / "look.png"}), 0);
  EXPECT_TRUE(fs::exists(root / "look.png"));
  EXPECT_NE(errors.str().find(" s, peak -"), std::string::npos);
  EXPECT_FALSE(fs::exists(root / "content"));
}

TEST_F(SoundBake, ARecipeOutsideArtSoundsIsRefused) {
  std::ofstream(root / "art/a.sound") << "sine 0.1";
  EXPECT_EQ(run(), 2);
  EXPECT_NE(errors.str().find("a.sound: is not in art/sounds"), std::string::npos);
}

} // namespace
} // namespace kata::baker
