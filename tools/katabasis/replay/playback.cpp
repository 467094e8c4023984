#include "replay/playback.hpp"

#include <kata/detail/written_event.hpp>
#include <kata/events/plugins.hpp>
#include <kata/format.hpp>

#include <fmt/ranges.h>

#include <algorithm>

namespace kata::tool {
namespace {

template <Event E>
bool holds(kernel::Kernel& kernel) {
  return std::ranges::any_of(kernel.bus().waiting(), [&](const KataRun& run) {
    return kernel.layouts()[run.type].event.name == std::string_view(identityOf<E>.name);
  });
}

const kernel::Layout* longestLayout(const kernel::Layouts& layouts, const RecordingEntry& entry) {
  const kernel::Layout* longest = nullptr;
  for (std::uint32_t id = 1; layouts.contains(id); ++id) {
    const kernel::Layout& layout = layouts[id];
    if (layout.event.name == entry.event && std::cmp_equal(layout.event.version, entry.version) &&
        (!longest || layout.size > longest->size))
      longest = &layout;
  }
  return longest;
}

} // namespace

Playback::Playback(Session& session, const std::filesystem::path& file)
    : session_(session), path_(file.string()), file_(file, std::ios::binary),
      problems_([this](KataSeverity severity, Node where, auto message, auto remedy) {
        KataNode place = *session_.documents.placeOf(path_).raw();
        place.line = lineNumber_;
        place.column = where.raw() ? where.raw()->column : 1;
        session_.diagnostics.report(severity, session_.documents.make(place, ""), message, remedy);
      }),
      damage_([this](KataSeverity, Node where, auto message, auto) {
        problems_.error(where, fmt::format("the recording is damaged here: {}", message),
                        "use it as it was written, with the plugins that made it");
      }) {}

Node Playback::readLine(kernel::Documents& documents) {
  if (file_.eof()) return {};
  std::string text;
  ++lineNumber_;
  for (char c = 0; file_.get(c) && c != '\n'; text += c) {
    if (text.size() < kernel::Documents::largestFile) continue;
    damage_.error({}, "this line is too long", "");
    return {};
  }
  // A run that was killed may have written half of its last line.
  return file_.eof() ? Node() : documents.parse(text, path_);
}

std::optional<RecordingHeader> Playback::readHeader() {
  Problems ignored([](auto...) {});
  const kernel::Documents::Reporting quietly(session_.documents, ignored);
  const Node line = readLine(session_.documents);
  RecordingHeader header;
  Reader(ignored).read(line["recording"], header.recording);
  if (header.recording < 1)
    problems_.error({}, "this is not a recording", "make one with `katabasis play --record FILE`");
  else if (header.recording > RecordingHeader::format)
    problems_.error({},
                    fmt::format("this recording has format {}, and this game reads format {}",
                                header.recording, RecordingHeader::format),
                    "replay it with the version of the game that made it");
  else if (Reader(damage_).read(line, header))
    return header;
  return std::nullopt;
}

void Playback::begin(bool comparing) {
  comparing_ = comparing;
  published_.emplace(session_.kernel());
}

const RecordingEntry* Playback::peek() {
  if (!next_ && problems_.errors() == 0) {
    auto line = std::make_unique<Line>(damage_);
    const Node written = readLine(line->documents);
    if (written.raw() && line->reader.read(written, line->entry)) next_ = std::move(line);
  }
  return next_ ? &next_->entry : nullptr;
}

bool Playback::compare() {
  kernel::Kernel& kernel = session_.kernel();
  const Hashes published = published_->take();
  for (const RecordingEntry* entry = peek(); entry && !differs_; entry = peek()) {
    if (entry->tick > kernel.ticks() && !kernel.over()) return true;
    if (entry->tick > kernel.ticks())
      differ("the game ended and the recording goes on");
    else if (entry->tick < kernel.ticks() || entry->from)
      damage_.error({}, "this line is out of order", "");
    else if (entry->published && comparing_)
      check(*entry->published, published, "published other events");
    else if (entry->state && comparing_)
      check(*entry->state, stateHashes(kernel), "was in another state");
    else if (entry->end)
      return end(*entry);
    next_.reset();
  }
  if (problems_.errors() == 0)
    problems_.error({},
                    fmt::format("the recording breaks off here; the replay agreed with it as far "
                                "as tick {}",
                                kernel.ticks()),
                    "if its game was killed, that is all there is; if not, copy the file again");
  return false;
}

bool Playback::end(const RecordingEntry& last) {
  complete_ = true;
  if (last.crashed)
    problems_.notice({}, "the recorded run crashed here, and this one has not; if the crash was in "
                         "a plugin that needs the window, add --show");
  return false;
}

void Playback::warnOfReload(std::string_view when) {
  session_.diagnostics.problems.warning(
      {}, fmt::format("the recorded run took in changed files {}", when),
      "the replay has today's files throughout, and may differ; record without --watch");
}

void Playback::differ(std::string_view how) {
  differs_ = true;
  // Files that were taken in later are today's from the start, so they can make it differ early.
  for (std::string line; std::getline(file_, line);)
    if (line.find(R"("event":"pluginReloaded")") != std::string::npos) warnOfReload("later on");
  problems_.error(
      {},
      fmt::format("the replay first differs at tick {}, where {}", session_.kernel().ticks(), how),
      "if the build, settings and content are those of the recording, look there for a wall clock, "
      "an unordered container or chance that is not `game.random`");
}

// A plugin often differs only because another did, so the first to publish in the tick is named
// first.
void Playback::check(const std::map<std::string, std::string>& recorded, const Hashes& now,
                     std::string_view what) {
  auto expected = recorded;
  auto found = inHex(now);
  std::vector<std::string> ids = published_->order();
  for (const auto* hashes : {&expected, &found})
    for (const auto& [id, hash] : *hashes) ids.push_back(id);
  std::vector<std::string> different;
  for (const std::string& id : ids)
    if (expected[id] != found[id] && std::ranges::count(different, id) == 0)
      different.push_back(id);
  if (different.empty()) return;
  const std::string others =
      different.size() == 1
          ? ""
          : fmt::format(", as did {}", fmt::join(different.begin() + 1, different.end(), " and "));
  differ(fmt::format("{} {}{}", different[0], what, others));
}

bool Playback::feed() {
  kernel::Kernel& kernel = session_.kernel();
  const bool closed = holds<Quit>(kernel);
  const bool reloaded = holds<PluginReloaded>(kernel);
  kernel.bus().waiting().clear();
  fed_.clear();
  for (const RecordingEntry* entry = peek();
       entry && entry->from && entry->tick == kernel.ticks() + 1; entry = peek())
    inject(*fed_.emplace_back(std::move(next_)));
  if (holds<PluginReloaded>(kernel) && !reloaded)
    warnOfReload(fmt::format("before tick {}", kernel.ticks() + 1));
  return problems_.errors() == 0 && (!closed || holds<Quit>(kernel));
}

void Playback::inject(Line& line) {
  const RecordingEntry& entry = line.entry;
  kernel::EventBus& bus = session_.kernel().bus();
  if (entry.mint) bus.entities.add(entry.mint, entry.parent, entry.from);
  // An event that nobody here declares passed only between hosts.
  const kernel::Layout* layout = longestLayout(bus.layouts, entry);
  if (!layout) return;
  auto event = detail::WrittenEvent{.fields = entry.data}.read(layout->event, line.reader);
  if (!event) return;
  line.event = std::move(*event);
  bus.waiting().push_back({.events = line.event.data(),
                           .publisher = entry.from.id(),
                           .type = layout->id,
                           .count = 1,
                           .withdrawn = entry.withdrawn && layout->event.retained != 0 ? 1U : 0U});
}

} // namespace kata::tool
