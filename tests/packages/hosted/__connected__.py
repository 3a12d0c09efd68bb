class _connected:
    @staticmethod
    def echo(text: str, times: int) -> str:
        return text * times

    class Tally:
        def __init__(self, start: int) -> None:
            self._total = start

        def add(self, amount: int) -> None:
            self._total += amount

        def total(self) -> int:
            return self._total
