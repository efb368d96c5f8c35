using System.Runtime.InteropServices;
using static Hexad.Interop;

namespace Hexad;

/// <summary>Reads many games, one at a time.</summary>
public sealed unsafe class RecordReader : IDisposable
{
    private readonly ReaderHandle _handle;

    private RecordReader(ReaderHandle handle) => _handle = handle;

    /// <summary>Streams a file. Without an encoding such as "windows-1250", the file must be Unicode.</summary>
    public static RecordReader Open(string path, string? encoding = null) =>
        new(With(path, nameof(path), name => WithOptional(encoding, nameof(encoding), label =>
            Checked(Native.reader_open(name, label, out var reader), reader))));

    /// <summary>Reads from a copy of a file's bytes.</summary>
    public static RecordReader FromBytes(ReadOnlySpan<byte> bytes, string? encoding = null)
    {
        var size = (nuint)bytes.Length;
        // Mono 6 cannot pin a read-only span itself.
        fixed (byte* pinned = &MemoryMarshal.GetReference(bytes))
        {
            // A lambda cannot capture a fixed variable.
            var start = pinned;
            return new(WithOptional(encoding, nameof(encoding), label => Checked(Native.reader_from_memory(start, size, label, out var reader), reader)));
        }
    }

    /// <summary>Reads from text.</summary>
    public static RecordReader FromText(string text) => FromBytes(Utf8(text, nameof(text)).AsSpan()[..^1]);

    /// <summary>The next game, or null at the end. After a bad game has thrown, the next call reads the one after it.</summary>
    public GameRecord? Read()
    {
        lock (_handle) return Checked(Native.reader_next(_handle, out var record), record).IsInvalid ? null : GameRecord.Of(record);
    }

    /// <summary>Closes the input.</summary>
    public void Dispose() => _handle.Dispose();
}

/// <summary>Writes many games to a file that takes its name only when finished or published.</summary>
public sealed unsafe class RecordWriter(string path, Format format = Format.ByName) : IDisposable
{
    private readonly WriterHandle _handle = With(path, nameof(path), name => Checked(Native.writer_create(name, (int)format, out var writer), writer));

    // Dispose cannot ask whether an exception is on its way out, but it can know that none was thrown.
    private static long s_exceptions;
    private long _exceptionsAtLastWrite;

    static RecordWriter() => AppDomain.CurrentDomain.FirstChanceException += (_, _) => Interlocked.Increment(ref s_exceptions);

    /// <summary>Adds a game.</summary>
    public void Write(GameRecord record)
    {
        using var whole = record.ToHandle();
        lock (_handle) Check(Native.writer_write(_handle, whole));
        _exceptionsAtLastWrite = Interlocked.Read(ref s_exceptions);
    }

    /// <summary>Puts the games so far under the file's name, where they outlast a kill, and goes on.</summary>
    public void Publish()
    {
        lock (_handle) Check(Native.writer_publish(_handle));
    }

    /// <summary>Puts the file on the disk under its name.</summary>
    public void Finish()
    {
        lock (_handle) Check(Native.writer_finish(_handle));
    }

    /// <summary>
    /// Closes the writer. Games that were not finished are saved if they replace nothing. Otherwise the earlier file
    /// stays and this throws, or writes to standard error if throwing could hide another exception. Mono
    /// does not show whether another exception is under way, so there it always throws.
    /// </summary>
    public void Dispose()
    {
        var couldHideAnother = Interlocked.Read(ref s_exceptions) != _exceptionsAtLastWrite;
        lock (_handle)
        {
            try
            {
                if (!_handle.IsClosed) Check(Native.writer_close(_handle));
            }
            catch (HexadException error) when (couldHideAnother)
            {
                Console.Error.WriteLine($"hexad: {error.Message}");
            }
            finally
            {
                _handle.Dispose();
            }
        }
    }
}
