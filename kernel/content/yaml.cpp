#include "kernel/content/yaml_mistakes.hpp"

#include <kata/text.hpp>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/parser.h>

#include <sstream>

namespace kata::kernel {
namespace {

/// yaml-cpp refuses a tab before nothing, or before a comment.
std::string withoutIdleTabs(std::string_view text) {
  std::string kept;
  while (!text.empty()) {
    std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
    text.remove_prefix(line.size());
    const std::size_t indent = std::min(line.find_first_not_of(" \t"), line.size());
    const bool blank = line.find_first_not_of(" \t\r\n") == std::string_view::npos;
    if (blank ? line.find('\t') != std::string_view::npos : line[0] == '\t' && line[indent] == '#')
      line.remove_prefix(indent);
    kept += line;
  }
  return kept;
}

/// yaml-cpp gives the escapes \_ and \N as one Latin-1 byte each.
std::string withWholeEscapes(std::string_view text) {
  std::string whole;
  int following = 0;
  for (const char c : text) {
    const int ones = std::countl_one(static_cast<std::uint8_t>(c));
    if (ones == 1 && following == 0) whole += '\xc2';
    following = std::max(ones == 1 ? following - 1 : ones - 1, 0);
    whole += c;
  }
  return whole;
}

class YamlReader final : public YAML::EventHandler {
public:
  YamlReader(std::string_view source, Tree& tree)
      : source_(source), sourceIsUtf8_(isUtf8(source)), tree_(tree) {}

  void OnDocumentStart(const YAML::Mark& mark) override {
    if (start_ && start_->pos == mark.pos) // it would begin here for ever
      throw YAML::ParserException(mark, "this belongs to no value");
    start_ = mark;
  }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    if (const Node key = tree_.pendingKey())
      refuseLostValue(source_, lastScalar_, key.text());
    else
      refuseLostEntry(source_, mark);
    add(tree_.empty(placeOf(mark)), mark, anchor);
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    if (!anchors_.contains(anchor))
      throw Malformed{placeOf(mark), "this alias is inside the value that it names",
                      "write the value out"};
    add(anchors_[anchor], mark, YAML::NullAnchor);
  }
  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& written) override {
    begin(mark, tag);
    const std::string text = sourceIsUtf8_ && tag == "!" ? withWholeEscapes(written) : written;
    if (!isUtf8(text)) throw notUtf8(placeOf(mark));
    lastScalar_ = mark;
    if (tag == "!") lastQuoted = mark;
    if (tag == "?") refuseMisreadValue(source_, mark, text, tree_.pendingKey().text());
    // 2 marks a `|` block, whose lines are the file's next lines, so that a message can name one.
    const bool quoted = tag == "!" || tag.ends_with(":str");
    const std::uint32_t style = textFrom(source_, mark).starts_with('|') ? 2 : quoted ? 1 : 0;
    add(tree_.scalar(placeOf(mark), text, style), mark, anchor);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value) override {
    open(mark, tag, KATA_NODE_LIST, anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value) override {
    open(mark, tag, KATA_NODE_MAP, anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

  std::optional<YAML::Mark> lastQuoted;

private:
  void begin(const YAML::Mark& mark, const std::string& tag) const {
    if (tree_.atTop() && tree_.root.raw())
      throw Malformed{placeOf(start_.value_or(mark)),
                      "a second document starts here, and a file holds only one",
                      "remove the `---` line, or move what follows to a file of its own"};
    refuseTag(source_, mark, tag);
  }

  void open(const YAML::Mark& mark, const std::string& tag, KataNodeKind kind,
            YAML::anchor_t anchor) {
    begin(mark, tag);
    tree_.open(placeOf(mark), kind);
    open_.push_back(anchor);
  }

  void close() {
    const Tree::Built built = tree_.close();
    if (open_.back() != YAML::NullAnchor) anchors_[open_.back()] = built;
    open_.pop_back();
  }

  void add(const Tree::Built& built, const YAML::Mark& mark, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) anchors_[anchor] = built;
    tree_.add(built, placeOf(mark));
  }

  std::string_view source_;
  bool sourceIsUtf8_;
  Tree& tree_;
  std::optional<YAML::Mark> start_;
  YAML::Mark lastScalar_;
  std::vector<YAML::anchor_t> open_;
  std::map<YAML::anchor_t, Tree::Built> anchors_;
};

} // namespace

void readYaml(std::string_view text, Tree& tree) {
  std::istringstream stream(markedText(text).empty() ? std::string(text) : withoutIdleTabs(text));
  const std::string_view marked = markedText(stream.view());
  refuseLoneReturn(marked);
  refuseRunawayBrackets(marked);
  YamlReader reader(marked, tree);
  const auto checkQuote = [&](bool failed) {
    if (reader.lastQuoted) refuseUnclosedQuote(marked, *reader.lastQuoted, failed);
  };
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(reader)) {
    }
  } catch (const YAML::Exception& error) {
    checkQuote(true);
    throw explain(error, marked);
  } catch (const Malformed&) {
    checkQuote(false);
    throw;
  }
  checkQuote(false);
}

} // namespace kata::kernel
