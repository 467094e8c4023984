// The baker writes over nothing but its own work.

#include "bake.hpp"
#include "files.hpp"

#include <SFML/Graphics/Image.hpp>
#include <gtest/gtest.h>

#include <csignal>
#include <fstream>
#include <map>
#include <regex>
#include <sstream>
#include <sys/resource.h>

namespace kata::baker {
namespace {

namespace fs = std::filesystem;

constexpr auto png = "content/images/orb.png";
constexpr auto atlas = "content/images/orb.atlas";
constexpr auto wav = "content/sounds/ping.wav";
constexpr auto tuneFile = "content/sounds/tune.ogg";
constexpr std::array stamps{"art/orb.stamp", "art/sounds/ping.stamp", "art/sounds/tune.stamp"};

class Keeping : public testing::Test {
protected:
  void SetUp() override {
    std::string pattern = testing::TempDir() + "baker-XXXXXX";
    ASSERT_NE(mkdtemp(pattern.data()), nullptr);
    root = pattern;
    fs::create_directories(root / "art/sounds");
    writeSources(3);
    ASSERT_EQ(run(), 0);
  }
  void TearDown() override { fs::remove_all(root); }

  /// Each number gives four other outputs.
  void writeSources(int number) {
    const std::string n = std::to_string(number);
    write("art/orb.art", "size 4 " + n + "; frame idle; px H 0 0; end");
    write("art/sounds/ping.sound", "sine 0.1 pitch " + n + "00");
    write("art/sounds/tune.sound", "bar 2; pattern a 1; play lyre : 1 " + n + "; end; loop a");
  }
  void write(const fs::path& file, const std::string& bytes) {
    std::ofstream(root / file, std::ios::binary) << bytes;
  }
  std::string read(const fs::path& file) { return bytesOf(root / file).value_or("(none)"); }
  std::map<fs::path, std::string> everything() {
    std::map<fs::path, std::string> files;
    for (const auto& entry : fs::recursive_directory_iterator(root))
      files[entry.path()] = read(entry.path());
    return files;
  }
  void paintOver(const fs::path& file) {
    sf::Image image;
    ASSERT_TRUE(image.loadFromFile(root / file));
    image.setPixel(2, 2, sf::Color::Red);
    ASSERT_TRUE(image.saveToFile(root / file));
  }
  void removeStamps() {
    for (const char* stamp : stamps) ASSERT_TRUE(fs::remove(root / stamp));
  }

  int run(Job job = {}) {
    if (job.paths.empty()) job.paths = {root};
    errors.str("");
    return bake(job, errors);
  }
  int check() { return run({.check = true}); }
  int preview(const char* source, const fs::path& to) {
    return run({.paths = {root / source}, .preview = root / to});
  }
  bool said(const std::string& words) { return errors.str().find(words) != std::string::npos; }

  fs::path root;
  std::ostringstream errors;
};

TEST_F(Keeping, ItsOwnFilesFollowTheirSources) {
  auto before = everything();
  writeSources(4);
  ASSERT_EQ(run(), 0);
  for (const char* file : {png, atlas, wav, tuneFile}) EXPECT_NE(read(file), before[root / file]);
  EXPECT_EQ(everything().size(), before.size());
  EXPECT_EQ(check(), 0);
}

TEST_F(Keeping, AReplacedFileIsKeptAndNamedUntilItIsDeleted) {
  for (const char* file : {png, atlas, wav, tuneFile}) {
    write(file, "an artist's work");
    const auto before = everything();
    for (const bool onlyCheck : {true, false}) {
      EXPECT_EQ(run({.check = onlyCheck}), 1);
      EXPECT_TRUE(said(file + std::string(" is kept")) && said("remove ") && said("delete "));
      EXPECT_FALSE(said("Run:"));
      EXPECT_EQ(everything(), before);
    }
    fs::remove(root / file);
    EXPECT_EQ(run(), 0);
    EXPECT_EQ(check(), 0);
  }
}

TEST_F(Keeping, AnEditedSheetKeepsItsAtlasAndTheRestAreBaked) {
  paintOver(png);
  auto before = everything();
  writeSources(4);
  EXPECT_EQ(run(), 1);
  for (const char* file : {png, atlas}) EXPECT_EQ(read(file), before[root / file]);
  EXPECT_NE(read(wav), before[root / wav]);
  fs::remove(root / atlas);
  EXPECT_EQ(run(), 1);
  EXPECT_FALSE(fs::exists(root / atlas));
}

TEST_F(Keeping, AnEditedAtlasKeepsItsSheet) {
  write(atlas, std::regex_replace(read(atlas), std::regex("orb.png"), "painted.png"));
  auto before = everything();
  writeSources(4);
  EXPECT_EQ(run(), 1);
  for (const char* file : {png, atlas}) EXPECT_EQ(read(file), before[root / file]);
}

TEST_F(Keeping, AFileBakedFromAnotherSourceIsKept) {
  write("art/sounds/other.sound", "noise 0.1");
  ASSERT_EQ(run(), 0);
  write(wav, read("content/sounds/other.wav"));
  EXPECT_EQ(run(), 1);
  EXPECT_EQ(read(wav), read("content/sounds/other.wav"));
}

TEST_F(Keeping, AFileThatHasOnlyGainedTagsIsCurrentAndIsNeverReplaced) {
  for (const char* file : {png, wav}) write(file, read(file) + "LIST tags");
  auto before = everything();
  EXPECT_EQ(run(), 0);
  writeSources(4);
  EXPECT_EQ(run(), 1);
  for (const char* file : {png, wav}) EXPECT_EQ(read(file), before[root / file]);
}

TEST_F(Keeping, WithNoStampAFileThatMatchesItsSourceIsAdopted) {
  const auto before = everything();
  removeStamps();
  EXPECT_EQ(check(), 0);
  EXPECT_FALSE(fs::exists(root / stamps[0]));
  EXPECT_EQ(run(), 0);
  EXPECT_EQ(everything(), before);
}

TEST_F(Keeping, WithNoStampAFileThatDiffersIsKept) {
  removeStamps();
  writeSources(4);
  const auto before = everything();
  EXPECT_EQ(run(), 1);
  EXPECT_EQ(everything(), before);
}

TEST_F(Keeping, AMusicStampWithNoFormatStillVouchesForItsFile) {
  write(stamps[2],
        "synthesiser 1\nrecipe 0123456789abcdef\nbaked " + digest(read(tuneFile)) + "\n");
  writeSources(4);
  EXPECT_EQ(run(), 0);
  EXPECT_TRUE(read(stamps[2]).starts_with("format 1\nogg "));
}

TEST_F(Keeping, StampsOutlastCrlfAndAnUnresolvedMerge) {
  write(stamps[1], "format 1\n<<<<<<< ours\nwav 0000000000000000\n=======\nwav " +
                       digest(read(wav)) + "\n>>>>>>> theirs\n");
  for (const char* file : {atlas, stamps[0], stamps[1], stamps[2]})
    write(file, std::regex_replace(read(file), std::regex("\n"), "\r\n"));
  EXPECT_EQ(check(), 0);
  writeSources(4);
  EXPECT_EQ(run(), 0);
  EXPECT_EQ(read(stamps[1]), "format 1\nwav " + digest(read(wav)) + "\n");
}

TEST_F(Keeping, AStampOutlastsRespellingTheSheetsName) {
  fs::rename(root / "art/orb.art", root / "art/ball.art");
  fs::rename(root / "art/orb.stamp", root / "art/ball.stamp");
  fs::rename(root / png, root / "content/images/ball.png");
  write("content/images/ball.atlas", std::regex_replace(read(atlas), std::regex("orb"), "ball"));
  write("art/ball.art", "size 9 9; frame idle; end");
  EXPECT_EQ(run(), 0);
}

TEST_F(Keeping, ANewerStampOrAStrangersFileInItsPlaceIsRefused) {
  for (const char* text : {"format 2\n", "notes on the orb\n"}) {
    write(stamps[0], text);
    const auto before = everything();
    EXPECT_EQ(run(), 2);
    EXPECT_TRUE(said("orb.stamp: "));
    EXPECT_EQ(everything(), before);
  }
}

TEST_F(Keeping, AFileIsReplacedWholeAndKeepsItsModeAndLink) {
  constexpr auto mode = fs::perms::owner_all | fs::perms::group_write;
  const std::string old = read(png);
  fs::permissions(root / png, mode);
  std::ifstream reader(root / png, std::ios::binary);
  fs::rename(root / wav, root / "linked.wav");
  fs::create_symlink("../../linked.wav", root / wav);
  writeSources(4);
  ASSERT_EQ(run(), 0);
  EXPECT_EQ(std::string(std::istreambuf_iterator<char>(reader), {}), old);
  EXPECT_EQ(fs::status(root / png).permissions(), mode);
  EXPECT_TRUE(fs::is_symlink(root / wav));
  EXPECT_EQ(check(), 0);
}

TEST_F(Keeping, ASheetIsNotWrittenUnlessItsAtlasCanBe) {
  // An atlas of many frames outgrows this limit, and their blank sheet does not.
  write("art/orb.art", "size 1 1; for i 1 500; frame idle; end; end");
  const auto before = everything();
  const auto bakeOnAFullDisk = [&] {
    const rlimit limit{4096, 4096};
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
    _exit(run({.paths = {root / "art/orb.art"}}) == 2 && said("orb.atlas: cannot be") ? 0 : 1);
  };
  EXPECT_EXIT(bakeOnAFullDisk(), testing::ExitedWithCode(0), "");
  EXPECT_EQ(everything(), before);
}

TEST_F(Keeping, APreviewReplacesOnlyAnUntouchedPreview) {
  for (const char* source : {"art/orb.art", "art/sounds/ping.sound"}) {
    EXPECT_EQ(preview(source, "look.png"), 0);
    EXPECT_EQ(preview(source, "look.png"), 0);
    fs::copy_file(root / "look.png", root / "painted.png", fs::copy_options::overwrite_existing);
    paintOver("painted.png");
    write("mark kept.png", read("look.png").replace(50, 4, "edit"));
    const auto before = everything();
    for (const char* file : {"painted.png", "mark kept.png", png, source})
      EXPECT_EQ(preview(source, file), 2) << file;
    EXPECT_EQ(everything(), before);
  }
}

} // namespace
} // namespace kata::baker
