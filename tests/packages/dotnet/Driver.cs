using System.Globalization;
using System.Text.RegularExpressions;
using Hexad;

namespace Tests;

/// <summary>Runs the commands of script.py through the package; with an argument, the checks.</summary>
internal static class Driver
{
    private static readonly Engine Engine = new(threads: 2);
    private static Game s_game = new("sixmaking");

    private static void Main(string[] arguments)
    {
        Console.InputEncoding = Console.OutputEncoding = new System.Text.UTF8Encoding(false);
        if (arguments.Length > 0) Checks.All().Wait();
        while (Console.ReadLine() is { } line)
        {
            try
            {
                Console.WriteLine(Obey(line.Split('\t')));
            }
            catch (HexadException error)
            {
                Console.WriteLine(string.Join(' ', error.Cells.Prepend($"!{error.Rule}")));
            }
        }
    }

    private static string Obey(string[] words)
    {
        ulong Number(int index) => ulong.Parse(words[index], CultureInfo.InvariantCulture);

        switch (words[0])
        {
            case "new" or "from":
                s_game = words[0] == "new" ? new Game(words[1], Number(2)) : Game.FromPosition(words[1], words[2]);
                return $"{s_game.Rules}|{s_game.Position}";
            case "play":
                s_game.Play(words[1]);
                return $"{s_game.LastMove} {s_game.LastMove?.Value}";
            case "state":
                return $"{(s_game.Outcome is { } end ? $"{Name(end.Winner) ?? "draw"} {Name(end.Reason)}" : "- -")} {s_game.Position}";
            case "legal":
                return string.Join(' ', s_game.LegalMoves());
            case "hash":
                return $"{s_game.Hash}";
            case "perft":
                return $"{Perft(Number(1))}";
            case "solve":
                var report = Engine.Solve(s_game);
                return $"{Name(report.Value)} {(object?)report.Plies ?? "-"}";
            case "level":
                return $"{Engine.Search(s_game, new Limits { Level = (int)Number(1), Seed = Number(2) }).Move}";
            default:
                using (var reader = RecordReader.Open(words[1]))
                {
                    var games = new List<string>();
                    while (reader.Read() is { } record) games.Add(record.ToString(Format.Json).Trim());
                    return string.Join(' ', games);
                }
        }
    }

    private static string? Name(Enum? value) =>
        value is null ? null : Regex.Replace(value.ToString(), "(?<=.)[A-Z]", "-$0").ToLowerInvariant();

    private static int Perft(ulong depth) => depth == 1 ? s_game.LegalMoves().Length : s_game.LegalMoves().Sum(move =>
    {
        s_game.Play(move);
        var leaves = Perft(depth - 1);
        s_game.Undo();
        return leaves;
    });
}
