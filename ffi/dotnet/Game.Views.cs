using static Hexad.Interop;

namespace Hexad;

// What a board needs. A group goes by its index in the mover's hand.
public sealed unsafe partial class Game
{
    private IReadOnlyList<Cell>? _cells;

    /// <summary>The board's cells: rank 1 first, and within a rank file a first.</summary>
    public IReadOnlyList<Cell> Cells => _cells ??= Locked(() => Array.AsReadOnly(Array.ConvertAll(
        List<CCell>((items, room, count) => Native.game_cells(Handle, items, room, count)),
        cell => new Cell(Text(cell.name), cell.file, cell.rank, cell.centre.x, cell.centre.y))));

    /// <summary>The board's size, in the cells' coordinates.</summary>
    public (double Width, double Height) Extent =>
        Locked(() => One<CPoint>(result => Native.game_extent(Handle, result)) is var corner ? (corner.x, corner.y) : default);

    /// <summary>The cell in the middle, which a board of 4×4 lacks.</summary>
    public string? Centre =>
        Locked(() => Name(One<int>(result => Native.game_centre(Handle, result))));

    /// <summary>Six MaKING: the kings needed to win.</summary>
    public int PointsToWin =>
        Locked(() => One<int>(result => Native.game_points_to_win(Handle, result)));

    /// <summary>Six MaKING: the move that ko forbids.</summary>
    public Move? Ko =>
        Locked(() => Move.OrNull(One<uint>(result => Native.game_ko(Handle, result))));

    /// <summary>Hatszög: the cell that advanced mode blocks.</summary>
    public string? Marker =>
        Locked(() => Name(One<int>(result => Native.game_marker(Handle, result))));

    /// <summary>Hatszög: the passes just made.</summary>
    public int Passes =>
        Locked(() => One<int>(result => Native.game_passes(Handle, result)));

    /// <summary>
    /// Hatszög, with dice that were rolled elsewhere: White's and then Black's, longest group first.
    /// The starter won the initiative, and may be left out if the rules say who starts.
    /// </summary>
    public static Game FromDice(string rules, IEnumerable<int> dice, Player? starter = null) => With(rules, nameof(rules), name =>
    {
        var faces = dice.ToArray();
        fixed (int* start = faces)
        {
            return new Game(Checked(Native.game_from_dice(name, start, (nuint)faces.Length, (int?)starter ?? Native.NO_PLAYER, out var game), game));
        }
    });

    /// <summary>The cell under a point.</summary>
    public string? CellAt(double x, double y) =>
        Locked(() => Name(One<int>(result => Native.game_cell_at(Handle, x, y, result))));

    /// <summary>The cells that share an edge with a cell.</summary>
    public IReadOnlyList<string> Neighbours(string cell) =>
        Locked(() => Array.ConvertAll(List<int>((items, room, count) => Native.game_neighbours(Handle, Number(cell), items, room, count)), it => Cells[it].Name));

    /// <summary>What the move at an index of the history did, in the order to animate it.</summary>
    public IReadOnlyList<Change> Changes(int ply) =>
        Locked(() => Array.ConvertAll(
            List<CChange>((items, room, count) => Native.game_changes(Handle, Size(ply, nameof(ply)), items, room, count)),
            it => new Change((ChangeKind)it.kind, (Player)it.player, Name(it.from), Name(it.to), it.value)));

    /// <summary>Six MaKING: the discs on a cell, bottom first.</summary>
    public IReadOnlyList<Player> Tower(string cell) =>
        Locked(() => Array.ConvertAll(List<int>((items, room, count) => Native.game_tower(Handle, Number(cell), items, room, count)), disc => (Player)disc));

    /// <summary>Six MaKING: the discs that a player can still place.</summary>
    public int Reserve(Player player) =>
        Locked(() => One<int>(result => Native.game_reserve(Handle, (int)player, result)));

    /// <summary>Six MaKING: the kings that have scored for a player.</summary>
    public int Score(Player player) =>
        Locked(() => One<int>(result => Native.game_score(Handle, (int)player, result)));

    /// <summary>Six MaKING: the legal moves of the tower on a cell, or the placement on an empty one.</summary>
    public Move[] MovesFrom(string cell) =>
        Locked(() => Move.All((moves, room, count) => Native.game_moves_from(Handle, Number(cell), moves, room, count)));

    /// <summary>Six MaKING: the moves with which a player would build their own king, if it were their turn.</summary>
    public Move[] KingMoves(Player player) =>
        Locked(() => Move.All((moves, room, count) => Native.game_king_moves(Handle, (int)player, moves, room, count)));

    /// <summary>Six MaKING: the squares whose towers can land on the tower there, whatever ko says.</summary>
    public IReadOnlyList<string> Attackers(string cell) =>
        Locked(() => Array.ConvertAll(List<int>((items, room, count) => Native.game_attackers(Handle, Number(cell), items, room, count)), it => Cells[it].Name));

    /// <summary>Hatszög: how each group in a player's hand stands, in the hand's order.</summary>
    public IReadOnlyList<GroupState> GroupStates(Player player) =>
        Locked(() => Array.ConvertAll(List<int>((items, room, count) => Native.game_group_states(Handle, (int)player, items, room, count)), it => (GroupState)it));

    /// <summary>Hatszög: the die on a cell.</summary>
    public Die? Die(string cell) =>
        Locked(() => One<CDie>(result => Native.game_die(Handle, Number(cell), result)) is { face: > 0 } die
            ? new Die((Player)die.owner, die.face)
            : (Die?)null);

    /// <summary>Hatszög: a player's groups, longest first.</summary>
    public IReadOnlyList<IReadOnlyList<int>> Hand(Player player) =>
        Locked(() => Array.ConvertAll(List<CGroup>((items, room, count) => Native.game_hand(Handle, (int)player, items, room, count)), Faces));

    /// <summary>Hatszög: the sum of the dice in a player's hand.</summary>
    public int HandSum(Player player) =>
        Locked(() => One<int>(result => Native.game_hand_sum(Handle, (int)player, result)));

    /// <summary>Hatszög: that sum with any komi. The lower total wins at the end.</summary>
    public int HandTotal(Player player) =>
        Locked(() => One<int>(result => Native.game_hand_total(Handle, (int)player, result)));

    /// <summary>Hatszög: the orders in which a group may be laid.</summary>
    public IReadOnlyList<IReadOnlyList<int>> Arrangements(int group) =>
        Locked(() => Array.ConvertAll(List<CGroup>((items, room, count) => Native.game_arrangements(Handle, group, items, room, count)), Faces));

    /// <summary>Hatszög: the legal moves that lay a group. The pass is never among them.</summary>
    public Move[] MovesForGroup(int group) =>
        Locked(() => Move.All((moves, room, count) => Native.game_moves_for_group(Handle, group, moves, room, count)));

    /// <summary>Hatszög: the group that a move takes from the hand. Null for a pass, or for dice that it lacks.</summary>
    public int? GroupOf(Move move) =>
        Locked(() => One<int>(result => Native.game_group_of(Handle, move.Value, result)) is var found and >= 0 ? found : (int?)null);

    /// <summary>Draws the position, with some cells marked. In an image, a caption replaces the line under the board.</summary>
    public string Diagram(Style style = Style.Text, IEnumerable<string>? marks = null, string? caption = null) => Locked(() =>
    {
        var cells = marks?.Select(Number).ToArray() ?? [];
        string Draw(byte* line) => Text((text, room, length) =>
        {
            fixed (int* start = cells) return Native.game_diagram(Handle, (int)style, start, (nuint)cells.Length, line, text, room, length);
        });
        return WithOptional(caption, nameof(caption), Draw);
    });

    /// <summary>The board as plain text.</summary>
    public override string ToString() => Diagram();

    private string? Name(int cell) => cell == Native.NO_CELL ? null : Cells[cell].Name;

    private int Number(string cell) => With(cell, nameof(cell), name => One<int>(result => Native.game_cell_named(Handle, name, result)));
}
