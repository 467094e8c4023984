#include "yarn/syntax.hpp"

#include <tao/pegtl.hpp>
#include <tao/pegtl/contrib/parse_tree.hpp>

#include <algorithm>

namespace kata::narrative::yarn {
namespace {

using namespace tao::pegtl;
using K = Kind;

#define KATA_TEXT_OF(text) TAO_PEGTL_STRING(text)
#define KATA_WORD(text) seq<TAO_PEGTL_STRING(text), not_at<InName>>

/// A rule that leaves a part in the tree.
template <Kind Which, class... Rules>
struct Part : seq<Rules...> {
  static constexpr Kind kind = Which;
};

// clang-format off
struct Gap : star<blank> {};
struct Letter : sor<alpha, one<'_'>, utf8::range<0x80, 0x10FFFF>> {};
struct InName : sor<Letter, digit> {};
struct Id : seq<Letter, star<InName>> {};
struct Name : Part<K::NAME, Id> {};
struct Open : two<'<'> {};
struct Close : two<'>'> {};
struct End : seq<Gap, opt<two<'/'>, star<any>>, eof> {};

struct Expression;
struct Number : Part<K::NUMBER, plus<digit>, opt<one<'.'>, plus<digit>>> {};
struct String : Part<K::STRING, one<'"'>, star<sor<seq<one<'\\'>, any>, not_one<'"'>>>, one<'"'>> {};
struct Truth : Part<K::TRUTH, sor<KATA_WORD("true"), KATA_WORD("false")>> {};
struct Variable : Part<K::VARIABLE, one<'$'>, Id> {};
struct Member : Part<K::MEMBER, opt<Id>, one<'.'>, Id> {};
struct Call : Part<K::CALL, Name, Gap, one<'('>, Gap, opt<list<Expression, one<','>, blank>>, Gap, one<')'>> {};
struct Bracketed : seq<one<'('>, Gap, Expression, Gap, one<')'>> {};
struct Prefix : Part<K::PREFIX, sor<one<'-', '!'>, KATA_WORD("not")>> {};
struct Sign : sor<seq<one<'<', '>', '=', '!'>, one<'='>>, two<'&'>, two<'|'>, one<'<', '^', '+', '-', '*', '%'>,
                  seq<not_at<Close>, one<'>'>>, seq<not_at<two<'/'>>, one<'/'>>> {};
struct SignWord : sor<KATA_WORD("and"), KATA_WORD("or"), KATA_WORD("xor"), KATA_WORD("is"), KATA_WORD("eq"),
                      KATA_WORD("neq"), KATA_WORD("lt"), KATA_WORD("lte"), KATA_WORD("gt"), KATA_WORD("gte")> {};
struct Operator : Part<K::OPERATOR, sor<Sign, SignWord>> {};
struct Operand : seq<star<Prefix, Gap>, sor<Bracketed, Number, String, Variable, Truth, Call, Member>> {};
struct Expression : Part<K::EXPRESSION, Operand, star<Gap, Operator, Gap, Operand>> {};

struct Blank : seq<one<'{'>, Gap, Expression, Gap, one<'}'>> {};
struct Escape : Part<K::ESCAPE, one<'\\'>, utf8::any> {};
struct Tag : Part<K::TAG, one<'#'>, plus<not_one<' ', '\t', '#', '<'>>> {};
template <class Stop>
struct TextUntil : Part<K::TEXT, plus<not_at<Stop>, not_one<'{', '\\'>>> {};
template <class Stop>
struct WordsUntil : sor<TextUntil<Stop>, Escape, Blank> {};

struct If : Part<K::IF, KATA_WORD("if"), Gap, Expression> {};
struct Once : Part<K::ONCE, KATA_WORD("once"), opt<Gap, KATA_WORD("if"), Gap, Expression>> {};
struct Condition : seq<Open, Gap, sor<If, Once>, Gap, Close> {};
struct Spoken : seq<plus<WordsUntil<sor<Open, two<'/'>, one<'#'>>>>, star<sor<Condition, Tag>, Gap>> {};
struct Option : Part<K::OPTION, KATA_TEXT_OF("->"), Gap, Spoken> {};
struct Alternative : Part<K::ALTERNATIVE, KATA_TEXT_OF("=>"), Gap, Spoken> {};
struct Line : Part<K::LINE, not_at<sor<KATA_TEXT_OF("->"), KATA_TEXT_OF("=>")>>, Spoken> {};

struct Becomes : Part<K::OPERATOR, sor<seq<opt<one<'+', '-', '*', '/', '%'>>, one<'='>>, KATA_WORD("to")>> {};
struct Assignment : seq<Gap, Variable, Gap, Becomes, Gap, Expression> {};
struct Destination : seq<Gap, sor<Name, Blank>> {};
struct Flow : sor<If, Once,
                  Part<K::ELSE_IF, KATA_WORD("elseif"), Gap, Expression>,
                  Part<K::ELSE, KATA_WORD("else")>,
                  Part<K::END_IF, KATA_WORD("endif")>,
                  Part<K::END_ONCE, KATA_WORD("endonce")>,
                  Part<K::JUMP, KATA_WORD("jump"), Destination>,
                  Part<K::DETOUR, KATA_WORD("detour"), Destination>,
                  Part<K::RETURN, KATA_WORD("return")>> {};
struct Data : sor<Part<K::SET, KATA_WORD("set"), Assignment>,
                  Part<K::DECLARE, KATA_WORD("declare"), Assignment, opt<Gap, KATA_WORD("as"), Gap, Name>>,
                  Part<K::ENUM, KATA_WORD("enum"), Gap, Name>,
                  Part<K::CASE, KATA_WORD("case"), Gap, Name, opt<Gap, one<'='>, Gap, Expression>>,
                  Part<K::END_ENUM, KATA_WORD("endenum")>,
                  Part<K::RUN, KATA_WORD("call"), Gap, Expression>> {};
struct Keyword : sor<KATA_WORD("if"), KATA_WORD("once"), KATA_WORD("elseif"), KATA_WORD("jump"), KATA_WORD("detour"),
                     KATA_WORD("set"), KATA_WORD("declare"), KATA_WORD("enum"), KATA_WORD("case"), KATA_WORD("call")> {};
struct Field : seq<Name, Gap, one<'='>, Gap> {};
struct Argument : Part<K::ARGUMENT, opt<Field>, sor<seq<one<'"'>, star<WordsUntil<one<'"'>>>, one<'"'>>,
                                                    plus<WordsUntil<sor<blank, Close, one<'"'>>>>>> {};
struct EventName : Part<K::NAME, plus<sor<InName, one<'.', '@', '-'>>>> {};
struct Command : Part<K::COMMAND, not_at<Keyword>, EventName, star<Gap, Argument>> {};
struct Instruction : seq<Open, Gap, sor<Flow, Data, Command>, Gap, Close, Gap, star<Tag, Gap>> {};

struct Statements : seq<Gap, star<Instruction>, opt<sor<Option, Alternative, Line>>, End> {};
struct When : seq<Gap, sor<Part<K::ALWAYS, KATA_WORD("always")>, Once, Part<K::IF, Expression>>, End> {};
// clang-format on

#undef KATA_TEXT_OF
#undef KATA_WORD

template <class Rule>
concept Kept = requires { Rule::kind; };

template <class Rule>
struct Selector : std::bool_constant<Kept<Rule>> {};

struct Tree : parse_tree::basic_node<Tree> {
  Kind kind = Kind::LINE;

  template <class Rule, class Input, class... States>
  void start(const Input& in, States&&... /*unused*/) {
    parse_tree::basic_node<Tree>::start<Rule>(in);
    if constexpr (Kept<Rule>) kind = Rule::kind;
  }
};

std::vector<Syntax> partsOf(const Tree& tree, std::string_view line) {
  std::vector<Syntax> parts;
  parts.reserve(tree.children.size());
  for (const auto& child : tree.children) {
    const std::string_view text = child->string_view();
    parts.push_back({child->kind, std::string(text),
                     static_cast<std::size_t>(text.data() - line.data()), partsOf(*child, line)});
  }
  return parts;
}

template <class Grammar>
std::optional<std::vector<Syntax>> parseAs(std::string_view line) {
  memory_input<> input(line.data(), line.size(), "");
  const auto tree = parse_tree::parse<Grammar, Tree, Selector>(input);
  return tree ? std::optional(partsOf(*tree, line)) : std::nullopt;
}

} // namespace

const Syntax* Syntax::find(Kind wanted) const {
  const auto found = std::ranges::find(parts, wanted, &Syntax::kind);
  return found == parts.end() ? nullptr : &*found;
}

std::optional<std::vector<Syntax>> parseStatements(std::string_view line) {
  return parseAs<Statements>(line);
}

std::optional<std::vector<Syntax>> parseWhen(std::string_view value) {
  return parseAs<When>(value);
}

} // namespace kata::narrative::yarn
