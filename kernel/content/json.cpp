#include "kernel/content/tree.hpp"

#include <nlohmann/json.hpp>

namespace kata::kernel {
namespace {

using Json = nlohmann::json;

/// Tells how far the library has read, which its events do not.
class Counting {
public:
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  Counting(const char* at, std::size_t& count) : at_(at), count_(&count) {}

  reference operator*() const { return *at_; }
  Counting& operator++() {
    ++at_;
    ++*count_;
    return *this;
  }
  bool operator==(const Counting& other) const { return at_ == other.at_; }

private:
  const char* at_;
  std::size_t* count_;
};

class JsonReader final : public nlohmann::json_sax<Json> {
public:
  JsonReader(std::string_view text, Tree& tree) : text_(text), tree_(tree) {}

  void read() {
    Json::sax_parse(Counting(text_.begin(), read_), Counting(text_.end(), read_), this,
                    Json::input_format_t::json, true, true);
  }

  bool null() override {
    const Place place = next();
    tree_.add(tree_.empty(place), place);
    return true;
  }
  bool boolean(bool value) override { return scalar(value ? "true" : "false", 0); }
  bool number_integer(number_integer_t value) override { return scalar(std::to_string(value), 0); }
  bool number_unsigned(number_unsigned_t value) override {
    return scalar(std::to_string(value), 0);
  }
  bool number_float(number_float_t, const string_t& written) override { return scalar(written, 0); }
  bool string(string_t& text) override { return scalar(text, 1); }
  bool key(string_t& text) override { return scalar(text, 1); }
  bool binary(binary_t&) override { return false; }
  bool start_object(std::size_t) override { return open(KATA_NODE_MAP); }
  bool start_array(std::size_t) override { return open(KATA_NODE_LIST); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool parse_error(std::size_t offset, const std::string&, const Json::exception& error) override {
    const Place place = placeAt(std::min(offset - 1, text_.find_last_not_of(" \t\r\n")));
    std::string_view what = error.what();
    if (what.find("ill-formed UTF-8") != std::string_view::npos) throw notUtf8(place);
    const std::size_t dash = what.find(" - ");
    what.remove_prefix(dash == std::string_view::npos ? what.find(' ') + 1 : dash + 3);
    throw Malformed{place,
                    "this is not valid JSON: " + std::string(what.substr(0, what.find("; last"))),
                    "check here and just above for a missing comma, a comma before a closing "
                    "bracket, and text that is not in double quotes"};
  }

private:
  bool scalar(const std::string& text, std::uint32_t quoted) {
    const Place place = next();
    tree_.add(tree_.scalar(place, text, quoted), place);
    return true;
  }
  bool open(KataNodeKind kind) {
    tree_.open(next(), kind);
    return true;
  }
  bool close() {
    taken_ = read_;
    tree_.close();
    return true;
  }

  /// Of the value that has just been read.
  Place next() {
    std::size_t start = text_.find_first_not_of(between, std::exchange(taken_, read_));
    while (text_[start] == '/') {
      const std::size_t last = text_[start + 1] == '/' ? text_.find_first_of(commentEnds, start)
                                                       : text_.find("*/", start + 2) + 1;
      start = text_.find_first_not_of(between, last + 1);
    }
    return placeAt(start);
  }

  /// The offsets that it is asked for never go down.
  Place placeAt(std::size_t offset) {
    for (; counted_ < std::min(offset, text_.size()); ++counted_)
      place_ = text_[counted_] == '\n' ? Place{place_.line + 1, 1}
                                       : Place{place_.line, place_.column + 1};
    return place_;
  }

  static constexpr std::string_view between = " \t\r\n,:";
  static constexpr std::string_view commentEnds{"\n\r\0", 3}; // all that the library takes for one

  std::string_view text_;
  Tree& tree_;
  std::size_t read_ = 0;
  std::size_t taken_ = 0; // what had been read at the last event
  std::size_t counted_ = 0;
  Place place_;
};

} // namespace

bool isJson(std::string_view text) {
  return Json::accept(text);
}

void readJson(std::string_view text, Tree& tree) {
  if (text.find_first_not_of(" \t\r\n") != std::string_view::npos) JsonReader(text, tree).read();
}

} // namespace kata::kernel
