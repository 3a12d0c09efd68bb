// How C spells names. It has one namespace, so each declaration's name starts with those of its owners.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include <tempest/emit/package.hpp>
#include <tempest/pipeline/naming_rules.hpp>
#include <tempest/support/spelling.hpp>

namespace tempest::c {

/// What the names of a library, or of a module, start with.
inline std::string prefix_of(store const& ir, symbol id) {
  std::string prefix = to_identifier(ir.name_of(ir.enclosing(id, role::library)), letter_case::snake);
  if (!ascii::is_lower(prefix.front())) prefix.insert(0, "lib");
  if (ir[id].role == role::library) return prefix;
  for (std::string_view const segment : path_of(ir, id)) (prefix += '_') += to_identifier(segment, letter_case::snake);
  return prefix;
}

/// What the standard headers declare that could be a library's prefix and a name, besides the types that end in `_t`.
inline constexpr std::string_view standard_names =
    "aligned_alloc arc4random_buf arc4random_uniform asctime_r at_quick_exit clearerr_unlocked clock_getcpuclockid "
    "clock_getres clock_gettime clock_nanosleep clock_settime ctime_r drand48_data drand48_r ecvt_r erand48_r "
    "explicit_bzero fcvt_r fd_mask fd_set feof_unlocked ferror_unlocked fflush_unlocked fgetc_unlocked "
    "fileno_unlocked fputc_unlocked fread_unlocked fwrite_unlocked getc_unlocked getchar_unlocked gmtime_r "
    "initstate_r jmp_buf jrand48_r lcong48_r lgamma_r lgammaf_r lgammal_r localtime_r lrand48_r math_errhandling "
    "mrand48_r nrand48_r on_exit open_memstream posix_memalign putc_unlocked putchar_unlocked qecvt_r qfcvt_r "
    "quick_exit rand_r random_data random_r seed48_r setstate_r sigjmp_buf srand48_r srandom_r static_assert "
    "strcasecmp_l strcoll_l strerror_l strerror_r strftime_l strncasecmp_l strtok_r strxfrm_l thread_local "
    "timer_create timer_delete timer_getoverrun timer_gettime timer_settime timespec_get tmpnam_r u_char u_int u_long "
    "u_short va_arg va_copy va_end va_list va_start";

inline constexpr naming_rules names{
    .function = {letter_case::snake},
    .variable = {letter_case::snake},
    .method = {letter_case::snake},
    .property = {letter_case::snake},
    .parameter = {letter_case::snake},
    .local = {letter_case::snake},
    .label = {letter_case::snake},
    .enum_case = {letter_case::upper_snake},
    .receiver = "self",
    .constructor = "new",
    .keywords =
        "alignas alignof asm auto bool break case char const constexpr continue default do double else enum "
        "extern false float for goto if inline int long nullptr register restrict return short signed sizeof "
        "static static_assert struct switch thread_local true typedef typeof typeof_unqual union unsigned void "
        "volatile while",
    .reserved =
        {.everywhere =
             "assert complex errno fpclassify i386 imaginary int8_t int16_t int32_t int64_t isfinite isgreater "
             "isgreaterequal isinf isless islessequal islessgreater isnan isnormal isunordered linux "
             "math_errhandling noreturn offsetof signbit stderr stdin stdout uint8_t uint16_t uint32_t uint64_t unix",
         .local = "acos asin atan atan2 ceil cos cosh exp expm1 fabs floor fmod log log10 log1p memcpy out pow self "
                  "sin sinh sqrt tan tanh temper_table",
         .member = "header"},
    .trims_leading_underscores = true,
    .paths = {.library = prefix_of},
};

// What stands beside a type.
inline constexpr std::string_view descriptor_suffix = "_type", table_suffix = "_methods", instance_suffix = "_only_one";
inline constexpr std::array type_suffixes{descriptor_suffix, table_suffix, instance_suffix};

/// Whether a member with this role is in C's one namespace. A field is in its struct's, and a module is only a prefix.
constexpr bool has_global_name(role kind) {
  return is_nominal(kind) || is_callable_member(kind) || kind == role::variable;
}

/// A slot's name in its interface's table.
inline std::string_view slot_spelling(store const& ir, symbol slot) {
  return ir.spelling(slot).substr(ir.spelling(ir[slot].owner).size() + 1);
}

}  // namespace tempest::c
