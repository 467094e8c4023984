#include "kernel/bus/store.hpp"

#include <kata/random.hpp>

#include <gtest/gtest.h>

namespace kata::kernel {
namespace {

struct Note {
  Entity entity;
  Name tag;
  int n = 0;
};
KATA_STATE(Note, "note", 1, (entity, tag, n));

/// The store beside a plain list of what it should hold, the last changed last.
class StoreOfACrowd : public testing::Test {
protected:
  /// Of so many plugins that they share buckets.
  Entity anyEntity() {
    return {static_cast<KataEntity>(random.below(40) * 1000 + random.below(12))};
  }

  void changeAny(int n) {
    const Note note{anyEntity(), random.chance(0.5F) ? "a" : "b", n};
    const Store::Key key{note.entity, note.tag, "test"};
    const auto erased = std::erase_if(
        model, [&](const Note& it) { return it.entity == note.entity && it.tag == note.tag; });
    Store::Slot* slot = store.find(key);
    ASSERT_EQ(slot != nullptr, erased == 1);
    if (slot && random.chance(0.5F)) return store.withdraw(*slot);
    store.write(slot ? *slot : store.add(key), layout, &note);
    model.push_back(note);
  }

  int newestOf(Entity entity) {
    const KataList found = store.read(layout, false, KATA_NEWEST, entity, {}, scratch);
    return found.count == 0 ? -1 : detail::as<Note>(detail::as<KataRetained>(found.data).value).n;
  }

  Random random{1};
  Problems problems{[](auto...) { ADD_FAILURE(); }};
  Layouts layouts;
  const Layout& layout = *layouts.declare(eventTypeOf<Note>(), "test", problems);
  Store store;
  detail::Arena scratch;
  std::vector<Note> model;
};

TEST_F(StoreOfACrowd, FindsEachEntitysNewestAsItGrowsAndReusesItsSlots) {
  for (int n = 0; n < 4000; ++n) {
    changeAny(n);
    if (n % 7 != 0) continue;
    store.sweep();
    ASSERT_EQ(store.read(layout, false, KATA_ALL, {}, {}, scratch).count, model.size());
    const Entity entity = anyEntity();
    int newest = -1;
    for (const Note& it : model)
      if (it.entity == entity) newest = it.n;
    ASSERT_EQ(newestOf(entity), newest) << "after " << n;
  }
}

} // namespace
} // namespace kata::kernel
