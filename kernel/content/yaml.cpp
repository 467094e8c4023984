// Builds nodes from yaml-cpp's parser events. Its own tree would hide repeated keys, merge keys,
// further documents and alias bombs.

#include "kernel/content/documents.hpp"
#include "kernel/content/yaml_mistakes.hpp"

#include <kata/text.hpp>

#include <fmt/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <sstream>

namespace kata::kernel {
namespace {

class Builder final : public YAML::EventHandler {
public:
  Builder(Documents& documents, const char* file, std::string_view source)
      : documents_(documents), file_(file), source_(source) {}

  KataNode at(const YAML::Mark& mark, KataNodeKind kind = KATA_NODE_EMPTY) const {
    return {.kind = kind,
            .line = static_cast<std::uint32_t>(mark.line + 1),
            .column = static_cast<std::uint32_t>(mark.column + 1),
            .file = file_};
  }

  void OnDocumentStart(const YAML::Mark& mark) override { start_ = mark; }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    // yaml-cpp marks an empty value at whatever comes next, often on a later line.
    const bool afterKey = !open_.empty() && open_.back().keys.size() > open_.back().values.size();
    KataNode empty = afterKey ? *open_.back().keys.back().raw() : at(mark);
    empty.kind = KATA_NODE_EMPTY;
    add({documents_.make(empty, "")}, mark, anchor);
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    if (!anchors_.contains(anchor))
      throw Refusal{mark, "this alias is inside the value that it names", "write the value out"};
    add(anchors_[anchor], mark, YAML::NullAnchor);
  }
  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& text) override {
    if (!isUtf8(text))
      throw Refusal{mark, "this text is not UTF-8; it may be Latin-1 or Windows-1252",
                    "save the file with the UTF-8 encoding"};
    KataNode scalar = at(mark, KATA_NODE_SCALAR);
    scalar.quoted = tag == "!" ? 1 : 0;
    if (scalar.quoted != 0) lastQuoted = mark;
    // 2 marks a `|` block, whose lines are the file's next lines, so that a message can name one.
    if (textFrom(source_, mark).starts_with('|')) scalar.quoted = 2;
    add({documents_.make(scalar, text)}, mark, anchor);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value) override {
    open(mark, KATA_NODE_LIST, anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value) override {
    open(mark, KATA_NODE_MAP, anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

  Node root;
  std::optional<YAML::Mark> lastQuoted;

private:
  /// With its size and depth once aliases are written out.
  struct Built {
    Node node;
    std::size_t size = 1;
    std::size_t depth = 0;
  };
  struct Open {
    YAML::Mark mark;
    KataNodeKind kind;
    YAML::anchor_t anchor;
    std::vector<Node> keys;
    std::vector<Node> values;
    std::map<std::string_view, std::uint32_t> lines;
    Built total;
  };

  void checkDepth(const YAML::Mark& mark, std::size_t further) const {
    if (open_.size() + further > Documents::deepestNesting)
      throw Refusal{
          mark,
          fmt::format("this is nested too deep: more than {} levels", Documents::deepestNesting),
          "flatten it, and check for brackets that are never closed"};
  }

  void open(const YAML::Mark& mark, KataNodeKind kind, YAML::anchor_t anchor) {
    checkDepth(mark, 1);
    open_.push_back({mark, kind, anchor});
  }

  void close() {
    Open done = std::move(open_.back());
    open_.pop_back();
    if (done.lines.contains("<<")) applyMergeKey(done);
    done.total.node = documents_.make(at(done.mark, done.kind), done.keys, done.values);
    ++done.total.depth;
    add(done.total, done.mark, done.anchor);
  }

  static void applyMergeKey(Open& map) {
    const auto index = std::ranges::find(map.keys, "<<", &Node::text) - map.keys.begin();
    const Node bases = map.values[index];
    map.keys.erase(map.keys.begin() + index);
    map.values.erase(map.values.begin() + index);
    for (const Node base : bases.items()) {
      if (!base.isMap())
        throw Refusal{map.mark, "'<<' can only merge keys with values", "write `<<: *name`"};
      for (const auto& [key, value] : base.entries()) {
        if (!map.lines.try_emplace(key.text()).second) continue;
        map.keys.push_back(key);
        map.values.push_back(value);
      }
    }
  }

  void add(const Built& built, const YAML::Mark& mark, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) anchors_[anchor] = built;
    if (open_.empty()) {
      if (root.raw() && built.node)
        throw Refusal{start_, "a second document starts here, and a file holds only one",
                      "remove the `---` line, or move what follows to a file of its own"};
      if (!root.raw()) root = built.node;
      return;
    }
    checkDepth(mark, built.depth);
    Open& parent = open_.back();
    parent.total.depth = std::max(parent.total.depth, built.depth);
    parent.total.size += built.size;
    if (parent.total.size > Documents::mostValues)
      throw Refusal{mark,
                    fmt::format("this document has more than {} values, aliases included",
                                Documents::mostValues),
                    "split it into several files"};
    if (parent.kind == KATA_NODE_MAP && parent.keys.size() == parent.values.size())
      addKey(parent, built.node, mark);
    else
      parent.values.push_back(built.node);
  }

  static void addKey(Open& map, Node key, const YAML::Mark& mark) {
    if (!key.isScalar())
      throw Refusal{mark, "a key must be plain text",
                    "look for a stray colon, comma or bracket; the key `null` needs quotes"};
    if (const auto [first, added] = map.lines.try_emplace(key.text(), key.raw()->line); !added)
      throw Refusal{mark,
                    fmt::format("the key '{}' is repeated; it is first on line {}", key.text(),
                                first->second),
                    "keep one of the two"};
    map.keys.push_back(key);
  }

  Documents& documents_;
  const char* file_;
  std::string_view source_;
  YAML::Mark start_;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, Built> anchors_;
};

} // namespace

Node Documents::parse(const std::string& text, const std::string& file) {
  const Node whole = placeOf(file);
  const std::string_view marked = markedText(text);
  Builder builder(*this, whole.raw()->file, marked);
  std::optional<Refusal> refusal;
  bool malformed = false;
  try {
    std::istringstream stream(text);
    YAML::Parser parser(stream);
    if (parser.HandleNextDocument(builder)) parser.HandleNextDocument(builder);
  } catch (const YAML::Exception& error) {
    refusal = explain(error, marked);
    malformed = true;
  } catch (const Refusal& own) {
    refusal = own;
  }
  if (builder.lastQuoted)
    if (auto open = unclosedQuote(marked, *builder.lastQuoted, malformed))
      refusal = std::move(open);
  if (auto lone = loneReturn(marked)) refusal = std::move(lone);
  if (!refusal) return builder.root.raw() ? builder.root : make(builder.at({}), "");
  problems_->error(make(builder.at(refusal->mark), ""), refusal->message, refusal->remedy);
  return {};
}

} // namespace kata::kernel
