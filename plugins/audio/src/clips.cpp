#include "clips.hpp"

#include "device.hpp"

#include <kata/files.hpp>
#include <kata/format.hpp>

namespace kata::audio {

namespace {

bool openPlayable(sf::InputSoundFile& in, const std::string& file) {
  constexpr unsigned fastestRate = 192'000;
  if (!in.openFromFile(file) || in.getChannelCount() > 2 || in.getSampleRate() > fastestRate)
    return false;
  const float seconds = in.getDuration().asSeconds();
  // A header may promise samples that are not there.
  std::array<sf::Int16, 2> first{};
  if (seconds <= 0 || seconds > Clip::longest || in.read(first.data(), first.size()) == 0)
    return false;
  in.seek(0);
  return true;
}

/// An Ogg file takes its length from its last page, so only a flag there tells that it is the last.
bool lacksItsEnd(const std::string& file) {
  constexpr std::size_t flags = 5;
  constexpr int endOfStream = 4;
  const std::string bytes = readFile(file).value_or("");
  const std::size_t page = bytes.rfind(std::string_view("OggS\0", flags));
  return bytes.starts_with("OggS") &&
         (page >= bytes.size() - flags || (bytes[page + flags] & endOfStream) == 0);
}

std::string playableForms() {
  return fmt::format(
      "save it as Ogg Vorbis, or as a WAV of 16-bit samples (not floats), in mono or "
      "stereo and at most {} seconds long",
      Clip::longest);
}

} // namespace

void checkSound(Context& game, std::string_view path, Node file) {
  constexpr std::array endings{".wav", ".ogg", ".oga", ".flac", ".mp3", ".m4a", ".opus", ".aiff"};
  if (std::ranges::none_of(endings, [&](const char* end) { return path.ends_with(end); })) return;
  const Complaints complaints;
  sf::InputSoundFile in;
  if (!openPlayable(in, file.raw()->file))
    return game.problems.flaw(file, "this sound cannot be played", playableForms());
  std::vector<sf::Int16> samples(std::size_t{1} << 16);
  std::uint64_t decoded = 0;
  while (const std::uint64_t more = in.read(samples.data(), samples.size())) decoded += more;
  if (decoded < in.getSampleCount() || lacksItsEnd(file.raw()->file))
    game.problems.flaw(file, "this sound is cut short or damaged", "copy or save it again");
}

std::unique_ptr<Clip> Clip::open(const std::string& file) {
  const Complaints complaints;
  auto clip = std::make_unique<Clip>();
  sf::InputSoundFile& in = clip->file_;
  if (!openPlayable(in, file)) return nullptr;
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
    game_.problems.warning({}, fmt::format("the sound '{}' cannot be played", *file),
                           playableForms());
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
