using static Hexad.Interop;

namespace Hexad;

/// <summary>What the engine is asked, and when it stops. The work ends at the first limit that it meets.</summary>
/// <remarks>
/// Without a time, a depth, nodes or a level, a search takes one second, and a solver or an even start
/// gives up after 60 seconds. A call refuses an option that it cannot heed.
/// </remarks>
public sealed unsafe class Limits
{
    /// <summary>The strongest level. The weakest is 1.</summary>
    public const int MaxLevel = Native.MAX_LEVEL;

    /// <summary>The longest time to think.</summary>
    public TimeSpan? Time { get; set; }

    /// <summary>The most plies to look ahead. A solver leaves unknown what takes more to prove.</summary>
    public int? Depth { get; set; }

    /// <summary>The most positions to visit.</summary>
    public ulong? Nodes { get; set; }

    /// <summary>The playing strength of a search. With a seed, it plays the same move on every platform.</summary>
    public int? Level { get; set; }

    /// <summary>Varies a level's choices. Without one, they are fresh. A seed without a level is refused.</summary>
    public ulong? Seed { get; set; }

    /// <summary>Whether to think until the answer is certain or the call is cancelled. It goes with no other limit.</summary>
    public bool Infinite { get; set; }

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
        if (Depth is { } depth) Check(Native.limits_set_depth(limits, depth));
        if (Nodes is { } nodes) Check(Native.limits_set_nodes(limits, nodes));
        if (Level is not null || Seed is not null) Check(Native.limits_set_level(limits, Level ?? Native.NO_NUMBER, SeedOrFresh(Seed)));
        if (Infinite) Check(Native.limits_set_infinite(limits));
        if (Lines is { } lines) Check(Native.limits_set_lines(limits, Size(lines, nameof(Lines))));
        if (Margin) Check(Native.limits_set_margin(limits));
        if (Moves?.Select(move => move.Value).ToArray() is { } values)
        {
            fixed (uint* start = values) Check(Native.limits_set_moves(limits, start, (nuint)values.Length));
        }
        return limits;
    }
}

/// <summary>The limits of one call in C's form, with a stop token that follows its cancellation token.</summary>
internal sealed class CallLimits : IDisposable
{
    private readonly StopHandle _stop;
    private readonly CancellationTokenRegistration _registration;

    public CallLimits(Limits? limits, CancellationToken token)
    {
        Handle = (limits ?? new Limits()).ToHandle();
        Check(Native.stop_new(out _stop));
        Check(Native.limits_set_stop(Handle, _stop));
        _registration = token.Register(Stop);
    }

    public LimitsHandle Handle { get; }

    public void Stop() => Native.stop_set(_stop);

    public void Dispose()
    {
        // This waits for a cancellation that is under way, which still needs the stop token.
        _registration.Dispose();
        _stop.Dispose();
        Handle.Dispose();
    }
}
