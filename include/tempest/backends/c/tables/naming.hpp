// How C spells names. It has one namespace, so each declaration's name starts with those of its owners.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

#include <tempest/analysis/references.hpp>
#include <tempest/backends/c/passes/qualified.hpp>
#include <tempest/backends/c/runtime_files.hpp>
#include <tempest/emit/package.hpp>
#include <tempest/passes/native/values.hpp>
#include <tempest/pipeline/pass.hpp>
#include <tempest/pipeline/spellings.hpp>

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
    .receiver = "self",
    .constructor = "new",
    .keywords =
        "alignas alignof asm auto bool break case char const constexpr continue default do double else enum "
        "extern false float for goto if inline int long nullptr register restrict return short signed sizeof "
        "static static_assert struct switch thread_local true typedef typeof typeof_unqual union unsigned void "
        "volatile while",
    .reserved = {.everywhere = "assert complex errno fpclassify i386 imaginary int32_t int64_t isfinite isgreater "
                               "isgreaterequal isinf isless islessequal islessgreater isnan isnormal isunordered linux "
                               "math_errhandling noreturn offsetof signbit stderr stdin stdout unix",
                 .local = "acos asin atan atan2 ceil cos cosh exp expm1 fabs floor fmod log log10 log1p out pow self "
                          "sin sinh sqrt tan tanh temper_table",
                 .member = "header"},
    .trims_leading_underscores = true,
    .paths = {.library = prefix_of},
};

// What stands beside a type.
inline constexpr std::string_view descriptor_suffix = "_type", table_suffix = "_methods", instance_suffix = "_only_one";
inline constexpr std::array type_suffixes{descriptor_suffix, table_suffix, instance_suffix};

/// Whether other files can use it, and so its library's header declares it.
inline bool is_linked(store const& ir, symbol id) {
  if (part_of(ir, id) == module_part::tests) return false;
  return ir[id].is(flags::keep | flags::connected) || is_public(ir, id) ||
         (ir[ir[id].owner].is(flags::connected) && (ir[id].role == role::constructor || !ir[id].is(flags::private_)));
}

/// A slot's name in its interface's table.
inline std::string_view slot_spelling(store const& ir, symbol slot) {
  return ir.spelling(slot).substr(ir.spelling(ir[slot].owner).size() + 1);
}

namespace detail {

class runtime_names {
 public:
  /// Macros make the names of the integers' operations, so all that start alike are kept for them.
  static bool is_kept(std::string_view text) {
    return text.starts_with("temper_int32_") || text.starts_with("temper_int64_");
  }

  /// Whether one of the runtime's names may be this, or start with it.
  bool has(std::string_view text) {
    if (!text.starts_with(prefix)) return false;
    if (is_kept(text)) return true;
    if (sorted_.empty()) collect();
    auto const found = std::lower_bound(sorted_.begin(), sorted_.end(), text);
    return found != sorted_.end() && found->starts_with(text);
  }

 private:
  static constexpr std::string_view prefix = "temper_";

  void collect() {
    auto const is_in_name = [](char letter) { return letter == '_' || ascii::is_alphanumeric(letter); };
    for (auto const& [path, text] : runtime_files) {
      for (auto at = text.find(prefix); at != std::string_view::npos; at = text.find(prefix, at + 1)) {
        std::string_view const rest = text.substr(at);
        sorted_.emplace_back(rest.begin(), std::find_if_not(rest.begin(), rest.end(), is_in_name));
      }
    }
    std::sort(sorted_.begin(), sorted_.end());
  }

  std::vector<std::string_view> sorted_;
};

class qualifier {
 public:
  explicit qualifier(store& ir) : ir_(ir) {}

  /// Names that other files see come first, so that they depend on the libraries' interfaces alone.
  void run() {
    for_declarations(ir_, [&](symbol id) {
      if (ir_[id].role == role::module) prefixes_[id] = ir_.names.intern(prefix_of(ir_, id));
      if (ir_[id].role == role::function && ir_.name_of(id) == native::init_name) qualify(id);
    });
    for_declarations(ir_, [&](symbol id) {
      if (is_linked(ir_, id) && !ir_[id].is(flags::synthetic)) qualify(id);
    });
    for_declarations(ir_, [&](symbol id) { qualify(id); });
    for (word index = 1; index < ir_.symbol_count(); ++index) {
      if (is_local_value(ir_[symbol{index}].role)) keep_from_hiding(symbol{index});
    }
  }

 private:
  bool is_free(std::string const& text) {
    return !present(holders_.at(ir_.names.find(text))) && !text.ends_with("_t") && !runtime_.has(text) &&
           !is_listed(standard_names, text);
  }

  /// The part after its owner's. A name that a pass made may be in angle brackets.
  std::string own_part(symbol id) const {
    std::string_view const source = ir_.name_of(id);
    if (source.starts_with('<')) return to_case(source.substr(1, source.size() - 2), letter_case::snake);
    if (ir_[id].role == role::function && ir_[id].is(flags::connected) && !is_nominal(ir_[ir_[id].owner].role)) {
      return "connected_" + host_spelling(ir_, names, id);
    }
    role const kind = ir_[id].role;
    return (kind == role::getter ? "get_" : kind == role::setter ? "set_" : "") + std::string(ir_.spelling(id));
  }

  void qualify(symbol id) {
    if (ir_[id].role <= role::module || !done_.insert(id)) return;
    if (ir_[id].role == role::field) {
      if (ir_.name_of(id).starts_with('<')) ir_.respell(id, ir_.names.intern(own_part(id)));
      return;
    }
    symbol const owner = ir_[id].owner;
    qualify(owner);
    bool const is_of_library = ir_.name_of(id) == native::init_name || ir_.name_of(id) == native::test_init_name;
    std::string const wanted =
        (is_of_library ? prefix_of(ir_, ir_[owner].owner)
                       : std::string(ir_[ir_[owner].role == role::module ? prefixes_.at(owner) : ir_.spelled(owner)])) +
        '_' + own_part(id);
    if (is_linked(ir_, id) && !ir_[id].is(flags::synthetic)) report_foreign_holder(id, wanted);
    std::string text = wanted;
    for (word number = 2; !claim(id, text); ++number) {
      text = numbered(wanted, number);
      if (runtime_names::is_kept(text)) text.insert(0, "lib");
    }
    if (text != wanted && is_public(ir_, id) && !ir_[id].is(flags::synthetic)) {
      ir_.problems.warn("NameClash", {ir_[id].at}, "`" + wanted + "` is taken in C, so this is called `" + text + '`',
                        "rename it");
    }
  }

  /// A library is published alone, so a name that it links by cannot yield to another library's.
  void report_foreign_holder(symbol id, std::string const& wanted) {
    std::vector<std::string> needed{wanted};
    if (is_nominal(ir_[id].role)) {
      for (std::string_view const suffix : type_suffixes) needed.push_back(wanted + std::string(suffix));
    }
    for (std::string const& text : needed) {
      symbol const holder = holders_.at(ir_.names.find(text));
      if (!present(holder)) continue;
      symbol const other = ir_.enclosing(holder, role::library);
      if (other == ir_.enclosing(id, role::library)) continue;
      ir_.problems.error(
          "NameClash", {ir_[id].at},
          "in C this needs the name `" + text + "`, which the library `" + std::string(ir_.name_of(other)) + "` has",
          "rename it, or one of the libraries");
      return;
    }
  }

  bool claim(symbol id, std::string const& text) {
    if (!is_free(text)) return false;
    if (is_nominal(ir_[id].role)) {
      auto const is_available = [&](std::string_view suffix) { return is_free(text + std::string(suffix)); };
      if (!std::ranges::all_of(type_suffixes, is_available)) return false;
      for (std::string_view const suffix : type_suffixes) holders_[ir_.names.intern(text + std::string(suffix))] = id;
    }
    ir_.respell(id, ir_.names.intern(text));
    holders_[ir_.spelled(id)] = id;
    return true;
  }

  void keep_from_hiding(symbol local) {
    name const before = ir_.spelled(local);
    if (!present(holders_.at(before)) && !runtime_.has(ir_[before])) return;
    if (!present(replacements_.at(before))) {
      std::string text = std::string(ir_[before]) + '_';
      while (present(ir_.names.find(text))) text += '_';
      replacements_[before] = ir_.names.intern(text);
    }
    ir_.respell(local, replacements_.at(before));
  }

  store& ir_;
  runtime_names runtime_;
  symbol_map<name> prefixes_;
  id_marks<symbol> done_;
  id_map<name, symbol> holders_;
  id_map<name, name> replacements_;
};

}  // namespace detail

struct qualifying : pass {
  static constexpr std::string_view tag = "qualifying";
  using needs = set<named>;
  using adds = set<qualified>;
  using keeps = set<form>;

  static void run(lowering<qualifying>& make) { detail::qualifier(make.ir).run(); }
};

}  // namespace tempest::c
