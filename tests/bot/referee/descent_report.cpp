// bot-descend STYLE WEAPON SEED [BOONS]: plays one run of the Descent, perhaps with so many random
// boons from the start, and prints how it went as a line of JSON. tools/descents sums those up.

#include "descent_run.hpp"

#include <kata/json.hpp>

#include <fmt/format.h>

int main(int argc, char** argv) try {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  if (arguments.size() != 3 && arguments.size() != 4)
    throw std::runtime_error("usage: bot-descend STYLE WEAPON SEED [BOONS]");
  fmt::print("{}\n", kata::toJson(kata::bot::descend(
                         {std::stoi(arguments[2]), arguments[1], arguments[0],
                          arguments.size() == 4 ? std::stoi(arguments[3]) : 0})));
  return 0;
} catch (const std::exception& failure) {
  fmt::print(stderr, "{}\n", failure.what());
  return 2;
}
