namespace Tokens;

using TemperLang.Core;

public sealed class Digits : IToken
{
    static Digits() => Core.Load(typeof(TokensGlobal));

    public Digits(int value)
    {
        Value = value;
    }

    public int Value { get; }

    public override string ToString() => DebugForms.Of(this, "Value", Value);
}
