// Derives the members that `@auto("==")` and `@json` ask for, by writing them in Temper and checking that.
#pragma once

#include <map>

#include <tempest/temper/check/checker.hpp>

namespace tempest::temper::detail {

/// How derived code spells any name.
inline std::string name_source(std::string_view text, char quote = '`') {
  std::string out = quote == '`' ? "nym`" : "\"";
  for (char const byte : text) {
    auto const code = static_cast<unsigned char>(byte);
    if (code >= 0x80 || digit_value(byte) < 36) {
      out += byte;
    } else {
      out.append("\\x").append(1, "0123456789abcdef"[code >> 4U]).append(1, "0123456789abcdef"[code & 15U]);
    }
  }
  return out + quote;
}

/// A name for `means` that the user's own names cannot shadow.
inline std::string checker::hidden_name(meaning means) {
  std::string const text = '#' + std::to_string(hidden_names_++);
  slot_of(named(text)).in_core = means;
  return name_source(text);
}

/// Parses one class, and places all of it at `where`.
inline phrase_id checker::parse_derived(std::string const& text, span where) {
  syntax_tree& tree = module_->tree;
  word const first = tree.size();
  id const made = at(reader_.parse({{where.begin, text}, false, {}}, tree))[0];
  for (word index = first; index < tree.size(); ++index) {
    tree[id{index}].where = where;
    if (at(id{index}).kind >= form::pattern) tree.declaration(id{index}).where = where;
  }
  return made;
}

inline void checker::add_derived_members(symbol nominal, std::string const& text, span where) {
  for (id const member : at(at(parts_of(parse_derived("class Derived {" + text + '}', where)).value).list(0)))
    declare_member(nominal, member);
}

inline void checker::derive(symbol nominal) {
  derive_equality(nominal);
  if (facts(nominal).derives_json) derive_json(nominal);
}

/// The classes below a sealed interface. Reports an interface on the way that is not sealed.
inline std::vector<symbol> checker::classes_below(symbol sealed, span where) {
  std::vector<symbol> classes;
  std::unordered_set<symbol> seen;
  for (std::vector<symbol> open{sealed}; !open.empty();) {
    symbol const next = open.back();
    open.pop_back();
    if (!seen.insert(next).second) continue;
    if (ir[next].role == role::class_) {
      classes.push_back(next);
    } else if (ir[next].is(flags::sealed)) {
      open.insert(open.end(), subtypes_[next].rbegin(), subtypes_[next].rend());
    } else {
      report("BadDecorator", where, "this cannot be derived, because " + shown(ir[next].name) + " is not sealed");
    }
  }
  return classes;
}

inline void checker::derive_equality(symbol nominal) {
  span const where = parts_of(nominal).where;
  if (!facts(nominal).derives_equality && !present(ir.definition_of(nominal).supertypes)) return;
  if (!facts(nominal).derives_equality && is_deep_link(ir, nominal)) return;
  bool const is_class = ir[nominal].role == role::class_;
  symbol root = symbol::none;
  for (type const above : lineage(ir[nominal].type)) {
    symbol const each = ir[above].declared;
    if (!facts(each).derives_equality) continue;
    if (present(root) && !present(view_as(ir, ir[root].type, type_kind::nominal, each))) {
      return report("BadDecorator", where,
                    shown(ir[nominal].name) + " is below both " + shown(ir[root].name) + " and " +
                        shown(ir[each].name) + ", which each derive `==`");
    }
    root = each;
  }
  if (!present(root) || (!is_class && root != nominal) || present(members_of(nominal, named("==")).main)) return;
  if (root != nominal && present(members_of(nominal, named("eq")).main)) return;
  if (!parameters_of(nominal).empty() || !parameters_of(root).empty())
    return report("BadDecorator", where, "`==` cannot be derived for a generic type");
  std::string const header =
      "@operator(\"==\") public eq(other: " + hidden_name(root) + "): " + hidden_name(type::boolean);
  if (!is_class) {
    classes_below(nominal, where);
    return add_derived_members(nominal, header + ';', where);
  }
  std::string test = root == nominal ? "" : "other is " + hidden_name(nominal);
  for (symbol const field : fields_of(ir, nominal)) {
    if (ir[field].is(flags::private_ | flags::protected_)) continue;
    std::string const property = name_source(ir.name_of(field));
    test += (test.empty() ? "this." : " && this.") + property + " == other." + property;
  }
  add_derived_members(nominal, header + '{' + (test.empty() ? hidden_name(builtin::true_) : test) + '}', where);
}

inline std::string checker::json_name(std::string_view exported) {
  return hidden_name(exported_by(module_->json, named(exported)));
}

inline std::string checker::json_key(symbol field) {
  id const renamed = decorator_named(parts_of(field), "jsonName");
  return name_source(ir[present(renamed) ? text_argument(renamed, 0) : written_name(field)], '"');
}

inline bool checker::writes_own_json(symbol nominal) {
  return std::ranges::any_of(at(at(parts_of(nominal).value).list(0)), [this](id each) {
    return at(each).kind == form::function &&
           (ir[parts_of(each).text] == "encodeToJson" || ir[parts_of(each).text] == "decodeFromJson");
  });
}

/// How std/json deals with a type that it writes directly.
struct json_scalar {
  type of;
  std::string_view word, node, reader;
};

inline json_scalar const* json_scalar_of(type of) {
  static constexpr json_scalar rows[] = {
      {type::boolean, "boolean", "JsonBoolean", "content"}, {type::int32, "int32", "JsonNumeric", "asInt32()"},
      {type::int64, "int64", "JsonNumeric", "asInt64()"},   {type::float64, "float64", "JsonNumeric", "asFloat64()"},
      {type::string, "string", "JsonString", "content"},
  };
  json_scalar const* const found = std::ranges::find(rows, of, &json_scalar::of);
  return found == std::end(rows) ? nullptr : found;
}

/// The first type within `of` that has no `jsonAdapter`, or none.
inline type checker::part_without_json(type of) {
  if (json_scalar_of(of) != nullptr || of == type::invalid) return type::none;
  if (kind_of(of) != type_kind::list && !ir.types.is_nullable(of)) {
    if (kind_of(of) == type_kind::function) return of;
    name const adapter = named("jsonAdapter");
    std::vector<callee> extensions;
    add_extensions(extensions, ref::none, head_of(of), adapter);
    bool const has_own = facts(owner_symbol(of)).derives_json || present(static_member(head_of(of), adapter));
    if (!has_own && extensions.empty()) return of;
  }
  for (type const each : ir.types.arguments(of)) {
    if (type const part = part_without_json(each); present(part)) return part;
  }
  return type::none;
}

inline std::string checker::json_adapter(type of) {
  if (present(part_without_json(of))) return hidden_name({sense::broken, 0});
  if (json_scalar const* const scalar = json_scalar_of(of))
    return json_name(std::string(scalar->word) + "JsonAdapter") + "()";
  if (kind_of(of) == type_kind::list)
    return json_name("listJsonAdapter") + '(' + json_adapter(ir.types.argument(of)) + ')';
  if (ir.types.is_nullable(of))
    return "new " + json_name("OrNullJsonAdapter") + '(' + json_adapter(ir.types.argument(of)) + ')';
  std::string arguments;
  for (type const each : ir.types.arguments(of)) arguments += json_adapter(each) + ',';
  return hidden_name(of) + ".jsonAdapter(" + arguments + ')';
}

/// The `@jsonExtra` decorators of a class: each key and value as source, and the value's type.
inline std::vector<checker::json_extra> checker::json_extras(symbol nominal) {
  std::vector<json_extra> extras;
  for (id const each : at(parts_of(nominal).decorators)) {
    if (ir[at(each).text(0)] != "jsonExtra") continue;
    auto const arguments = at(at(each).list(1));
    ref const value = arguments.size() == 2 ? expression(arguments[1], type::none) : ref::none;
    if (ir.is<boolean_literal, int32_literal, int64_literal, float64_literal, string_literal>(value)) {
      extras.push_back({name_source(ir[text_argument(each, 0)], '"'),
                        ir.is<string_literal>(value) ? name_source(ir[ir.as<string_literal>(value).value], '"')
                                                     : source_text(at(arguments[1]).where),
                        ir.type_of(value)});
    } else {
      report("BadDecorator", at(each).where, "`@jsonExtra` takes a key, and a Boolean, number or string literal");
    }
  }
  return extras;
}

/// Code that reads the property `key` of `t`, a JSON object.
inline std::string checker::json_reader(std::string const& key, type of) {
  std::string const node = "t.propertyValueOrBubble(" + key + ')';
  json_scalar const* const scalar = json_scalar_of(of);
  return scalar != nullptr ? '(' + node + " as " + json_name(scalar->node) + ")." + std::string(scalar->reader)
                           : json_adapter(of) + ".decodeFromJson(" + node + ", ic)";
}

inline checker::json_bodies checker::json_of_class(symbol nominal) {
  json_bodies made{"p.startObject();",
                   "if (!(t is " + json_name("JsonObject") + ")) {" + hidden_name(builtin::bubble) + "()}\n"};
  auto const write = [&](std::string const& key, std::string const& value, type of) {
    json_scalar const* const scalar = json_scalar_of(of);
    made.encode += "p.objectKey(" + key + ");" +
                   (scalar != nullptr ? "p." + std::string(scalar->word) + "Value(" + value + ");"
                                      : json_adapter(of) + ".encodeToJson(" + value + ", p);");
  };
  for (symbol const field : fields_of(ir, nominal)) {
    type const held = declared_type(field, parts_of(field).where);
    if (type const part = part_without_json(held); present(part)) {
      report("BadDecorator", parts_of(field).where,
             "`@json` cannot convert " + shown(written_name(field)) + ", because " + shown(part) + " has no JSON form",
             kind_of(part) == type_kind::nominal
                 ? "mark " + shown(ir[ir[part].declared].name) + " with `@json`, or give it a static `jsonAdapter`"
                 : "hold a `List` of a `@json` class instead, or write `encodeToJson` and a static `decodeFromJson`");
    }
    write(json_key(field), "this." + name_source(ir[written_name(field)]), held);
  }
  for (json_extra const& extra : json_extras(nominal)) {
    write(extra.key, extra.value, extra.of);
    made.decode += "if (" + json_reader(extra.key, extra.of) + " != " + extra.value + ") {" +
                   hidden_name(builtin::bubble) + "()}\n";
  }
  made.encode = '{' + made.encode + "p.endObject();}";
  made.decode += "return new " + hidden_name(nominal) + '(';
  for (symbol const parameter : ir[ir.definition_of(own_member(ir, nominal, role::constructor)).parameters]) {
    symbol const field = find_member(ir[nominal].type, ir[parameter].name);
    bool const is_stored = ir[field].role == role::field;
    if (!is_stored && !ir[parameter].is(flags::optional)) {
      report("BadDecorator", parts_of(parameter).where,
             "`@json` cannot supply " + shown(ir[parameter].name) + ", which is not a property");
    }
    made.decode += (is_stored ? json_reader(json_key(field), ir[field].type)
                              : hidden_name(ir[parameter].is(flags::optional) ? meaning(builtin::null)
                                                                              : meaning(sense::broken, 0))) +
                   ',';
  }
  made.decode += ");";
  return made;
}

/// Tries the subtypes that ask for most first, and last those that decode themselves.
inline checker::json_bodies checker::json_of_interface(symbol nominal) {
  span const where = parts_of(nominal).where;
  std::multimap<std::size_t, std::string, std::greater<>> choices;
  std::unordered_map<std::string, symbol> shapes;
  std::string custom;
  for (symbol const each : classes_below(nominal, where)) {
    if (!facts(each).derives_json) {
      report("BadDecorator", parts_of(each).where,
             shown(ir[each].name) + " must be `@json`, as " + shown(ir[nominal].name) + " is");
      continue;
    }
    std::string const decoded = hidden_name(each) + ".decodeFromJson(t, ic)";
    if (writes_own_json(each)) {
      custom += decoded + " orelse ";
      continue;
    }
    std::string test = "t is " + json_name("JsonObject");
    std::vector<std::string> marks;
    for (symbol const field : fields_of(ir, each)) {
      marks.push_back(json_key(field));
      test += " && t.properties.has(" + marks.back() + ')';
    }
    for (json_extra const& extra : json_extras(each)) {
      marks.push_back(extra.key + extra.value);
      test += " && (" + json_reader(extra.key, extra.of) + " == " + extra.value + " orelse " +
              hidden_name(builtin::false_) + ')';
    }
    std::ranges::sort(marks);
    std::string shape;
    for (std::string const& mark : marks) shape += mark + ' ';
    if (auto const [first, is_new] = shapes.emplace(shape, each); !is_new) {
      report("BadDecorator", parts_of(each).where,
             "JSON cannot tell " + shown(ir[each].name) + " from " + shown(ir[first->second].name),
             "give each a different `@jsonExtra`");
    }
    choices.emplace(marks.size(), "if (" + test + ") { return " + decoded + "; }\n");
  }

  json_bodies made{";", ""};
  for (auto const& choice : choices) made.decode += choice.second;
  made.decode += "return " + custom + hidden_name(builtin::bubble) + "();";
  return made;
}

inline void checker::derive_json(symbol nominal) {
  span const where = parts_of(nominal).where;
  bool const is_class = ir[nominal].role == role::class_;
  if (!parameters_of(nominal).empty() || (!is_class && !ir[nominal].is(flags::sealed))) {
    return report("BadDecorator", where, "only a class or a sealed interface that is not generic can be `@json`");
  }
  std::string const self = hidden_name(nominal), adapter = json_name("JsonAdapter") + '<' + self + '>';
  std::string const producer = "p: " + json_name("JsonProducer") + "): " + hidden_name(type::void_);
  std::string const decode = "decodeFromJson(t: " + json_name("JsonSyntaxTree") +
                             ", ic: " + json_name("InterchangeContext") + "): " + self + " throws Bubble {";
  if (!writes_own_json(nominal)) {
    json_bodies const bodies = is_class ? json_of_class(nominal) : json_of_interface(nominal);
    add_derived_members(
        nominal, "public encodeToJson(" + producer + bodies.encode + "\npublic static " + decode + bodies.decode + '}',
        where);
  } else if (!present(find_member(ir[nominal].type, named("encodeToJson"))) ||
             !present(static_member(nominal, named("decodeFromJson")))) {
    return report("BadDecorator", where,
                  "a `@json` type writes both `encodeToJson` and a static `decodeFromJson`, or neither");
  }
  symbol const made =
      declare_type(parse_derived("class " + name_source(std::string(ir.name_of(nominal)) + "JsonAdapter") +
                                     " extends " + adapter + "{ public encodeToJson(x: " + self + ", " + producer +
                                     "{ x.encodeToJson(p); }\npublic " + decode + self + ".decodeFromJson(t, ic) } }",
                                 where));
  facts(made).unit = unit_ + 1;
  derived_types_.push_back(made);
  at_top_level(unit_, [&] { resolve_types(std::array{made}); });
  add_derived_members(nominal, "public static jsonAdapter(): " + adapter + " { new " + hidden_name(made) + "() }",
                      where);
}

}  // namespace tempest::temper::detail
