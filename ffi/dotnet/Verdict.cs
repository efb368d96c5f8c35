using static Hexad.Interop;

namespace Hexad;

/// <summary>What one move was worth. Every figure is for the player who made it.</summary>
/// <param name="Ply">The number of moves before it.</param>
/// <param name="Player">Who made it.</param>
/// <param name="Move">The move.</param>
/// <param name="Best">The best move that was found, which may be the same.</param>
/// <param name="Chance">The player's expected result after the move, from 0 for a loss to 1 for a win.</param>
/// <param name="BestChance">The chance after the best move.</param>
/// <param name="Margin">Hatszög: the margin after the move, if that is proven.</param>
/// <param name="BestMargin">The margin after the best move, if that is proven.</param>
/// <param name="IsProven">Whether both chances rest on proofs.</param>
/// <param name="Mark">For a mistake: "?!", "?" or "??".</param>
public sealed unsafe record Verdict(
    int Ply, Player Player, Move Move, Move Best, double Chance, double BestChance, int? Margin, int? BestMargin, bool IsProven, string? Mark)
{
    internal static Verdict Of(CVerdict found)
    {
        static int? Known(int margin) => margin == Native.NO_NUMBER ? null : margin;

        var mark = Text(found.mark);
        return new(
            found.ply, (Player)found.player, new Move(found.played), new Move(found.best), found.chance, found.best_chance,
            Known(found.margin), Known(found.best_margin), found.is_proven != 0, mark.Length > 0 ? mark : null);
    }

    internal CVerdict ToC() => new()
    {
        ply = Ply,
        player = (int)Player,
        played = Move.Value,
        best = Best.Value,
        chance = Chance,
        best_chance = BestChance,
        margin = Margin ?? Native.NO_NUMBER,
        best_margin = BestMargin ?? Native.NO_NUMBER,
        is_proven = IsProven ? 1 : 0,
    };
}
