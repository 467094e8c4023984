#pragma once

#include "replay/recording.hpp"

namespace kata::tool {

/// Feeds a recording to a game in place of its hosts, and compares what happens.
class Playback {
public:
  Playback(Session& session, const std::filesystem::path& file);

  /// Nothing if the file is no recording that this version reads, which is reported.
  std::optional<RecordingHeader> readHeader();

  /// Call it after the session is loaded and before it starts. Hashes are of what plugins remember
  /// and say, so those of another version of the game are not worth `comparing`.
  void begin(bool comparing);
  /// Compares the last tick with the recording. Returns whether there is another to play.
  bool compare();
  /// Replaces what the hosts have queued with what was recorded. False for a bad line, or if
  /// the window has been closed.
  bool feed();

  /// Whether the run has gone another way, which is reported.
  bool differs() const { return differs_; }
  /// Whether the recording is damaged or cut short, which is reported.
  bool broken() const { return !differs_ && problems_.errors() != 0; }
  /// Whether all of it has been played.
  bool complete() const { return complete_; }

private:
  /// A line, and what its values borrow from.
  struct Line {
    explicit Line(Problems& problems) : documents(problems), reader(problems) {}

    kernel::Documents documents;
    Reader reader;
    RecordingEntry entry;
    std::vector<std::uint64_t> event;
  };

  Node readLine(kernel::Documents& documents);
  /// Null at the end of the file, or after a mistake.
  const RecordingEntry* peek();
  void inject(Line& line);
  bool end(const RecordingEntry& last);
  void warnOfReload(std::string_view when);
  void differ(std::string_view how);
  void check(const std::map<std::string, std::string>& recorded, const Hashes& now,
             std::string_view what);

  Session& session_;
  std::string path_;
  std::ifstream file_;
  std::uint32_t lineNumber_ = 0;
  Problems problems_; // places each mistake on that line
  Problems damage_;   // likewise, for what the reader of documents finds
  std::unique_ptr<Line> next_;
  std::vector<std::unique_ptr<Line>> fed_;
  std::optional<PublishedHashes> published_;
  bool comparing_ = true;
  bool differs_ = false;
  bool complete_ = false;
};

} // namespace kata::tool
