// fmt's compiled part, so that a plugin holds its own copy and asks no system for libfmt.
// FMT_HEADER_ONLY would do the same, but compile it again for every file.

#ifndef FMT_HEADER_ONLY

#include <fmt/format-inl.h>

#include <locale>

// What fmt's headers declare and leave for its library to instantiate.
FMT_BEGIN_NAMESPACE
namespace detail {

template dragonbox::decimal_fp<float> dragonbox::to_decimal(float) noexcept;
template dragonbox::decimal_fp<double> dragonbox::to_decimal(double) noexcept;
template thousands_sep_result<char> thousands_sep_impl<char>(locale_ref);
template char decimal_point_impl<char>(locale_ref);

#if FMT_VERSION < 110000
template void buffer<char>::append(const char*, const char*);
template void vformat_to(buffer<char>&, string_view, format_args, locale_ref);
#endif
#if FMT_VERSION < 120000
template locale_ref::locale_ref(const std::locale&);
template std::locale locale_ref::get<std::locale>() const;
#endif

} // namespace detail

#if FMT_VERSION >= 120000
template std::locale locale_ref::get<std::locale>() const;
#endif
FMT_END_NAMESPACE

#endif
