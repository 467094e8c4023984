#include "replay/recording.hpp"

#include "platform/outputs.hpp"

#include <kata/json.hpp>

#include <boost/crc.hpp>

#include <fmt/ostream.h>

#include <set>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;

constexpr Ticks betweenStates = ticksPerSecond;

std::string whole(const fs::path& path) {
  return (path.empty() ? path : fs::absolute(path)).string();
}

RecordingHeader headerOf(const Session& session, Session::Opening opening) {
  const Setup& setup = session.setup;
  RecordingHeader header{.recording = RecordingHeader::format,
                         .katabasis = KATA_VERSION,
                         .seed = static_cast<std::int64_t>(setup.run.seed),
                         .reseeds = setup.reseeds,
                         .language = session.languages.current().str(),
                         .opening = opening,
                         .plugins = versionsIn(session.assembly.plan),
                         .game = whole(setup.game),
                         .enable = setup.enable,
                         .disable = setup.disable,
                         .userPlugins = whole(setup.userPlugins),
                         .only = setup.only,
                         .settings = setup.settings,
                         .room = setup.room,
                         .patched = patchedSettingsIn(session.assembly)};
  for (const fs::path& folder : setup.pluginDirs) header.pluginDirs.push_back(whole(folder));
  for (const auto& [id, choice] : setup.chosen) header.chosen[id] = choice != Chosen::OFF;
  for (const auto& [id, reason] : session.assembly.leftOut) header.disable.push_back(id);
  return header;
}

} // namespace

void checkRecordingPlace(const fs::path& file) {
  refuseToOverwrite(file, "a recording", R"({"recording":)");
}

std::map<std::string, std::string> versionsIn(const kernel::Plan& plan) {
  std::map<std::string, std::string> versions;
  for (const auto& plugin : plan.on) versions[plugin.manifest.id] = plugin.manifest.version;
  return versions;
}

std::map<std::string, std::string> patchedSettingsIn(const Assembly& assembly) {
  std::map<std::string, std::string> sums;
  for (const kernel::PlannedPlugin& plugin : assembly.plan.on) {
    const std::string& id = plugin.manifest.id;
    if (plugin.manifest.role == kernel::Role::HOST || !assembly.settingsPatches.contains(id))
      continue;
    const std::string json = toJson(plugin.settings);
    boost::crc_32_type sum;
    sum.process_bytes(json.data(), json.size());
    sums[id] = fmt::format("{:08x}", sum.checksum());
  }
  return sums;
}

std::map<std::string, std::string> inHex(const Hashes& hashes) {
  std::map<std::string, std::string> texts;
  for (const auto& [plugin, hash] : hashes) texts[plugin] = fmt::format("{:x}", hash);
  return texts;
}

Recorder::Recorder(Session& session, Session::Opening opening, fs::path file, Sort sort)
    : path(std::move(file)), kernel_(session.kernel()),
      file_(path, std::ios::app | std::ios::binary) { // a signal handler appends too
  std::error_code notAFile;
  fs::resize_file(path, 0, notAFile);
  if (sort == Sort::ASKED_FOR) published_.emplace(kernel_);
  file_ << toJson(headerOf(session, opening)) << '\n' << std::flush;
  checkWritten();
}

void Recorder::recordHashes() {
  if (!published_ || std::exchange(hashed_, kernel_.ticks()) == kernel_.ticks()) return;
  fmt::print(file_, "{{\"tick\":{},\"published\":{}}}\n", hashed_,
             toJson(inHex(published_->take())));
  if (hashed_ % betweenStates == 0) recordState();
}

void Recorder::recordState() {
  fmt::print(file_, "{{\"tick\":{},\"state\":{}}}\n", kernel_.ticks(),
             toJson(inHex(stateHashes(kernel_))));
}

void Recorder::recordInput() {
  const Ticks tick = kernel_.ticks() + 1;
  for (const kernel::Member& member : kernel_.bus().members())
    if (member.host) recordMinted(member, tick);
  // Hosts retain the same values tick after tick. Such a value is no input, unless the host has
  // just changed one of its type.
  std::set<std::pair<KataName, std::uint32_t>> changed;
  for (const KataRun& run : kernel_.bus().waiting()) {
    const kernel::Layout& layout = kernel_.layouts()[run.type];
    for (std::uint32_t i = 0; i < run.count; ++i) {
      const void* event = layout.at(run.events, i);
      if (kernel_.bus().changes(run, event)) changed.emplace(run.publisher, layout.channel);
      if (!changed.contains({run.publisher, layout.channel})) continue;
      fmt::print(file_, "{{\"tick\":{},\"from\":{},\"event\":{},\"version\":{},{}\"data\":{}}}\n",
                 tick, toJson(Name::fromId(run.publisher)), toJson(Text(layout.event.name)),
                 layout.event.version, run.withdrawn != 0 ? R"("withdrawn":true,)" : "",
                 toJson(layout.type(), event));
    }
  }
  file_.flush();
}

void Recorder::recordMinted(const kernel::Member& host, Ticks tick) {
  for (std::uint64_t& count = minted_[host.number]; count < host.minted;) {
    const Entity entity = host.entity(++count);
    if (KataEntityInfo info{}; kernel_.bus().entities.inspect(entity, &info))
      fmt::print(file_, "{{\"tick\":{},\"from\":{},\"mint\":{},\"parent\":{}}}\n", tick,
                 toJson(host.id), entity.id, info.parent);
  }
}

void Recorder::finish() {
  recordHashes();
  if (published_) recordState();
  fmt::print(file_, "{{\"tick\":{},\"end\":true}}\n", kernel_.ticks());
  file_.flush();
}

void Recorder::checkWritten() const {
  if (!file_ && published_)
    throw std::runtime_error(fmt::format(
        "the recording cannot be written to '{}'\n  check that its folder exists and has room",
        path.string()));
}

} // namespace kata::tool
