namespace Tokens;

using TemperLang.Core;

/// <summary>Something that holds items.</summary>
public interface IHolder<T>
{
    static IHolder() => Core.Load(typeof(TokensGlobal));

    int Size { get; }

    bool IsEmpty => GetIsEmptyDefault(this);

    protected static bool GetIsEmptyDefault(IHolder<T> self) => self.Size == 0;

    void Put(T item);

    void PutBoth(T first, T second) => PutBothDefault(this, first, second);

    protected static void PutBothDefault(IHolder<T> self, T first, T second)
    {
        self.Put(first);
        self.Put(second);
    }
}
