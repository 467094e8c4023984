#include "scenario/waits.hpp"

#include <kata/events/facts.hpp>
#include <kata/events/waits.hpp>
#include <kata/format.hpp>

namespace kata::tool {

Waits::Waits(Session& session) : bus_(session.driver().bus) {
  session.on<WaitExplained>([this](const WaitExplained& e, Origin) {
    if (fact_ ? e.facts.contains(fact_) : event_ && e.events.contains(event_))
      told_ += fmt::format("\n  {}: {}", e.what, e.reason);
  });
}

void Waits::ask(std::string_view event, Node fields) {
  const bool ofState = event == identityOf<Fact>.name;
  event_ = ofState ? identityOf<SetFact>.name : event;
  fact_ = event_ == identityOf<SetFact>.name ? fields[ofState ? "tag" : "name"].text() : "";
  bus_.publishes<ExplainWaits>();
  bus_.publish(ExplainWaits{});
}

} // namespace kata::tool
