using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using static Hexad.Interop;

namespace Hexad;

/// <summary>Searches and solves, on a copy of the game. Threads may share an engine, and no call waits for another.</summary>
public sealed unsafe class Engine : IDisposable
{
    // A static method with a context is the one callback that ahead-of-time compilers take.
    private static readonly Callback OnDepth = OnReport;
    private static readonly IntPtr OnDepthAddress = Marshal.GetFunctionPointerForDelegate(OnDepth);

    private readonly EngineHandle _handle;
    private readonly Weight _weight;

    /// <summary>An engine with so many threads, and a table of so many MiB.</summary>
    public Engine(int threads = Native.DEFAULT_THREADS, int tableMebibytes = Native.DEFAULT_MEBIBYTES)
    {
        Check(Native.engine_new(Size(threads, nameof(threads)), Size(tableMebibytes, nameof(tableMebibytes)), out _handle));
        _weight = new Weight((long)tableMebibytes << 20);
    }

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    private delegate void Callback(IntPtr report, IntPtr context);

    /// <summary>Finds a good move, by default in one second. Progress gets a report after each depth.</summary>
    /// <exception cref="OperationCanceledException">The search was cancelled.</exception>
    public Report Search(Game game, Limits? limits = null, IProgress<Report>? progress = null, CancellationToken cancellationToken = default)
    {
        using var job = new Job(this, game, limits, progress, cancellationToken);
        return job.Search();
    }

    /// <summary>Searches on a thread of its own. The game is copied first, so it may change meanwhile.</summary>
    public Task<Report> SearchAsync(Game game, Limits? limits = null, IProgress<Report>? progress = null, CancellationToken cancellationToken = default) =>
        new Job(this, game, limits, progress, cancellationToken).Start(job => job.Search());

    /// <summary>Proves the value for the mover. It is unknown if a limit comes first, by default 60 seconds.</summary>
    /// <exception cref="OperationCanceledException">The solver was cancelled.</exception>
    public Report Solve(Game game, Limits? limits = null, CancellationToken cancellationToken = default)
    {
        using var job = new Job(this, game, limits, null, cancellationToken);
        return job.Solve();
    }

    /// <summary>Solves on a thread of its own. The game is copied first, so it may change meanwhile.</summary>
    public Task<Report> SolveAsync(Game game, Limits? limits = null, CancellationToken cancellationToken = default) =>
        new Job(this, game, limits, null, cancellationToken).Start(job => job.Solve());

    /// <summary>Judges each move of a game, within the limits for each, or in one second. Progress gets each verdict.</summary>
    /// <exception cref="OperationCanceledException">The review was cancelled.</exception>
    public IReadOnlyList<Verdict> Review(Game game, Limits? limits = null, IProgress<Verdict>? progress = null, CancellationToken cancellationToken = default)
    {
        using var job = new Job(this, game, limits, null, cancellationToken);
        return job.Review(progress);
    }

    /// <summary>Reviews on a thread of its own. The game is copied first, so it may change meanwhile.</summary>
    public Task<IReadOnlyList<Verdict>> ReviewAsync(Game game, Limits? limits = null, IProgress<Verdict>? progress = null, CancellationToken cancellationToken = default) =>
        new Job(this, game, limits, null, cancellationToken).Start<IReadOnlyList<Verdict>>(job => job.Review(progress));

    /// <summary>Frees the table, once any search has ended.</summary>
    public void Dispose()
    {
        _handle.Dispose();
        _weight.Dispose();
    }

    [MonoPInvokeCallback(typeof(Callback))]
    private static void OnReport(IntPtr report, IntPtr context) => ((Job)GCHandle.FromIntPtr(context).Target!).OnReport(report);

    /// <summary>One call. It copies the game and the limits on the caller's thread.</summary>
    private sealed class Job(Engine engine, Game game, Limits? limits, IProgress<Report>? progress, CancellationToken token) : IDisposable
    {
        private readonly Game _game = (game ?? throw new ArgumentNullException(nameof(game))).Clone();
        private readonly CallLimits _limits = new(limits, token);
        private readonly EngineHandle _held = Hold(engine._handle);
        private ExceptionDispatchInfo? _thrown;

        public Task<T> Start<T>(Func<Job, T> work)
        {
            var task = Task.Factory.StartNew(() => work(this), token, TaskCreationOptions.LongRunning, TaskScheduler.Default);
            task.ContinueWith(_ => Dispose(), TaskScheduler.Default);
            return task;
        }

        public void Dispose()
        {
            _game.Dispose();
            _limits.Dispose();
            _held.DangerousRelease();
        }

        public Report Search() => Run(context => Checked(
            Native.engine_search(_held, _game.Handle, _limits.Handle, progress is null ? IntPtr.Zero : OnDepthAddress, (void*)context, out var report),
            report));

        public Report Solve() => Run(_ => Checked(Native.engine_solve(_held, _game.Handle, _limits.Handle, out var report), report));

        public List<Verdict> Review(IProgress<Verdict>? onVerdict)
        {
            var verdicts = new List<Verdict>();
            for (var ply = 0; ply < _game.Ply; ply++)
            {
                CVerdict found;
                var status = Native.engine_review(_held, _game.Handle, (nuint)ply, _limits.Handle, &found);
                token.ThrowIfCancellationRequested();
                Check(status);
                verdicts.Add(Verdict.Of(found));
                onVerdict?.Report(verdicts[ply]);
            }
            return verdicts;
        }

        /// <summary>No exception may pass through the library.</summary>
        public void OnReport(IntPtr report)
        {
            try
            {
                using var borrowed = new ReportHandle(report);
                if (_thrown is null) progress?.Report(new Report(borrowed));
            }
            catch (Exception thrown)
            {
                _thrown = ExceptionDispatchInfo.Capture(thrown);
                _limits.Stop();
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
            token.ThrowIfCancellationRequested();
            var self = GCHandle.Alloc(this);
            try
            {
                using var report = call(GCHandle.ToIntPtr(self));
                _thrown?.Throw();
                token.ThrowIfCancellationRequested();
                return new Report(report);
            }
            finally
            {
                self.Free();
            }
        }
    }
}

/// <summary>Ahead-of-time compilers know this attribute by its name, wherever it is defined.</summary>
[AttributeUsage(AttributeTargets.Method)]
internal sealed class MonoPInvokeCallbackAttribute(Type type) : Attribute
{
    public Type DelegateType { get; } = type;
}
