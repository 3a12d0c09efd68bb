// Adds a kind of node, `repeat`, and the pass that lowers it to what every back end knows.
#include <iostream>

#include <tempest/interp/interpreter.hpp>
#include <tempest/ir/text_writer.hpp>
#include <tempest/pipeline/finish.hpp>
#include <tempest/pipeline/pipeline.hpp>

using namespace tempest;

/// Runs `body` as many times as `count` says.
struct repeat {
  static constexpr word extension = 0;
  static constexpr std::string_view tag = "repeat";
  static constexpr effects does = effects::statement;
  static constexpr std::array takes{type::int32, type::none};
  ref count, body;
};

struct repeats : pass {
  static constexpr std::string_view tag = "repeats";
  using forbids = set<named>;
  using removes = set<repeat>;
  using adds = set<for_range>;

  static ref lower(repeat loop, ref /*node*/, lowering<repeats>& make) {
    symbol const turn = make.fresh("turn", type::int32);
    return make(for_range{symbol::none, turn, make.int32(0), loop.count, loop.body}, type::void_);
  }
};

int main() {
  builder make("cheers");
  term const cheer = make.block({make.log("hip")});
  make.run({make.make(repeat{make.node(2), make.node(cheer)}, type::void_), make.log("hooray")});

  program<with<core, repeat>> const built = finish<with<core, repeat>>(make);
  program<core> const lowered = pipeline<repeats>::run(built);
  std::cerr << render(lowered.problems(), lowered.ir().sources);
  if (lowered.problems().has_errors()) return 1;
  std::cout << to_text(built) << to_text(lowered);

  interp::recording_host host;
  interp::interpreter machine(lowered.ir(), host);
  interp::outcome const ended = machine.load(lowered.ir().libraries.front());
  std::cout << host.output;
  return ended.ok() ? 0 : 1;
}
