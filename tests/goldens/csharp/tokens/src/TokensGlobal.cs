namespace Tokens;

using TemperLang.Core;

public static class TokensGlobal
{
    internal static readonly Sign Sign_Plus;

    static TokensGlobal()
    {
        Sign_Plus = new Sign("+");
    }

    public static string Spell(IToken token)
    {
        if (token is Digits digits)
        {
            return digits.Value.ToText();
        }
        else if (token is Sign sign)
        {
            return sign.Text;
        }
        else
        {
            throw new PanicException("no case matched");
        }
    }
}
