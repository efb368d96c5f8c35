using System.ComponentModel;

namespace Hexad
{
    /// <summary>A colour.</summary>
    public enum Player
    {
        /// <summary>White.</summary>
        White = Native.WHITE,

        /// <summary>Black.</summary>
        Black = Native.BLACK,
    }

    /// <summary>How a game ended. The winner is null for a draw.</summary>
    public sealed record Outcome(Player? Winner, Reason Reason);

    /// <summary>A cell, and where to draw it. Neighbours are 1 apart, and Y grows downwards.</summary>
    public readonly record struct Cell(string Name, int File, int Rank, double X, double Y);

    /// <summary>A die on the board.</summary>
    public readonly record struct Die(Player Owner, int Face);

    /// <summary>One step of what a move did. The value is a count of discs, or a die's number.</summary>
    public readonly record struct Change(ChangeKind Kind, Player Player, string? Source, string? Target, int Value);

    /// <summary>A doubt about a tag or a comment of a record.</summary>
    public readonly record struct Warning(long Line, string Message);

    /// <summary>
    /// One option of a game's rules. It takes its choices, of which the default is the first, and
    /// besides those the numbers of its range.
    /// </summary>
    public sealed record RuleOption(string Key, Scalar Value, Scalar Default, IReadOnlyList<Scalar> Choices, (int Min, int Max)? Range);

    /// <summary>A number or a word: a fact of a refusal, or an option's value.</summary>
    public sealed record Scalar
    {
        internal Scalar(string text, int number) => (Text, Number) = (text, number == Native.NO_NUMBER ? null : number);

        /// <summary>As it is written.</summary>
        public string Text { get; }

        /// <summary>Null for a word.</summary>
        public int? Number { get; }

        /// <summary>As it is written.</summary>
        public override string ToString() => Text;
    }
}

namespace System.Runtime.CompilerServices
{
    /// <summary>Records need this, and .NET Standard lacks it.</summary>
    [EditorBrowsable(EditorBrowsableState.Never)]
    internal static class IsExternalInit
    {
    }
}
