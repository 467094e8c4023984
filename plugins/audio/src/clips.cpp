#include "clips.hpp"

#include "device.hpp"

#include <kata/format.hpp>

namespace kata::audio {

std::unique_ptr<Clip> Clip::open(const std::string& file) {
  constexpr unsigned fastestRate = 192'000;
  const Complaints complaints;
  auto clip = std::make_unique<Clip>();
  sf::InputSoundFile& in = clip->file_;
  if (!in.openFromFile(file) || in.getChannelCount() > 2 || in.getSampleRate() > fastestRate)
    return nullptr;
  const float seconds = in.getDuration().asSeconds();
  // A header may promise samples that are not there.
  std::array<sf::Int16, 2> first{};
  if (seconds <= 0 || seconds > longest || in.read(first.data(), first.size()) == 0) return nullptr;
  in.seek(0);
  clip->samples_.reserve(in.getSampleCount());
  return clip;
}

const sf::SoundBuffer* Clip::load(float seconds) {
  if (whole_) return &buffer_;
  const Complaints complaints;
  const std::size_t channels = file_.getChannelCount();
  const std::size_t had = samples_.size();
  const auto frames = static_cast<std::size_t>(seconds * static_cast<float>(file_.getSampleRate()));
  const auto wanted = std::min<std::size_t>(frames * channels, file_.getSampleCount() - had);
  samples_.resize(had + wanted);
  const std::size_t got = file_.read(samples_.data() + had, wanted);
  samples_.resize((had + got) / channels * channels);
  if (got == wanted && samples_.size() < file_.getSampleCount()) return nullptr;

  buffer_.loadFromSamples(samples_.data(), samples_.size(), file_.getChannelCount(),
                          file_.getSampleRate());
  samples_ = std::vector<sf::Int16>();
  whole_ = true;
  return &buffer_;
}

std::unique_ptr<Clip> Clips::open(Name path) {
  if (refused_.contains(path)) return nullptr;
  const auto file = game_.content.locate(path.text());
  if (auto clip = file ? Clip::open(*file) : nullptr) return clip;
  refused_.insert(path);
  if (file)
    game_.problems.warning(
        {}, fmt::format("the sound '{}' cannot be played", *file),
        fmt::format("save it as a mono or stereo WAV or OGG file of at most {} seconds",
                    Clip::longest));
  else
    game_.problems.warning({}, fmt::format("the sound '{}' is missing", path), remedyFor(path));
  return nullptr;
}

std::string Clips::remedyFor(Name missing) const {
  const std::string nearest = nearestName(missing.text(), game_.content.list("sounds"));
  return nearest.empty() ? "add the file to a content folder"
                         : fmt::format("did you mean '{}'?", nearest);
}

} // namespace kata::audio
