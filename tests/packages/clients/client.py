"""Uses the installed packages as a Python programmer would."""

import asyncio
import unittest

import depot
import hosted
import orders


class Voucher(depot.Priced):
    @property
    def cents(self) -> int:
        return -30


class Client(unittest.TestCase):
    def test_classes(self) -> None:
        tea = depot.Item(name="tea", cents=250)
        self.assertEqual((tea.name, tea.cents, tea.note, str(tea)), ("tea", 250, None, "tea at 250"))
        tea.note = "green"
        self.assertEqual(tea.note, "green")
        for name in ("name", "cents", "colour"):
            self.assertRaises(AttributeError, setattr, tea, name, 1)

    def test_interfaces_and_optional_arguments(self) -> None:
        goods = [depot.Item("tea", 250), Voucher()]
        self.assertEqual([good.label() for good in goods], ["250 cents", "-30 cents"])
        self.assertEqual((orders.total(goods), orders.total(goods, 20), orders.total(goods, None)), (220, 200, 220))
        self.assertRaises(TypeError, depot.Priced)

    def test_callbacks_nulls_lists_failures_and_variables(self) -> None:
        shelf, tea, before = depot.Shelf(), depot.Item("tea", 250), depot.stocked
        shelf.add(tea, 2)
        shelf.add(depot.Item("salt", 80))
        self.assertEqual(shelf.names(lambda item: item.cents > 100), ("tea", "tea"))
        self.assertIsNone(shelf.find("rice"))
        self.assertEqual(orders.pick(shelf, ["tea"]), (tea,))
        self.assertRaises(RuntimeError, orders.pick, shelf, ["tea", "rice"])
        self.assertEqual((depot.stocked, orders.stocked_so_far()), (before + 3, before + 3))

    def test_std(self) -> None:
        self.assertEqual(orders.to_json(depot.Item("thé", 250)), '{"thé":250}')

    def test_a_thread_can_wait_for_a_promise(self) -> None:
        kept, lost = depot.Delivery(), depot.Delivery()
        receipts = [orders.receipt(kept), orders.receipt(lost)]
        kept.arrive(depot.Item("tea", 250))
        lost.cancel()
        self.assertEqual(receipts[0].result(timeout=30), "250 cents")
        self.assertRaises(RuntimeError, receipts[1].result, 30)

    def test_asyncio_can_await_a_promise(self) -> None:
        async def receive() -> str:
            delivery = depot.Delivery()
            asyncio.get_running_loop().call_later(0.01, delivery.arrive, depot.Item("salt", 80))
            return await orders.receipt(delivery)

        self.assertEqual(asyncio.run(asyncio.wait_for(receive(), 30)), "80 cents")

    def test_host_code(self) -> None:
        self.assertEqual((hosted.echo("ab"), hosted.echo("ab", 3)), ("abab", "ababab"))
        self.assertEqual((hosted.tally_of([1, 2]), hosted.Tally(5).total()), (103, 5))

    def test_only_exports_are_public(self) -> None:
        self.assertEqual(depot.__all__, ["Delivery", "Item", "Priced", "Shelf", "stocked"])


if __name__ == "__main__":
    unittest.main()
