#include "support/scratch.hpp"

#include <kata/atlas.hpp>

#include <gmock/gmock.h>

#include <sstream>

namespace kata::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Only a header and an end: no pixels may be read of an image before its size is allowed.
std::string pngHeader(std::uint32_t width, std::uint32_t height) {
  std::string bytes("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16);
  for (const std::uint32_t number : {width, height})
    for (int shift = 24; shift >= 0; shift -= 8) bytes += static_cast<char>(number >> shift);
  constexpr std::size_t restOfHeader = 9;
  return bytes + std::string(restOfHeader, '\0') + std::string("\0\0\0\0IEND", 8);
}

struct Atlases : testing::Test {
  std::optional<Atlas> parse(std::string_view text) {
    return parseAtlas(text, "a.atlas", session.diagnostics.problems);
  }
  /// Call it once, when the files are written.
  Images images() {
    tool::Setup setup = scratch.sessionSetup();
    setup.contentDirs.push_back(scratch.path / "content");
    EXPECT_TRUE(session.load(setup)) << terminal.str();
    return Images(session.driver());
  }

  Scratch scratch;
  std::ostringstream terminal;
  tool::Session session{terminal};
};

TEST_F(Atlases, BothSyntaxesGiveTheSameFrames) {
  const char* older =
      "\r\nhero.png\r\nsize: 64,64\r\nformat: RGBA8888\r\nfilter: Nearest,Nearest\r\n"
      "repeat: none\r\nrun\r\n  rotate: true\r\n  xy: 2, 3\r\n  size: 10, 12\r\n  orig: 16, 20\r\n"
      "  offset: 1, 4\r\n  index: 1\r\n\r\nmore.png\r\nrun\r\n  rotate: false\r\n  xy: 0, 0\r\n"
      "  size: 8, 8\r\n  index: 0\r\n";
  const char* newer =
      "\xef\xbb\xbfhero.png\n\tsize:64,64\n\tscale:0.5\nrun\n\tindex:1\n\tbounds:2,3,10,12\n"
      "\toffsets:1,4,16,20\n\trotate:90\n\torigin:3,4\n\nmore.png\nrun\nindex:0\nbounds:0,0,8,8";
  for (const char* text : {older, newer}) {
    const Atlas atlas = parse(text).value_or(Atlas{});
    ASSERT_THAT(atlas.pages, ElementsAre("hero.png", "more.png")) << terminal.str();
    const auto& run = atlas.animations.at("run");
    ASSERT_EQ(run.size(), 2);
    EXPECT_EQ(run[0].page, 1);
    const AtlasRegion& r = run[1];
    EXPECT_EQ((std::array{r.x, r.y, r.width, r.height, r.offsetX, r.offsetY}),
              (std::array{2, 3, 10, 12, 1, 4}));
    EXPECT_TRUE(r.rotated);
    EXPECT_EQ(r.pivot, (Vec2{8, 10}));
  }
}

TEST_F(Atlases, FramesGoByTheNumberOfTheirIndexAndPremultiplyingByThePage) {
  const Atlas atlas = parse("a.png\npma: true\nrun\nindex: 10\nbounds: 10,0,1,1\n\n"
                            "b.png\nrun\nindex: 2\nbounds: 2,0,1,1\n")
                          .value_or(Atlas{});
  const auto& run = atlas.animations.at("run");
  EXPECT_EQ(std::pair(run.at(0).x, run.at(0).premultiplied), std::pair(2, false));
  EXPECT_EQ(std::pair(run.at(1).x, run.at(1).premultiplied), std::pair(10, true));
}

TEST_F(Atlases, AMistakeIsReportedAtItsLine) {
  EXPECT_FALSE(parse("p.png\nrun\nbounds: 1, 2, x"));
  EXPECT_THAT(terminal.str(), HasSubstr("a.atlas:3:1: 'bounds' must be 4 number(s)"));
  EXPECT_FALSE(parse("p.png\nrun\nbounds: 1, 2, 3, 4\nrotate: 180"));
  EXPECT_THAT(terminal.str(), HasSubstr("a.atlas:4:1: a region cannot be rotated by '180'"));
  EXPECT_FALSE(parse("{\"frames\": {}}"));
  EXPECT_THAT(terminal.str(), HasSubstr("export for libGDX"));
}

TEST_F(Atlases, PagesAreFoundThroughBackslashesAndParentFolders) {
  scratch.write("content/images/cast/a.atlas", "pages\\one.png\nrun\nbounds: 0,0,8,8\n\n"
                                               "..\\two.png\nrun\nbounds: 0,0,8,8\n");
  scratch.write("content/images/cast/pages/one.png", pngHeader(8, 8));
  scratch.write("content/images/two.png", pngHeader(8, 8));
  Images found = images();
  ASSERT_TRUE(found.check({}, "images\\cast\\a.atlas", "run")) << terminal.str();
  EXPECT_THAT(found.atlas("images\\cast\\a.atlas")->pages,
              ElementsAre("images/cast/pages/one.png", "images/two.png"));
}

TEST_F(Atlases, AnImageOverTheLimitIsRefusedFromItsHeader) {
  scratch.write("content/most.png", pngHeader(4096, 4096));
  scratch.write("content/huge.png", pngHeader(8, 4'000'000'000));
  Images found = images();
  EXPECT_TRUE(found.check({}, "most.png"));
  EXPECT_FALSE(found.check({}, "huge.png"));
  EXPECT_THAT(terminal.str(), HasSubstr("is 8 by 4000000000 pixels, and the most is 4096 a side"));
}

TEST_F(Atlases, AFileOverTheLimitIsRefused) {
  scratch.write("content/huge.atlas", std::string((std::size_t{4} << 20) + 1, '\n'));
  EXPECT_EQ(images().atlas("huge.atlas"), nullptr);
  EXPECT_THAT(terminal.str(), HasSubstr("this atlas is larger than 4 MiB"));
}

TEST_F(Atlases, AFrameMustLieOnItsPageTheWayThatItIsTurned) {
  scratch.write("content/a.atlas",
                "a.png\nturned\nbounds: 0,0,4,8\nrotate: 90\nupright\nbounds: 0,0,4,8\n");
  scratch.write("content/a.png", pngHeader(8, 4));
  Images found = images();
  EXPECT_TRUE(found.check({}, "a.atlas", "turned"));
  EXPECT_FALSE(found.check({}, "a.atlas", "upright"));
  EXPECT_THAT(terminal.str(), HasSubstr("a frame of 'upright' in 'a.atlas' lies outside its page"));
}

} // namespace
} // namespace kata::test
