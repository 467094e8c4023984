#include "check/survey.hpp"

namespace kata::tool {

Survey::Survey() : table_{sizeof(table_), this} {
  using detail::as;
  table_.wantsSchema = [](void* self, const KataNode*) noexcept -> std::uint32_t {
    return as<Survey>(self).wantsSchemas ? 1 : 0;
  };
  table_.schema = [](void* self, const KataNode* value, KataText schema) noexcept {
    as<Survey>(self).schemas[value] = Text(schema).str();
  };
  table_.folder = [](void* self, KataText folder, KataText schema) noexcept {
    as<Survey>(self).folders[Text(folder).str()] = Text(schema).str();
  };
}

} // namespace kata::tool
