// Uses the installed packages as a C# programmer would.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;
using Depot;
using Hosted;
using Orders;
using TemperLang.Core;

internal static class Client
{
    private static readonly Item Tea = new("tea", 250);

    private static async Task Main()
    {
        Classes();
        InterfacesAndOptionalArguments();
        CallbacksNullsListsAndFailures();
        VariablesAcrossThreads();
        await Promises();
        Expect("{\"thé\":250}", OrdersGlobal.ToJson(new Item("thé", 250)));
        Expect(("abab", "ababab"), (HostedGlobal.Echo("ab"), HostedGlobal.Echo("ab", times: 3)));
        Expect((103, 5), (HostedGlobal.TallyOf([1, 2]), new Tally(5).Total()));
        Console.WriteLine("ok");
    }

    private static void Classes()
    {
        var tea = new Item(cents: 250, name: "tea");
        Expect(("tea", 250, null), (tea.Name, tea.Cents, tea.Note));
        tea.Note = "green";
        Expect("green tea at 250", $"{tea.Note} {tea}");
    }

    private static void InterfacesAndOptionalArguments()
    {
        IPriced[] goods = [Tea, new Voucher()];
        Expect("250 cents, -30 cents", string.Join(", ", goods.Select(good => good.Label())));
        Expect((220, 200, 220), (OrdersGlobal.Total(goods), OrdersGlobal.Total(goods, 20), OrdersGlobal.Total(goods, null)));
    }

    private static void CallbacksNullsListsAndFailures()
    {
        var shelf = new Shelf();
        shelf.Add(Tea, copies: 2);
        shelf.Add(new Item("salt", 80));
        Expect("tea tea", string.Join(' ', shelf.Names(item => item.Cents > 100)));
        Expect(null, shelf.Find("rice"));
        Expect(Tea, OrdersGlobal.Pick(shelf, ["tea"]).Single());
        Expect(false, shelf.Names(item => true) is ICollection<string>);
        try
        {
            OrdersGlobal.Pick(shelf, ["tea", "rice"]);
        }
        catch (BubbleException)
        {
            return;
        }
        throw new InvalidOperationException("The shelf has no rice.");
    }

    private static void VariablesAcrossThreads()
    {
        int before = DepotGlobal.Stocked;
        var work = Enumerable.Range(0, 8).Select(_ =>
            Task.Factory.StartNew(() => new Shelf().Add(Tea, 200_000), TaskCreationOptions.LongRunning));
        Task.WaitAll(work.ToArray());
        Expect(before + 1_600_000, OrdersGlobal.StockedSoFar());
    }

    private static async Task Promises()
    {
        Delivery kept = new(), lost = new();
        Task<string> receipt = OrdersGlobal.Receipt(kept), broken = OrdersGlobal.Receipt(lost);
        kept.Arrive(Tea);
        lost.Cancel();
        var patience = TimeSpan.FromSeconds(30);
        Expect("250 cents", await receipt.WaitAsync(patience));
        Expect(true, await broken.ContinueWith(task => task.Exception?.InnerException is BubbleException).WaitAsync(patience));
    }

    private static void Expect<T>(T wanted, T found)
    {
        if (!EqualityComparer<T>.Default.Equals(wanted, found))
        {
            throw new InvalidOperationException($"Expected {wanted}, not {found}.");
        }
    }

    private sealed class Voucher : IPriced
    {
        public int Cents => -30;
    }
}
