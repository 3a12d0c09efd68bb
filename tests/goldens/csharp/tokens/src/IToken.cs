namespace Tokens;

/// <summary>A piece of a sum.</summary>
public interface IToken
{
}
