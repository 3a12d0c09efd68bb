// error: the table lacks a row
// names: no_row_for<op::boolean_not>
#include <tempest/emit/op_table.hpp>

using namespace tempest;

constexpr std::array negation{op_row{op::boolean_not, spell::function("not")}};
constexpr auto others = rows_for_the_rest<negation>(spell::function("unsupported"));

#ifdef MISTAKE
constexpr op_table table = table_of<others>;
#else
constexpr op_table table = table_of<negation, others>;
#endif
