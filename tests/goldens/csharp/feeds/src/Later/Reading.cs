namespace Feeds.Later;

using TemperLang.Core;

/// <summary>A number and what it counts.</summary>
public sealed class Reading
{
    public Reading(int amount, string unit)
    {
        Amount = amount;
        Unit = unit;
    }

    public int Amount { get; }

    public string Unit { get; }

    public override string ToString() => DebugForms.Of(this, "Amount", Amount, "Unit", Unit);
}
