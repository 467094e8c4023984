// Builds nodes from yaml-cpp's parser events. Its own tree would hide repeated keys, merge keys,
// further documents and alias bombs.

#include "kernel/documents.hpp"

#include <kata/text.hpp>

#include <fmt/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <sstream>

namespace kata::kernel {
namespace {

struct Refusal {
  YAML::Mark mark;
  std::string message;
  std::string remedy;
};

class Builder final : public YAML::EventHandler {
public:
  Builder(Documents& documents, const char* file, std::string_view source)
      : documents_(documents), file_(file),
        source_(source.substr(source.starts_with("\xef\xbb\xbf") ? 3 : 0)) {}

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
    if (source_.substr(std::min<std::size_t>(mark.pos, source_.size())).starts_with('|'))
      scalar.quoted = 2;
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
    if ((parent.total.size += built.size) > Documents::mostValues)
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
      throw Refusal{mark, "a key must be plain text", "look for a stray colon, comma or bracket"};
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

/// What follows the opening quote at `mark`, up to the closing one; nothing if that is no quote.
/// yaml-cpp lets a quote that is never closed swallow the rest of the file.
std::optional<std::pair<std::string_view, bool>> quotation(std::string_view text, YAML::Mark mark) {
  if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
  text.remove_prefix(std::min<std::size_t>(mark.pos, text.size()));
  if (!text.starts_with('"') && !text.starts_with('\'')) return std::nullopt;
  for (std::size_t i = 1; i < text.size(); ++i) {
    if (text[0] == '"' ? text[i] == '\\' : text.substr(i, 2) == "''")
      ++i;
    else if (text[i] == text[0])
      return std::pair(text.substr(0, i), true);
  }
  return std::pair(text, false);
}

Refusal explain(const YAML::Exception& error, std::string_view text) {
  if (error.msg.starts_with("invalid unicode"))
    return {error.mark, "a \\u escape here is half of a surrogate pair, which cannot be read",
            "write the character itself, or one \\U escape with eight digits"};
  if (error.msg.starts_with("unknown escape"))
    return {error.mark, "a backslash in double quotes starts an escape, and this is not one",
            "use single quotes, or / in a path"};
  if (text.starts_with("```"))
    return {{}, "this starts with a Markdown code fence", "remove the ``` lines"};
  if (text.find('\r') != std::string_view::npos && text.find('\n') == std::string_view::npos)
    return {{}, "the lines of this file end in CR alone", "save it with LF or CRLF line endings"};
  if (text.find(":\u00a0") != std::string_view::npos)
    return {error.mark, "this is not valid YAML, and a colon in it is followed by a no-break space",
            "retype the spaces here and just above; text copied from a web page often has these"};
  return {error.mark, "this is not valid YAML: " + error.msg,
          "check the indentation (spaces, not tabs), brackets and quotes here and just above; "
          "text with a colon in it needs quotes"};
}

} // namespace

Node Documents::parse(const std::string& text, const std::string& file) {
  const Node whole = placeOf(file);
  Builder builder(*this, whole.raw()->file, text);
  std::optional<Refusal> refusal;
  try {
    std::istringstream stream(text);
    YAML::Parser parser(stream);
    if (parser.HandleNextDocument(builder)) parser.HandleNextDocument(builder);
  } catch (const YAML::Exception& error) {
    refusal = explain(error, text);
  } catch (const Refusal& own) {
    refusal = own;
  }
  if (const auto quote = builder.lastQuoted ? quotation(text, *builder.lastQuoted) : std::nullopt) {
    const auto& [inside, closed] = *quote;
    if (!closed || (refusal && inside.find('\n') != std::string_view::npos))
      refusal = {*builder.lastQuoted, "the quote that opens here is not closed on its line",
                 "add the closing quote"};
  }
  if (!refusal) return builder.root.raw() ? builder.root : make(builder.at({}), "");
  const KataNode place = builder.at(refusal->mark);
  problems_->error(Node(&place), refusal->message, refusal->remedy);
  return {};
}

} // namespace kata::kernel
