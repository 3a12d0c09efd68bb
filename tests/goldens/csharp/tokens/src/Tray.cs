namespace Tokens;

using System;
using TemperLang.Core;

/// <summary>Holds items up to a limit, and drops the rest.</summary>
public sealed class Tray<T> : IHolder<T>
{
    static Tray() => Core.Load(typeof(TokensGlobal));

    public Tray(int? limit = null)
    {
        int limit2 = limit ?? 2;
        Items = new ListBuilder<T>();
        Room = limit2;
        Label = "tray";
    }

    private ListBuilder<T> Items { get; }

    private int Room { get; set; }

    /// <summary>What the tray is called.</summary>
    public string Label { get; set; }

    public int Size => Items.Count;

    /// <summary>The most items that the tray takes. It is never less than `size`.</summary>
    public int Limit
    {
        get => Room;
        set
        {
            Room = Math.Max(value, Size);
        }
    }

    public void Put(T item)
    {
        if (HasRoom())
        {
            Items.Add(item);
        }
    }

    private bool HasRoom() => Size < Room;

    public bool IsEmpty => IHolder<T>.GetIsEmptyDefault(this);

    public void PutBoth(T first, T second) => IHolder<T>.PutBothDefault(this, first, second);

    public override string ToString() => DebugForms.Of(this, "Label", Label, "Size", Size, "Limit", Limit);
}
