// The toolkit: the IR with its builder, validator and text form, pipelines, the passes, the emitter layer and the
// interpreter. Each back end, and the Temper front end, is included by itself.
#pragma once

#include <tempest/emit/backend.hpp>
#include <tempest/emit/body_writer.hpp>
#include <tempest/interp/interpreter.hpp>
#include <tempest/ir/functional_builder.hpp>
#include <tempest/ir/text_writer.hpp>
#include <tempest/passes/prepare.hpp>
#include <tempest/passes/standard.hpp>
#include <tempest/pipeline/finish.hpp>
#include <tempest/pipeline/read_program.hpp>
