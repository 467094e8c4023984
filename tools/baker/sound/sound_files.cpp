#include "sound/sound_files.hpp"

#include "files.hpp"

#include <SFML/Audio/InputSoundFile.hpp>
#include <SFML/Audio/OutputSoundFile.hpp>
#include <fmt/format.h>

#include <algorithm>

namespace kata::baker {
namespace {

namespace fs = std::filesystem;

/// Raise it when a change to the code changes how music sounds: every stamp then goes stale.
constexpr int synthesiserRevision = 1;

/// Without its comments and spacing.
std::string commandsOf(std::string_view recipe) {
  std::string commands;
  for (const Statement& statement : statementsOf(recipe)) {
    for (const Word& word : statement.words) commands += word.text + ' ';
    commands += ';';
  }
  return commands;
}

bool open(sf::InputSoundFile& sound, std::string_view bytes) {
  return !bytes.empty() && sound.openFromMemory(bytes.data(), bytes.size());
}

std::vector<std::int16_t> samplesOf(sf::InputSoundFile& sound) {
  std::vector<std::int16_t> samples(sound.getSampleCount());
  samples.resize(sound.read(samples.data(), samples.size()));
  return samples;
}

} // namespace

fs::path soundPath(const fs::path& recipe) {
  const auto place = placeOf(recipe);
  if (*place.withinArt.begin() != "sounds")
    throw fault(recipe, "is not in art/sounds", "Move it to art/sounds/, beside plugin.yaml.");
  return (place.content / place.withinArt).replace_extension();
}

std::string encodeSound(const Recording& recording, std::string_view extension) {
  return bytesWrittenBy(extension, [&](const fs::path& file) {
    {
      sf::OutputSoundFile out;
      if (!out.openFromFile(file.string(), bakedRate, recording.channels)) return false;
      out.write(recording.samples.data(), recording.samples.size());
    }
    // SFML does not say when a write fails.
    sf::InputSoundFile in;
    return in.openFromFile(file.string()) && samplesOf(in).size() == recording.samples.size();
  });
}

Likeness compareSounds(std::string_view found, std::string_view baked) {
  sf::InputSoundFile a;
  sf::InputSoundFile b;
  const bool alike = open(a, found) && open(b, baked) && a.getSampleRate() == b.getSampleRate() &&
                     a.getChannelCount() == b.getChannelCount() &&
                     a.getSampleCount() == b.getSampleCount() &&
                     std::ranges::equal(samplesOf(a), samplesOf(b),
                                        [](int x, int y) { return std::abs(x - y) <= 4; });
  if (!alike) return Likeness::DIFFERENT;
  return found.size() == baked.size() ? Likeness::SAME : Likeness::ANNOTATED;
}

std::string musicOrigin(std::string_view recipe) {
  return fmt::format("recipe {} synthesiser {}",
                     digest(commandsOf(standardInstruments) + commandsOf(recipe)),
                     synthesiserRevision);
}

} // namespace kata::baker
