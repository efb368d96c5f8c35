#if NET
using System.Diagnostics;
using System.Text.Json;
using Hexad;
using static Tests.Checks;

namespace Tests;

/// <summary>Values as programs treat them: serialised, and left to the collector.</summary>
internal static class ValueChecks
{
    public static void All()
    {
        Serialising();
        UndisposedClonesAreCollected();
    }

    private static T RoundTrip<T>(T value) => JsonSerializer.Deserialize<T>(JsonSerializer.Serialize(value))!;

    private static void Serialising()
    {
        using var engine = new Engine();
        foreach (var rules in Rules.Games)
        {
            var game = new Game(rules, 3);
            while (game.Ply < 4) game.Play(game.LegalMoves()[^1]);
            That(RoundTrip(game.History).SequenceEqual(game.History));

            var limits = new Limits { Nodes = 2000 };
            var report = engine.Search(game, limits);
            That(JsonSerializer.Serialize(RoundTrip(report)) == JsonSerializer.Serialize(report));
            That(RoundTrip(report).Lines[0].Line.SequenceEqual(report.Line));
            var verdicts = engine.Review(game, limits);
            That(RoundTrip(verdicts).SequenceEqual(verdicts));

            game.Declare(Player.Black, Declaration.Time);
            That(RoundTrip(game).IsSameAs(game) && RoundTrip(game.Outcome) == game.Outcome);
            var record = new GameRecord(game) { Tags = { ["White"] = "<Inês>" }, Marks = { [1] = "!" } };
            That(RoundTrip(record).ToString() == record.ToString());
            That(!JsonSerializer.Serialize(record).Contains('<'));
            That(RoundTrip(game.Cells).SequenceEqual(game.Cells));
            Throws<NotSupportedException>(() => RoundTrip(game.Options));
        }
        That(RoundTrip(engine.Solve(new Game("sixmaking"), new Limits { Nodes = 9 })).Move == default);
        Throws<HexadException>(() => JsonSerializer.Deserialize<Move>("""{"Value": 7}"""));
        Throws<JsonException>(() => JsonSerializer.Deserialize<Game>("""{"rules": "chess"}"""));
    }

    private static void UndisposedClonesAreCollected()
    {
        var game = Game.FromPosition("sixmaking", "ww,b,3/5/5/5/3,w,bb w");
        string[] cycle = ["a5-b5:1", "e1-d1:1", "b5-a5:1", "d1-e1:1"];
        while (game.Ply < 3000) game.Play(cycle[game.Ply % 4]);
        var before = Process.GetCurrentProcess().PeakWorkingSet64;
        for (var copies = 0; copies < 50_000; copies++) game.Clone();
        That(Process.GetCurrentProcess().PeakWorkingSet64 - before < 400e6);
    }
}
#endif
