// A flat table with a row for each symbol.
#pragma once

#include <tempest/ir/ids.hpp>
#include <tempest/support/id_tables.hpp>

namespace tempest {

template <class Row>
using symbol_map = id_map<symbol, Row>;

}  // namespace tempest
