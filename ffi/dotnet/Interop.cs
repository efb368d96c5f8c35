using System.Text;

namespace Hexad;

/// <summary>Arguments in and results out.</summary>
internal static unsafe class Interop
{
    internal delegate Status Read<T>(T* result) where T : unmanaged;

    internal delegate Status Fill<T>(T* buffer, nuint capacity, nuint* count) where T : unmanaged;

    internal delegate T WithText<T>(byte* text);

    private static readonly UTF8Encoding Strict = new(false, throwOnInvalidBytes: true);

    internal static void Check(Status status)
    {
        if (status != Status.Ok) throw HexadException.Last(status);
    }

    /// <summary>The handle is set only once the call has run, so it comes by reference.</summary>
    internal static T Checked<T>(Status status, in T handle)
    {
        Check(status);
        return handle;
    }

    internal static T One<T>(Read<T> read) where T : unmanaged
    {
        T result;
        Check(read(&result));
        return result;
    }

    internal static T[] List<T>(Fill<T> fill) where T : unmanaged
    {
        for (nuint count = 127; ;)
        {
            var items = new T[count + 1];
            Status status;
            fixed (T* start = items) status = fill(start, (nuint)items.Length, &count);
            if (status == Status.BufferTooSmall) continue;
            Check(status);
            Array.Resize(ref items, (int)count);
            return items;
        }
    }

    internal static string Text(Fill<byte> fill) => Encoding.UTF8.GetString(List(fill));

    internal static string Text(byte* text)
    {
        var length = 0;
        while (text[length] != 0) length++;
        return Encoding.UTF8.GetString(text, length);
    }

    /// <summary>A list that the library gives by index, and ends with an empty text.</summary>
    internal static string[] UntilEmpty(Func<int, string> read) =>
        Enumerable.Range(0, int.MaxValue).Select(read).TakeWhile(text => text.Length > 0).ToArray();

    /// <summary>With a NUL after it.</summary>
    internal static byte[] Utf8(string text, string name) =>
        Strict.GetBytes((text ?? throw new ArgumentNullException(name)) + "\0");

    /// <summary>C would take a NUL for the end of the text.</summary>
    internal static T With<T>(string text, string name, WithText<T> work)
    {
        var bytes = Utf8(text, name);
        if (text.Contains('\0')) throw new ArgumentException("The text holds a NUL character.", name);
        fixed (byte* start = bytes) return work(start);
    }

    /// <summary>C takes NULL for a text that is absent.</summary>
    internal static T WithOptional<T>(string? text, string name, WithText<T> work) =>
        text is null ? work(null) : With(text, name, work);

    internal static nuint Size(int value, string name) =>
        value >= 0 ? (nuint)value : throw new ArgumentOutOfRangeException(name);

    internal static ulong SeedOrFresh(ulong? seed) => seed ?? Native.fresh_seed();

    internal static int[] Faces(CGroup group) => new ReadOnlySpan<int>(group.faces, group.count).ToArray();
}
