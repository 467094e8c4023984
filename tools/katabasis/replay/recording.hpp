#pragma once
// A recording is lines of JSON: a header, and then entries in the order of their ticks.

#include "session/hashes.hpp"
#include "session/session.hpp"

#include <fstream>

namespace kata::tool {

struct RecordingHeader {
  static constexpr int format = 2; ///< format 1 has no `reseeds` or `language`

  int recording = 0;
  std::string katabasis; ///< the version of the game
  std::int64_t seed = 1;
  bool reseeds = false;
  std::string language = "en"; ///< until the preference says otherwise
  Session::Opening opening = Session::Opening::TITLE;
  std::map<std::string, std::string> plugins; ///< the version of each that was on
  std::string game;
  std::vector<std::string> enable, disable, pluginDirs;
  std::string userPlugins;
  std::map<std::string, bool> chosen;
  Node only, settings, room;
  std::map<std::string, std::string> patched; ///< as from `patchedSettingsIn`
};
KATA_STRUCT(RecordingHeader,
            (recording, katabasis, seed, reseeds, language, opening, plugins, game, enable, disable,
             pluginDirs, userPlugins, chosen, only, settings, room, patched));

/// One of: an event that a host published for this tick; an entity that it minted; hashes of what
/// was published in the tick; hashes of the state after it; the end; or just that it was reached.
struct RecordingEntry {
  Ticks tick = 0;
  Name from;
  std::string event;
  int version = 1;
  bool withdrawn = false;
  Node data;
  Entity mint, parent;
  std::optional<std::map<std::string, std::string>> published, state;
  bool end = false;
  bool crashed = false;

  static constexpr int longestDay = 24 * 3600 * ticksPerSecond;
  static constexpr std::array rules{required("tick"), between("tick", 0, longestDay)};
};
KATA_STRUCT(RecordingEntry, (tick, from, event, version, withdrawn, data, mint, parent, published,
                             state, end, crashed));

/// Throws unless the file is fit to be recorded over.
void checkRecordingPlace(const std::filesystem::path& file);

std::map<std::string, std::string> versionsIn(const kernel::Plan& plan);
/// A checksum of the settings of each gameplay plugin that content has patched.
std::map<std::string, std::string> patchedSettingsIn(const Assembly& assembly);
std::map<std::string, std::string> inHex(const Hashes& hashes);

/// Writes a recording, each part before the tick that it feeds, so that a crash loses nothing.
class Recorder {
public:
  /// One that was asked for has hashes. One that is kept in case of a crash has only the input, and
  /// so costs next to nothing.
  enum class Sort { ASKED_FOR, IN_CASE };

  /// Make it after the session is loaded and before it starts.
  Recorder(Session& session, Session::Opening opening, std::filesystem::path file, Sort sort);

  /// Before each tick: first for the last tick, and then, once all is queued, for the next.
  void recordHashes();
  void recordInput();
  void finish();

  /// Throws if one that was asked for has not been written whole.
  void checkWritten() const;

  const std::filesystem::path path;

private:
  void recordState();
  void recordMinted(const kernel::Member& host, Ticks tick);

  kernel::Kernel& kernel_;
  std::ofstream file_;
  Ticks hashed_ = -1;
  std::optional<PublishedHashes> published_;
  std::map<std::uint32_t, std::uint64_t> minted_; // by each host's number
};

} // namespace kata::tool
