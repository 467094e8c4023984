#include "art/script.hpp"

#include <gtest/gtest.h>

namespace kata::baker {
namespace {

char symbolOf(Colour colour) {
  for (char symbol = '!'; symbol <= '~'; ++symbol)
    if (paletteColour(symbol) == colour) return symbol;
  return '?';
}

/// The last frame in palette characters, with a / between rows.
std::string picture(const std::string& source) {
  const Canvas canvas = drawFrames(source).back().canvas;
  std::string text;
  for (int y = 0; y < canvas.height(); ++y) {
    if (y > 0) text += '/';
    for (int x = 0; x < canvas.width(); ++x) text += symbolOf(canvas.at(x, y));
  }
  return text;
}

std::string small(const std::string& commands) {
  return picture("part p; 12; 3; end; size 4 3; frame a;" + commands + "; end");
}

std::string error(const std::string& source) {
  try {
    drawFrames(source);
  } catch (const SourceError& fault) {
    return std::to_string(fault.place.line) + ":" + std::to_string(fault.place.column) + ": " +
           fault.what();
  }
  return "no error";
}

TEST(ArtScript, PartsAreStampedWithTheirOptionsInOrder) {
  EXPECT_EQ(small("put p 1 1"), "..../.12./.3..");
  EXPECT_EQ(small("put p 0 0 flipx"), "21../.3../....");
  EXPECT_EQ(small("put p 0 0 flipy"), "3.../12../....");
  EXPECT_EQ(small("put p 0 0 cw"), "31../.2../....");
  EXPECT_EQ(small("put p 0 0 ccw"), "2.../13../....");
  EXPECT_EQ(small("put p 0 0 flipx mirror swap 12 21"), "1221/.33./....");
  EXPECT_EQ(small("put p -1 2"), "..../..../2...");
}

TEST(ArtScript, ShapesCoverThePixelsTheyName) {
  EXPECT_EQ(small("rect 12 0 0 3 2; px . 0 0"), ".21./212./....");
  EXPECT_EQ(small("box w 0 0 4 3"), "wwww/w..w/wwww");
  EXPECT_EQ(small("line w 0 0 2 2 3 2"), "w.../.w../..ww");
  EXPECT_EQ(small("poly w 0 0 2 0 0 2"), "www./ww../w...");
  EXPECT_EQ(small("ellipse w 1 1 1.2 1.2"), ".w../www./.w..");
  EXPECT_EQ(small("ring w 1 1 1.5 1.5 1 0 90"), "..../..w./.ww.");
  EXPECT_EQ(small("limb w 0 1 .6 3 1 .6"), "..../wwww/....");
  EXPECT_EQ(small("glow .w 1 1 .9 .9"), "..../.w../....");
}

TEST(ArtScript, BallsAreLitFromTheTopLeftAndGradientsRunDown) {
  const std::string ball = small("ball 123456 1 1 1.6 1.6");
  EXPECT_GT(ball[0], ball[12]);
  const std::string fade = picture("size 1 40; frame a; gradient 123 0 0 1 40; end");
  EXPECT_EQ(fade.front(), '1');
  EXPECT_EQ(fade.back(), '3');
}

TEST(ArtScript, FiltersChangeWhatIsDrawn) {
  EXPECT_EQ(small("px w 1 1; px + 3 0; outline"), ".k.+/kwk./.k..");
  EXPECT_EQ(small("put p 0 0; rim w 0 1"), "1w../w.../....");
  EXPECT_EQ(small("put p 0 0; mirror; shift 0 1; tint w"), "..../wwww/w..w");
  EXPECT_EQ(small("put p 0 0; rotate 90 1 1"), ".31./..2./....");
  EXPECT_EQ(small("put p 0 0; scale 2 1 -.5 0"), "1122/33../....");
  EXPECT_EQ(small("put p 0 0; lean 1 0 1"), ".12./3.../....");
}

TEST(ArtScript, LayersAndModesConfinePaint) {
  EXPECT_EQ(small("px 1 0 0; layer; origin 2 1; px 1 0 0; tint w; end; px 2 1 0"),
            "12../..w./....");
  EXPECT_EQ(small("put p 0 0; mode inside; rect w 0 1 4 2"), "12../w.../....");
  EXPECT_EQ(small("put p 0 0; mode behind; rect w 0 1 4 1"), "12../3www/....");
}

TEST(ArtScript, TranslucentPaintMixesWithWhatIsBelow) {
  const Colour mixed = drawFrames("size 1 1; frame a; px w 0 0; px _ 0 0; end")[0].canvas.at(0, 0);
  EXPECT_EQ(mixed, 0x767375ffU);
}

TEST(ArtScript, RandomnessFollowsItsSeed) {
  EXPECT_EQ(small("speckle w 0 0 4 3 50 1"), small("speckle w 0 0 4 3 50 1"));
  EXPECT_NE(small("speckle w 0 0 4 3 50 1"), small("speckle w 0 0 4 3 50 2"));
  EXPECT_EQ(small("put p 0 0; dissolve 0"), "12../3.../....");
  EXPECT_EQ(small("put p 0 0; dissolve 100"), "..../..../....");
}

TEST(ArtScript, DefinitionsLoopsAndArithmeticCompose) {
  EXPECT_EQ(
      small("define dot x c; px {c} x pick(x,2,0); end; for i 0 3; if i<3; dot i {i+1}; end; end"),
      ".2../..../1.3.");
  EXPECT_EQ(small("let x 1; define f; let x 3; end; f; px w x+2*sin(30) -1%3"), "..../..../..w.");
  EXPECT_EQ(picture("size 2 1; frame a; px w 0 0; end; frame a; put a.0 1 0; end"), ".w");
}

TEST(ArtScript, ReadsWindowsFiles) {
  EXPECT_EQ(picture("\xef\xbb\xbfsize 1 1 # one\r\nframe a\r\n\tpx w 0 0\r\nend\r\n"), "w");
}

TEST(ArtScript, ErrorsGiveThePlaceAndARemedy) {
  EXPECT_EQ(error("size 4"), "1:6: an argument is missing after this\n  Write: size W H");
  const std::pair<std::string, std::string> cases[] = {
      {"part p\n  12Z\nend", "2:5: 'Z' is not a colour"},
      {"size 4 4\nframe a", "2:1: this 'frame' is never closed"},
      {"end", "1:1: 'end' closes nothing"},
      {"size 4 4 4", "1:10: '4' is one argument too many"},
      {"px w 0 0", "1:1: there is nothing to draw on"},
      {"frame a; end", "1:1: the frame has no size"},
      {"circle 1", "1:1: unknown command 'circle'"},
      {"size 4 4; frame a; put q 0 0; end", "1:24: unknown part 'q'"},
      {"part p; 1; end; part p; 1; end", "1:22: there is already a part 'p'"},
      {"let a 1/0", "1:10: the result is undefined"},
      {"let a 2*b", "1:10: unknown variable 'b'"},
      {"size 4 4; split 3 3 0 0", "1:19: expected 0 to 1, found 3"},
      {"", "1:1: the file draws no frame"}};
  for (const auto& [source, start] : cases) EXPECT_EQ(error(source).substr(0, start.size()), start);
}

TEST(ArtScript, RefusesInputPastItsLimits) {
  const std::pair<std::string, std::string> cases[] = {
      {"size 1025 1", "expected 1 to 1024"},
      {"define f; f; end; f", "nest over 32"},
      {"for i 0 99999; for j 0 99999; end; end", "over 2000000 commands"},
      {"let a " + std::string(99, '('), "nest too deep"},
      {"size 1024 1024; for i 0 99; frame a; end; end", "total over"},
      {std::string(limits::sourceBytes + 1, ' '), "bytes"}};
  for (const auto& [source, words] : cases)
    EXPECT_NE(error(source).find(words), std::string::npos) << words;
}

} // namespace
} // namespace kata::baker
