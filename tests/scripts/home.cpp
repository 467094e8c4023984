// In place of the build's own folders, for <kata/testing.hpp>.

namespace kata::detail {

const char* testHome() {
  return KATA_LUA_HOME;
}

const char* testPlugins() {
  return "";
}

} // namespace kata::detail
