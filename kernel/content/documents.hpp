#pragma once

#include <kata/problems.hpp>

#include <deque>
#include <filesystem>
#include <map>
#include <set>
#include <utility>

namespace kata::kernel {

/// The one reader of YAML and JSON. It owns every node that it makes, for as long as it lives.
class Documents {
public:
  static constexpr std::size_t largestFile = std::size_t{2} << 20; ///< what parses within a second
  static constexpr std::size_t deepestNesting = 64;
  static constexpr std::size_t mostValues = 1'000'000;

  explicit Documents(Problems& problems) : problems_(&problems) {}

  /// Sends mistakes elsewhere for as long as it lives.
  class Reporting {
  public:
    Reporting(Documents& documents, Problems& to)
        : documents_(documents), usual_(std::exchange(documents.problems_, &to)) {}
    ~Reporting() { documents_.problems_ = usual_; }
    Reporting(const Reporting&) = delete;
    Reporting& operator=(const Reporting&) = delete;

  private:
    Documents& documents_;
    Problems* usual_;
  };

  /// No node (`raw()` is null) if it cannot be read, which is reported.
  Node load(const std::filesystem::path& file);
  Node parse(const std::string& bytes, const std::string& file);

  struct Clashes {
    /// Is told of each value that a patch replaces with another, and of each entry that it removes.
    std::function<void(Node old, Node replacement)> replacing;
    /// Says whether a change to an entry that an earlier patch has removed is to be left out.
    std::function<bool(Node removal, Node change)> leavesOut;
  };

  /// Maps merge; anything else in `over` replaces.
  Node overlay(Node base, Node over) { return merge(base, over, nullptr); }
  /// What a patch does with a list in which an entry has no `id`.
  enum class PlainLists { APPEND, REPLACE };
  /// As `overlay`, but list entries merge by `id`, go with `remove: true`, or else are appended.
  Node patch(Node base, Node changes, const Clashes& clashes = {},
             PlainLists plainLists = PlainLists::APPEND) {
    const Patching patching{clashes, plainLists};
    return merge(base, changes, &patching);
  }

  Problems& problems() const { return *problems_; }
  /// Gives a place a name that its file's editor shows, for those that show no lines.
  void namePlace(Node place, std::string name) { placeNames_[place.place()] = std::move(name); }
  /// Empty if it has none.
  std::string nameOfPlace(Node place) const {
    const auto found = placeNames_.find(place.place());
    return found == placeNames_.end() ? "" : found->second;
  }

  /// A value-less node that stands for a whole file in a message.
  Node placeOf(const std::filesystem::path& file);
  /// A copy of `like` with this text, or these children. `keys` is empty for a list.
  Node make(KataNode like, std::string text);
  Node make(KataNode like, const std::vector<Node>& keys, const std::vector<Node>& values);

private:
  struct Patching {
    Clashes clashes;
    PlainLists plainLists;

    void replacing(Node old, Node replacement) const {
      if (clashes.replacing) clashes.replacing(old, replacement);
    }
  };
  struct Removed {
    Node entry, removal;
  };
  using RemovedById = std::map<std::string_view, Removed>;

  Node merge(Node base, Node over, const Patching* patching);
  Node mergeLists(Node base, Node changes, const Patching& patching);

  Problems* problems_;
  std::map<std::string, std::string> placeNames_;
  std::deque<KataNode> nodes_;
  std::deque<std::string> texts_;
  std::deque<std::vector<const KataNode*>> children_;
  std::map<const KataNode*, RemovedById> removed_; // from each list that patches have made
};

/// Passes problems on to `strict`, but an error only as a flaw.
Problems forgiving(Problems& strict);

} // namespace kata::kernel
