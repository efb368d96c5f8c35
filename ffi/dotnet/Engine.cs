using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using static Hexad.Interop;

namespace Hexad;

/// <summary>Searches and solves, on a copy of the game. A call that finds it busy is refused, unless the other was cancelled.</summary>
public sealed unsafe class Engine : IDisposable
{
    // A static method with a context is the one callback that ahead-of-time compilers take.
    private static readonly Callback OnDepth = Hear;
    private static readonly IntPtr OnDepthAddress = Marshal.GetFunctionPointerForDelegate(OnDepth);

    private readonly EngineHandle _handle;
    private readonly Weight _weight;
    /// <summary>The call that holds the lock on the handle.</summary>
    private volatile Job? _running;

    /// <summary>An engine with so many threads, and a table of so many MiB.</summary>
    public Engine(int threads = Native.DEFAULT_THREADS, int tableMebibytes = Native.DEFAULT_MEBIBYTES)
    {
        Check(Native.engine_new(Size(threads, nameof(threads)), Size(tableMebibytes, nameof(tableMebibytes)), out _handle));
        _weight = new Weight((long)tableMebibytes << 20);
    }

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    private delegate void Callback(IntPtr report, IntPtr context);

    /// <summary>Finds a legal move. Progress hears of each depth. A cancelled search throws.</summary>
    public Report Search(Game game, Limits? limits = null, IProgress<Report>? progress = null, CancellationToken cancellationToken = default)
    {
        using var job = new Job(this, game, limits, progress, cancellationToken);
        return job.Search();
    }

    /// <summary>As <see cref="Search"/>, on a thread of its own. The game may change meanwhile.</summary>
    public Task<Report> SearchAsync(Game game, Limits? limits = null, IProgress<Report>? progress = null, CancellationToken cancellationToken = default) =>
        new Job(this, game, limits, progress, cancellationToken).Start(job => job.Search());

    /// <summary>Proves the value for the mover. At a limit it is unknown; with none it may not end.</summary>
    public Report Solve(Game game, Limits? limits = null, CancellationToken cancellationToken = default)
    {
        using var job = new Job(this, game, limits, null, cancellationToken);
        return job.Solve();
    }

    /// <summary>As <see cref="Solve"/>, on a thread of its own. The game may change meanwhile.</summary>
    public Task<Report> SolveAsync(Game game, Limits? limits = null, CancellationToken cancellationToken = default) =>
        new Job(this, game, limits, null, cancellationToken).Start(job => job.Solve());

    /// <summary>Frees the table, once any search has ended.</summary>
    public void Dispose()
    {
        _handle.Dispose();
        _weight.Dispose();
    }

    [MonoPInvokeCallback(typeof(Callback))]
    private static void Hear(IntPtr report, IntPtr context) => ((Job)GCHandle.FromIntPtr(context).Target).Hear(report);

    /// <summary>One call. It copies the game and the limits on the caller's thread.</summary>
    private sealed class Job(Engine engine, Game game, Limits? limits, IProgress<Report>? progress, CancellationToken token) : IDisposable
    {
        private readonly Game _game = (game ?? throw new ArgumentNullException(nameof(game))).Clone();
        private readonly LimitsHandle _limits = (limits ?? new Limits()).ToHandle();
        private readonly StopHandle _stop = Checked(Native.stop_new(out var stop), stop);
        private readonly EngineHandle _held = Hold(engine._handle);
        private ExceptionDispatchInfo? _thrown;

        private bool IsCancelled => token.IsCancellationRequested;

        public Task<Report> Start(Func<Job, Report> work)
        {
            var task = Task.Factory.StartNew(() => work(this), token, TaskCreationOptions.LongRunning, TaskScheduler.Default);
            task.ContinueWith(_ => Dispose(), TaskScheduler.Default);
            return task;
        }

        public void Dispose()
        {
            _game.Dispose();
            _limits.Dispose();
            _stop.Dispose();
            _held.DangerousRelease();
        }

        public Report Search() => Run(context => Checked(
            Native.engine_search(engine._handle, _game.Handle, _limits, progress is null ? IntPtr.Zero : OnDepthAddress, (void*)context, out var report),
            report));

        public Report Solve() => Run(_ => Checked(Native.engine_solve(engine._handle, _game.Handle, _limits, out var report), report));

        /// <summary>No exception may pass through the library.</summary>
        public void Hear(IntPtr report)
        {
            try
            {
                using var borrowed = new ReportHandle(report);
                if (_thrown is null) progress?.Report(new Report(borrowed));
            }
            catch (Exception thrown)
            {
                _thrown = ExceptionDispatchInfo.Capture(thrown);
                Native.stop_set(_stop);
            }
        }

        /// <summary>The table then lasts, even if the engine is disposed of before the thread begins.</summary>
        private static EngineHandle Hold(EngineHandle handle)
        {
            var isHeld = false;
            handle.DangerousAddRef(ref isHeld);
            return handle;
        }

        private Report Run(Func<IntPtr, ReportHandle> call)
        {
            // A cancelled call is about to end, so it is waited for. With any other, the library refuses.
            bool isLocked;
            while (!(isLocked = Monitor.TryEnter(_held, 1)) && engine._running is not { IsCancelled: false })
            {
            }
            var (self, outer) = (GCHandle.Alloc(this), engine._running);
            try
            {
                if (isLocked) engine._running = this;
                token.ThrowIfCancellationRequested();
                Check(Native.limits_set_interrupt(_limits, _stop));
                using var registration = token.Register(() => Native.stop_set(_stop));
                using var report = call(GCHandle.ToIntPtr(self));
                _thrown?.Throw();
                token.ThrowIfCancellationRequested();
                return new Report(report);
            }
            finally
            {
                self.Free();
                if (isLocked)
                {
                    engine._running = outer;
                    Monitor.Exit(_held);
                }
            }
        }
    }

    /// <summary>Tells the collector of a table, which it cannot see.</summary>
    private sealed class Weight : IDisposable
    {
        private long _bytes;

        public Weight(long bytes) => GC.AddMemoryPressure(_bytes = bytes);

        ~Weight() => Dispose();

        public void Dispose()
        {
            if (Interlocked.Exchange(ref _bytes, 0) is > 0 and var bytes) GC.RemoveMemoryPressure(bytes);
            GC.SuppressFinalize(this);
        }
    }
}

/// <summary>Ahead-of-time compilers know this attribute by its name, wherever it is defined.</summary>
[AttributeUsage(AttributeTargets.Method)]
internal sealed class MonoPInvokeCallbackAttribute(Type type) : Attribute
{
    public Type DelegateType { get; } = type;
}
