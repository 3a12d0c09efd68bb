namespace Shapes;

using TemperLang.Core;

/// <summary>Counts the shapes that it is shown.</summary>
public sealed class Census
{
    public Census()
    {
        Seen = 0;
    }

    private int Seen { get; set; }

    public int Count => Seen;

    public void Add(IShape shape, double? least = null)
    {
        double least2 = least ?? 0.0;
        if (Floats.AtLeast(shape.Area(), least2))
        {
            Seen += 1;
        }
    }

    public override string ToString() => DebugForms.Of(this, "Count", Count);
}
