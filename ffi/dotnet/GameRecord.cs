using static Hexad.Interop;

namespace Hexad;

/// <summary>
/// A whole game, with what people wrote about it. Its parts are yours to change.
/// Notes belong to their moves: when a move is taken back in <see cref="Game"/>, its mark and comments go too.
/// </summary>
#if NET
[System.Text.Json.Serialization.JsonConverter(typeof(GameRecordConverter))]
#endif
public sealed unsafe class GameRecord(Game game)
{
    private readonly SortedDictionary<int, List<string>> _comments = [];
    private readonly SortedDictionary<int, string> _marks = [];

    // The game as it was when the notes were last looked at.
    private Game? _notedGame;

    /// <summary>The game.</summary>
    public Game Game { get; set; } = game;

    /// <summary>The tags, other than Rules, Start and Result, which follow from the game.</summary>
    public Dictionary<string, string> Tags { get; } = [];

    /// <summary>The comments, by the number of moves before them.</summary>
    public SortedDictionary<int, List<string>> Comments => WithoutStaleNotes()._comments;

    /// <summary>Marks such as "!?", by the move's number from 1.</summary>
    public SortedDictionary<int, string> Marks => WithoutStaleNotes()._marks;

    /// <summary>The reader's doubts about tags and comments.</summary>
    public IReadOnlyList<Warning> Warnings { get; private set; } = [];

    /// <summary>Reads text or JSON that holds exactly one game.</summary>
    public static GameRecord Parse(string text)
    {
        var bytes = Utf8(text, nameof(text));
        fixed (byte* start = bytes) return Of(Checked(Native.record_parse(start, (nuint)bytes.Length - 1, null, out var record), record));
    }

    /// <summary>Reads a file that holds exactly one game. An encoding is a name such as "windows-1250".</summary>
    public static GameRecord Load(string path, string? encoding = null) =>
        Of(With(path, nameof(path), name => WithOptional(encoding, nameof(encoding), label =>
            Checked(Native.record_load(name, label, out var record), record))));

    /// <summary>Replaces a file by this game, and blocks until the disk has it. If that fails, the earlier file is whole.</summary>
    public void Save(string path, Format format = Format.ByName)
    {
        using var record = ToHandle();
        Check(With(path, nameof(path), name => Native.record_save(record, name, (int)format)));
    }

    /// <summary>Gives each mistake a mark and a comment, in place of any earlier review's.</summary>
    public void Annotate(IEnumerable<Verdict> verdicts)
    {
        var plain = verdicts.Select(verdict => verdict.ToC()).ToArray();
        using var handle = ToHandle();
        fixed (CVerdict* start = plain) Check(Native.record_annotate(handle, start, (nuint)plain.Length));
        var annotated = Of(handle);
        Comments.Clear();
        Marks.Clear();
        foreach (var (ply, comments) in annotated.Comments) Comments[ply] = comments;
        foreach (var (ply, mark) in annotated.Marks) Marks[ply] = mark;
    }

    /// <summary>The record as it is saved.</summary>
    public string ToString(Format format)
    {
        using var record = ToHandle();
        return Text((text, room, length) => Native.record_format(record, (int)format, text, room, length));
    }

    /// <summary>The record as text.</summary>
    public override string ToString() => ToString(Format.Text);

    internal static GameRecord Of(RecordHandle handle)
    {
        IEnumerable<nuint> Indices(Read<nuint> count) => Enumerable.Range(0, (int)One(count)).Select(index => (nuint)index);

        using var read = handle;
        var record = new GameRecord(new Game(Checked(Native.record_game(read, out var game), game)));
        foreach (var index in Indices(count => Native.record_tag_count(read, count)))
        {
            var name = Text((text, room, length) => Native.record_tag_name(read, index, text, room, length));
            record.Tags[name] = Text((text, room, length) => Native.record_tag_value(read, index, text, room, length));
        }
        foreach (var ply in List<nuint>((plies, room, count) => Native.record_noted_plies(read, plies, room, count)))
        {
            var comments = Indices(count => Native.record_comment_count(read, ply, count))
                .Select(index => Text((text, room, length) => Native.record_comment(read, ply, index, text, room, length)))
                .ToList();
            var mark = Text((text, room, length) => Native.record_mark(read, ply, text, room, length));
            if (comments.Count > 0) record.Comments[(int)ply] = comments;
            if (mark.Length > 0) record.Marks[(int)ply] = mark;
        }
        record.Warnings = Indices(count => Native.record_warning_count(read, count))
            .Select(index => new Warning(
                (long)One<ulong>(line => Native.record_warning_line(read, index, line)),
                Text((text, room, length) => Native.record_warning(read, index, text, room, length))))
            .ToArray();
        return record;
    }

    private GameRecord WithoutStaleNotes()
    {
        lock (_marks)
        {
            if (_notedGame is { } noted)
            {
                if (noted.IsSameAs(Game)) return this;
                var shared = Game.Locked(() => One<nuint>(count => Native.game_shared_positions(noted.Handle, Game.Handle, count)));
                for (var ply = noted.Ply; ply >= (int)shared; ply--)
                {
                    _comments.Remove(ply);
                    _marks.Remove(ply);
                }
            }
            var earlier = _notedGame;
            _notedGame = Game.Clone();
            earlier?.Dispose();
            return this;
        }
    }

    internal RecordHandle ToHandle()
    {
        var record = Game.Locked(() => Checked(Native.record_new(Game.Handle, out var made), made));
        foreach (var (name, value) in Tags)
        {
            var bytes = Utf8(value, nameof(Tags));
            Check(With(name, nameof(Tags), tag =>
            {
                fixed (byte* text = bytes) return Native.record_set_tag(record, tag, text, (nuint)bytes.Length - 1);
            }));
        }
        if ((int)One<nuint>(count => Native.record_tag_count(record, count)) < Tags.Count)
        {
            throw new InvalidOperationException("Two tags have names that differ only in letter case.");
        }
        foreach (var (ply, comments) in Comments)
        {
            foreach (var bytes in comments.Select(comment => Utf8(comment, nameof(Comments))))
            {
                fixed (byte* text = bytes) Check(Native.record_add_comment(record, Size(ply, nameof(Comments)), text, (nuint)bytes.Length - 1));
            }
        }
        foreach (var (ply, mark) in Marks)
        {
            Check(With(mark, nameof(Marks), text => Native.record_set_mark(record, Size(ply, nameof(Marks)), text)));
        }
        return record;
    }
}
