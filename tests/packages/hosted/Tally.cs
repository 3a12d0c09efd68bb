namespace Hosted;

public sealed class Tally(int start)
{
    private int sum = start;

    public void Add(int amount) => sum += amount;

    public int Total() => sum;
}
