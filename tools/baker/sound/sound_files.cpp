#include "sound_files.hpp"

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

/// FNV-1a.
std::uint64_t digest(std::string_view bytes) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return hash;
}

/// Without its comments and spacing.
std::string commandsOf(std::string_view recipe) {
  std::string commands;
  for (const Statement& statement : statementsOf(recipe)) {
    for (const Word& word : statement.words) commands += word.text + ' ';
    commands += ';';
  }
  return commands;
}

} // namespace

fs::path soundPath(const fs::path& recipe) {
  const auto place = placeOf(recipe);
  if (*place.withinArt.begin() != "sounds")
    throw fault(recipe, "is not in art/sounds", "Move it to art/sounds/, beside plugin.yaml.");
  return (place.content / place.withinArt).replace_extension();
}

void saveSound(const Recording& recording, const fs::path& file) {
  fs::create_directories(file.parent_path());
  {
    sf::OutputSoundFile out;
    if (!out.openFromFile(file.string(), bakedRate, recording.channels))
      throw fault(file, "cannot be written", "Check the folder's permissions.");
    out.write(recording.samples.data(), recording.samples.size());
  }
  // SFML does not say when a write fails.
  sf::InputSoundFile in;
  if (!in.openFromFile(file.string()) || in.getSampleCount() != recording.samples.size())
    throw fault(file, "was not written whole", "Make room on the disk, and bake it again.");
}

bool holds(const fs::path& file, const Recording& recording) {
  sf::InputSoundFile in;
  if (!fs::exists(file) || !in.openFromFile(file.string())) return false;
  if (in.getSampleRate() != bakedRate || in.getChannelCount() != recording.channels) return false;
  std::vector<std::int16_t> samples(recording.samples.size() + 1);
  samples.resize(in.read(samples.data(), samples.size()));
  return std::ranges::equal(samples, recording.samples,
                            [](int a, int b) { return std::abs(a - b) <= 4; });
}

std::string stampOf(std::string_view recipe, const fs::path& baked) {
  const std::string commands = commandsOf(standardInstruments) + commandsOf(recipe);
  return fmt::format("synthesiser {}\nrecipe {:016x}\nbaked {:016x}\n", synthesiserRevision,
                     digest(commands), digest(readText(baked, fs::file_size(baked))));
}

} // namespace kata::baker
