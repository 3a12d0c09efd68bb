namespace Tokens;

public sealed class Sign : IToken
{
    public Sign(string text)
    {
        Text = text;
    }

    public string Text { get; }

    /// <summary>The sign of addition.</summary>
    public static Sign Plus => TokensGlobal.Sign_Plus;

    public static Sign Of(bool negative) => negative ? new Sign("-") : Plus;
}
