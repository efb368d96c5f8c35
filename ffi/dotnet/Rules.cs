using static Hexad.Interop;

namespace Hexad;

/// <summary>The games and their options, as a lobby shows them.</summary>
public static unsafe class Rules
{
    /// <summary>The library's version.</summary>
    public static string LibraryVersion => Text(Native.version());

    /// <summary>The name of every game.</summary>
    public static IReadOnlyList<string> Games =>
        UntilEmpty(index => Text((text, room, length) => Native.rules_name((nuint)index, text, room, length)));

    /// <summary>A game's options, with their values in <paramref name="rules"/>.</summary>
    public static IReadOnlyList<RuleOption> Options(string rules)
    {
        using var game = new Game(rules, 0);
        return game.Options;
    }

    /// <summary>The canonical rules string with one option changed.</summary>
    public static string WithOption(string rules, string key, string value) =>
        With(rules, nameof(rules), name => With(key, nameof(key), option => With(value, nameof(value), setting =>
            Text((text, room, length) => Native.rules_with_option(name, option, setting, text, room, length)))));

    /// <summary>The initiative dice for a Hatszög seed: any ties, then the roll that decides.</summary>
    public static IReadOnlyList<(int White, int Black)> InitiativeRolls(string rules, ulong seed) =>
        With(rules, nameof(rules), name => Array.ConvertAll(
            List<CRoll>((rolls, room, count) => Native.initiative_rolls(name, seed, rolls, room, count)),
            roll => (roll.white, roll.black)));
}
