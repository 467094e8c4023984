#pragma once
// Offers C++ functions to a script. A parameter or a result is any described value, or one of the
// three below. Only an `Entity` and a `std::optional` may be left out.

#include "values/marshal.hpp"

#include <tuple>

namespace kata::lua {

/// A parameter that is left on the stack.
struct Any {
  int index;
};
struct Function {
  int index;
};
/// A result that has been pushed.
struct Pushed {};

/// `what` must be a function.
void requireFunction(Vm& vm, int index, const Path& what);

/// A new table, which stays on top of the stack.
class Table {
public:
  /// Messages call its functions `name.function` or `name:method`.
  Table(Vm& vm, std::string name);

  template <class F>
  void function(const char* key, F body) {
    add(key, Calling::FUNCTION, std::function(std::move(body)));
  }
  /// One that is called with a colon, and is not given the table.
  template <class F>
  void method(const char* key, F body) {
    add(key, Calling::METHOD, std::function(std::move(body)));
  }
  /// A method of a class, whose first parameter is the object.
  template <class F>
  void member(const char* key, F body) {
    add(key, Calling::MEMBER, std::function(std::move(body)));
  }
  template <class T>
  void constant(const char* key, const T& value) {
    push(vm_, value);
    adopt(key);
  }
  /// Has it refuse a key that is nearly one of its own. Any other is nil, as a later version's is.
  void refuseSlips();
  /// Pops the value that is on top of the stack into it.
  void adopt(const char* key);

private:
  enum class Calling { FUNCTION, METHOD, MEMBER };

  template <class T>
  static T argument(Vm& vm, int index, const Path& path) {
    if constexpr (std::is_same_v<T, Function>) requireFunction(vm, index, path);
    if constexpr (std::is_same_v<T, Any> || std::is_same_v<T, Function>) {
      return {index};
    } else {
      T value{}; // NOLINT(bugprone-invalid-enum-default-initialization): read over at once
      readValue(vm, index, typeOf<T>(), &value, path);
      return value;
    }
  }

  template <class Result, class... Parameters>
  void add(const char* key, Calling calling, std::function<Result(Parameters...)> body) {
    vm_.pushFunction([&vm = vm_, calling,
                      label = name_ + (calling == Calling::FUNCTION ? '.' : ':') + key,
                      self = self_, body = std::move(body)] {
      const int skipped = begin(vm, label, calling, *self, sizeof...(Parameters));
      const Path function{label};
      [[maybe_unused]] int place = 0;
      [[maybe_unused]] const auto next = [&]<class T>(std::type_identity<T>) {
        ++place;
        const int shown = calling == Calling::MEMBER ? place - 1 : place;
        return argument<T>(vm, skipped + place, {"self", &function, -shown});
      };
      std::tuple<std::remove_cvref_t<Parameters>...> arguments{
          next(std::type_identity<std::remove_cvref_t<Parameters>>())...};
      if constexpr (std::is_void_v<Result> || std::is_same_v<Result, Pushed>)
        std::apply(body, std::move(arguments));
      else
        push(vm, std::apply(body, std::move(arguments)), label);
      return std::is_void_v<Result> ? 0 : 1;
    });
    adopt(key);
  }
  /// Leaves just the parameters on the stack. Returns how many values come before them.
  static int begin(Vm& vm, const std::string& label, Calling calling, const Ref& self,
                   int parameters);

  Vm& vm_;
  std::string name_;
  int index_;
  std::shared_ptr<Ref> self_;
};

/// Copies the fields of a value that a method has changed back into its table.
template <class T>
void store(Vm& vm, int table, const T& value) {
  for (const KataField& field : detail::fieldsOf(typeOf<T>())) {
    lua_pushstring(vm.state(), field.name);
    pushValue(vm, *field.type, detail::fieldIn(&value, field), field.name);
    lua_rawset(vm.state(), table);
  }
}

} // namespace kata::lua
