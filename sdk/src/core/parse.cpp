#include <kata/parse.hpp>

#include <kata/detail/extensions.hpp>
#include <kata/extensions.h>

#include <exception>
#include <stdexcept>

namespace kata {
namespace {

/// No exception may pass through the host, so one that is thrown waits here.
struct Call {
  Problems& problems;
  const std::function<void(Node)>& take;
  std::exception_ptr thrown;

  template <class Step>
  void guard(Step step) noexcept {
    try {
      if (!thrown) step();
    } catch (...) {
      thrown = std::current_exception();
    }
  }
};

void report(void* user, std::uint32_t severity, const KataNode* where, KataText message,
            KataText remedy) {
  Call& call = *static_cast<Call*>(user);
  const auto tell = severity == KATA_ERROR ? &Problems::error : &Problems::warning;
  call.guard(
      [&] { (call.problems.*tell)(Node(where), Text(message).view(), Text(remedy).view()); });
}

void deliver(void* user, const KataNode* document) {
  Call& call = *static_cast<Call*>(user);
  if (document) call.guard([&] { call.take(Node(document)); });
}

} // namespace

void parseText(const Bus& bus, Text text, Text name, Problems& problems,
               const std::function<void(Node)>& take) {
  const auto& parser = detail::extensionOf<KataParser>(bus.host(), "parser");
  Call call{problems, take};
  parser.parse(parser.self, text.raw(), name.raw(), &call, report, deliver);
  if (call.thrown) std::rethrow_exception(call.thrown);
}

ParsedText::ParsedText(const Bus& bus, Text text, Text name, Problems& problems)
    : name_(name.str()) {
  parseText(bus, text, name, problems, [this](Node root) { root_ = Node(copy(*root.raw())); });
}

const KataNode* ParsedText::copy(const KataNode& node) {
  KataNode& own = nodes_.emplace_back(node);
  own.file = name_.c_str();
  own.text = Text(texts_.emplace_back(Text(node.text).str())).raw();
  own.keys = copy(node.keys, node.count);
  own.values = copy(node.values, node.count);
  return &own;
}

const KataNode* const* ParsedText::copy(const KataNode* const* nodes, std::size_t count) {
  if (!nodes) return nullptr;
  std::vector<const KataNode*>& own = children_.emplace_back();
  for (const KataNode* node : std::span(nodes, count)) own.push_back(copy(*node));
  return own.data();
}

} // namespace kata
