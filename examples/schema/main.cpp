// `schema FILE` prints a library of encoders and decoders in the text form, for `tempest build`.
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

#include <tempest/ir/text_writer.hpp>
#include <tempest/pipeline/finish.hpp>

#include "decoders.hpp"

using namespace tempest;

/// A record of a fixed size is a value.
static symbol declare_record(builder& make, schema::format const& record) {
  flags const marks = flags::exported | flags::record;
  symbol const declared = make.class_(record.name, {.flags = record.size != 0 ? marks | flags::value : marks});
  for (schema::field const& part : record.fields) {
    make.field(declared, part.name, part.is_repeated ? make.list_of(part.item->type) : part.item->type);
  }
  return declared;
}

static program<> compile(std::filesystem::path const& path, std::string const& text) {
  builder make(path.stem().string());
  position const start = make.source(path.filename().string(), text);
  std::deque<schema::format> formats = schema::reader(make.problems(), start).read(text);
  if (make.problems().has_errors()) return finish(make);
  schema::encoders encoders(make);
  schema::decoders decoders(make);
  for (schema::format& each : formats) {
    make.at(each.at);
    if (each.shape == schema::shape::enumeration)
      each.type = make.type_of(make.enum_(each.name, each.cases, {.flags = flags::exported}));
    if (each.shape != schema::shape::record) continue;
    symbol const declared = declare_record(make, each);
    each.type = make.type_of(declared);
    encoders.add(each, declared);
    decoders.add(each, declared);
  }
  return finish(make);
}

int main(int count, char** arguments) {
  try {
    if (count != 2) throw std::runtime_error("usage: schema FILE");
    std::stringstream text;
    if (!(text << std::ifstream(arguments[1]).rdbuf()))
      throw std::runtime_error(std::string("cannot read ") + arguments[1]);
    program<> const built = compile(arguments[1], text.str());
    std::cerr << render(built.problems(), built.ir().sources);
    if (built.problems().has_errors()) return 1;
    std::cout << to_text(built);
    return 0;
  } catch (std::exception const& problem) {
    std::cerr << problem.what() << '\n';
    return 1;
  }
}
