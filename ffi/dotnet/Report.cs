using static Hexad.Interop;

namespace Hexad;

/// <summary>The work ends at the first of these that it meets. With none, a search takes one second.</summary>
public sealed unsafe class Limits
{
    /// <summary>The strongest level. The weakest is 1.</summary>
    public const int MaxLevel = Native.MAX_LEVEL;

    /// <summary>The time.</summary>
    public TimeSpan? Time { get; set; }

    /// <summary>The plies. For a solver, what takes more to prove is unknown.</summary>
    public int? Depth { get; set; }

    /// <summary>The positions.</summary>
    public ulong? Nodes { get; set; }

    /// <summary>A playing strength. With a seed, it plays the same move on every platform. Solvers ignore it.</summary>
    public int? Level { get; set; }

    /// <summary>Varies a level's choices. Without one, they are fresh.</summary>
    public ulong? Seed { get; set; }

    /// <summary>So many of the best moves get a report each. <see cref="int.MaxValue"/> gives them all.</summary>
    public int? Lines { get; set; }

    /// <summary>The only moves to choose among. Each gets a report, unless fewer are asked for.</summary>
    public IEnumerable<Move>? Moves { get; set; }

    /// <summary>Whether Hatszög's solver proves the exact margin too.</summary>
    public bool Margin { get; set; }

    internal LimitsHandle ToHandle()
    {
        Check(Native.limits_new(out var limits));
        if (Time is { } time) Check(Native.limits_set_seconds(limits, time.TotalSeconds));
        if (Depth is { } depth) Check(Native.limits_set_horizon(limits, depth));
        if (Nodes is { } nodes) Check(Native.limits_set_nodes(limits, nodes));
        if (Level is { } level) Check(Native.limits_set_level(limits, level, SeedOrFresh(Seed)));
        if (Lines is { } lines) Check(Native.limits_set_lines(limits, Size(lines, nameof(Lines))));
        if (Margin) Check(Native.limits_set_margin(limits));
        if (Moves?.Select(move => move.Value).ToArray() is { } values)
        {
            fixed (uint* start = values) Check(Native.limits_set_moves(limits, start, (nuint)values.Length));
        }
        return limits;
    }
}

/// <summary>What a search or a solver has found, for the mover.</summary>
public sealed unsafe class Report
{
    internal Report(ReportHandle report)
    {
        var plies = One<int>(result => Native.report_plies(report, result));
        var limit = One<int>(result => Native.report_limit(report, result));
        Move = new Move(One<uint>(result => Native.report_move(report, result)));
        Line = Move.All((moves, room, count) => Native.report_line(report, moves, room, count));
        Score = One<int>(result => Native.report_score(report, result));
        Value = (Value)One<int>(result => Native.report_value(report, result));
        Plies = plies < 0 ? null : plies;
        Depth = One<int>(result => Native.report_depth(report, result));
        Nodes = One<ulong>(result => Native.report_nodes(report, result));
        Elapsed = TimeSpan.FromSeconds(One<double>(result => Native.report_seconds(report, result)));
        Limit = limit == Native.LIMIT_NONE ? null : (Limit)limit;
        Margin = One<int>(result => Native.report_margin(report, result)) is var margin and not Native.NO_NUMBER ? margin : null;
        Lines = Enumerable.Range(0, (int)One<nuint>(result => Native.report_choice_count(report, result))).Select(index =>
        {
            using var choice = Checked(Native.report_choice(report, (nuint)index, out var made), made);
            return new Report(choice);
        }).ToArray();
    }

    /// <summary>One report for each of the best moves, best first, and for the same player.</summary>
    public IReadOnlyList<Report> Lines { get; }

    /// <summary>Hatszög: the opponent's final sum less the mover's, if that was asked for and proven.</summary>
    public int? Margin { get; }

    /// <summary>A legal move, however early the work was stopped. For a finished game that is solved, no move.</summary>
    public Move Move { get; }

    /// <summary>The expected moves, from the best one on.</summary>
    public IReadOnlyList<Move> Line { get; }

    /// <summary>Below 10,000 either way, where 200 is about a 73% chance; or ±30,000 less the plies.</summary>
    public int Score { get; }

    /// <summary>What is proven.</summary>
    public Value Value { get; }

    /// <summary>Six MaKING: the plies to a forced end. From a solver they are the fewest.</summary>
    public int? Plies { get; }

    /// <summary>The plies that a search completed.</summary>
    public int Depth { get; }

    /// <summary>The positions visited.</summary>
    public ulong Nodes { get; }

    /// <summary>The time taken.</summary>
    public TimeSpan Elapsed { get; }

    /// <summary>What ended the work, if not its answer.</summary>
    public Limit? Limit { get; }
}
