using static Hexad.Interop;

namespace Hexad;

/// <summary>A move of either game. The default is no move, whose parts are all empty.</summary>
public readonly unsafe record struct Move
{
    /// <summary>NULL, with which the library takes a move apart without a board.</summary>
    private static readonly GameHandle NoGame = new(IntPtr.Zero);

    private readonly uint _value;

    internal Move(uint value) => _value = value;

    /// <summary>The 32 bits that stand for this move in every language and every release.</summary>
    /// <remarks>It alone is read when a move is deserialised, and what is no move's value is refused.</remarks>
    public uint Value
    {
        get => _value;
        init => _value = value == 0 ? 0 : FromValue(value).Value;
    }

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

    private CMoveFields Fields => Value == 0 ? default : FieldsOf(Value);

    /// <summary>The move with a stored value. To read notation, use <see cref="Game.ParseMove"/>.</summary>
    public static Move FromValue(uint value)
    {
        _ = FieldsOf(value);
        return new Move(value);
    }

    /// <summary>Its notation, which for no move is empty.</summary>
    public override string ToString()
    {
        var value = Value;
        return value == 0 ? "" : Text((text, room, length) => Native.move_format(value, text, room, length));
    }

    private static CMoveFields FieldsOf(uint value)
    {
        CMoveFields fields;
        Check(Native.game_move_fields(NoGame, value, &fields));
        return fields;
    }

    internal static Move? OrNull(uint value) => value == 0 ? null : new Move(value);

    internal static Move[] All(Fill<uint> fill) => Array.ConvertAll(List(fill), value => new Move(value));
}
