#include <kata/random.hpp>

namespace kata {

std::uint64_t Random::next() {
  std::uint64_t bits = static_cast<std::uint64_t>(state) + 0x9e3779b97f4a7c15;
  state = static_cast<std::int64_t>(bits);
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

float Random::range(float least, float most) {
  const float value = least + (most - least) * static_cast<float>(next() >> 40) / (1 << 24);
  return value < most ? value : least; // rounding can reach the end
}

int Random::below(int count) {
  return count > 0 ? static_cast<int>(next() % static_cast<std::uint64_t>(count)) : 0;
}

} // namespace kata
