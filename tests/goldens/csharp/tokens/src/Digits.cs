namespace Tokens;

public sealed class Digits : IToken
{
    public Digits(int value)
    {
        Value = value;
    }

    public int Value { get; }
}
