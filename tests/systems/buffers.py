"""Random code on bytes, arrays and pointers. Each function adds to a `Program`."""

import json

from systems.arithmetic import NUMBERS, Code, boolean_text, shown

TEXTS = ["", "plain", "é", "\ufeffmarked", "\ufffd", "a\U0001f600z", "\u07ff\u0800\uffff\U00010000\U0010ffff", "nul\0"]
NOT_UTF8 = [
    b"\x80",
    b"\xc0\x80",
    b"\xc3",
    b"\xe0\x9f\xbf",
    b"\xed\xa0\x80",
    b"\xf4\x90\x80\x80",
    b"\xf8\x88\x80\x80",
    b"\xff",
]


def byte_order(program):
    is_big = program.dice.random() < 0.5
    written = boolean_text(is_big)
    return program.dice.choice([written, f"(call same {written})"]), ">" if is_big else "<"


def offsets(program, data):
    """Two in the text form, and the slice between them."""
    begin, end = (program.dice.randint(-2, len(data) + 2) for _ in range(2))
    return f"{begin} {end}", data[max(begin, 0) : max(end, 0)]


def add_numbers_in_bytes(program):
    dice, data = program.dice, bytearray()
    program.run("(let out (op bytes_builder_new))")
    while len(data) < 20:
        of = dice.choice(NUMBERS)
        number, (written, order) = program.numbers.code(of, 0), byte_order(program)
        if len(data) >= of.size and dice.random() < 0.25:
            offset = dice.randint(0, len(data) - of.size)
            program.run(f"(op bytes_builder_write_at out {offset} {number.text} {written})")
            data[offset : offset + of.size] = of.pack(number.value, order)
        else:
            program.run(f"(op bytes_builder_write out {number.text} {written})")
            data += of.pack(number.value, order)
    program.run("(let data (op bytes_builder_to_bytes out))", "(op bytes_builder_set out 0 -1)")
    program.log(Code("(op bytes_builder_length out)", len(data)))
    for _ in range(4):
        of = dice.choice(NUMBERS)
        offset, (written, order) = dice.randint(0, len(data) - of.size), byte_order(program)
        value = of.unpack(data[offset : offset + of.size], order)
        program.log(shown(of, Code(f"(op bytes_read (call same data) {offset} {written} : {of.name})", value)))
    (first, left), (second, right) = offsets(program, data), offsets(program, data)
    program.run(f"(let part (op bytes_slice data {first}))")
    text = f'(concat (op bytes_length part) " " (op bytes_compare part (op bytes_slice data {second})))'
    program.log(Code(text, f"{len(left)} {(left > right) - (left < right)}"))


def add_text_in_bytes(program):
    dice, text = program.dice, program.dice.choice(TEXTS)
    extra = dice.choice(NOT_UTF8) if dice.random() < 0.4 else b""
    program.run("(let letters (op bytes_builder_new))")
    program.run(f"(op bytes_builder_add_bytes letters (op bytes_from_string {json.dumps(text)}))")
    program.run(*(f"(op bytes_builder_add letters {byte})" for byte in extra))
    data = text.encode() + extra
    for written, part in ((f"0 {len(data)}", data), offsets(program, data)):
        try:
            expected = str(sum(map(ord, part.decode())))
        except UnicodeDecodeError:
            expected = "-1"
        decoded = f"(op bytes_to_string (op bytes_builder_to_bytes letters) {written})"
        program.log(Code(f"(or_else (call codeSum {decoded}) -1)", expected))


def add_places(program):
    """Swaps and copies among a local, a module's variable, a field and the items of two arrays."""
    dice, of = program.dice, program.dice.choice(NUMBERS)
    array, pointer = f"Array<{of.name} 3>", f"Pointer<{of.name}>"
    start = [program.numbers.edge(of) for _ in range(7)]
    program.declare(
        f"(variable shared {of.name} :mutable)",
        f"(class Holder (field single {of.name} :mutable) (field row {array}))",
        f"(function swap [(left {pointer}) (right {pointer})]",
        "  (let held (op pointer_get left)) (op pointer_set left (op pointer_get right)) (op pointer_set right held))",
        f"(function fillFirst [(row {array}) (item {of.name})] (op array_set row 0 item))",
    )
    program.top_level.append(f"(let shared {start[0].text})")
    program.run(
        f"(let (own {of.name} :mutable) {start[1].text})",
        f"(let row (op array_new (list {' '.join(each.text for each in start[2:5])}) : {array}))",
        f"(let holder (new Holder {start[5].text} row))",
        f"(let blank (op array_filled {start[6].text} : {array}))",
    )
    places = {"shared": start[0].value, "own": start[1].value, "(get_field holder single)": start[5].value}
    rows = ["row", "(get_field holder row)", "blank"]
    for index in range(3):
        places |= {f"(op array_get {row} {index})": start[6 if row == "blank" else 2 + index].value for row in rows}
    for _ in range(5):
        left, right = dice.choice(list(places)), dice.choice(list(places))
        if dice.random() < 0.7:
            program.run(f"(call swap (op address_of {left}) (op address_of {right}))")
            places[left], places[right] = places[right], places[left]
        else:
            row = dice.choice(rows)
            program.run(f"(call fillFirst {row} {left})")
            places[f"(op array_get {row} 0)"] = places[left]
    parts = [shown(of, Code(*place)) for place in places.items()]
    program.log(
        Code("(concat " + ' " " '.join(part.text for part in parts) + ")", " ".join(part.value for part in parts))
    )
