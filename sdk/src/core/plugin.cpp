// The C table behind every C++ plugin. No exception gets past it.

#include <kata/plugin.hpp>

#include <kata/detail/language.hpp>
#include <kata/detail/unicode.hpp>

#include <cstddef>
#include <utility>

namespace kata {
namespace {

struct Instance {
  Instance(const detail::Lifecycle& steps, const KataHost& host)
      : lifecycle(steps), game(host), seedings(host.seedings), language(detail::languageOf(host)) {}

  void followSeed() {
    const KataHost& host = game.bus.host();
    if (std::exchange(seedings, host.seedings) != host.seedings)
      game.random = {static_cast<std::int64_t>(host.seed)};
  }

  const detail::Lifecycle& lifecycle;
  Context game;
  std::uint64_t seedings;
  const KataLanguage* language;
  std::shared_ptr<void> plugin;
  std::string failure;
  std::string snapshot;
};

template <class Step>
bool attempt(Instance& instance, Step step) noexcept {
  try {
    step(instance);
    return true;
  } catch (const std::exception& error) {
    instance.failure = error.what();
  } catch (...) {
    instance.failure = "it threw something that is not a std::exception";
  }
  return false;
}

/// What the plugin had published stands, even if it then fails.
template <class Step>
const char* guarded(void* self, Step step) noexcept {
  auto& instance = detail::as<Instance>(self);
  instance.followSeed();
  detail::speak(instance.language);
  const bool worked = attempt(instance, step);
  const bool flushed = attempt(instance, [](Instance& it) { it.game.bus.flush(); });
  return worked && flushed ? nullptr : instance.failure.c_str();
}

} // namespace

Context::Context(const KataHost& host)
    : id(Name::fromId(host.id)), bus(host), log(host),
      problems(
          [&host](KataSeverity severity, Node where, Text message, Text remedy) {
            host.report(host.context, severity, where.raw(), message.raw(), remedy.raw());
          },
          &host),
      content(host, problems), memory(bus, content, problems),
      random{static_cast<std::int64_t>(host.seed)} {
  memory.transient("$random", random);
}

std::string Context::gameId() const {
  return Text(bus.host().gameId).str();
}

void Context::runChecks() const {
  for (const auto& check : checks_) check();
}

const char* detail::createPlugin(const Lifecycle& lifecycle, const KataHost& host, void** self) {
  if (host.size <= offsetof(KataHost, seedings)) return "it needs version 1.1 or later of the game";
  shareNames(host);
  borrowUnicode(host);
  *self = new Instance(lifecycle, host);
  return guarded(*self, [](Instance& it) { it.plugin = it.lifecycle.make(it.game); });
}

KataPlugin detail::tableWith(decltype(KataPlugin::create) create) {
  KataPlugin table{.size = sizeof(KataPlugin), .create = create};
  table.check = [](void* self) {
    return guarded(self, [](Instance& it) {
      it.game.runChecks();
      it.lifecycle.check(it.plugin.get());
    });
  };
  table.start = [](void* self) {
    return guarded(self, [](Instance& it) { it.lifecycle.start(it.plugin.get()); });
  };
  table.deliver = [](void* self, const KataRun* runs, std::size_t count, std::uint64_t* handling) {
    return guarded(self, [&](Instance& it) { it.game.bus.deliver({runs, count}, handling); });
  };
  table.snapshot = [](void* self, KataText* json) {
    return guarded(self, [&](Instance& it) {
      it.snapshot = it.game.memory.snapshot();
      *json = Text(it.snapshot).raw();
    });
  };
  table.resume = [](void* self, const KataNode* snapshot) {
    return guarded(self, [&](Instance& it) {
      it.game.memory.restore(Node(snapshot));
      it.lifecycle.resume(it.plugin.get());
    });
  };
  table.stop = [](void* self) {
    return guarded(self, [](Instance& it) {
      if (it.failure.empty()) it.game.memory.handOver();
      it.lifecycle.stop(it.plugin.get());
    });
  };
  table.destroy = [](void* self) {
    delete static_cast<Instance*>(self);
    detail::speak(nullptr);
  };
  return table;
}

} // namespace kata
