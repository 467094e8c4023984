#pragma once
// A plugin is one class:
//
//   class Greeter {
//   public:
//     explicit Greeter(kata::Context& game); // declare events and state, read settings
//     void check();  // optional: load and validate content; pluginInfo is readable from here on
//     void start();  // optional: the game begins
//     void resume(); // optional: takes the place of `start` after a hot reload
//     void stop();   // optional: it is over for this plugin
//   };
//   KATA_PLUGIN(Greeter);
//
// An exception from any of these, or from a handler, stops this plugin and those that require it.

#include <kata/context.hpp>

#define KATA_PLUGIN(Class)                                                                         \
  extern "C" KATA_EXPORT const KataPlugin* KATA_ENTRY() {                                          \
    return &::kata::pluginTable<Class>();                                                          \
  }                                                                                                \
  static_assert(true)

namespace kata {
namespace detail {

struct Lifecycle {
  std::shared_ptr<void> (*make)(Context&);
  void (*check)(void*);
  void (*start)(void*);
  void (*resume)(void*);
  void (*stop)(void*);
};

const char* createPlugin(const Lifecycle& lifecycle, const KataHost& host, void** self);
KataPlugin tableWith(decltype(KataPlugin::create) create);

template <class P>
inline constexpr Lifecycle lifecycleOf{
    [](Context& game) -> std::shared_ptr<void> { return std::make_shared<P>(game); },
    []([[maybe_unused]] void* plugin) {
      if constexpr (requires(P& p) { p.check(); }) as<P>(plugin).check();
    },
    []([[maybe_unused]] void* plugin) {
      if constexpr (requires(P& p) { p.start(); }) as<P>(plugin).start();
    },
    []([[maybe_unused]] void* plugin) {
      if constexpr (requires(P& p) { p.resume(); }) as<P>(plugin).resume();
    },
    []([[maybe_unused]] void* plugin) {
      if constexpr (requires(P& p) { p.stop(); }) as<P>(plugin).stop();
    }};

} // namespace detail

template <class P>
const KataPlugin& pluginTable() {
  static const KataPlugin table = detail::tableWith([](const KataHost* host, void** self) {
    return detail::createPlugin(detail::lifecycleOf<P>, *host, self);
  });
  return table;
}

} // namespace kata
