using static Hexad.Interop;

namespace Hexad;

/// <summary>A move of either game. The default is no move.</summary>
public readonly unsafe record struct Move
{
    /// <summary>NULL, with which the library takes a move apart without a board.</summary>
    private static readonly GameHandle NoGame = new(IntPtr.Zero);

    internal Move(uint value) => Value = value;

    /// <summary>The 32 bits that stand for this move in every language and every release.</summary>
    public uint Value { get; }

    /// <summary>What it does.</summary>
    public MoveKind Kind => (MoveKind)Fields.kind;

    /// <summary>The square lifted from, or a line's first cell.</summary>
    public string? Source => Cells.ElementAtOrDefault(Fields.from);

    /// <summary>The square on which discs land, or a line's last cell.</summary>
    public string? Target => Cells.ElementAtOrDefault(Fields.to);

    /// <summary>How many discs are lifted.</summary>
    public int Discs => Fields.discs;

    /// <summary>A line's numbers, from its source to its target.</summary>
    public IReadOnlyList<int> Dice => Faces(Fields.dice);

    /// <summary>A placement's square, a lift's source and target, or every cell of a line.</summary>
    public IReadOnlyList<string> Cells
    {
        get
        {
            var fields = Fields;
            return Text(fields.cell_names).Split(' ', StringSplitOptions.RemoveEmptyEntries);
        }
    }

    private CMoveFields Fields
    {
        get
        {
            CMoveFields fields;
            Check(Native.game_move_fields(NoGame, Value, &fields));
            return fields;
        }
    }

    /// <summary>The move with a stored value. To read notation, use <see cref="Game.ParseMove"/>.</summary>
    public static Move FromValue(uint value)
    {
        var move = new Move(value);
        _ = move.Fields;
        return move;
    }

    /// <summary>Its notation, which for no move is empty.</summary>
    public override string ToString()
    {
        var value = Value;
        return value == 0 ? "" : Text((text, room, length) => Native.move_format(value, text, room, length));
    }

    internal static Move? OrNull(uint value) => value == 0 ? null : new Move(value);

    internal static Move[] All(Fill<uint> fill) => Array.ConvertAll(List(fill), value => new Move(value));
}
