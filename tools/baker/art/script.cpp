#include "art/script.hpp"

#include "art/surface.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <utility>

namespace kata::baker {
namespace {

constexpr std::array<std::string_view, 8> blocks{"part",  "grid",   "draw", "frame",
                                                 "layer", "define", "for",  "if"};

std::string readName(Call& call) {
  std::string name = call.text();
  if (!std::ranges::all_of(name, [](unsigned char c) { return std::isalnum(c) || c == '_'; }))
    call.fail(fmt::format("'{}' is not a name", name), "Use letters, digits and _.");
  return name;
}

Canvas readBlank(Call& call) {
  return {call.integerIn(1, limits::canvasSide), call.integerIn(1, limits::canvasSide)};
}

void applyOption(Call& call, Canvas& picture) {
  const std::string option = call.text();
  if (option == "flipx")
    picture = flippedX(picture);
  else if (option == "flipy")
    picture = flippedY(picture);
  else if (option == "cw")
    picture = turnedClockwise(picture);
  else if (option == "ccw")
    picture = flippedX(flippedY(turnedClockwise(picture)));
  else if (option == "swap")
    swapColours(call, picture);
  else if (option != "mirror")
    call.fail(fmt::format("unknown option '{}'", option));
  else if (picture.width() <= limits::canvasSide / 2)
    picture = mirrored(picture);
  else
    call.fail(fmt::format("the part would be over {} wide", limits::canvasSide), "Narrow it.");
}

class Script {
public:
  std::vector<Frame> frames;

  void run(const std::vector<Statement>& statements) {
    for (const Statement& statement : statements) {
      place_ = statement.words[0].place;
      if (++depth_ > limits::nesting)
        throw SourceError(place_, fmt::format("calls nest over {} deep", limits::nesting),
                          "Look for a 'define' that calls itself.");
      execute(statement);
      --depth_;
      charge(surface_ ? std::exchange(surface_->work, 0) : 0);
    }
  }

private:
  struct Keyword {
    std::string_view name;
    std::string_view usage;
    void (Script::*run)(Call&);
  };
  struct Macro {
    std::vector<std::string> parameters;
    std::string usage;
    const std::vector<Statement>* body = nullptr;
  };
  static const std::array<Keyword, 15> keywords;

  void execute(const Statement& statement) {
    const std::string& name = statement.words[0].text;
    const auto with = [&](std::string_view usage, auto act) {
      Call call(statement, variables_, usage);
      act(call);
      call.finish();
    };
    if (const auto* keyword = entryNamed(keywords, name)) {
      with(keyword->usage, [&](Call& call) { (this->*keyword->run)(call); });
    } else if (const auto* shape = entryNamed(shapes(), name)) {
      with(shape->usage, [&](Call& call) { shape->paint(call, surface()); });
    } else if (const auto* filter = entryNamed(filters(), name)) {
      with(filter->usage, [&](Call& call) { filter->paint(call, surface()); });
      charge(surface().canvas.area());
    } else if (const auto macro = macros_.find(name); macro != macros_.end()) {
      with(macro->second.usage, [&](Call& call) { invoke(macro->second, call); });
    } else {
      throw SourceError(place_, fmt::format("unknown command '{}'", name),
                        "Use a command from docs/content/art.md, or 'define' it above.");
    }
  }

  void charge(std::int64_t pixels) {
    work_ += pixels;
    if (++steps_ > limits::statements || work_ > limits::pixelWork)
      throw SourceError(place_,
                        fmt::format("the file runs over {} commands or visits over {} pixels",
                                    limits::statements, limits::pixelWork),
                        "Shorten its loops, or split it into several sheets.");
  }

  Surface& surface() {
    if (!surface_)
      throw SourceError(place_, "there is nothing to draw on", "Put this in a 'frame' or 'draw'.");
    return *surface_;
  }

  Canvas paint(Call& call, Surface fresh) {
    call.finish();
    charge(fresh.canvas.area());
    Surface* outer = std::exchange(surface_, &fresh);
    run(call.body());
    surface_ = outer;
    return std::move(fresh.canvas);
  }

  void keep(Call& call, const std::string& name, const Canvas& picture) {
    stored_ += picture.area();
    if (stored_ > limits::storedPixels)
      call.fail(fmt::format("parts and frames total over {} pixels", limits::storedPixels),
                "Split the file into several sheets.");
    if (!parts_.emplace(name, picture).second)
      call.fail(fmt::format("there is already a part '{}'", name), "Rename one of them.");
  }

  void invoke(const Macro& macro, Call& call) {
    Variables inner = variables_;
    charge(100 * std::ssize(inner));
    for (const std::string& parameter : macro.parameters) inner[parameter] = call.value();
    std::swap(inner, variables_);
    run(*macro.body);
    std::swap(inner, variables_);
  }

  void size(Call& call) {
    next_ = {.canvas = readBlank(call)};
    next_.pivot = {next_.canvas.width() / 2, next_.canvas.height() / 2};
    charge(next_.canvas.area());
  }

  void pivot(Call& call) { next_.pivot = {call.integer(), call.integer()}; }

  void split(Call& call) {
    const int left = call.integerIn(0, next_.canvas.width());
    const int right = call.integerIn(0, next_.canvas.width() - left);
    const int top = call.integerIn(0, next_.canvas.height());
    next_.split = {left, right, top, call.integerIn(0, next_.canvas.height() - top)};
  }

  void frame(Call& call) {
    if (next_.canvas.area() == 0) call.fail("the frame has no size", "Write 'size W H' above it.");
    const Place place = place_;
    const std::string name = readName(call);
    Canvas picture = paint(call, {next_.canvas});
    const int index = counts_[name]++;
    keep(call, fmt::format("{}.{}", name, index), picture);
    frames.push_back({name, index, std::move(picture), next_.pivot, next_.split, place});
  }

  void part(Call& call) {
    const std::string name = readName(call);
    keep(call, name, call.grid());
  }

  void draw(Call& call) {
    const std::string name = readName(call);
    keep(call, name, paint(call, {readBlank(call)}));
  }

  void layer(Call& call) {
    Surface& below = surface();
    const Canvas picture = paint(call, {Canvas(below.canvas.width(), below.canvas.height()),
                                        Mode::Over, below.originX, below.originY});
    below.stamp(picture, -below.originX, -below.originY);
  }

  void place(Call& call, Canvas picture) {
    const int x = call.integer();
    const int y = call.integer();
    for (; call.more(); charge(picture.area())) applyOption(call, picture);
    surface().stamp(picture, x, y);
  }

  void put(Call& call) {
    const std::string name = call.text();
    const auto found = parts_.find(name);
    if (found == parts_.end())
      call.fail(fmt::format("unknown part '{}'", name), "Make it above with 'part' or 'draw'.");
    place(call, found->second);
  }

  void grid(Call& call) { place(call, call.grid()); }

  void origin(Call& call) {
    surface().originX = call.integer();
    surface().originY = call.integer();
  }

  void mode(Call& call) {
    const std::string name = call.text();
    if (name == "over")
      surface().mode = Mode::Over;
    else if (name == "inside")
      surface().mode = Mode::Inside;
    else if (name == "behind")
      surface().mode = Mode::Behind;
    else
      call.fail(fmt::format("unknown mode '{}'", name));
  }

  void define(Call& call) {
    const std::string name = readName(call);
    if (macros_.contains(name) || entryNamed(keywords, name) || entryNamed(shapes(), name) ||
        entryNamed(filters(), name))
      call.fail(fmt::format("'{}' is already a command", name), "Choose another name.");
    Macro& macro = macros_[name];
    macro.body = &call.body();
    while (call.more()) macro.usage += macro.parameters.emplace_back(readName(call)) + ' ';
  }

  void let(Call& call) {
    const std::string name = readName(call);
    const double number = call.number();
    variables_[name] = {std::to_string(nearest(number)), number};
  }

  void loop(Call& call) {
    const std::string name = readName(call);
    const int first = call.integer();
    const int last = call.integer();
    for (int i = first; i <= last; ++i, charge(0)) {
      variables_[name] = {std::to_string(i), i};
      run(call.body());
    }
  }

  void branch(Call& call) {
    if (call.number() != 0) run(call.body());
  }

  Variables variables_;
  std::map<std::string, Canvas> parts_;
  std::map<std::string, Macro> macros_;
  std::map<std::string, int> counts_;
  Frame next_;
  Surface* surface_ = nullptr;
  Place place_;
  int depth_ = 0;
  int steps_ = 0;
  std::int64_t work_ = 0;
  std::int64_t stored_ = 0;
};

const std::array<Script::Keyword, 15> Script::keywords{{
    {"size", "W H", &Script::size},
    {"pivot", "X Y", &Script::pivot},
    {"split", "LEFT RIGHT TOP BOTTOM", &Script::split},
    {"frame", "ANIMATION", &Script::frame},
    {"part", "NAME", &Script::part},
    {"draw", "NAME W H", &Script::draw},
    {"layer", "", &Script::layer},
    {"put", "PART X Y [flipx|flipy|cw|ccw|mirror|swap FROM TO]...", &Script::put},
    {"grid", "X Y [flipx|flipy|cw|ccw|mirror|swap FROM TO]...", &Script::grid},
    {"origin", "X Y", &Script::origin},
    {"mode", "over|inside|behind", &Script::mode},
    {"define", "NAME [PARAMETER]...", &Script::define},
    {"let", "NAME NUMBER", &Script::let},
    {"for", "NAME FIRST LAST", &Script::loop},
    {"if", "NUMBER", &Script::branch},
}};

} // namespace

std::vector<Frame> drawFrames(std::string_view source) {
  const auto statements = parse(source, blocks);
  Script script;
  script.run(statements);
  if (script.frames.empty())
    throw SourceError({}, "the file draws no frame", "Add a 'frame' block.");
  return std::move(script.frames);
}

} // namespace kata::baker
