// The whole checker.
#pragma once

#include <tempest/temper/check/annotations.hpp>
#include <tempest/temper/check/assignments.hpp>
#include <tempest/temper/check/branches.hpp>
#include <tempest/temper/check/calls.hpp>
#include <tempest/temper/check/casts.hpp>
#include <tempest/temper/check/class_rules.hpp>
#include <tempest/temper/check/classes.hpp>
#include <tempest/temper/check/constructors.hpp>
#include <tempest/temper/check/conversions.hpp>
#include <tempest/temper/check/core_calls.hpp>
#include <tempest/temper/check/derivations.hpp>
#include <tempest/temper/check/expressions.hpp>
#include <tempest/temper/check/functions.hpp>
#include <tempest/temper/check/inference.hpp>
#include <tempest/temper/check/loops.hpp>
#include <tempest/temper/check/members.hpp>
#include <tempest/temper/check/nodes.hpp>
#include <tempest/temper/check/objects.hpp>
#include <tempest/temper/check/operators.hpp>
#include <tempest/temper/check/reports.hpp>
#include <tempest/temper/check/scopes.hpp>
#include <tempest/temper/check/statements.hpp>
#include <tempest/temper/check/strings.hpp>
#include <tempest/temper/check/tests.hpp>
#include <tempest/temper/check/top_level.hpp>
