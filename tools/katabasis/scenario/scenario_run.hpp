#pragma once

#include "scenario/reading.hpp"
#include "scenario/scenario.hpp"
#include "scenario/trouble.hpp"
#include "scenario/waits.hpp"
#include "session/event_log.hpp"
#include "session/session.hpp"

#include <kata/detail/pattern.hpp>

namespace kata::tool {

/// What a `reload` step hands to the session that takes the steps after it.
struct Handover {
  struct Section {
    std::string plugin;
    int version;
    std::string json;
  };
  std::size_t nextStep = 0;
  std::string roomId;
  std::vector<Section> sections;
};

/// Takes a scenario's steps between ticks. A step that fails is reported as an error. The steps are
/// the only player, so that a run in the window goes as it does headless.
class ScenarioRun {
public:
  /// Make it after the session is loaded and before it starts.
  ScenarioRun(Session& session, std::vector<Step> steps, std::size_t first, Trouble& trouble);

  /// Takes every step that it can now. Returns whether it needs another tick.
  bool advance();
  /// Call it last. Reports the step that was cut short, if the game ended first, and each name in a
  /// pattern that nothing defines.
  void conclude();
  /// If it has stopped at a `reload`.
  std::optional<Handover> handover() const { return reloading_ ? saved_ : std::nullopt; }

private:
  enum class Progress { WAITING, DONE, FAILED };
  using Event = detail::WrittenEvent;
  /// What the versions of one announcement share: its name, tick and publisher, and how many of the
  /// same version came before it with those.
  using Occasion = std::tuple<std::string_view, Ticks, Name, int>;
  struct Failure {
    std::string message, evidence;
  };

  void screenWindowInput();
  bool expects(std::string_view event) const;
  Progress take(const Step& step, bool first);
  Progress send(const Step& step);
  Progress pushKeys(const Step& step, bool first);
  Progress expect(const Step& step, bool first);
  Progress never(const Step& step, bool first);
  Progress inspect(const Step& step);
  Progress expectProblem(const Step& step);
  Progress read(const Step& step, bool first);
  Progress save();
  void checkNames();

  bool timeIsUp(const Step& step, float usual);
  bool matches(const Event& pattern, const EventLog::Entry& entry, bool binding);
  bool hasTwins(const Event& pattern) const;
  Occasion occasionOf(std::size_t index) const;
  bool isTwinOfMatched(const Event& pattern, std::size_t index) const;
  std::vector<EventLog::Entry> retained(const Event& pattern);
  std::string whyNone(const Event& pattern);
  std::string nearest(const Event& pattern, std::span<const EventLog::Entry> entries);
  Progress failAfterAsking(const Event& pattern, const std::string& message,
                           const std::string& evidence);
  Progress fail(const Step& step, const std::string& message, const std::string& evidence);

  Session& session_;
  Context& game_;
  std::vector<Step> steps_;
  Trouble& trouble_;
  EventLog log_;
  Waits waits_;
  Reading reading_;
  detail::Bindings names_;
  std::size_t next_;
  std::optional<Ticks> began_; // of the step under way
  Ticks sentAt_ = -1;          // what is sent arrives only with the tick after this one
  std::size_t cursor_ = 0;     // just past the last event matched
  std::size_t scanned_ = 0;
  std::vector<Event> awaited_;
  std::set<Occasion> matched_;
  std::optional<Failure> failing_;
  std::optional<Handover> saved_;
  bool reloading_ = false;
  bool failed_ = false;
  bool ended_ = false; // no tick is left to deliver what is sent
  bool typed_ = false; // in the window
};

} // namespace kata::tool
