using static Hexad.Interop;

namespace Hexad;

/// <summary>What a search or a solver has found, for the mover.</summary>
public sealed unsafe class Report
{
    /// <summary>An empty report, for a serialiser to fill.</summary>
    public Report()
    {
    }

    internal Report(ReportHandle report)
    {
        var plies = One<int>(result => Native.report_plies(report, result));
        var limit = One<int>(result => Native.report_limit(report, result));
        Move = new Move(One<uint>(result => Native.report_move(report, result)));
        Line = Move.All((moves, room, count) => Native.report_line(report, moves, room, count));
        Score = One<int>(result => Native.report_score(report, result));
        Chance = One<double>(result => Native.report_chance(report, result));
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
    public IReadOnlyList<Report> Lines { get; init; } = [];

    /// <summary>Hatszög: the opponent's final sum less the mover's, if that is proven.</summary>
    public int? Margin { get; init; }

    /// <summary>
    /// The best move. A search always has one. A solver gives the default, which is no move, for a
    /// finished game or if a limit came before it had proven any.
    /// </summary>
    public Move Move { get; init; }

    /// <summary>The expected moves, from the best one on.</summary>
    public IReadOnlyList<Move> Line { get; init; } = [];

    /// <summary>An estimate below 10,000 either way, or ±30,000 less the plies to a forced end.</summary>
    public int Score { get; init; }

    /// <summary>The mover's expected result, from 0 for a loss to 1 for a win. Only a proof gives 0 or 1.</summary>
    public double Chance { get; init; }

    /// <summary>What is proven.</summary>
    public Value Value { get; init; }

    /// <summary>Six MaKING: the plies to a forced end. From a solver they are the fewest.</summary>
    public int? Plies { get; init; }

    /// <summary>The plies that a search completed.</summary>
    public int Depth { get; init; }

    /// <summary>The positions visited.</summary>
    public ulong Nodes { get; init; }

    /// <summary>The time taken.</summary>
    public TimeSpan Elapsed { get; init; }

    /// <summary>What ended the work, if not its answer.</summary>
    public Limit? Limit { get; init; }
}
