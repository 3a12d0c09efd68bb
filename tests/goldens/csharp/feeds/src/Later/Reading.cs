namespace Feeds.Later;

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
}
