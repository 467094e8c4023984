#include "bake.hpp"

#include "art/palette.hpp"

#include <SFML/Graphics/Image.hpp>
#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace kata::baker {
namespace {

namespace fs = std::filesystem;

class ArtBake : public testing::Test {
protected:
  void SetUp() override {
    std::string pattern = testing::TempDir() + "baker-XXXXXX";
    ASSERT_NE(mkdtemp(pattern.data()), nullptr);
    root = pattern;
    fs::create_directory(root / "art");
    write("art/orb.art", "size 4 6; pivot 2 5; frame idle; px H 0 0; end; frame idle; end\n"
                         "size 3 3; split 1 1 1 0; frame panel; px + 0 0; end");
  }
  void TearDown() override { fs::remove_all(root); }

  void write(const std::string& file, const std::string& text) {
    std::ofstream(root / file) << text;
  }
  int run(Job job = {}) {
    job.paths = {root};
    return bake(job, errors);
  }

  fs::path root;
  std::ostringstream errors;
};

TEST_F(ArtBake, WritesAnAtlasWithPivotsFromTheBottomLeft) {
  ASSERT_EQ(run(), 0);
  std::ostringstream atlas;
  atlas << std::ifstream(root / "content/images/orb.atlas").rdbuf();
  EXPECT_EQ(atlas.str(),
            "orb.png\nsize: 15, 8\nformat: RGBA8888\nfilter: Nearest, Nearest\nrepeat: none\n"
            "idle\n  index: 0\n  bounds: 1, 1, 4, 6\n  pivot: 2, 1\n"
            "idle\n  index: 1\n  bounds: 6, 1, 4, 6\n  pivot: 2, 1\n"
            "panel\n  index: 0\n  bounds: 11, 1, 3, 3\n  split: 1, 1, 1, 0\n  pivot: 1, 2\n");
  sf::Image image;
  ASSERT_TRUE(image.loadFromFile(root / "content/images/orb.png"));
  EXPECT_EQ(image.getPixel(1, 1).toInteger(), paletteColour('H'));
  EXPECT_EQ(image.getPixel(11, 1).toInteger(), paletteColour('+'));
}

TEST_F(ArtBake, CheckWritesNothingAndComparesPixelsNotBytes) {
  const fs::path png = root / "content/images/orb.png";
  EXPECT_EQ(run({.check = true}), 1);
  EXPECT_FALSE(fs::exists(png));
  ASSERT_EQ(run(), 0);
  std::ofstream(png, std::ios::app) << "trailing bytes";
  EXPECT_EQ(run({.check = true}), 0);
  sf::Image image;
  ASSERT_TRUE(image.loadFromFile(png));
  image.setPixel(2, 2, sf::Color::Red);
  ASSERT_TRUE(image.saveToFile(png));
  EXPECT_EQ(run({.check = true}), 1);
}

TEST_F(ArtBake, CheckNoticesAChangedAtlas) {
  ASSERT_EQ(run(), 0);
  std::ofstream(root / "content/images/orb.atlas", std::ios::app) << "extra\n";
  EXPECT_EQ(run({.check = true}), 1);
}

TEST_F(ArtBake, AFaultySourceIsNamedAndTheRestAreBaked) {
  write("art/bad.art", "\n  wobble");
  EXPECT_EQ(run(), 2);
  EXPECT_NE(errors.str().find("bad.art:2:3: unknown command"), std::string::npos);
  EXPECT_TRUE(fs::exists(root / "content/images/orb.png"));
}

TEST_F(ArtBake, PreviewEnlargesTheChosenAnimationsAndBakesNothing) {
  ASSERT_EQ(run({.preview = root / "look.png", .only = {"pan"}, .zoom = 3}), 0);
  sf::Image image;
  ASSERT_TRUE(image.loadFromFile(root / "look.png"));
  EXPECT_EQ(image.getSize(), sf::Vector2u(15, 15));
  EXPECT_FALSE(fs::exists(root / "content"));
}

TEST(ArtPaths, ImagesGoToTheOwnersContent) {
  EXPECT_EQ(imagePath("/g/plugins/p/art/ui/a.art"), "/g/plugins/p/content/images/ui/a.png");
  EXPECT_EQ(imagePath("/g/content/art/a.art"), "/g/content/images/a.png");
  EXPECT_THROW(imagePath("/g/a.art"), std::runtime_error);
}

} // namespace
} // namespace kata::baker
