// A lit frame of the real display plugin, against SFML alone drawing the same sprites unlit, to a
// canvas of the same size that it scales alike. It needs a display: run it under
// tests/window/with_display.sh.

#include "support/scratch.hpp"

#include <kata/events/drawing.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/rooms.hpp>
#include <kata/events/screen.hpp>

#include <SFML/Graphics.hpp>
#include <SFML/OpenGL.hpp>
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <dlfcn.h>

#include <iostream>

namespace {

using namespace kata;

constexpr int spriteCount = 1000;
constexpr int side = pixelsPerUnit;
constexpr int scale = 2; // of the canvas, in a window of 1280 by 720
constexpr int columns = 27;
constexpr int rows = 15;
constexpr int torches = 8;
constexpr int linesOfText = 6;
constexpr int warmUpFrames = 5;

long drawCalls = 0; // NOLINT(*-avoid-non-const-global-variables): a C function counts them

/// A figure one tile across with clear corners, or a tile of floor.
sf::Image art(bool figure) {
  const auto shade = [](int along) { return static_cast<sf::Uint8>(80 + along * 5); };
  sf::Image image;
  image.create(side, side, sf::Color::Transparent);
  for (int y = 0; y < side; ++y)
    for (int x = 0; x < side; ++x)
      if (!figure || std::hypot(2 * x + 1 - side, 2 * y + 1 - side) < side)
        image.setPixel(x, y, sf::Color(figure ? 200 : 90, shade(x), shade(y)));
  return image;
}

/// In tiles. Every sprite is on screen, and circles a place of its own, so no two frames are alike.
Vec2 placeOf(int sprite, long frame) {
  Random own{sprite};
  const Vec2 home{own.range(1, columns - 2), own.range(1, rows - 2)};
  return home + fromAngle(own.range(0, 360) + static_cast<float>(frame % 36) * 10) * 0.4F;
}

void sfmlAlone(benchmark::State& state) {
  sf::RenderWindow window({canvasWidth * scale, canvasHeight * scale}, "SFML");
  window.setPosition({0, 0});
  sf::RenderTexture canvas;
  canvas.create(canvasWidth, canvasHeight);
  sf::Sprite scaled(canvas.getTexture());
  scaled.setScale(scale, scale);
  sf::Texture texture;
  texture.loadFromImage(art(true));
  sf::VertexArray vertices(sf::Triangles);
  long frame = 0;
  const auto draw = [&] {
    vertices.clear();
    for (int i = 0; i < spriteCount; ++i) {
      const Vec2 at = placeOf(i, frame) * side;
      for (const sf::Vector2f corner :
           {sf::Vector2f(0, 0), {side, 0}, {side, side}, {0, 0}, {side, side}, {0, side}})
        vertices.append({sf::Vector2f(at.x, at.y) + corner, corner});
    }
    ++frame;
    canvas.clear();
    canvas.draw(vertices, &texture);
    canvas.display();
    window.draw(scaled, sf::BlendNone);
    window.display();
    glFinish();
    for (sf::Event event{}; window.pollEvent(event);) continue;
  };
  for (int i = 0; i < warmUpFrames; ++i) draw();
  for ([[maybe_unused]] const auto iteration : state) draw();
}

/// A floor with walls and pillars, flickering torches that cast shadows, and text.
void furnish(Bus& bus) {
  std::vector<TileArt> tiles;
  std::vector<std::uint8_t> walls;
  for (int y = 0; y < rows; ++y)
    for (int x = 0; x < columns; ++x) {
      tiles.push_back({x, y});
      const bool edge = x == 0 || y == 0 || x == columns - 1 || y == rows - 1;
      walls.push_back(edge || (x % 5 == 0 && y % 5 == 0) ? 1 : 0);
    }
  bus.retain(RoomGrid{{}, columns, rows, walls});
  bus.retain(TileMap{.image = "images/floor.png", .tiles = tiles});
  bus.retain(AmbientLight{{}, {70, 70, 100}});
  for (int i = 0; i < torches; ++i) {
    const Vec2 at{static_cast<float>(3 + i % 4 * 7), i < 4 ? 3.0F : 11.0F};
    bus.retain(Light{bus.mint(), {}, at.x, at.y, 5, {255, 190, 120}, 0.4F});
  }
  for (int i = 0; i < linesOfText; ++i)
    bus.retain(ScreenText{.entity = bus.mint(),
                          .text = "The way down is easy; the door stands open.",
                          .x = 8,
                          .y = 8 + 60 * i});
}

/// Each frame has its tick, which brings every sprite's new position across the bus.
void throughDisplay(benchmark::State& state) {
  const test::Scratch scratch;
  std::filesystem::create_directories(scratch.path / "content/images");
  art(true).saveToFile(scratch.path / "content/images/figure.png");
  art(false).saveToFile(scratch.path / "content/images/floor.png");
  const auto game = scratch.write(
      "game.yaml", "content: [content]\nplugins: {display: {window: {framesPerSecond: 1000}}}");
  tool::Session session(std::cerr);
  if (!session.load({.home = test::buildFolder(), .game = game, .run = {.headless = false}})) {
    state.SkipWithError("the display did not load");
    return;
  }
  Bus& bus = session.driver().bus;
  bus.publishes<RoomGrid, TileMap, AmbientLight, Light, ScreenText, Sprite, Position>();
  session.start(tool::Session::Opening::NOTHING);
  furnish(bus);
  std::vector<Entity> figures;
  for (int i = 0; i < spriteCount; ++i)
    bus.retain(Sprite{.entity = figures.emplace_back(bus.mint()), .image = "images/figure.png"});

  long frame = 0;
  const auto draw = [&] {
    for (int i = 0; i < spriteCount; ++i) {
      const Vec2 at = placeOf(i, frame);
      bus.retain(Position{figures[i], at.x, at.y});
    }
    ++frame;
    bus.flush();
    session.kernel().tick();
    session.kernel().frame(0.5F, tickSeconds);
    glFinish();
  };
  for (int i = 0; i < warmUpFrames; ++i) draw();
  drawCalls = 0;
  for ([[maybe_unused]] const auto iteration : state) draw();

  // The scene and its scaling up are a call each, so fewer would mean that frames were skipped.
  if (drawCalls < 2 * state.iterations()) state.SkipWithError("not every frame was drawn");
  state.counters["drawCalls"] = {static_cast<double>(drawCalls),
                                 benchmark::Counter::kAvgIterations};
}

BENCHMARK(sfmlAlone)->Name("frame/sfml")->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(throughDisplay)->Name("frame/katabasis")->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace

// Draw calls are counted where they reach OpenGL, and not taken on the plugin's word. SFML 2 draws
// with this function alone.
extern "C" void glDrawArrays(GLenum mode, GLint first, GLsizei count) {
  static const auto real = reinterpret_cast<decltype(&glDrawArrays)>(dlsym(RTLD_NEXT, __func__));
  ++drawCalls;
  real(mode, first, count);
}
