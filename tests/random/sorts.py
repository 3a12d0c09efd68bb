"""Sorts. A comparison has no effects and never contradicts itself, but may give only two of the three signs."""

from expressions import Scope, braced
from statements import Statements

COMPARISONS = [
    "{0} <=> {1}",
    "if ({0} > {1}) {{ 1 }} else {{ 0 }}",
    "if ({0} > {1}) {{ 1 }} else {{ -1 }}",
    "if ({0} <= {1}) {{ 0 }} else {{ 256 }}",
    "if ({0} <= {1}) {{ 0x80000000 }} else {{ 2147483647 }}",
]


class Sort:
    def __init__(self, code: Statements, module: Scope) -> None:
        self.code, self.random, self.module = code, code.random, module

    def declarations(self) -> list[str]:
        item, items, key, text = self.items()
        keys = self.random.sample([key.format("one"), key.format("other")], 2)
        compare = f"{{ one, other => {self.random.choice(COMPARISONS).format(*keys)} }}"
        lines = [f"let items: List<{item}> = {items};"]
        if self.code.chance(0.5):
            lines.append(f"let arranged = items.sorted {compare};")
        else:
            lines += ["let arranged = items.toListBuilder();", f"arranged.sort {compare};"]
        lines.append(f'console.log(arranged.join(",") {{ each => "{text}" }});')
        name = self.code.world.named("arrange")
        self.code.world.feature("Void", name + "()")
        return [f"let {name}(): Void {braced(lines)}"]

    def items(self) -> tuple[str, str, str, str]:
        """Their type, a list of them, the key of `{}`, and the text of `each`. Many keys tie, to show stability."""
        scalar = self.random.choice(self.code.world.scalars)
        self.code.budget = 1
        values = [self.code.expression(scalar, self.module) for _ in range(self.random.randrange(7))]
        # Hosts change their method at lengths such as 16, 32 and 64.
        long = f"scattered({self.random.choice([9, 17, 33, 70])}, {self.random.randrange(100)})"
        match self.random.randrange(4):
            case 0:
                return scalar, f"[{', '.join(values)}]", "{}", "${each}"
            case 1:
                pairs = [f"new Pair<{scalar}, Int>({value}, {index})" for index, value in enumerate(values)]
                return f"Pair<{scalar}, Int>", f"[{', '.join(pairs)}]", "{}.key", "${each.value}"
            case 2:
                return "Card", long + ".map { (rank): Card => new Card(rank) }", "{}.rank % 5", "${each}"
        return "Int", long, "{} % 7", "${each}"
