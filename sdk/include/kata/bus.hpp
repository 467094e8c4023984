#pragma once

#include <kata/describe.hpp>
#include <kata/detail/delivery.hpp>
#include <kata/detail/outbox.hpp>
#include <kata/retained.hpp>

#include <functional>
#include <memory>

namespace kata {

/// Where the event being handled came from.
struct Origin {
  Name publisher;
  std::uint64_t seq = 0;
  std::uint64_t cause = 0; ///< the seq of the event that its publisher was handling, or 0
};

namespace detail {
std::size_t nextSlot();
/// Numbers the event types of this one library, to index a bus's tables.
template <class E>
inline const std::size_t slotOf = nextSlot();
} // namespace detail

/// A plugin's only way to the rest of the game. Declare every event in the plugin's constructor,
/// with `publishes`, `on` or `reads`; using one that was not declared throws.
class Bus {
public:
  explicit Bus(const KataHost& host) : host_(host) {}
  Bus(const Bus&) = delete;
  Bus& operator=(const Bus&) = delete;

  // Declaring

  /// Declares what this plugin publishes or retains. It may read those too.
  template <Event... E>
  void publishes() {
    (declare<E>(KATA_PUBLISHES), ...);
  }
  template <State... S>
  void reads() {
    (declare<S>(KATA_READS), ...);
  }

  /// Calls `handler(const E&)` for each such event, in the order published; for a retained one, on
  /// each change. The event is borrowed until the handler returns. A handler that throws stops
  /// its plugin.
  template <Event E, class F>
  void on(F handler) {
    subscribe<E>(false, false, std::move(handler));
  }
  /// Like `on`, but ahead of this plugin's other handlers for the event.
  template <Event E, class F>
  void onFirst(F handler) {
    subscribe<E>(false, true, std::move(handler));
  }
  /// Calls `handler` with the last value when one is withdrawn, or goes with its entity or plugin.
  template <State S, class F>
  void onWithdrawn(F handler) {
    subscribe<S>(true, false, std::move(handler));
  }

  // Publishing. Nothing is called from here: all is copied, and delivered in the next round.

  template <Event E>
  void publish(const E& event) {
    static_assert(!State<E>, "this event is state: use retain()");
    send(event, false);
  }
  /// Keeps the value until withdrawn. Retaining what you already hold is no change and delivers
  /// nothing, so it is fine to do every tick. It becomes readable in the next round.
  template <State S>
  void retain(const S& value) {
    send(value, false);
  }
  /// Takes back this plugin's value, if it has one.
  template <State S>
  void withdraw(Entity entity = {}, Name tag = {}) {
    S key{};
    if constexpr (requires { key.entity = entity; }) key.entity = entity;
    if constexpr (requires { key.tag = tag; }) key.tag = tag;
    send(key, true);
  }
  template <State S>
  void withdraw(Name tag) {
    withdraw<S>({}, tag);
  }

  /// Whether a running gameplay plugin hears this event, so that an answer can come.
  template <Event E>
  bool listens() const {
    return host_.listens(host_.context, typeFor<E>()) != 0;
  }

  // Reading. What these return is borrowed until the handler returns.

  /// The entity's value that changed last, whoever retained it, or null.
  template <State S>
  const S* get(Entity entity = {}) const {
    return read<S>(KATA_NEWEST, entity, {}).first();
  }
  template <State S>
  const S* get(Entity entity, Name tag) const {
    return read<S>(KATA_NEWEST_WITH_TAG, entity, tag).first();
  }
  template <State S>
  const S* get(Name tag) const {
    return get<S>({}, tag);
  }
  /// Every value for an entity, or of the type, in the order first retained.
  template <State S>
  Retained<S> all(Entity entity) const {
    return read<S>(KATA_ALL_FOR_ENTITY, entity, {});
  }
  template <State S>
  Retained<S> all() const {
    return read<S>(KATA_ALL, {}, {});
  }

  Origin origin() const;
  /// Changes whenever retained state may have: a key for caches of it.
  std::uint64_t round() const { return round_; }

  // Entities

  /// A new entity that belongs to this plugin, and goes when the plugin or the parent does.
  Entity mint(Entity parent = {}) { return {host_.mint(host_.context, parent.id)}; }
  /// Makes an entity this plugin's, under `parent`. False if either is gone.
  bool adopt(Entity entity, Entity parent = {}) {
    return host_.adopt(host_.context, entity.id, parent.id) != 0;
  }
  /// Removes it after this round, with its children and all that is retained under them.
  void remove(Entity entity);
  bool exists(Entity entity) const { return host_.inspect(host_.context, entity.id, nullptr) != 0; }
  Entity parentOf(Entity entity) const;
  /// The plugin that minted or last adopted it; empty if it is gone.
  Name ownerOf(Entity entity) const;

  // For the SDK's own use

  std::span<const KataEventType> catalogue() const;
  bool reachesBeyondPlaythrough(Text event) const;
  void publishDescribed(const KataEventType& type, const void* event, bool withdrawn = false);
  /// The same, sooner, with the number that `KataHost::declare` has given.
  void publishDeclared(std::uint32_t type, const void* event, bool withdrawn);
  enum class Hearing { ON_FIRST, ON, ON_WITHDRAWN };
  /// For an event of the catalogue. It begins with the next round.
  void onDescribed(const KataEventType& type, std::function<void(const void*)> handler,
                   Hearing hearing = Hearing::ON_FIRST);
  void deliver(std::span<const KataRun> runs, std::uint64_t* handling);
  void flush();
  const KataHost& host() const { return host_; }

private:
  struct Binding {
    std::uint32_t type = 0;
    std::uint32_t uses = 0;
  };
  using Route = detail::Route;
  /// All the handlers of one event.
  struct Handlers {
    std::size_t eventSize = 0;
    std::vector<Route> routes;
    std::vector<std::unique_ptr<void, void (*)(void*)>> closures;
  };

  template <Event E>
  std::uint32_t declare(std::uint32_t uses) {
    return declare(detail::slotOf<E>, eventTypeOf<E>(), uses | detail::traitsOf<E>);
  }
  std::uint32_t declare(std::size_t slot, const KataEventType& type, std::uint32_t uses);

  template <Event E>
  std::uint32_t typeFor(std::uint32_t use = ~0U) const {
    const std::size_t slot = detail::slotOf<E>;
    if (slot >= bindings_.size() || (bindings_[slot].uses & use) == 0) [[unlikely]]
      undeclared(identityOf<E>, use);
    return bindings_[slot].type;
  }
  [[noreturn]] static void undeclared(const EventIdentity& event, std::uint32_t use);

  template <Event E, class F>
  void subscribe(bool withdrawn, bool first, F handler) {
    const std::uint32_t type = declare<E>(KATA_HEARS);
    route(
        type, withdrawn, first, {detail::handleRun<E, F>, new F(std::move(handler))},
        [](void* closure) { delete static_cast<F*>(closure); }, sizeof(E));
  }
  /// Takes the handler's closure, which it destroys with `destroy`.
  void route(std::uint32_t type, bool withdrawn, bool first, Route handler, void (*destroy)(void*),
             std::size_t eventSize);

  template <Event E>
  void send(const E& event, std::uint32_t withdrawn) {
    if constexpr (detail::isFlat<E>() && sizeof(E) <= detail::Outbox::largestEvent) {
      const auto sort = reinterpret_cast<std::uintptr_t>(&detail::slotOf<E>) + withdrawn;
      if (outbox_.extend(event, sort, *handling_)) return;
      const std::uint32_t type = typeFor<E>(KATA_PUBLISHES);
      if (outbox_.full()) [[unlikely]]
        flush();
      outbox_.add(event, sort, *handling_, type, withdrawn);
    } else {
      publishDeclared(typeFor<E>(KATA_PUBLISHES), &event, withdrawn != 0);
    }
  }
  void submit(std::span<const KataRun> runs);

  template <State S>
  Retained<S> read(KataQuery query, Entity entity, Name tag) const {
    return Retained<S>(host_.read(host_.context, typeFor<S>(), query, entity.id, tag.id()));
  }

  const KataHost& host_;
  std::vector<Binding> bindings_;
  std::vector<Route> routes_;                      // by type * 2 + withdrawn
  std::map<std::size_t, Handlers> handlers_;       // likewise
  std::vector<std::function<void()>> subscribing_; // waiting for the next round
  std::span<const KataRun> delivering_;
  std::uint64_t idle_ = 0;
  std::uint64_t* handling_ = &idle_;
  std::uint64_t round_ = 0;
  detail::Outbox outbox_;
};

} // namespace kata
