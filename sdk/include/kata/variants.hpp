#pragma once

#include <kata/events/spawning.hpp>
#include <kata/traits.hpp>

namespace kata {

/// Which settings one creature has. Keep it in the plugin's memory, and look them up by it.
struct Variety {
  Name kind;
  std::string with; ///< the keys of its spawn's `with` that are settings, as JSON
};
KATA_STRUCT(Variety, (kind, with));

namespace detail {

/// What is the same for all `Variants`.
class AnyVariants {
public:
  AnyVariants(const AnyVariants&) = delete;
  AnyVariants& operator=(const AnyVariants&) = delete;

  /// Whether it is the kind, or one of its variants.
  bool serves(Name kind) const;
  Variety varietyOf(const SpawnEntity& spawn) const;
  /// The other keys of the spawn's `with`, as JSON; empty if there are none.
  std::string otherKeys(const SpawnEntity& spawn) const;
  /// What `ActiveTraits` knows its traits by. Grant them after asking for its settings.
  static Name nameOf(const Variety& variety);
  /// Counts up whenever settings have been read again, as in a hot reload.
  int edition() const { return edition_; }

  /// Whether the plugin reads those other keys. If not, and no `checkSpawns` does, they are errors.
  std::function<bool()> readsOtherKeys;

protected:
  struct Form {
    const KataType& type;
    std::shared_ptr<void> (*copy)(const void* settings);
    void* (*described)(void* settings);
    Traits& (*traits)(void* settings);
    std::function<void(void* settings, Node written, Name name)> prepare;
  };

  AnyVariants(Context& game, Name kind, std::shared_ptr<void> settings, Form form);
  ~AnyVariants() = default;
  const std::shared_ptr<void>& find(const Variety& variety);

private:
  void addVariant(Name base, Node entry);
  void checkSpawn(Name kind, Node with);
  void derive(const Variety& variety, const void* base, Node changes,
              std::span<const std::string_view> skipped);
  std::vector<std::string_view> keysBesidesSettings(Node with) const;

  Context& game_;
  Name kind_;
  Form form_;
  std::map<std::pair<Name, std::string>, std::shared_ptr<void>> all_;
  std::map<Name, bool> served_;
  int edition_ = 0;
};

} // namespace detail

/// A kind's settings, and those that content derives from them: each entry of creatures/ whose
/// `base` leads to the kind, and each spawn with a `with`. `Species` has one; a kind that is no
/// `Species` makes its own in the plugin's constructor. `Settings` extends `Traits`, and
/// `Described` is as much of it as content may change.
template <class Settings, class Described = Settings>
class Variants : public detail::AnyVariants {
public:
  /// Is given each set once it has been read, to report what no rule can and to complete it.
  using Prepare = std::function<void(Settings&, Node written, Name name)>;

  Variants(Context& game, Name kind, Settings settings, Prepare prepare = {},
           const KataType& described = typeOf<Described>())
      : AnyVariants(
            game, kind, std::make_shared<Settings>(std::move(settings)),
            {described,
             [](const void* it) -> std::shared_ptr<void> {
               return std::make_shared<Settings>(detail::as<Settings>(it));
             },
             [](void* it) -> void* { return static_cast<Described*>(static_cast<Settings*>(it)); },
             [](void* it) -> Traits& { return detail::as<Settings>(it); },
             [prepare = std::move(prepare)](void* it, Node written, Name name) {
               if (prepare) prepare(detail::as<Settings>(it), written, name);
             }}) {}

  /// The kind's own, for a variety that has gone or has mistakes. They last until the `edition`
  /// changes, which it never does during a handler.
  const Settings& of(const Variety& variety) { return detail::as<Settings>(find(variety).get()); }
};

} // namespace kata
