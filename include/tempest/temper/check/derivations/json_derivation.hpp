// Derives the members and the adapter class that `@json` asks for.
//
//     @json class Point(public x: Int) {}
//  => public encodeToJson(p: JsonProducer): Void { p.startObject(); p.objectKey("x"); p.int32Value(this.x); ... }
//     public static decodeFromJson(t: JsonSyntaxTree, ic: InterchangeContext): Point throws Bubble { ... }
//     public static jsonAdapter(): JsonAdapter<Point> { new PointJsonAdapter() }
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include <tempest/temper/check/base/checker_part.hpp>
#include <tempest/temper/check/base/decorators.hpp>
#include <tempest/temper/check/base/reporter.hpp>
#include <tempest/temper/check/calls/callee.hpp>
#include <tempest/temper/check/calls/extensions.hpp>
#include <tempest/temper/check/classes/private_members.hpp>
#include <tempest/temper/check/classes/type_declarations.hpp>
#include <tempest/temper/check/derivations/derived_code.hpp>
#include <tempest/temper/check/dispatcher.hpp>
#include <tempest/temper/check/flow/variables.hpp>
#include <tempest/temper/check/module/unit_table.hpp>
#include <tempest/temper/check/names/frames.hpp>
#include <tempest/temper/check/names/member_table.hpp>
#include <tempest/temper/check/names/scopes.hpp>
#include <tempest/temper/check/types/type_heads.hpp>

namespace tempest::temper::detail {

/// How std/json deals with a type that it writes directly.
struct json_scalar {
  type of;
  std::string_view word;
};

inline json_scalar const* json_scalar_of(type of) {
  static constexpr json_scalar rows[] = {
      {type::boolean, "boolean"}, {type::int32, "int32"},   {type::int64, "int64"},
      {type::float64, "float64"}, {type::string, "string"},
  };
  json_scalar const* const found = std::ranges::find(rows, of, &json_scalar::of);
  return found == std::end(rows) ? nullptr : found;
}

struct needs_of_json_derivation {
  reporter& reporter_;
  decorators& decorators_;
  type_heads& heads_;
  member_table& members_;
  private_members& private_members_;
  scopes& scopes_;
  unit_table& units_;
  frames& frames_;
  variables& variables_;
  extensions& extensions_;
  type_declarations& type_declarations_;
  derived_code& derived_code_;
  dispatcher& dispatcher_;
};

class json_derivation : checker_part, needs_of_json_derivation {
 public:
  json_derivation(program_tables& tables, needs_of_json_derivation const& needs)
      : checker_part(tables), needs_of_json_derivation(needs) {}

  void derive(symbol nominal) {
    span const where = parts_of(nominal).where;
    bool const is_class = ir[nominal].role == role::class_;
    if (!heads_.parameters_of(nominal).empty() || (!is_class && !ir[nominal].is(flags::sealed))) {
      return reporter_.report("BadDecorator", where,
                              "only a class or a sealed interface that is not generic can be `@json`");
    }
    std::string const self = derived_code_.make_hidden_name(nominal),
                      adapter = name_export("JsonAdapter") + '<' + self + '>';
    std::string const producer =
        "p: " + name_export("JsonProducer") + "): " + derived_code_.make_hidden_name(type::void_);
    std::string const decode = "decodeFromJson(t: " + name_export("JsonSyntaxTree") +
                               ", ic: " + name_export("InterchangeContext") + "): " + self + " throws Bubble {";
    if (!writes_own_json(nominal)) {
      json_bodies const bodies = is_class ? write_class_bodies(nominal) : write_interface_bodies(nominal);
      derived_code_.add_members(
          nominal,
          "public encodeToJson(" + producer + bodies.encode + "\npublic static " + decode + bodies.decode + '}', where);
    } else if (!present(members_.find(ir[nominal].type, named("encodeToJson"))) ||
               !present(members_.find_static(nominal, named("decodeFromJson")))) {
      return reporter_.report("BadDecorator", where,
                              "a `@json` type writes both `encodeToJson` and a static `decodeFromJson`, or neither");
    }
    symbol const made = type_declarations_.declare(
        derived_code_.parse_class("class " + name_source(std::string(ir.name_of(nominal)) + "JsonAdapter") +
                                      " extends " + adapter + "{ public encodeToJson(x: " + self + ", " + producer +
                                      "{ x.encodeToJson(p); }\npublic " + decode + self + ".decodeFromJson(t, ic) } }",
                                  where));
    facts(made).unit = units_.current() + 1;
    adapters_.push_back(made);
    frames_.at_top_level(units_.current(), [&] { type_declarations_.resolve(std::array{made}); });
    derived_code_.add_members(
        nominal, "public static jsonAdapter(): " + adapter + " { new " + derived_code_.make_hidden_name(made) + "() }",
        where);
  }

  /// Gives the adapter classes that were made since the last call. Their bodies have yet to be checked.
  std::vector<symbol> take_adapters() { return std::exchange(adapters_, {}); }

 private:
  /// The source of `encodeToJson` and `decodeFromJson`.
  struct json_bodies {
    std::string encode, decode;
  };

  /// How well an object fits a class, by counts of the class's keys. The better fit sorts first.
  struct json_fit {
    std::size_t found, missing;

    bool operator<(json_fit other) const {
      return found != other.found ? found > other.found : missing < other.missing;
    }
  };

  struct json_extra {
    std::string key, value;
    type of;
  };

  json_bodies write_class_bodies(symbol nominal) {
    json_bodies made{"p.startObject();",
                     "if (!(t is " + name_export("JsonObject") + ")) {" + write_refusal(R"("")", "an object") + "}\n"};
    auto const write = [&](std::string const& key, std::string const& value, type of) {
      json_scalar const* const scalar = json_scalar_of(of);
      made.encode += "p.objectKey(" + key + ");" +
                     (scalar != nullptr ? "p." + std::string(scalar->word) + "Value(" + value + ");"
                                        : write_adapter(of) + ".encodeToJson(" + value + ", p);");
    };
    for (symbol const field : fields_of(ir, nominal)) {
      type const held = variables_.require_type(field, parts_of(field).where);
      if (type const part = find_part_without_json(held); present(part)) {
        reporter_.report(
            "BadDecorator", parts_of(field).where,
            formatted("`@json` cannot convert {}, because {} has no JSON form",
                      shown(private_members_.written_name_of(field)), shown(part)),
            kind_of(part) == type_kind::nominal
                ? formatted("mark {} with `@json`, or give it a static `jsonAdapter`",
                            shown(ir[ir[part].declared].name))
                : "hold a `List` or a `Map<String, V>` instead, or write `encodeToJson` and a static `decodeFromJson`");
      }
      write(write_key(field), "this." + name_source(ir[private_members_.written_name_of(field)]), held);
    }
    for (json_extra const& extra : read_extras(nominal)) {
      write(extra.key, extra.value, extra.of);
      made.decode += "if (" + write_reader(extra.key, extra.of) + " != " + extra.value + ") {" +
                     write_refusal(extra.key, "`${" + extra.value + "}`") + "}\n";
    }
    made.encode = '{' + made.encode + "p.endObject();}";
    made.decode += "return new " + derived_code_.make_hidden_name(nominal) + '(';
    for (symbol const parameter : ir[ir.definition_of(own_member(ir, nominal, role::constructor)).parameters]) {
      symbol const field = members_.find(ir[nominal].type, ir[parameter].name);
      bool const is_stored = ir[field].role == role::field;
      if (!is_stored && !ir[parameter].is(flags::optional)) {
        reporter_.report("BadDecorator", parts_of(parameter).where,
                         formatted("`@json` cannot supply {}, which is not a property", shown(ir[parameter].name)));
      }
      made.decode +=
          (is_stored ? write_argument(field, parameter)
                     : derived_code_.make_hidden_name(ir[parameter].is(flags::optional) ? meaning(builtin::null)
                                                                                        : meaning(sense::broken, 0))) +
          ',';
    }
    made.decode += ");";
    return made;
  }

  /// Code for what a constructor's parameter gets. Null selects its default.
  std::string write_argument(symbol field, symbol parameter) {
    std::string const key = write_key(field);
    std::string reader = write_reader(key, ir[field].type);
    if (!ir[parameter].is(flags::optional)) return reader;
    return "if (t.properties.has(" + key + ")) {" + reader + "} else {" +
           derived_code_.make_hidden_name(builtin::null) + '}';
  }

  /// Whether decoding a class fails without the key of this field.
  bool needs_key(symbol nominal, symbol field) {
    auto const parameters = ir[ir.definition_of(own_member(ir, nominal, role::constructor)).parameters];
    return std::ranges::any_of(parameters, [&](symbol each) {
      return ir[each].name == private_members_.written_name_of(field) && !ir[each].is(flags::optional);
    });
  }

  /// The decoder picks the subtype that finds most of its keys, and of those the one that lacks fewest. Subtypes that
  /// decode themselves come last.
  json_bodies write_interface_bodies(symbol nominal) {
    span const where = parts_of(nominal).where;
    std::multimap<json_fit, std::string> choices;
    json_bodies made{";", ""};
    std::unordered_map<std::string, symbol> shapes;
    std::string custom;
    for (symbol const each : derived_code_.require_sealed_classes(nominal, where)) {
      if (!facts(each).derives_json) {
        reporter_.report("BadDecorator", parts_of(each).where,
                         formatted("{} must be `@json`, as {} is", shown(ir[each].name), shown(ir[nominal].name)));
        continue;
      }
      std::string const decoded = derived_code_.make_hidden_name(each) + ".decodeFromJson(t, ic)";
      if (writes_own_json(each)) {
        custom += decoded + " orelse ";
        continue;
      }
      std::string test = "t is " + name_export("JsonObject");
      std::vector<std::string> marks;
      std::string optional_keys;
      std::size_t optional_count = 0;
      for (symbol const field : fields_of(ir, each)) {
        marks.push_back(write_key(field));
        if (needs_key(each, field)) {
          test += " && t.properties.has(" + marks.back() + ')';
        } else {
          optional_keys += marks.back() + ',';
          ++optional_count;
        }
      }
      for (json_extra const& extra : read_extras(each)) {
        marks.push_back(extra.key + extra.value);
        test += " && (" + write_reader(extra.key, extra.of) + " == " + extra.value + " orelse " +
                derived_code_.make_hidden_name(builtin::false_) + ')';
      }
      std::ranges::sort(marks);
      std::string shape;
      for (std::string const& mark : marks) shape += mark + ' ';
      if (auto const [first, is_new] = shapes.emplace(shape, each); !is_new) {
        reporter_.report("BadDecorator", parts_of(each).where,
                         formatted("JSON cannot tell {} from {}", shown(ir[each].name), shown(ir[first->second].name)),
                         "give each a different `@jsonExtra`");
      }
      std::string const missing = "missing" + std::to_string(choices.size());
      if (optional_count != 0)
        made.decode += "let " + missing + " = " + name_internal("countMissingKeys") + "(t, [" + optional_keys + "]);\n";
      for (std::size_t count = 0; count <= optional_count; ++count) {
        std::string const guard = optional_count == 0 ? "" : missing + " == " + std::to_string(count) + " && ";
        choices.emplace(json_fit{marks.size() - count, count},
                        "if (" + guard + test + ") { return " + decoded + "; }\n");
      }
    }

    for (auto const& choice : choices) made.decode += choice.second;
    made.decode +=
        "return " + custom + write_refusal(R"("")", "a kind of ${" + name_source(ir.name_of(nominal), '"') + '}') + ';';
    return made;
  }

  /// Code that reads the property `key` of `t`, a JSON object.
  std::string write_reader(std::string const& key, type of) {
    std::string const place = "(t.propertyValueOrNull(" + key + "), " + key;
    json_scalar const* const scalar = json_scalar_of(of);
    return scalar != nullptr ? name_internal(std::string(scalar->word) + "At") + place + ')'
                             : name_internal("decodedAt") + place + ", " + write_adapter(of) + ", ic)";
  }

  /// Code that fails with a `JsonShapeError`. `path` is code, and `wanted` is what stands between a string's quotes.
  std::string write_refusal(std::string const& path, std::string const& wanted) {
    return name_internal("refuseShape") + '(' + path + ", \"" + wanted + "\")";
  }

  std::string write_adapter(type of) {
    if (present(find_part_without_json(of))) return derived_code_.make_hidden_name({sense::broken, 0});
    if (json_scalar const* const scalar = json_scalar_of(of))
      return name_export(std::string(scalar->word) + "JsonAdapter") + "()";
    if (kind_of(of) == type_kind::list)
      return name_export("listJsonAdapter") + '(' + write_adapter(ir.types.argument(of)) + ')';
    if (ir.types.is_nullable(of))
      return "new " + name_export("OrNullJsonAdapter") + '(' + write_adapter(ir.types.argument(of)) + ')';
    if (is_plain_object(of))
      return name_internal("mapJsonAdapter") + '(' + write_adapter(ir.types.arguments(of)[1]) + ')';
    std::string arguments;
    for (type const each : ir.types.arguments(of)) arguments += write_adapter(each) + ',';
    return derived_code_.make_hidden_name(of) + ".jsonAdapter(" + arguments + ')';
  }

  /// A name for one of the exports of std/json.
  std::string name_export(std::string_view exported) {
    return derived_code_.make_hidden_name(scopes_.find_export(parsed().json, named(exported)));
  }

  /// The same for one that is `@internal`.
  std::string name_internal(std::string const& exported) { return name_export(internal_mark + exported); }

  std::string write_key(symbol field) {
    id const renamed = decorators_.find(parts_of(field), "jsonName");
    return name_source(
        ir[present(renamed) ? decorators_.read_text_argument(renamed, 0) : private_members_.written_name_of(field)],
        '"');
  }

  /// The `@jsonExtra` decorators of a class: each key and value as source, and the value's type.
  std::vector<json_extra> read_extras(symbol nominal) {
    std::vector<json_extra> extras;
    for (id const each : at(parts_of(nominal).decorators)) {
      if (ir[at(each).text(0)] != "jsonExtra") continue;
      auto const arguments = at(at(each).list(1));
      ref const value = arguments.size() == 2 ? dispatcher_.check(arguments[1], type::none) : ref::none;
      if (ir.is<boolean_literal, int32_literal, int64_literal, float64_literal, string_literal>(value)) {
        extras.push_back({name_source(ir[decorators_.read_text_argument(each, 0)], '"'),
                          ir.is<string_literal>(value) ? name_source(ir[ir.as<string_literal>(value).value], '"')
                                                       : source_text(at(arguments[1]).where),
                          ir.type_of(value)});
      } else {
        reporter_.report("BadDecorator", at(each).where,
                         "`@jsonExtra` takes a key, and a Boolean, number or string literal");
      }
    }
    return extras;
  }

  bool writes_own_json(symbol nominal) {
    return std::ranges::any_of(at(at(parts_of(nominal).value).list(0)), [this](id each) {
      return at(each).kind == form::function &&
             (ir[parts_of(each).text] == "encodeToJson" || ir[parts_of(each).text] == "decodeFromJson");
    });
  }

  /// Whether the type has a static `jsonAdapter`, of its own or by an extension.
  bool has_adapter(type of) {
    if (kind_of(of) == type_kind::function) return false;
    name const adapter = named("jsonAdapter");
    std::vector<callee> extensions;
    extensions_.add_options(extensions, ref::none, heads_.head_of(of), adapter);
    return !extensions.empty() || facts(members_.owner_of(of)).derives_json ||
           present(members_.find_static(heads_.head_of(of), adapter));
  }

  /// Whether it is a `Map<String, V>` that the program gives no adapter of its own.
  bool is_plain_object(type of) {
    return kind_of(of) == type_kind::map && ir.types.arguments(of)[0] == type::string && !has_adapter(of);
  }

  /// The first type within `of` that has no `jsonAdapter`, or none.
  type find_part_without_json(type of) {
    if (json_scalar_of(of) != nullptr || of == type::invalid) return type::none;
    bool const is_container = kind_of(of) == type_kind::list || ir.types.is_nullable(of) || is_plain_object(of);
    if (!is_container && !has_adapter(of)) return of;
    for (type const each : ir.types.arguments(of)) {
      if (type const part = find_part_without_json(each); present(part)) return part;
    }
    return type::none;
  }

  std::vector<symbol> adapters_;
};

}  // namespace tempest::temper::detail
