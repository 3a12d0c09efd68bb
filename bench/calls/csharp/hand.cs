using System.Collections.Generic;

internal static class Hand
{
    public static int Clamp(int value, int low, int high) => value < low ? low : value > high ? high : value;

    public static string Qualify(string scope, string name) => scope.Length == 0 ? name : $"{scope}.{name}";

    public static int CountAbove(List<int> values, int limit)
    {
        int count = 0;
        foreach (int value in values)
        {
            if (value > limit)
            {
                count++;
            }
        }
        return count;
    }
}
