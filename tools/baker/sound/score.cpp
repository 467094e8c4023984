#include "sound/score.hpp"

#include "sound/melody.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>

namespace kata::baker {
namespace {

constexpr std::array<std::string_view, 2> scoreBlocks{"instrument", "pattern"};
constexpr double longestEffect = 30;
constexpr double longestLoop = 300;
constexpr double mostLayerSeconds = 20'000;
constexpr std::size_t mostStrokes = 100'000;

using Instrument = std::vector<std::shared_ptr<const Layer>>;

/// A `play` statement.
struct Part {
  Instrument instrument;
  double at = 0;
  double gain = 1;
  double pan = 0;
  double strum = 0.02;
  int octave = 0;
  double step = 0;
  Melody melody;
  Place place;
};

struct Pattern {
  double seconds = 0;
  int steps = 0;
  std::vector<Part> parts;
};

template <class T>
const T& lookUp(Call& call, const std::map<std::string, T>& known, std::string_view what) {
  const std::string name = call.text();
  if (const auto found = known.find(name); found != known.end()) return found->second;
  std::string names;
  for (const auto& [each, value] : known) names += each + ", ";
  call.fail(fmt::format("unknown {} '{}'", what, name),
            fmt::format("Use {}one that you write above with '{}'.",
                        names.empty() ? "" : names + "or ", what));
}

void readPartOption(Call& call, Part& part) {
  const std::string name = call.text();
  if (name == "at")
    part.at = readWithin(call, 0, longestEffect);
  else if (name == "gain")
    part.gain = readWithin(call, 0.001, 10);
  else if (name == "pan")
    part.pan = readWithin(call, -1, 1);
  else if (name == "strum")
    part.strum = readWithin(call, 0, 1);
  else if (name == "octave")
    part.octave = call.integerIn(-3, 3);
  else
    call.fail(fmt::format("unknown option '{}'", name), "Use at, gain, pan, strum, octave.");
}

class Recipe {
public:
  Score score;

  void run(const std::vector<Statement>& statements) {
    for (const Statement& statement : statements) {
      statement_ = &statement;
      const Word& head = statement.words[0];
      if (const Keyword* keyword = entryNamed(keywords, head.text)) {
        Call call(statement, variables_, keyword->usage);
        (this->*keyword->run)(call);
      } else {
        const auto known =
            fmt::format("Use a source ({}) or {}.", sourceNames(), namesIn(keywords));
        strike({.layer = layerOf(statement, known), .seed = ++seeds_}, head.place);
      }
    }
  }

private:
  struct Keyword {
    std::string_view name;
    std::string_view usage;
    void (Recipe::*run)(Call&);
  };
  static const std::array<Keyword, 10> keywords;

  std::shared_ptr<const Layer> layerOf(const Statement& statement, const std::string& remedy) {
    const Word& head = statement.words[0];
    const auto source = sourceNamed(head.text);
    if (!source)
      throw SourceError(head.place, fmt::format("unknown command '{}'", head.text), remedy);
    Call call(statement, variables_, "SECONDS [OPTION VALUE]...");
    return std::make_shared<const Layer>(readLayer(*source, call));
  }

  void strike(Stroke stroke, Place place) {
    const Layer& layer = *stroke.layer;
    stroke.at += layer.at;
    stroke.gain *= layer.gain;
    const double length = lengthOf(layer, stroke.note);
    if (layer.held && stroke.note.seconds == 0)
      throw SourceError(place, "only an instrument's layer can be 'held'", "Write 'hold SECONDS'.");
    for (int i = 0; i < layer.repeats; ++i, stroke.at += layer.every, stroke.seed += 7919) {
      work_ += length;
      if (work_ > mostLayerSeconds || score.strokes.size() == mostStrokes)
        throw SourceError(place, "the recipe has too many notes", "Shorten it, or thin it out.");
      if (stroke.at + length > score.loopSeconds + longestEffect)
        throw SourceError(place, fmt::format("this rings on for over {} seconds", longestEffect),
                          "Shorten it. For music, write patterns and a 'loop'.");
      score.strokes.push_back(stroke);
    }
  }

  /// No two notes come out quite alike, as from a hand.
  void perform(const Part& part, double from) {
    const double shift = std::exp2(part.octave);
    for (const Tone& tone : part.melody.tones) {
      const int take = static_cast<int>(++seeds_);
      const double late = score.loopSeconds > 0 ? 0.008 * noise(take, 1, 0) : 0;
      const double at = from + part.at + tone.at * part.step + tone.string * part.strum + late;
      const double gain = part.gain * tone.gain * (0.9 + 0.2 * noise(take, 2, 0));
      const Note note{tone.hertz * shift, tone.length * part.step, tone.slideFrom * shift};
      for (const auto& layer : part.instrument)
        strike({layer, note, at, gain, part.pan, ++seeds_}, part.place);
    }
  }

  std::vector<Word> spelledOut(std::span<const Word> words) const {
    std::vector<Word> notes;
    for (const Word& word : words) {
      if (const auto found = phrases_.find(word.text); found != phrases_.end())
        notes.insert(notes.end(), found->second.begin(), found->second.end());
      else
        notes.push_back(word);
      if (notes.size() > mostStrokes)
        throw SourceError(word.place, "the line has too many notes", "Shorten its phrases.");
    }
    return notes;
  }

  Part readPart(const Statement& statement) const {
    const auto& words = statement.words;
    const auto colon = std::ranges::find(words, ":", &Word::text);
    constexpr std::string_view usage = "INSTRUMENT [OPTION VALUE]... : NOTE...";
    Part part{.step = step_, .place = words[0].place};
    if (colon != words.end())
      part.melody = readMelody(spelledOut({colon + 1, words.end()}), scale_, bar_);
    if (part.melody.steps == 0)
      throw SourceError(part.place, "there are no notes to play",
                        fmt::format("Write: play {}", usage));
    const Statement head{{words.begin(), colon}};
    Call call(head, variables_, usage);
    part.instrument = lookUp(call, instruments_, "instrument");
    while (call.more()) readPartOption(call, part);
    return part;
  }

  void loudness(Call& call) {
    score.loudness = readWithin(call, -60, -10);
    call.finish();
  }

  void reverb(Call& call) {
    score.reverb = {readWithin(call, 0, 2), readWithin(call, 0.1, 10)};
    call.finish();
  }

  void step(Call& call) {
    step_ = readWithin(call, 0.01, 10);
    call.finish();
  }

  void bar(Call& call) {
    bar_ = call.integerIn(1, 64);
    call.finish();
  }

  void scale(Call& call) {
    scale_ = readScale(call);
    call.finish();
  }

  void instrument(Call& call) {
    Instrument& layers = instruments_[call.text()] = {};
    call.finish();
    for (const Statement& line : call.body())
      layers.push_back(layerOf(line, fmt::format("An instrument holds only {}.", sourceNames())));
  }

  void phrase(Call& call) {
    const std::string name = call.text();
    if (!std::isalpha(static_cast<unsigned char>(name[0])))
      call.fail(fmt::format("'{}' could be taken for a note", name), "Begin it with a letter.");
    const auto notes = spelledOut(std::span(statement_->words).subspan(2));
    auto& whole = phrases_[name];
    whole.insert(whole.end(), notes.begin(), notes.end());
  }

  void play(Call&) { perform(readPart(*statement_), 0); }

  void pattern(Call& call) {
    const std::string name = call.text();
    if (patterns_.contains(name))
      call.fail(fmt::format("there is already a pattern '{}'", name), "Rename one of them.");
    Pattern& made = patterns_[name];
    made.steps = bar_ * call.integerIn(1, 256);
    made.seconds = made.steps * step_;
    call.finish();
    for (const Statement& line : call.body()) {
      if (line.words[0].text != "play")
        throw SourceError(line.words[0].place, "a pattern holds only 'play'",
                          "Move this above it.");
      const Part& part = made.parts.emplace_back(readPart(line));
      if (made.steps % part.melody.steps != 0)
        throw SourceError(part.place,
                          fmt::format("{} steps do not go evenly into the pattern's {}",
                                      part.melody.steps, made.steps),
                          "Add rests (.), or change the pattern's number of bars.");
    }
  }

  void loop(Call& call) {
    if (score.loopSeconds > 0) call.fail("there is already a loop", "Join the two.");
    do {
      const Pattern& next = lookUp(call, patterns_, "pattern");
      const double from = score.loopSeconds;
      score.loopSeconds += next.seconds;
      if (score.loopSeconds > longestLoop)
        call.fail(fmt::format("the loop lasts over {} seconds", longestLoop), "Shorten it.");
      for (const Part& part : next.parts)
        for (int at = 0; at < next.steps; at += part.melody.steps)
          perform(part, from + at * part.step);
    } while (call.more());
  }

  const Variables variables_;
  const Statement* statement_ = nullptr;
  std::map<std::string, Instrument> instruments_;
  std::map<std::string, std::vector<Word>> phrases_;
  std::map<std::string, Pattern> patterns_;
  Scale scale_;
  double step_ = 0.1;
  int bar_ = 8;
  std::uint32_t seeds_ = 0;
  double work_ = 0;
};

const std::array<Recipe::Keyword, 10> Recipe::keywords{{
    {"loudness", "DECIBELS", &Recipe::loudness},
    {"reverb", "SHARE SECONDS", &Recipe::reverb},
    {"step", "SECONDS", &Recipe::step},
    {"bar", "STEPS", &Recipe::bar},
    {"scale", "TONIC MODE", &Recipe::scale},
    {"instrument", "NAME", &Recipe::instrument},
    {"phrase", "NAME NOTE...", &Recipe::phrase},
    {"play", "", &Recipe::play},
    {"pattern", "NAME BARS", &Recipe::pattern},
    {"loop", "PATTERN...", &Recipe::loop},
}};

} // namespace

Score readScore(std::string_view recipe) {
  Recipe reading;
  reading.run(parse(standardInstruments, scoreBlocks));
  reading.run(parse(recipe, scoreBlocks));
  if (reading.score.strokes.empty())
    throw SourceError({}, "the recipe makes no sound", "Add a source, a 'play' or a 'loop'.");
  return std::move(reading.score);
}

} // namespace kata::baker
