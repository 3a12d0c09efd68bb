"""The runtime that libraries translated from Temper share."""

# tempest:if bytes float_bits
from ._bits import (
    float_from_bits,
    float_from_bits32,
    float_to_bits,
    float_to_bits32,
    quotient,
    round32,
)
# tempest:end
# tempest:if bytes
from ._bytes import (
    bytes_add16,
    bytes_add32,
    bytes_add64,
    bytes_add_float32,
    bytes_add_float64,
    bytes_compare,
    bytes_get,
    bytes_get16,
    bytes_get32,
    bytes_get64,
    bytes_get_float32,
    bytes_get_float64,
    bytes_set,
    bytes_slice,
    bytes_to_string,
    pack_all,
)
# tempest:end
from ._collections import (
    BitVector,
    Pair,
    list_filter,
    list_get,
    list_get_or,
    list_insert,
    list_insert_all,
    list_join,
    list_map,
    list_reduce,
    list_reduce_from,
    list_remove_last,
    list_set,
    list_slice,
    list_sort,
    list_sort_by,
    list_sorted,
    list_sorted_by,
    list_splice,
    map_entries,
    map_for_each,
    map_get,
    map_has,
    map_of,
    map_remove,
    map_to_list_with,
    remove_first,
    wrapped_index,
)
from ._console import LoggingConsole, init_simple_logging
# tempest:if dates
from ._dates import date_of, today
# tempest:end
from ._equality import any_eq, function_alias
from ._failures import (
    Bubble,
    Panic,
    bubble,
    bubbles,
    cause_of,
    new_error,
    out_of_bounds,
    set_cause,
    write_only,
)
from ._floats import (
    acos,
    asin,
    ceil,
    cos,
    cosh,
    exp,
    expm1,
    float_compare,
    float_eq,
    float_max,
    float_min,
    float_pow,
    float_rem,
    float_round,
    float_text,
    float_to_int32,
    float_to_int64,
    floor,
    log,
    log1p,
    log10,
    near,
    saturate,
    sign,
    sin,
    sinh,
    sqrt,
    tan,
)
# tempest:if generators
from ._generators import (
    DoneResult,
    GeneratorResult,
    ValueResult,
    generator_close,
    generator_done,
    generator_next,
    generator_of,
    values_of,
)
# tempest:end
from ._guards import admit, own
from ._integers import (
    int32,
    int32_div,
    int32_rem,
    int64,
    int64_div,
    int64_to_float,
    int64_to_int32,
    int_compare,
    int_rem,
    int_text,
)
from ._modules import load_modules, module_named
# tempest:if net
from ._net import HttpReply, http_send
# tempest:end
# tempest:if process
from ._process import arguments, exit_process, read_line, read_rest
# tempest:end
from ._program import await_safe_to_exit, run_program
from ._protocols import describe, float_key
from ._strings import (
    builder_end,
    code_point_at,
    count_between,
    from_code_point,
    from_code_points,
    index_of,
    parse_float,
    parse_int32,
    parse_int64,
    split,
    string_compare,
    string_next,
    string_prev,
    string_step,
)
# tempest:if async net
from ._turns import (
    TemperFuture,
    async_start,
    promise_result,
    promise_wait,
    wait,
)
# tempest:end
from ._values import (
    UNSET,
    Cell,
    ClosedMeta,
    abstract_attribute,
    boolean_text,
    cell,
    new_object,
    non_null,
    opaque,
)

__all__ = [
    "UNSET",
    "BitVector",
    "Bubble",
    "Cell",
    "ClosedMeta",
    "LoggingConsole",
    "Pair",
    "Panic",
    "abstract_attribute",
    "acos",
    "admit",
    "any_eq",
    "asin",
    "await_safe_to_exit",
    "boolean_text",
    "bubble",
    "bubbles",
    "builder_end",
    "cause_of",
    "ceil",
    "cell",
    "code_point_at",
    "cos",
    "cosh",
    "count_between",
    "describe",
    "exp",
    "expm1",
    "float_compare",
    "float_eq",
    "float_key",
    "float_max",
    "float_min",
    "float_pow",
    "float_rem",
    "float_round",
    "float_text",
    "float_to_int32",
    "float_to_int64",
    "floor",
    "from_code_point",
    "from_code_points",
    "function_alias",
    "index_of",
    "init_simple_logging",
    "int32",
    "int32_div",
    "int32_rem",
    "int64",
    "int64_div",
    "int64_to_float",
    "int64_to_int32",
    "int_compare",
    "int_rem",
    "int_text",
    "list_filter",
    "list_get",
    "list_get_or",
    "list_insert",
    "list_insert_all",
    "list_join",
    "list_map",
    "list_reduce",
    "list_reduce_from",
    "list_remove_last",
    "list_set",
    "list_slice",
    "list_sort",
    "list_sort_by",
    "list_sorted",
    "list_sorted_by",
    "list_splice",
    "load_modules",
    "log",
    "log1p",
    "log10",
    "map_entries",
    "map_for_each",
    "map_get",
    "map_has",
    "map_of",
    "map_remove",
    "map_to_list_with",
    "module_named",
    "near",
    "new_error",
    "new_object",
    "non_null",
    "opaque",
    "out_of_bounds",
    "own",
    "parse_float",
    "parse_int32",
    "parse_int64",
    "remove_first",
    "run_program",
    "saturate",
    "set_cause",
    "sign",
    "sin",
    "sinh",
    "split",
    "sqrt",
    "string_compare",
    "string_next",
    "string_prev",
    "string_step",
    "tan",
    "wrapped_index",
    "write_only",
]
# tempest:if bytes float_bits
__all__ += [
    "float_from_bits",
    "float_from_bits32",
    "float_to_bits",
    "float_to_bits32",
    "quotient",
    "round32",
]
# tempest:end
# tempest:if bytes
__all__ += [
    "bytes_add16",
    "bytes_add32",
    "bytes_add64",
    "bytes_add_float32",
    "bytes_add_float64",
    "bytes_compare",
    "bytes_get",
    "bytes_get16",
    "bytes_get32",
    "bytes_get64",
    "bytes_get_float32",
    "bytes_get_float64",
    "bytes_set",
    "bytes_slice",
    "bytes_to_string",
    "pack_all",
]
# tempest:end
# tempest:if dates
__all__ += ["date_of", "today"]
# tempest:end
# tempest:if generators
__all__ += [
    "DoneResult",
    "GeneratorResult",
    "ValueResult",
    "generator_close",
    "generator_done",
    "generator_next",
    "generator_of",
    "values_of",
]
# tempest:end
# tempest:if net
__all__ += ["HttpReply", "http_send"]
# tempest:end
# tempest:if process
__all__ += ["arguments", "exit_process", "read_line", "read_rest"]
# tempest:end
# tempest:if async net
__all__ += ["TemperFuture", "async_start", "promise_result", "promise_wait", "wait"]
# tempest:end
