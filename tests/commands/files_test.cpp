// Sounds, images and rooms as people make them, under `check`.

#include "support/probes.hpp"

namespace kata::test {
namespace {

class CheckedFiles : public testing::Test {
protected:
  CheckedFiles() { here.write("game.yaml", "extends: default\ncontent: [mine]"); }

  Outcome check() const { return here.katabasis("check --game game.yaml"); }
  static std::string shipped(const char* path) { return contentsOf(sourceFolder() / path); }
  void room(const std::string& id, const std::string& more) const {
    here.write("mine/rooms/" + id + ".yaml",
               "layout: ['....']\nunlinked: true\nentryPoints: [{id: a, x: 0, y: 0}]\n" + more);
  }

  Scratch here;
};

TEST_F(CheckedFiles, EverySoundAndImageIsDecodedThoughNothingNamesIt) {
  const std::string wav = shipped("plugins/combat/content/sounds/combat/hit.wav");
  const std::string ogg = shipped("content/sounds/music/hub.ogg");
  const std::string png = shipped("plugins/combat/content/images/effects.png");
  std::string floats = wav;
  floats[20] = 3;
  floats[34] = 32;
  here.write("mine/sounds/floats.wav", floats);
  here.write("mine/sounds/half.wav", wav.substr(0, wav.size() / 2));
  here.write("mine/sounds/holed.ogg", ogg.substr(0, 100'000) + ogg.substr(200'000));
  here.write("mine/sounds/song.MP3", "ID3\x04" + std::string(4000, '\xff'));
  here.write("mine/sounds/half.ogg", ogg.substr(0, ogg.size() / 2));
  here.write("mine/sounds/notes.txt", "");
  here.write("mine/images/half.png", png.substr(0, png.size() / 2));
  here.write("mine/images/garbled.png",
             std::string(png).replace(png.find("IDAT") + 4, 64, 64, 'x'));
  here.write("mine/images/photo.jpg", "\xff\xd8\xff");
  here.write("mine/images/lone.atlas", "lone.png\nidle\nbounds: 0, 0, 1, 1\n");
  const Outcome outcome = check();
  EXPECT_EQ(outcome.out, "9 errors, 0 warnings\n") << outcome.err;
  for (const char* message :
       {"floats.wav: this sound cannot be played", "half.wav: this sound is cut short",
        "holed.ogg: this sound is cut short or damaged", "song.MP3: this sound cannot be played",
        "half.png: this image cannot be drawn: it is cut short", "garbled.png: this image cannot",
        "photo.jpg: this image cannot be drawn: it is not a PNG", "no image 'images/lone.png'"})
    EXPECT_THAT(outcome.err, HasSubstr(message));
}

TEST_F(CheckedFiles, AnAtlasMayHaveAnEmptyRegionAndOneNamedAfterAFile) {
  here.write("mine/images/a.png", shipped("plugins/combat/content/images/effects.png"));
  here.write("mine/images/a.atlas",
             "a.png\nblank\nbounds: -1, -1, 0, 0\nwalk.png\nbounds: 0, 0, 8, 8\n");
  here.write("mine/decor/a.yaml", "props: [{id: a, image: images/a.atlas, animation: walk.png}]");
  EXPECT_EQ(check().out, "0 errors, 0 warnings\n");
  here.write("mine/decor/a.yaml", "props: [{id: a, image: images/a.atlas, animation: blank}]");
  EXPECT_THAT(check().err, HasSubstr("the region 'blank' of 'images/a.atlas' has no place"));
}

TEST_F(CheckedFiles, ARoomInASubfolderAnswersToItsNameUnlessAnotherHasThatToo) {
  room("crypt/hall", "");
  room("porch", "exits: [{x: 0, y: 0, to: hall, entry: a}]");
  EXPECT_EQ(check().out, "0 errors, 0 warnings\n");
  here.write("walk.yaml", "game: game.yaml\nroom: porch\nsteps:\n- wait: 0.1\n- press: interact\n"
                          "- expect: {roomEntered: {roomId: crypt/hall}}");
  EXPECT_EQ(here.katabasis("scenario walk.yaml").status, 0);
  room("tower/hall", "");
  EXPECT_THAT(check().err, HasSubstr("write one of: crypt/hall, tower/hall"));
}

TEST_F(CheckedFiles, ANumberThatIsRefusedIsNotWorkedWith) {
  here.write("game.yaml", "extends: default\nplugins: {rooms: {exits: {range: 100000}}}");
  EXPECT_THAT(check().err, HasSubstr("'range' must be from 0.5 to 20, but is 100000"));
}

TEST_F(CheckedFiles, RoomsThatEnterThemselvesWithoutEndAreRefused) {
  room("a", "onEnter: [{enterRoom: {roomId: b}}]");
  room("b", "onEnter: [{enterRoom: {roomId: a}}]");
  room("c", "onEnter: [restartRoom]");
  room("d", "onEnter: [{enterRoom: {roomId: selection}}]");
  const Outcome outcome = check();
  EXPECT_EQ(outcome.out, "2 errors, 0 warnings\n");
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("a.yaml:4:11: entering 'a' leads to entering it again"),
                                 HasSubstr("c.yaml:4:11")));
}

TEST_F(CheckedFiles, ARoomThatWouldCostTooMuchIsRefusedWithItsLimit) {
  std::string heap = "enemySpawns:\n";
  for (int i = 0; i < 32; ++i)
    heap += "- {kind: rat, x: 2, y: 0}\n- {kind: rat, x: 2, y: 0, wave: 2}\n";
  room("heap", heap);
  EXPECT_EQ(check().status, 0);
  room("heap", heap + "- {kind: spider, x: 2.2, y: 0}");
  std::string pillars = "layout: |\n";
  for (int y = 0; y < 256; ++y) {
    pillars += "  ";
    for (int x = 0; x < 256; ++x) pillars += x % 2 == 1 && y % 2 == 1 ? '#' : '.';
    pillars += '\n';
  }
  here.write("mine/rooms/pillars.yaml", pillars);
  EXPECT_THAT(check().err, AllOf(HasSubstr("heap.yaml:69:3: the tile (2, 0) has more than 32"),
                                 HasSubstr("corners, and the limit is 40000")));
}

} // namespace
} // namespace kata::test
