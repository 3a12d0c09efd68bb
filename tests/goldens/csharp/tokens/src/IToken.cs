namespace Tokens;

using System;
using TemperLang.Core;

/// <summary>A piece of a sum.</summary>
public interface IToken
{
}

public static class IToken_Cases
{
    /// <summary>Calls the function for the value's case.</summary>
    public static TResult Match<TResult>(
        this IToken value,
        Func<Digits, TResult> onDigits,
        Func<Sign, TResult> onSign) => value switch
    {
        Digits found => onDigits(found),
        Sign found => onSign(found),
        _ => throw Core.UnknownCase(value),
    };
}
