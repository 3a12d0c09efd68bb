namespace Tokens;

using TemperLang.Core;

public sealed class Sign : IToken
{
    static Sign() => Core.Load(typeof(TokensGlobal));

    public Sign(string text)
    {
        Text = text;
    }

    public string Text { get; }

    public override string ToString() => DebugForms.Of(this, "Text", Text);

    /// <summary>The sign of addition.</summary>
    public static Sign Plus => TokensGlobal.Sign_Plus;

    public static Sign Of(bool negative) => negative ? new Sign("-") : Plus;
}
