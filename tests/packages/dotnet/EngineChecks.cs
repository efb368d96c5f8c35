using Hexad;
using static Tests.Checks;

namespace Tests;

/// <summary>The engine's defaults, its refusals, and how it is cancelled.</summary>
internal static class EngineChecks
{
    private static readonly Limits Endless = new() { Infinite = true };

    public static async Task All()
    {
        AnAbsentSeedIsAFreshOne();
        ATokenLeavesTheDefaultLimit();
        AnOptionThatCannotBeHeededIsRefused();
        ASolverHasAMoveOnlyWithAProof();
        AnEvenStartHeedsItsLimitsAndItsToken();
        await ABusyEngineServesAnotherCall();
        await SearchesStop();
        await ASearchOutlivesItsGameAndItsEngine();
    }

    /// <summary>How many different results some calls give.</summary>
    private static int Variety<T>(Func<T> call) => Enumerable.Range(0, 20).Select(_ => call()).Distinct().Count();

    private static void AnAbsentSeedIsAFreshOne()
    {
        That(Variety(() => new Game("hatszog").Position) > 1);
        That(Variety(() => new Game("hatszog", 0).Position) == 1);
        That(!Game.Even("hatszog:side=4").Game.IsSameAs(Game.Even("hatszog:side=4").Game));

        using var engine = new Engine();
        using var game = new Game("sixmaking");
        var limits = new Limits { Level = 1 };
        That(Variety(() => engine.Search(game, limits).Move) > 1);
        limits.Seed = 0;
        That(Variety(() => engine.Search(game, limits).Move) == 1);
    }

    private static void ATokenLeavesTheDefaultLimit()
    {
        using var engine = new Engine();
        using var never = new CancellationTokenSource();
        var report = engine.Search(new Game("sixmaking"), cancellationToken: never.Token);
        That(report is { Limit: Limit.Time, Elapsed.TotalSeconds: > 0.5 and < 5 });
    }

    private static void AnOptionThatCannotBeHeededIsRefused()
    {
        using var engine = new Engine();
        using var game = new Game("hatszog", 1);
        That(Throws<HexadException>(() => engine.Search(game, new Limits { Seed = 1 })).Message.Contains("no level"));
        That(Throws<HexadException>(() => engine.Search(game, new Limits { Margin = true })).Status == Status.Argument);
        That(Throws<HexadException>(() => engine.Search(game, new Limits { Infinite = true, Depth = 1 })).Status == Status.Argument);
        That(Throws<HexadException>(() => engine.Solve(game, new Limits { Level = 1 })).Status == Status.Argument);
        That(Throws<HexadException>(() => Game.Even("hatszog", 1, new Limits { Depth = 1 })).Status == Status.Argument);
    }

    private static void ASolverHasAMoveOnlyWithAProof()
    {
        using var engine = new Engine();
        foreach (var rules in Rules.Games)
        {
            var report = engine.Solve(new Game(rules, 1), new Limits { Depth = 1 });
            That(report is { Value: Value.Unknown, Limit: Limit.Depth } && report.Move == default);
        }
        That(engine.Solve(Game.FromPosition("sixmaking", "5/5/wwbbw,b,3/5/5 w")).Move.ToString() == "a3-b3:5");
    }

    private static void AnEvenStartHeedsItsLimitsAndItsToken()
    {
        That(Throws<HexadException>(() => Game.Even("hatszog", 1, new Limits { Nodes = 1 })).Status == Status.Limit);
        using var soon = new CancellationTokenSource(20);
        var cancelled = Throws<OperationCanceledException>(() =>
        {
            // One start may be found before the token is cancelled, but not a hundred.
            for (var seed = 0UL; seed < 100; seed++) Game.Even("hatszog", seed, Endless, soon.Token);
        });
        That(cancelled.CancellationToken == soon.Token);
    }

    private static async Task ABusyEngineServesAnotherCall()
    {
        using var engine = new Engine();
        using var game = new Game("sixmaking");
        using var cancel = new CancellationTokenSource();
        var shallow = new Limits { Depth = 3 };
        var alone = engine.Search(game, shallow);
        var endless = engine.SearchAsync(game, Endless, null, cancel.Token);
        // An infinite search also outlasts the default second.
        await Task.Delay(1500);
        That(engine.Search(game, shallow).Line.SequenceEqual(alone.Line) && !endless.IsCompleted);
        cancel.Cancel();
        Throws<OperationCanceledException>(() => endless.GetAwaiter().GetResult());
    }

    private static async Task SearchesStop()
    {
        using var game = new Game("sixmaking");
        using var engine = new Engine();
        using var cancel = new CancellationTokenSource();
        var cancelled = engine.SearchAsync(game, Endless, new Listener(it =>
        {
            GC.Collect();
            if (it.Depth == 3) cancel.Cancel();
        }), cancel.Token);
        Throws<OperationCanceledException>(() => cancelled.GetAwaiter().GetResult());
        That(cancelled.IsCanceled);
        Throws<OperationCanceledException>(() => engine.Search(game, Endless, null, cancel.Token));
        using var soon = new CancellationTokenSource(50);
        Throws<OperationCanceledException>(() => engine.SolveAsync(game, Endless, soon.Token).GetAwaiter().GetResult());
        Throws<FormatException>(() => engine.Search(game, Endless, new Listener(_ => throw new FormatException())));
        for (var round = 0; round < 30; round++)
        {
            using var stale = new CancellationTokenSource();
            _ = engine.SearchAsync(game, Endless, null, stale.Token);
            await Task.Delay(round % 3);
            stale.Cancel();
            That((await engine.SearchAsync(game, new Limits { Depth = 1 })).Depth == 1);
        }
    }

    private static async Task ASearchOutlivesItsGameAndItsEngine()
    {
        using var engine = new Engine();
        var game = new Game("sixmaking");
        var depths = new List<int>();
        var search = engine.SearchAsync(game, new Limits { Depth = 3 }, new Listener(it => depths.Add(it.Depth)));
        game.Dispose();
        That((await search).Limit == Limit.Depth && depths.SequenceEqual([1, 2, 3]));

        game = new Game("sixmaking");
        for (var round = 0; round < 30; round++)
        {
            var brief = new Engine(1, 1);
            var outliving = brief.SearchAsync(game, new Limits { Depth = 2 });
            brief.Dispose();
            That((await outliving).Depth == 2);
        }
        That(engine.Search(game, new Limits { Depth = 4 }, new Listener(_ => engine.Dispose())).Depth == 4);
    }

    private sealed class Listener(Action<Report> onReport) : IProgress<Report>
    {
        public void Report(Report value) => onReport(value);
    }
}
