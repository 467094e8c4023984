#include "art/expression.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace kata::baker {
namespace {

constexpr double degree = std::numbers::pi / 180;

double wrap(double value, double period) {
  return value - period * std::floor(value / period);
}

std::optional<double> builtIn(std::string_view name, const std::vector<double>& of) {
  if (name == "pick" && of.size() > 1)
    return of[1 + nearest(wrap(nearest(of[0]), static_cast<double>(of.size() - 1)))];
  if (name == "min") return std::ranges::min(of);
  if (name == "max") return std::ranges::max(of);
  if (name == "rand" && of.size() <= 2)
    return noise(nearest(of[0]), of.size() == 2 ? nearest(of[1]) : 0, 0);
  if (of.size() != 1) return std::nullopt;
  if (name == "sin") return std::sin(of[0] * degree);
  if (name == "cos") return std::cos(of[0] * degree);
  if (name == "abs") return std::abs(of[0]);
  if (name == "sqrt") return std::sqrt(of[0]);
  if (name == "floor") return std::floor(of[0] + 1e-9);
  if (name == "round") return nearest(of[0]);
  return std::nullopt;
}

class Arithmetic {
public:
  Arithmetic(const Word& word, const Variables& variables)
      : word_(word), variables_(variables), rest_(word.text) {}

  double whole() {
    const double value = comparison();
    if (!rest_.empty()) fail("unexpected character");
    return value;
  }

private:
  [[noreturn]] void fail(const std::string& problem) const {
    Place place = word_.place;
    place.column += static_cast<int>(word_.text.size() - rest_.size());
    throw SourceError(place, fmt::format("{} in '{}'", problem, word_.text),
                      "Write a number, or arithmetic with no spaces, such as 4+2*sin(i*60).");
  }

  bool take(char symbol) {
    if (!rest_.starts_with(symbol)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  double comparison() {
    double value = sum();
    if (take('<')) return value < sum();
    if (take('>')) return value > sum();
    if (take('=')) return value == sum();
    if (!(std::abs(value) <= limits::magnitude))
      fail(fmt::format("the result is undefined or beyond {}", limits::magnitude));
    return value;
  }

  double sum() {
    for (double value = product();;) {
      if (take('+'))
        value += product();
      else if (take('-'))
        value -= product();
      else
        return value;
    }
  }

  double product() {
    for (double value = factor();;) {
      if (take('*'))
        value *= factor();
      else if (take('/'))
        value /= factor();
      else if (take('%'))
        value = wrap(value, factor());
      else
        return value;
    }
  }

  double factor() {
    const double sign = take('-') ? -1 : 1;
    if (take('(')) {
      const auto values = list();
      if (values.size() != 1) fail("a list needs a function before it");
      return sign * values[0];
    }
    if (!rest_.empty() && std::isalpha(static_cast<unsigned char>(rest_[0]))) return sign * named();
    double value = 0;
    const auto [stop, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    if (error != std::errc{}) fail("expected a number");
    rest_.remove_prefix(stop - rest_.data());
    return sign * value;
  }

  std::vector<double> list() {
    if (++depth_ > limits::nesting) fail("brackets nest too deep");
    std::vector<double> values{comparison()};
    while (take(',')) values.push_back(comparison());
    if (!take(')')) fail("expected )");
    --depth_;
    return values;
  }

  double named() {
    const auto name = rest_.substr(0, rest_.find_first_of("+-*/%(),<>="));
    rest_.remove_prefix(name.size());
    if (take('(')) {
      if (const auto value = builtIn(name, list())) return *value;
      fail(fmt::format("no function '{}' takes these arguments", name));
    }
    const auto found = variables_.find(name);
    if (found == variables_.end()) fail(fmt::format("unknown variable '{}'", name));
    if (!found->second.number)
      fail(fmt::format("'{}' holds '{}', which is not a number,", name, found->second.text));
    return *found->second.number;
  }

  const Word& word_;
  const Variables& variables_;
  std::string_view rest_;
  int depth_ = 0;
};

} // namespace

double evaluate(const Word& word, const Variables& variables) {
  return Arithmetic(word, variables).whole();
}

std::string expand(const Word& word, const Variables& variables) {
  std::string text;
  std::size_t at = 0;
  for (std::size_t open = 0; (open = word.text.find('{', at)) != std::string::npos;) {
    const Place place{word.place.line, word.place.column + static_cast<int>(open) + 1};
    const auto close = word.text.find('}', open);
    if (close == std::string::npos) throw SourceError(place, "{ is never closed", "Add }.");
    const Word inner{word.text.substr(open + 1, close - open - 1), place};
    const auto found = variables.find(inner.text);
    text += word.text.substr(at, open - at);
    text += found != variables.end() ? found->second.text
                                     : std::to_string(nearest(evaluate(inner, variables)));
    if (text.size() > limits::canvasSide)
      throw SourceError(place, fmt::format("the word grows past {} letters", limits::canvasSide),
                        "Shorten it.");
    at = close + 1;
  }
  return text + word.text.substr(at);
}

int nearest(double value) {
  return static_cast<int>(std::floor(value + 0.5 + 1e-9));
}

double noise(int x, int y, int seed) {
  auto hash = static_cast<std::uint32_t>(x) * 0x9e3779b1U +
              static_cast<std::uint32_t>(y) * 0x85ebca77U +
              static_cast<std::uint32_t>(seed) * 0xc2b2ae3dU + 0x27d4eb2fU;
  hash = (hash ^ (hash >> 16)) * 0x7feb352dU;
  hash = (hash ^ (hash >> 15)) * 0x846ca68bU;
  return (hash ^ (hash >> 16)) / 4294967296.0;
}

} // namespace kata::baker
