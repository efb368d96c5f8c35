// You play White against the engine: dotnet run -- [RULES] [LEVEL]

using Hexad;

try
{
    var limits = new Limits { Level = 3 };
    if (args.Length > 1)
    {
        limits.Level = int.TryParse(args[1], out var level) ? level : throw new FormatException("The level must be a number.");
    }
    using var game = new Game(args.FirstOrDefault() ?? "sixmaking");
    using var engine = new Engine();
    Console.WriteLine("Type a move, or one of: moves, hint, undo, resign.");
    while (game.Outcome is null)
    {
        if (game.Turn == Player.Black)
        {
            var reply = (await engine.SearchAsync(game, limits)).Move;
            Console.WriteLine($"The engine plays {reply}.");
            game.Play(reply);
            continue;
        }
        Console.Write($"{game}> ");
        if (Console.ReadLine() is not { } typed) return 0;
        Obey(typed.Trim(), game, engine);
    }
    Console.WriteLine($"{game}\n{new GameRecord(game)}");
    return 0;
}
catch (Exception error) when (error is HexadException or FormatException)
{
    Console.Error.WriteLine(error.Message);
    return 2;
}

static void Obey(string typed, Game game, Engine engine)
{
    try
    {
        switch (typed.ToLowerInvariant())
        {
            case "moves":
                Console.WriteLine(string.Join(' ', game.LegalMoves()));
                break;
            case "hint":
                Console.WriteLine($"Try {engine.Search(game, new Limits { Time = TimeSpan.FromSeconds(0.2) }).Move}.");
                break;
            case "undo":
                do game.Undo(); while (game.Turn != Player.White && game.CanUndo);
                break;
            case "resign":
                game.Declare(Player.Black, Declaration.Resignation);
                break;
            default:
                game.Play(typed);
                break;
        }
    }
    catch (HexadException refusal)
    {
        Console.WriteLine(refusal.Message);
    }
}
