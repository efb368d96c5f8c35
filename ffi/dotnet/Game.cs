using System.Text;
using static Hexad.Interop;

namespace Hexad;

/// <summary>A game of Six MaKING or Hatszög, chosen by its rules string, with its history.</summary>
/// <remarks>
/// A refused call throws a <see cref="HexadException"/> and changes nothing. Cells go by name, such
/// as "c3". Threads may share a game. Disposing of it only frees its memory sooner.
/// </remarks>
#if NET
[System.Text.Json.Serialization.JsonConverter(typeof(GameConverter))]
#endif
public sealed unsafe partial class Game : IDisposable
{
    /// <summary>A buffer of so many moves holds the legal moves of any position.</summary>
    public const int MaxMoves = Native.MAX_MOVES;

    private const int PlaysBetweenWeighings = 64;

    private readonly Weight _weight;
    private int _plays;

    /// <summary>Starts a game with the dice that <paramref name="seed"/> deals, or with fresh ones.</summary>
    public Game(string rules, ulong? seed = null)
        : this(With(rules, nameof(rules), name => Checked(Native.game_new(name, SeedOrFresh(seed), out var game), game)))
    {
    }

    internal Game(GameHandle handle)
    {
        Handle = handle;
        _weight = new Weight(Bytes);
    }

    /// <summary>The canonical rules string.</summary>
    public string Rules =>
        Locked(() => Text((text, room, length) => Native.game_rules(Handle, text, room, length)));

    /// <summary>The position's notation.</summary>
    public string Position =>
        Locked(() => Text((text, room, length) => Native.game_position(Handle, text, room, length)));

    /// <summary>64 bits that are the same on every platform and in every release.</summary>
    public ulong Hash =>
        Locked(() => One<ulong>(result => Native.game_hash(Handle, result)));

    /// <summary>Whose turn it is.</summary>
    public Player Turn =>
        Locked(() => (Player)One<int>(result => Native.game_turn(Handle, result)));

    /// <summary>How many moves were played.</summary>
    public int Ply =>
        Locked(() => (int)One<nuint>(result => Native.game_ply(Handle, result)));

    /// <summary>The moves played, oldest first.</summary>
    public IReadOnlyList<Move> History =>
        Locked(() => Move.All((moves, room, count) => Native.game_history(Handle, 0, moves, room, count)));

    /// <summary>The move played last.</summary>
    public Move? LastMove =>
        Locked(() => Move.OrNull(One<uint>(result => Native.game_last_move(Handle, result))));

    /// <summary>Whether there is anything to undo.</summary>
    public bool CanUndo =>
        Locked(() => One<int>(result => Native.game_can_undo(Handle, result)) != 0);

    /// <summary>Whether there is anything to redo.</summary>
    public bool CanRedo =>
        Locked(() => One<int>(result => Native.game_can_redo(Handle, result)) != 0);

    /// <summary>Why the result was declared, if it was and that was said.</summary>
    public Declaration? DeclaredBy =>
        Locked(() => One<int>(result => Native.game_declared_by(Handle, result)) is var by and not Native.DECLARED_NONE ? (Declaration?)by : null);

    /// <summary>How the game ended, or null while it runs.</summary>
    public Outcome? Outcome
    {
        get
        {
            COutcome outcome;
            lock (Handle) Check(Native.game_outcome(Handle, &outcome));
            return outcome.result switch
            {
                Native.RESULT_RUNNING => null,
                Native.RESULT_WHITE => new(Player.White, (Reason)outcome.reason),
                Native.RESULT_BLACK => new(Player.Black, (Reason)outcome.reason),
                _ => new(null, (Reason)outcome.reason),
            };
        }
    }

    /// <summary>Every option, with its value in this game.</summary>
    public IReadOnlyList<RuleOption> Options =>
        Locked(() => Enumerable.Range(0, (int)One<nuint>(result => Native.game_option_count(Handle, result))).Select(Option).ToArray());

    /// <summary>Every use of it is under its lock.</summary>
    internal GameHandle Handle { get; }

    /// <summary>Roughly, the native memory that the game takes.</summary>
    private long Bytes
    {
        get
        {
            nuint plies;
            Check(Native.game_ply(Handle, &plies));
            return 1024 + (16 * (long)plies);
        }
    }

    /// <summary>Starts a game in a position.</summary>
    public static Game FromPosition(string rules, string position) =>
        new(With(rules, nameof(rules), name => With(position, nameof(position), start =>
            Checked(Native.game_from_position(name, start, out var game), game))));

    /// <summary>
    /// Starts a game with some plies by lot, after which neither player is clearly ahead. That usually
    /// takes under a second. Either the margin is proven to be within 3 pips, or an estimate decided.
    /// Without a seed, the start is a fresh one.
    /// </summary>
    /// <exception cref="HexadException">A limit came first, by default 60 seconds, or this seed has no even start.</exception>
    /// <exception cref="OperationCanceledException">The call was cancelled.</exception>
    public static (Game Game, bool IsProven) Even(string rules, ulong? seed = null, Limits? limits = null, CancellationToken cancellationToken = default)
    {
        using var callLimits = new CallLimits(limits, cancellationToken);
        return With(rules, nameof(rules), name =>
        {
            int isProven;
            var status = Native.game_even(name, SeedOrFresh(seed), callLimits.Handle, &isProven, out var game);
            if (status == Status.Stopped) throw new OperationCanceledException(Text(Native.last_error()), cancellationToken);
            Check(status);
            return (new Game(game), isProven != 0);
        });
    }

    /// <summary>The notation of the position after so many moves; 0 gives the start.</summary>
    public string PositionAt(int ply) =>
        Locked(() => Text((text, room, length) => Native.game_position_at(Handle, Size(ply, nameof(ply)), text, room, length)));

    /// <summary>The legal moves, in a new array.</summary>
    public Move[] LegalMoves() =>
        Locked(() => Move.All((moves, room, count) => Native.game_legal_moves(Handle, moves, room, count)));

    /// <summary>Writes the legal moves to a buffer and counts them. This allocates nothing.</summary>
    /// <remarks>The rest of the buffer may be overwritten.</remarks>
    public int LegalMoves(Span<Move> buffer)
    {
        nuint count;
        // An empty buffer would be NULL, which only asks for the count.
        Move spare;
        fixed (Move* start = buffer)
        {
            var moves = (uint*)(start == null ? &spare : start);
            lock (Handle) Check(Native.game_legal_moves(Handle, moves, (nuint)buffer.Length, &count));
        }
        return (int)count;
    }

    /// <summary>Reads a legal move, as people type it.</summary>
    public Move ParseMove(string text) =>
        Locked(() => new Move(With(Printable(text), nameof(text), typed => One<uint>(result => Native.game_parse_move(Handle, typed, result)))));

    /// <summary>Builds a legal move, or throws the rule that it would break. A line may come back reversed.</summary>
    public Move BuildMove(MoveKind kind, string? source = null, string? target = null, int discs = 0, IReadOnlyList<int>? dice = null)
    {
        var fields = new CMoveFields { kind = (int)kind, discs = discs };
        fields.dice.count = dice?.Count ?? 0;
        for (var die = 0; die < Math.Min(fields.dice.count, 4); die++) fields.dice.faces[die] = dice![die];
        uint move;
        lock (Handle)
        {
            fields.from = source is null ? Native.NO_CELL : Number(source);
            fields.to = target is null ? Native.NO_CELL : Number(target);
            Check(Native.game_build_move(Handle, &fields, &move));
        }
        return new Move(move);
    }

    /// <summary>Plays a move, or throws an <see cref="IllegalMoveException"/> with the rule that it breaks.</summary>
    public void Play(Move move)
    {
        lock (Handle)
        {
            Check(Native.game_play(Handle, move.Value));
            if (++_plays % PlaysBetweenWeighings == 0) _weight.Set(Bytes);
        }
    }

    /// <summary>Reads a move and plays it.</summary>
    public void Play(string text)
    {
        lock (Handle) Play(ParseMove(text));
    }

    /// <summary>Takes back the declared result if there is one, and else the last move.</summary>
    public void Undo()
    {
        lock (Handle) Check(Native.game_undo(Handle));
    }

    /// <summary>Restores what was taken back last. A new move or declaration forgets all that.</summary>
    public void Redo()
    {
        lock (Handle) Check(Native.game_redo(Handle));
    }

    /// <summary>Ends a running game. A winner of null is a draw.</summary>
    public void Declare(Player? winner, Declaration? by = null)
    {
        var result = winner switch
        {
            null => Native.RESULT_DRAW,
            Player.White => Native.RESULT_WHITE,
            Player.Black => Native.RESULT_BLACK,
            _ => throw new ArgumentOutOfRangeException(nameof(winner)),
        };
        lock (Handle) Check(Native.game_declare_by(Handle, result, (int?)by ?? Native.DECLARED_NONE));
    }

    /// <summary>An independent game with the same history.</summary>
    public Game Clone() =>
        Locked(() => new Game(Checked(Native.game_clone(Handle, out var game), game)));

    /// <summary>Whether both have the same rules, start, moves and declared result.</summary>
    public bool IsSameAs(Game other)
    {
        // A copy, so that no thread ever holds two games' locks.
        using var twin = (other ?? throw new ArgumentNullException(nameof(other))).Clone();
        return Locked(() => One<int>(result => Native.game_equal(Handle, twin.Handle, result)) != 0);
    }

    /// <summary>Frees the game's memory now.</summary>
    public void Dispose()
    {
        Handle.Dispose();
        _weight.Dispose();
    }

    internal T Locked<T>(Func<T> work)
    {
        lock (Handle) return work();
    }

    /// <summary>Whatever a player types is refused as a move, even what C cannot be given.</summary>
    private static string Printable(string text) =>
        Encoding.UTF8.GetString(Encoding.UTF8.GetBytes(text ?? throw new ArgumentNullException(nameof(text)))).Replace('\0', '\uFFFD');

    private RuleOption Option(int index)
    {
        Scalar Part(int part) => new(
            Text((text, room, length) => Native.game_option_text(Handle, (nuint)index, part, text, room, length)),
            One<int>(result => Native.game_option_number(Handle, (nuint)index, part, result)));
        var choices = Enumerable.Range(0, int.MaxValue).Select(Part).TakeWhile(choice => choice.Text.Length > 0);
        (int, int)? range = (Part(Native.OPTION_LEAST).Number, Part(Native.OPTION_MOST).Number) is (int least, int most) ? (least, most) : null;
        return new(Part(Native.OPTION_KEY).Text, Part(Native.OPTION_VALUE), Part(Native.OPTION_DEFAULT), choices.ToArray(), range);
    }
}
