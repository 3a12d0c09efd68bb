namespace Shapes;

using TemperLang.Core;

public sealed class Rectangle : IShape
{
    public Rectangle(double width, double height)
    {
        Width = width;
        Height = height;
    }

    public double Width { get; }

    public double Height { get; }

    public double Area() => Width * Height;

    public string Describe() => IShape.DescribeDefault(this);

    public override string ToString() => DebugForms.Of(this, "Width", Width, "Height", Height);
}
