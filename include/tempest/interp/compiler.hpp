// Compiles one routine at a time to register bytecode: its entry, its control flow, its failures and its pauses.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <tempest/interp/expression_compiler.hpp>
#include <tempest/pipeline/program.hpp>

namespace tempest::interp::detail {

class compiler final : expression_compiler {
 public:
  explicit compiler(image& program) : expression_compiler(program) {}

  void compile_routine(routine& made) {
    out_ = {};
    in_coroutine_ = false;
    constructed_ = symbol::none;
    if (made.from == origin::declaration) {
      compile_declaration(made);
    } else if (made.from == origin::lambda) {
      auto const [parameters, body] = ir_.as<lambda>(made.node);
      out_.at = ir_.position_of(made.node);
      compile_body(ir_[parameters], made.captures, body, ir_[ir_.type_of(made.node)].result);
    } else {
      out_.take(made.parameter_count);
      compile_builtin(made);
    }
    std::move(out_).finish(made);
  }

 private:
  struct every_kind {
    using members = mp::mp_set_difference<builtin_kinds, functional_kinds, flow_kinds, ownership_kinds, set<finally_>>;
  };

  using expression_compiler::compile;

  void dispatch(ref node, reg to) override {
    if (ir_.kind_id(node) >= first_extension_id) {
      return emit_panic("the interpreter cannot run `" + std::string(ir_.kind_of(node).tag) + "`: lower it first");
    }
    auto visitor = [this, to](auto fields, ref self) { this->compile(fields, self, to); };
    visit<every_kind>(ir_, node, visitor);
  }

  // Routines.

  void compile_declaration(routine const& made) {
    declaration const& declared = ir_[made.declared];
    definition const& parts = ir_.definition_of(made.declared);
    out_.at = declared.at;
    if (!present(parts.body)) {
      out_.take(made.parameter_count);
      bool const is_connected = declared.is(flags::connected) || ir_[declared.owner].is(flags::connected);
      return emit_panic('`' + image_.title_of(made.declared) + "` has no body" +
                        (is_connected ? ": it is connected to host code, which the interpreter cannot run" : ""));
    }
    closures_.analyse(parts.body);
    if (declared.role == role::constructor) {
      constructed_ = declared.owner;
      return compile_body(ir_[parts.parameters], {&parts.receiver, 1}, parts.body, type::void_);
    }
    if (is_instance_member(declared.role)) home(parts.receiver) = out_.take();
    compile_body(ir_[parts.parameters], {}, parts.body,
                 declared.role == role::module ? type::void_ : ir_[declared.type].result);
  }

  /// `others` have the registers after the parameters.
  void compile_body(std::span<symbol const> parameters, std::span<symbol const> others, ref body, type result) {
    for (symbol const parameter : parameters) declare(parameter, out_.take());
    for (symbol const other : others) home(other) = receiver_ = out_.take();
    into(body, dropped);
    if (result == type::void_) {
      emit_return();
    } else {
      emit_panic("the function ended without a result");
    }
  }

  void compile_builtin(routine const& made) {
    if (made.from == origin::field_getter) {
      out_.emit(opcode::get_slot, 0, 0, image_.field_index(made.declared), tag::nominal);
      return out_.emit(opcode::return_, 0);
    }
    if (made.from == origin::field_setter) {
      out_.emit(opcode::set_slot, 0, stride, image_.field_index(made.declared), tag::nominal);
    } else if (made.from == origin::drain) {
      reg const block = out_.take(), result = out_.take();
      out_.repeat(opcode::next_block, block, 0, [&] {
        out_.emit(opcode::resume, result, result, block);
        out_.emit(opcode::park, block);
      });
    } else {
      start_coroutine(made.from == origin::stepper ? tag::generator : tag::safe_generator);
      label const turn = out_.new_label(), end = out_.new_label();
      reg const result = out_.take();
      out_.bind(turn);
      out_.emit(opcode::call_value, result, result, 0);
      out_.jump(end, opcode::jump_tagged, result, tag::done_result);
      out_.emit(opcode::yield, result, 1);
      out_.jump(turn);
      out_.bind(end);
    }
    emit_return();
  }

  void start_coroutine(tag kind) {
    out_.emit(opcode::make_generator, out_.top, out_.top / stride, 0, kind);
    out_.emit(opcode::return_, out_.take());
    out_.top -= stride;
    in_coroutine_ = true;
  }

  void emit_return() {
    if (present(constructed_)) return out_.emit(opcode::return_, receiver_);
    out_.emit(in_coroutine_ ? opcode::finish : opcode::return_void);
  }

  void emit_panic(std::string const& message) { out_.emit(opcode::panic, ir_.names.intern(message)); }

  // Control.

  void compile(coalesce fields, ref /*node*/, reg to) {
    label const missing = out_.new_label(), end = out_.new_label();
    reg const held = operand(fields.value);
    out_.jump(missing, opcode::jump_tagged, held, tag::nullable);
    out_.move(to, held);
    out_.jump(end);
    out_.bind(missing);
    into(fields.fallback, to);
    out_.bind(end);
  }

  void compile(block fields, ref /*node*/, reg to) {
    auto const statements = ir_[fields.statements];
    for (ref const statement : statements) {
      if (ir_.is<landing>(statement)) start_labels(ir_.as<landing>(statement).label);
    }
    for (auto next = statements.begin(); next != statements.end();) {
      auto const end = std::find_if(next, statements.end(), [&](ref each) { return !ir_.is<local_function>(each); });
      compile_local_functions({next, end});
      if (end == statements.end()) break;
      if (ir_.is<let>(*end)) {
        compile_let(*end);
      } else {
        into(*end, dropped);
      }
      next = end + 1;
    }
    into(fields.value, to);
  }

  void compile(if_ fields, ref /*node*/, reg to) {
    label const otherwise = out_.new_label(), end = out_.new_label();
    branch(fields.condition, false, otherwise);
    into(fields.then, to);
    if (present(fields.otherwise)) out_.jump(end);
    out_.bind(otherwise);
    into(fields.otherwise, to);
    out_.bind(end);
  }

  switch_table table_of(std::span<ref const> cases) {
    switch_table made;
    for (word index = 0; index < cases.size(); ++index) {
      for (ref const literal : ir_[ir_.as<case_>(cases[index]).values]) {
        value const key = constant_of(literal).value_or(null_value);
        if (key.kind == tag::string) made.strings.emplace_back(text_in(key), index + 1);
        if (key.kind != tag::string) made.integers.emplace_back(key.bits, index + 1);
      }
    }
    std::sort(made.strings.begin(), made.strings.end());
    std::sort(made.integers.begin(), made.integers.end());
    return made;
  }

  void compile(switch_ fields, ref /*node*/, reg to) {
    auto const cases = ir_[fields.cases];
    reg const subject = operand(fields.subject);
    out_.emit(opcode::select, subject, out_.switches.size());
    out_.switches.push_back(table_of(cases));
    label const end = out_.new_label();
    std::vector<label> starts(cases.size() + 1);
    for (label& start : starts) out_.jump(start = out_.new_label());
    for (std::size_t index = 0; index < cases.size(); ++index) {
      out_.bind(starts[index + 1]);
      into(ir_.as<case_>(cases[index]).body, to);
      out_.jump(end);
    }
    out_.bind(starts[0]);
    into(fields.otherwise, to);
    out_.bind(end);
  }

  struct loop_labels {
    label end, next;
  };

  loop_labels start_labels(symbol named) {
    loop_labels const made{out_.new_label(), out_.new_label()};
    home(named) = static_cast<reg>(made.end);
    return made;
  }

  /// Tests at the bottom. A small condition is also tested on the way in, which lets a last `i += 1` fuse with it.
  void compile_loop(symbol named, ref condition, ref body, list steps, bool tests_first) {
    auto const [end, next] = start_labels(named);
    label const turn = out_.new_label(), test = out_.new_label();
    bool const is_small = ir_.height_of(condition) <= 3 && !ir_.has(condition, effects::statement | effects::closes);
    bool const jumps_in = tests_first && present(condition) && !is_small;
    if (jumps_in) out_.jump(test);
    if (tests_first && present(condition) && is_small) branch(condition, false, end);
    out_.bind(turn);
    into(body, dropped);
    if (ir_.has(body, effects::jumps)) out_.bind(next);
    for (ref const step : ir_[steps]) into(step, dropped);
    if (jumps_in) out_.bind(test);
    if (present(condition)) {
      branch(condition, true, turn);
    } else {
      out_.jump(turn);
    }
    out_.bind(end);
  }

  void compile(while_ fields, ref /*node*/, reg /*to*/) {
    compile_loop(fields.label, fields.condition, fields.body, list::none, true);
  }

  void compile(do_while fields, ref /*node*/, reg /*to*/) {
    compile_loop(fields.label, fields.condition, fields.body, list::none, false);
  }

  void compile(for_ fields, ref /*node*/, reg /*to*/) {
    if (present(fields.start)) compile_let(fields.start);
    compile_loop(fields.label, fields.condition, fields.body, fields.steps, true);
  }

  void compile(for_range fields, ref /*node*/, reg /*to*/) {
    reg const count = window_of(std::array{fields.from, fields.limit}), limit = count + stride;
    expect(count, type::int32);
    expect(limit, type::int32);
    home(fields.variable) = count;
    auto const [end, next] = start_labels(fields.label);
    label const turn = out_.new_label();
    out_.jump(end, opcode::jump_le, limit, count);
    out_.bind(turn);
    into(fields.body, dropped);
    out_.bind(next);
    out_.jump(turn, opcode::next_count, count, limit);
    out_.bind(end);
  }

  void compile(for_each fields, ref /*node*/, reg /*to*/) {
    reg const walk = window_of({&fields.sequence, 1});
    out_.load(out_.take(), of_int32(0));
    home(fields.variable) = out_.take();
    loop_labels const labels = start_labels(fields.label);
    bool const is_string = ir_.type_of(fields.sequence) == type::string;
    out_.repeat(is_string ? opcode::next_code_point : opcode::next_item, home(fields.variable), walk, [&] {
      into(fields.body, dropped);
      out_.bind(labels.next);
    });
    out_.bind(labels.end);
  }

  void compile(labelled fields, ref /*node*/, reg /*to*/) {
    label const end = start_labels(fields.label).end;
    into(fields.body, dropped);
    out_.bind(end);
  }

  void compile(break_ fields, ref /*node*/, reg /*to*/) { out_.jump(static_cast<label>(home(fields.label))); }
  void compile(continue_ fields, ref /*node*/, reg /*to*/) { out_.jump(static_cast<label>(home(fields.label) + 1)); }
  void compile(goto_ fields, ref node, reg to) { compile(break_{fields.label}, node, to); }
  void compile(landing fields, ref /*node*/, reg /*to*/) { out_.bind(static_cast<label>(home(fields.label))); }

  void compile(return_ fields, ref /*node*/, reg /*to*/) {
    bool const gives = present(fields.value) && ir_.type_of(fields.value) != type::void_;
    into(fields.value, gives ? returned : dropped);
    emit_return();
  }

  // Failure and pausing.

  void compile(bubble /*fields*/, ref /*node*/, reg /*to*/) { out_.emit(opcode::bubble); }
  void compile(panic fields, ref /*node*/, reg /*to*/) { out_.emit(opcode::panic, fields.message); }
  void compile(error fields, ref /*node*/, reg /*to*/) { out_.emit(opcode::panic, fields.message); }
  void compile(try_ fields, ref node, reg /*to*/) { compile(or_else{fields.body, fields.handler}, node, dropped); }

  void compile(or_else fields, ref /*node*/, reg to) {
    label const handler = out_.new_label(), end = out_.new_label();
    label const outer = std::exchange(out_.handler, handler);
    into(fields.body, to);
    out_.handler = outer;
    out_.jump(end);
    out_.bind(handler);
    into(fields.fallback, to);
    out_.bind(end);
  }

  void compile(coroutine fields, ref node, reg /*to*/) {
    start_coroutine(ir_.types.kind(ir_.type_of(node)) == tag::generator ? tag::generator : tag::safe_generator);
    into(fields.body, dropped);
    emit_return();
  }

  void emit_yield(reg given) {
    reg const result = out_.take();
    out_.emit(opcode::make_record, result, given, 1, tag::value_result);
    out_.emit(opcode::yield, result, result / stride);
  }

  void compile(yield fields, ref /*node*/, reg to) {
    if (present(fields.value)) {
      into(fields.value, to);
    } else {
      out_.load(to, empty_value);
    }
    emit_yield(to);
  }

  void compile(await fields, ref /*node*/, reg to) {
    reg const promise = operand(fields.promise), unit = out_.take();
    out_.native(op::promise_wait, unit, promise);
    out_.load(unit, empty_value);
    emit_yield(unit);
    out_.native(op::promise_result, to, promise);
  }

  bool in_coroutine_ = false;
};

}  // namespace tempest::interp::detail
