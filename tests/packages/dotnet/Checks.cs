using System.Runtime.CompilerServices;
using Hexad;

namespace Tests;

/// <summary>What the vectors do not reach.</summary>
internal static class Checks
{
    public static async Task All()
    {
        ListingAllocatesNothing();
        BadArgumentsAreRefused();
        Views();
        Records();
        Encodings();
        LinesMarginsAndEvenStarts();
        ThreadsShareAGame();
#if NET
        ValueChecks.All();
#endif
        await EngineChecks.All();
        Console.WriteLine("passed");
    }

    public static void That(bool holds, [CallerLineNumber] int line = 0)
    {
        if (!holds) throw new InvalidOperationException($"line {line} does not hold");
    }

    public static T Throws<T>(Action work, [CallerLineNumber] int line = 0) where T : Exception
    {
        try
        {
            work();
        }
        catch (T error)
        {
            return error;
        }
        throw new InvalidOperationException($"line {line} did not throw");
    }

    private static void ListingAllocatesNothing()
    {
        using var game = new Game("hatszog", 1);
        Span<Move> moves = stackalloc Move[Game.MaxMoves];
        var (count, before) = (0, 0L);
        for (var round = 0; round < 1000; round++)
        {
            // The first round loads the code.
            if (round == 1) before = GC.GetAllocatedBytesForCurrentThread();
            game.Play(moves[(count = game.LegalMoves(moves)) - 1]);
            game.Undo();
        }
        That(GC.GetAllocatedBytesForCurrentThread() == before);
        That(moves[..count].ToArray().SequenceEqual(game.LegalMoves()));
        That(Throws<HexadException>(() => game.LegalMoves([])).Status == Status.BufferTooSmall);
    }

    private static void BadArgumentsAreRefused()
    {
        var game = Game.FromPosition("hatszog", "5/6/7/8/4,w3,4/8/7/6/5 b 1 2,3");
        var refusal = Throws<IllegalMoveException>(() => game.Play("d4:2"));
        That(refusal.Rule == "mismatch" && refusal.Cells.SequenceEqual(["d4", "e5"]) && refusal.Facts["face"].Number == 2);
        Throws<IllegalMoveException>(() => game.Play(default(Move)));
        Throws<ArgumentNullException>(() => game.Play(null!));
        Throws<IllegalMoveException>(() => game.Play("d4:3\0 and more"));
        Throws<IllegalMoveException>(() => game.Play("\ud800"));
        Throws<ArgumentOutOfRangeException>(() => game.PositionAt(-1));
        Throws<HexadException>(() => game.Hand((Player)7));
        Throws<HexadException>(() => game.Tower("e5"));
        Throws<HexadException>(() => game.BuildMove(MoveKind.Lay, "a1", "a5", dice: [1, 2, 3, 4, 5]));
        Throws<HexadException>(() => Move.FromValue(uint.MaxValue));
        Throws<HexadException>(() => new Engine(tableMebibytes: int.MaxValue).Dispose());
        That(game.Ply == 0);
        game.Dispose();
        game.Dispose();
        Throws<ObjectDisposedException>(() => game.LegalMoves());
    }

    private static void Views()
    {
        using var towers = Game.FromPosition("sixmaking", "5/2,b,2/2,w,2/5/5 w");
        towers.Play(towers.BuildMove(MoveKind.Lift, "c3", "c4", discs: 1));
        That(towers.Tower("c4").SequenceEqual([Player.Black, Player.White]) && towers.Reserve(Player.White) == 15);
        That(towers.Changes(0)[0] is { Source: "c3", Target: "c4" } && towers.LastMove is { Source: "c3", Target: "c4", Discs: 1 });
        That(towers.Cells.All(cell => towers.CellAt(cell.X, cell.Y) == cell.Name) && towers.Centre == "c3");
        That(towers.Diagram(Style.Svg, ["c4"], "<b>").Contains("&lt;b&gt;"));
        towers.Declare(null, Declaration.Agreement);
        That(towers.Outcome == new Outcome(null, Reason.Declared) && towers.DeclaredBy == Declaration.Agreement);

        using var dice = Game.FromPosition("hatszog", "5/6/7/8/9/8/7/6/5 w 124,16 35");
        That(dice.Arrangements(1).Count == 2 && dice.MovesForGroup(1).All(move => dice.GroupOf(move) == 1));
        dice.Play(dice.BuildMove(MoveKind.Lay, "f5", "d5", dice: [1, 2, 4]));
        That(dice.LastMove!.Value.Cells.SequenceEqual(["d5", "e5", "f5"]) && dice.LastMove is { Source: "d5", Target: "f5" });
        That(dice.Die("d5") == new Die(Player.White, 4) && dice.Die("a1") is null && dice.HandSum(Player.White) == 7);
        That(Game.FromDice("hatszog", Enumerable.Repeat(2, 36), Player.Black).Turn == Player.Black);
        That(Rules.Options(Rules.WithOption("hatszog", "side", "4")).Single(it => it.Key == "side").Value.Number == 4);
    }

    private static void Records()
    {
        var record = new GameRecord(new Game("sixmaking")) { Tags = { ["Site"] = "Győr \"}" }, Comments = { [1] = ["a } b"] }, Marks = { [1] = "!?" } };
        record.Game.Play("c3");
        foreach (var path in new[] { "játék.txt", "játék.json" })
        {
            record.Save(path);
            var read = GameRecord.Load(path);
            That(read.ToString() == record.ToString() && read.Game.IsSameAs(record.Game) && read.Tags["Site"] == "Győr \"}");
        }
        using (var writer = new RecordWriter("unfinished.txt")) writer.Write(record);
        var replacing = new RecordWriter("unfinished.txt");
        replacing.Write(new GameRecord(new Game("hatszog")));
        That(Throws<HexadException>(replacing.Dispose).Message.Contains("not finished"));
        var thrown = Throws<Exception>(() =>
        {
            using var failing = new RecordWriter("unfinished.txt");
            failing.Write(new GameRecord(new Game("hatszog")));
            throw new TimeoutException();
        });
        That(Type.GetType("Mono.Runtime") is null ? thrown is TimeoutException : thrown is HexadException);
        That(GameRecord.Load("unfinished.txt").ToString() == record.ToString());

        using var engine = new Engine();
        var sheet = GameRecord.Parse("[Rules \"sixmaking\"] [Start \"5/5/wwbbw,b,3/5/5 w\"] e5 e1");
        var verdicts = engine.ReviewAsync(sheet.Game, new Limits { Nodes = 5000 }).Result;
        sheet.Annotate(verdicts);
        That(verdicts.Count == 2 && verdicts[0] is { BestChance: 1, Mark: "??" } && sheet.Marks[1] == "??");
        Throws<OperationCanceledException>(() => engine.Review(sheet.Game, cancellationToken: new CancellationToken(true)));
        using var threatening = Game.FromPosition("sixmaking", sheet.Game.PositionAt(0));
        That(threatening.KingMoves(Player.White).Single() == verdicts[0].Best && threatening.Attackers("b3").Single() == "a3");
        That(engine.Search(threatening).Chance == 1);
        using var dice = Game.FromPosition("hatszog", "5/6/7/8/4,w3,4/8/7/6/5 b 1 2,3");
        That(dice.GroupStates(Player.Black).SequenceEqual([GroupState.Waiting, GroupState.Playable]));

        var noted = GameRecord.Parse("[Rules \"sixmaking\"] 1. c3! c4 2. c3-c4?? {loses a rook} *");
        noted.Game.Undo();
        noted.Game.Play("a1");
        That(noted.ToString().EndsWith("1. c3! c4 2. a1 *\n", StringComparison.Ordinal));
        That(Throws<HexadException>(() => GameRecord.Parse(noted.ToString()[..^2])).Rule == "cut-off");
        using var reader = RecordReader.FromText($"[Rules \"sixmaking\"]\n\n1. c3 c3 *\n\n{record}");
        That(Throws<HexadException>(() => reader.Read()).Facts["line"].Number == 3);
        That(reader.Read()?.Marks[1] == "!?" && reader.Read() is null);
    }

    private static void Encodings()
    {
        byte[] bytes = [.. "[Rules \"sixmaking\"][Site \"Gy".Select(letter => (byte)letter), 0xf5, .. "r\"] *".Select(letter => (byte)letter)];
        File.WriteAllBytes("hungarian.txt", bytes);
        using var file = RecordReader.Open("hungarian.txt", "windows-1250");
        using var memory = RecordReader.FromBytes(bytes, "windows-1250");
        foreach (var record in new[] { GameRecord.Load("hungarian.txt", "windows-1250"), file.Read()!, memory.Read()! })
        {
            That(record.Tags["Site"] == "Győr" && record.Warnings.Count == 0 && GameRecord.Parse(record.ToString()).Tags["Site"] == "Győr");
        }
    }

    private static void LinesMarginsAndEvenStarts()
    {
        using var engine = new Engine();
        using var game = Game.FromPosition("hatszog:komi=1", "5/6/7/8/9/8/7/6/5 w 1,6 4");
        var proof = engine.Solve(game, new Limits { Margin = true, Lines = int.MaxValue });
        That(proof.Lines.Select(line => line.Margin).SequenceEqual([2, -3]) && proof.Line.Count == 3);
        That(engine.Search(game, new Limits { Depth = 5, Moves = [game.ParseMove("e5:1")] }).Value == Value.Loss);
        var (even, isProven) = Game.Even("hatszog:side=4", 7);
        That(isProven && engine.Solve(even, new Limits { Margin = true }).Margin is >= -3 and <= 3);
    }

    private static void ThreadsShareAGame()
    {
        using var game = new Game("sixmaking");
        Parallel.ForEach(game.Cells, cell => game.Play(cell.Name));
        That(game.History.Distinct().Count() == 25);
    }
}
