// The runtime of Temper libraries built by Tempest. It needs C++14.
#ifndef TEMPER_CORE_CORE_HPP
#define TEMPER_CORE_CORE_HPP

#include "any.hpp"
#include "by_value.hpp"
#include "lists.hpp"
#include "maps.hpp"
#include "modules.hpp"
#include "number_text.hpp"
#include "string_builders.hpp"
#include "turns.hpp"
#include "visit.hpp"
#include "world.hpp"

#endif
