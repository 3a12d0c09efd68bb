// Passes composed into pipelines that are checked at compile time.
#pragma once

#include <tempest/pipeline/planning.hpp>
#include <tempest/pipeline/running.hpp>
