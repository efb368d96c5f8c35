namespace Hexad;

/// <summary>Tells the collector of native memory, which it cannot see.</summary>
internal sealed class Weight : IDisposable
{
    private long _bytes;

    public Weight(long bytes) => Set(bytes);

    ~Weight() => Set(0);

    public void Set(long bytes)
    {
        var growth = bytes - Interlocked.Exchange(ref _bytes, bytes);
        if (growth > 0) GC.AddMemoryPressure(growth);
        if (growth < 0) GC.RemoveMemoryPressure(-growth);
    }

    public void Dispose()
    {
        Set(0);
        GC.SuppressFinalize(this);
    }
}
