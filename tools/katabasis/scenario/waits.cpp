#include "scenario/waits.hpp"

#include <kata/events/facts.hpp>
#include <kata/events/waits.hpp>
#include <kata/format.hpp>

namespace kata::tool {

Waits::Waits(Session& session) : bus_(session.driver().bus) {
  session.on<WaitExplained>([this](const WaitExplained& e, Origin) {
    if (event_ && e.events.contains(event_)) told_ += fmt::format("\n  {}: {}", e.what, e.reason);
  });
}

void Waits::ask(std::string_view event) {
  event_ = event == identityOf<Fact>.name ? identityOf<SetFact>.name : event;
  bus_.publishes<ExplainWaits>();
  bus_.publish(ExplainWaits{});
}

} // namespace kata::tool
