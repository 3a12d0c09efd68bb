namespace Shapes;

using TemperLang.Core;

/// <summary>A figure in the plane.</summary>
public interface IShape
{
    double Area();

    string Describe() => DescribeDefault(this);

    protected static string DescribeDefault(IShape self) => "a shape of area " + self.Area().ToText();
}
