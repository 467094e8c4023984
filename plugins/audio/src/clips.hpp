#pragma once

#include <kata/context.hpp>

#include <SFML/Audio/InputSoundFile.hpp>
#include <SFML/Audio/SoundBuffer.hpp>

#include <set>

namespace kata::audio {

/// A sound file on its way into memory. Nothing is streamed: a stream can hang when its device is
/// unplugged, and a buffer loops to the sample.
class Clip {
public:
  /// Null if it is not a sound that can be played.
  static std::unique_ptr<Clip> open(const std::string& file);

  /// Decodes up to so many seconds more. Returns null until it has the whole.
  const sf::SoundBuffer* load(float seconds = longest);

  static constexpr float longest = 600; ///< seconds

private:
  sf::InputSoundFile file_;
  std::vector<sf::Int16> samples_;
  sf::SoundBuffer buffer_;
  bool whole_ = false;
};

/// Decodes the whole of a content file that is meant as a sound, and reports one that will not
/// play.
void checkSound(Context& game, std::string_view path, Node file);

/// Opens the game's sound files, and warns once of each that is missing or broken.
class Clips {
public:
  explicit Clips(Context& game) : game_(game) {}

  /// Null if it cannot be played.
  std::unique_ptr<Clip> open(Name path);
  void forget(Name path) { refused_.erase(path); }

private:
  std::string remedyFor(Name missing) const;

  Context& game_;
  std::set<Name> refused_;
};

} // namespace kata::audio
