// Perl as data: what its translator accepts, and how it spells names, statements and operations.
#pragma once

#include <tempest/emit/common_rows.hpp>
#include <tempest/emit/op_table.hpp>
#include <tempest/emit/syntax.hpp>
#include <tempest/passes/standard.hpp>

namespace perl {

using namespace tempest;

// Perl's own functions are in lower case, and variables have a sigil, so few names can clash.
inline constexpr naming_rules names{
    .class_ = {letter_case::pascal},
    .interface = {letter_case::pascal},
    .function = {letter_case::pascal},
    .variable = {letter_case::snake},
    .method = {letter_case::snake},
    .property = {letter_case::snake},
    .parameter = {letter_case::snake},
    .local = {letter_case::snake},
    .label = {letter_case::upper_snake},
    .receiver = "self",
    .constructor = "init",
    .keywords = "_ AUTOLOAD BEGIN CHECK DESTROY END INIT UNITCHECK",
    .reserved = {.local = "self", .parameter = "self", .member = "can import init isa unimport"},
    .library_is_one_scope = true,
    .setter = {.prefix = "set_"},
};

struct needs : with<plain, for_range, labelled, try_, connections_resolved, pruned, statement_form, named> {};

struct profile : with<needs, cheap_failures, top_locals, fill_loops, unchecked> {
  // Perl passes a variable itself, not its value, so a later operand could change an earlier one.
  static constexpr target_rules rules{.id = "perl", .unordered_operands = true, .naming = names};
};

inline constexpr syntax language{
    .true_value = "1",
    .false_value = "0",
    .null_value = "undef",
    .coalesce_token = "//",
    .concat_token = ".",
    .is_null = "!defined($0)",
    .is_not_null = "defined($0)",
    .method_access = "->",
    .else_if_open = "} elsif ($0) {",
    .forever_open = "while (1) {",
    .catch_open = "} catch ($$Bubble) {",
    .labelled_blocks_catch_jumps = true,
    .bubble = "die",
    .panic = "panic($0)",
};

inline constexpr op_row supported[] = {
    {op::boolean_not, spell::prefix("!")},
    {op::boolean_eq, spell::pattern("!$-0 == !$-1", prec::comparison)},
    {op::boolean_ne, spell::pattern("!$-0 != !$-1", prec::comparison)},
    {op::boolean_to_string, spell::pattern("$&0 ? 'true' : 'false'", prec::conditional)},

    {op::int32_add, spell::pattern("int32($+0 + $*1)")},
    {op::int32_sub, spell::pattern("int32($+0 - $*1)")},
    {op::int32_mul, spell::pattern("int32($*0 * $-1)")},
    {op::int32_neg, spell::pattern("int32(0 - $*0)")},
    // A zero divisor dies, which is how a bubble travels.
    {op::int32_div, spell::pattern("int32($*0 / $-1)")},
    {op::int32_div_nonzero, spell::pattern("int32($*0 / $-1)")},
    {op::int32_rem, spell::infix("%", prec::multiplicative)},
    {op::int32_rem_nonzero, spell::infix("%", prec::multiplicative)},
    {op::int32_and, spell::infix("&", prec::bitwise)},
    {op::int32_or, spell::infix("|", prec::bitwise)},
    {op::int32_xor, spell::infix("^", prec::bitwise)},
    {op::int32_eq, spell::infix("==", prec::comparison)},
    {op::int32_ne, spell::infix("!=", prec::comparison)},
    {op::int32_lt, spell::infix("<", prec::comparison)},
    {op::int32_le, spell::infix("<=", prec::comparison)},
    {op::int32_gt, spell::infix(">", prec::comparison)},
    {op::int32_ge, spell::infix(">=", prec::comparison)},
    {op::int32_to_string, spell::same},

    // A string index counts code points.
    {op::string_eq, spell::infix("eq", prec::comparison)},
    {op::string_ne, spell::infix("ne", prec::comparison)},
    {op::string_lt, spell::infix("lt", prec::comparison)},
    {op::string_gt, spell::infix("gt", prec::comparison)},
    {op::string_is_empty, spell::pattern("$<0 eq ''", prec::comparison)},
    {op::string_begin, spell::pattern("0")},
    {op::string_end, spell::function("length")},
    {op::string_has_index, spell::pattern("length($0) > $<1", prec::comparison)},
    {op::string_get, spell::function("code_point")},
    {op::string_next, spell::function("next_index")},
    {op::string_slice, spell::function("slice")},

    {op::list_length, spell::pattern("scalar($.0->@*)")},
    {op::list_is_empty, spell::pattern("!$.0->@*", prec::unary)},
    {op::list_get, spell::function("item")},
    {op::list_get_within, spell::pattern("$.0->[$1]")},
    {op::list_to_list, spell::pattern("[$.0->@*]")},
    {op::list_map, spell::function("map_list")},
    {op::list_join, spell::function("join_list")},
    {op::list_builder_new, spell::pattern("[]")},
    {op::list_builder_add, spell::pattern("push($.0->@*, $1)")},
    {op::list_builder_fill, spell::function("fill_list")},

    {op::cell_new, spell::pattern("[$0]")},
    {op::cell_empty, spell::pattern("[]")},
    {op::cell_get, spell::pattern("copy($.0->[0])")},
    {op::cell_set, spell::pattern("$.0->[0] = $1", prec::lowest)},
    {op::log, spell::function("say")},
};

/// The shared writer reports each of these where it is used.
inline constexpr auto unsupported = rows_for_the_rest<supported>(spell::custom);
inline constexpr op_table const& operation_table = table_of<supported, common_rows::unchecked_arithmetic, unsupported>;

inline constexpr std::string_view runtime = R"(use v5.36;
use integer;
use feature 'try';
no warnings qw(experimental::try nonchar once recursion void);
use List::Util 'min';
binmode STDOUT, ':utf8';

sub panic($message) { say STDERR "panic: $message"; exit 1 }
sub copy($value) { $value }
sub create($class, @arguments) { my $self = bless {}, $class; $self->init(@arguments); $self }
sub int32($n) { (($n + 0x80000000) & 0xFFFFFFFF) - 0x80000000 }
sub checked($i, $n) { $i >= 0 && $i < $n ? $i : panic("index $i out of bounds for length $n") }
sub code_point($text, $i) { ord(substr($text, checked($i, length($text)), 1)) }
sub next_index($text, $i) { min($i + 1, length($text)) }
sub slice($text, $from, $to) { $from < min($to, length($text)) ? substr($text, $from, $to - $from) : '' }
sub item($list, $i) { $list->[checked($i, scalar(@$list))] }
sub fill_list($list, $item, $count) { push(@$list, ($item) x $count) if $count > 0 }
sub map_list($list, $change) { my @items = @$list; [map { $change->($_) } @items] }
sub join_list($list, $between, $show) { join($between, map_list($list, $show)->@*) }

)";

}  // namespace perl
