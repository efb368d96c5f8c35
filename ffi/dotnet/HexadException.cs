using static Hexad.Interop;

namespace Hexad;

/// <summary>Whatever hexad refuses. The message names the cause, and the rest holds it as data.</summary>
public unsafe class HexadException : Exception
{
    internal HexadException(Status status) : base(Text(Native.last_error()))
    {
        var rule = Text(Native.last_error_rule());
        Status = status;
        Rule = rule.Length > 0 ? rule : null;
        Cells = UntilEmpty(index => Text(Native.last_error_cell_name(index)));
        Facts = UntilEmpty(index => Text(Native.last_error_fact_name(index)))
            .Select((name, index) => (name, index))
            .ToDictionary(fact => fact.name, fact => new Scalar(
                Text(Native.last_error_fact_text(fact.index)), Native.last_error_fact_number(fact.index)));
    }

    /// <summary>What kind of thing was refused.</summary>
    public Status Status { get; }

    /// <summary>The broken rule's name, such as "mismatch", or "missing" for a file.</summary>
    public string? Rule { get; }

    /// <summary>The cells at fault.</summary>
    public IReadOnlyList<string> Cells { get; }

    /// <summary>Whatever else the message uses; in a record, also its file, line, game and ply.</summary>
    public IReadOnlyDictionary<string, Scalar> Facts { get; }

    internal static HexadException Last(Status status) =>
        status is Status.IllegalMove or Status.MalformedMove or Status.GameOver
            ? new IllegalMoveException(status)
            : new HexadException(status);
}

/// <summary>A move that breaks a rule, is no move at all, or comes after the game's end.</summary>
public sealed class IllegalMoveException : HexadException
{
    internal IllegalMoveException(Status status) : base(status)
    {
    }
}
