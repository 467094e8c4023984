// Any value of any event goes into Lua and comes out the same.

#include "scripts.hpp"

#include <kata/json.hpp>

#include <rapidcheck.h>

#include <bit>
#include <cmath>
#include <sstream>

namespace kata::test {
namespace {

using namespace detail;

class AnyValue {
public:
  AnyValue(std::int64_t seed, Entity entity) : dice_{seed}, entity_(entity) {}

  const void* of(const KataType& type) {
    void* value = arena_.allocate(type.size);
    fill(type, value);
    return value;
  }

private:
  template <class T, class Bits>
  T number() {
    if (dice_.chance(0.5F))
      return static_cast<T>(dice_.below(20'001) - 10'000) / (dice_.chance(0.5F) ? 1 : 1000);
    const T any = std::bit_cast<T>(static_cast<Bits>(dice_.next()));
    return std::isfinite(any) ? any : -T{};
  }

  std::string words() {
    constexpr std::array pieces{"a", "Z", " ", "1", "%s", "{x}", "\n", "\"", "\\", "é", "冥", "🎵"};
    std::string text;
    for (int i = dice_.below(6); i > 0; --i) text += pieces.at(dice_.below(pieces.size()));
    return text;
  }

  /// With no null and nothing empty, which Lua cannot tell apart.
  std::string json(int depth) {
    switch (dice_.below(depth == 0 ? 4 : 6)) {
      case 0: return toJson(words());
      case 1: return toJson(static_cast<std::int64_t>(dice_.next()));
      case 2: return toJson(number<double, std::uint64_t>());
      case 3: return toJson(dice_.chance(0.5F));
      case 4: return '[' + json(depth - 1) + ",2]";
      default: return R"({"a":)" + json(depth - 1) + R"(,"b c":1})";
    }
  }

  Text kept(const std::string& text) { return texts_.emplace_back(text); }

  void fill(const KataType& type, void* value) {
    switch (type.kind) {
      case KATA_BOOL: as<bool>(value) = dice_.chance(0.5F); return;
      case KATA_FLOAT: as<float>(value) = number<float, std::uint32_t>(); return;
      case KATA_DOUBLE: as<double>(value) = number<double, std::uint64_t>(); return;
      case KATA_ENUMERATION:
        as<int>(value) = type.enumerators[dice_.below(static_cast<int>(type.count))].value;
        return;
      case KATA_ENTITY: as<Entity>(value) = dice_.chance(0.5F) ? entity_ : Entity{}; return;
      case KATA_NAME:
        as<Name>(value) = type.count == 0 ? Name(words()) : anyCaseName(words());
        return;
      case KATA_TEXT: as<Text>(value) = kept(words()); return;
      case KATA_DATA: as<Text>(value) = kept(dice_.chance(0.2F) ? "" : json(3)); return;
      case KATA_RECORD:
        for (const KataField& field : fieldsOf(type)) fill(*field.type, fieldIn(value, field));
        return;
      case KATA_LIST: {
        const auto count = static_cast<std::size_t>(dice_.below(4));
        auto* items = static_cast<char*>(arena_.allocate(count * type.element->size));
        for (std::size_t i = 0; i < count; ++i) fill(*type.element, items + i * type.element->size);
        as<KataList>(value) = {items, count};
        return;
      }
      default: {
        const std::uint64_t bits = dice_.next();
        std::memcpy(value, &bits, type.size);
      }
    }
  }

  Random dice_;
  Entity entity_;
  Arena arena_;
  std::deque<std::string> texts_;
};

/// The whole shipped game declares its events, and then only a script that echoes them all listens.
class Echo : public Scripts {
protected:
  void SetUp() override {
    load();
    std::string names;
    for (const KataEventType& event : events())
      names += fmt::format("{} = {}, ", event.name, event.retained != 0);
    script("for name, state in pairs({" + names + R"(}) do
  kata.publishes(name)
  local function theirs() return kata.origin().publisher == "probe" end
  kata.on(name, function(e) if theirs() then (state and kata.retain or kata.publish)(name, e) end end)
  if state then
    kata.onWithdrawn(name, function(e) if theirs() then kata.withdraw(name, rawget(e, "entity"), rawget(e, "tag")) end end)
  end
end)");
    load();
    kernel::Kernel& kernel = session->kernel();
    kernel.observe([this](kernel::EventBus::Round runs) {
      for (const KataRun& run : runs)
        if (const KataType& type = session->kernel().layouts()[run.type].type();
            run.publisher == nameId("mod"))
          echoed.push_back((run.withdrawn != 0 ? "-" : "") + toJson(type, run.events));
    });
    kernel.start();
    for (const kernel::RunningPlugin& plugin : kernel.plugins())
      plugin.member.listening = plugin.member.id == "mod";
  }

  void load() {
    probe.reset();
    ASSERT_TRUE(session.emplace(terminal).load(
        {.home = buildFolder(), .enable = setup.plugins, .pluginDirs = {here.path / "mods"}}))
        << terminal.str();
    probe.emplace(session->kernel().join("probe", false));
  }

  std::vector<KataEventType> events() {
    const auto all = probe->bus.catalogue();
    return {all.begin(), all.end()};
  }

  std::vector<std::string> answersTo(const KataEventType& event, const void* value,
                                     bool withdrawn) {
    probe->bus.publishDescribed(event, value, withdrawn);
    session->kernel().drain();
    return std::exchange(echoed, {});
  }

  std::ostringstream terminal;
  std::optional<tool::Session> session;
  std::optional<Context> probe;
  std::vector<std::string> echoed;
};

TEST_F(Echo, AnyValueOfEveryEventComesBackTheSame) {
  ASSERT_GT(events().size(), 120U);
  EXPECT_TRUE(rc::check([&](std::int64_t seed) {
    session->kernel().find("mod")->instance->start(); // which renews its budget
    for (const KataEventType& event : events()) {
      AnyValue any(seed ^ static_cast<std::int64_t>(nameId(event.name)), probe->bus.mint());
      const void* value = any.of(*event.type);
      const std::string json = toJson(*event.type, value);
      RC_LOG() << event.name << ' ';
      RC_ASSERT(answersTo(event, value, false) == std::vector{json});
      if (event.retained != 0) RC_ASSERT(answersTo(event, value, true) == std::vector{'-' + json});
    }
  })) << terminal.str();
}

} // namespace
} // namespace kata::test
