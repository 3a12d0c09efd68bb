using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using System.Threading;
using System.Threading.Tasks;

namespace TemperLang.Core;

/// <summary>Promises, and the queue of async blocks, which run one turn at a time, first in, first out.</summary>
/// <remarks>A thread that waits for the queue runs it. If none does, the thread pool does.</remarks>
public static class Async
{
    private static readonly object Turn = new(), Gate = new();
    private static readonly Queue<Action> Ready = new();
    private static readonly AtOnce Waker = new();
    private static Task? awaited;
    private static ExceptionDispatchInfo? failure;
    private static int requests;
    private static bool hasWorker;

    /// <summary>A builder whose promise never resumes host code within a turn.</summary>
    public static TaskCompletionSource<T> Builder<T>() => new(TaskCreationOptions.RunContinuationsAsynchronously);

    /// <summary>Makes awaiting the promise bubble, unless it is settled.</summary>
    public static void Break<T>(this TaskCompletionSource<T> builder) =>
        builder.TrySetException(new BubbleException("broken promise"));

    /// <summary>Parks the running block at its next yield, until the promise settles.</summary>
    public static void Await(Task promise) => awaited = promise;

    /// <summary>Bubbles unless the promise was completed.</summary>
    public static T ResultOf<T>(Task<T> promise) => promise.IsCompletedSuccessfully ? promise.Result : Core.Bubble<T>();

    /// <summary>Queues a block.</summary>
    public static void Start(Func<IEnumerable<Tuple<object?>>> start)
    {
        IEnumerable<Tuple<object?>> block = start();
        Action? resume = null;
        Enqueue(resume = () => Step(block, resume!));
    }

    /// <summary>Runs host code as a turn, so that no block runs beside it. It must not wait for a promise.</summary>
    public static void InTurn(Action action)
    {
        try
        {
            lock (Turn)
            {
                action();
            }
        }
        finally
        {
            FindWorker();
        }
    }

    /// <summary>Runs blocks until none is queued and no request is in flight. Throws what a block threw.</summary>
    public static void WaitUntilSafeToExit() => InTurn(() =>
    {
        Interlocked.Exchange(ref failure, null)?.Throw();
        while (Take(waits: true) is Action next)
        {
            Run(next);
        }
    });

    /// <summary>Forgets the work of a test that has failed.</summary>
    internal static void Abandon()
    {
        lock (Gate)
        {
            Ready.Clear();
        }
    }

    internal static void CountRequests(int change)
    {
        lock (Gate)
        {
            requests += change;
            Monitor.PulseAll(Gate);
        }
    }

    private static void Run(Action turn)
    {
        awaited = null;
        turn();
    }

    private static void Step(IEnumerable<Tuple<object?>> block, Action resume)
    {
        if (!block.Next().HasValue)
        {
            return;
        }
        if (awaited is { IsCompleted: false })
        {
            _ = awaited.ContinueWith(_ => Enqueue(resume), CancellationToken.None, TaskContinuationOptions.None, Waker);
        }
        else
        {
            Enqueue(resume);
        }
    }

    private static void Enqueue(Action turn)
    {
        lock (Gate)
        {
            Ready.Enqueue(turn);
            if (requests != 0)
            {
                Monitor.PulseAll(Gate);
            }
        }
        FindWorker();
    }

    private static Action? Take(bool waits)
    {
        lock (Gate)
        {
            while (waits && Ready.Count == 0 && requests != 0)
            {
                Monitor.Wait(Gate);
            }
            return Ready.TryDequeue(out Action? next) ? next : null;
        }
    }

    private static void FindWorker()
    {
        if (Monitor.IsEntered(Turn))
        {
            return;
        }
        lock (Gate)
        {
            if (hasWorker || Ready.Count == 0)
            {
                return;
            }
            hasWorker = true;
        }
        ThreadPool.QueueUserWorkItem(_ => InTurn(Work));
    }

    private static void Work()
    {
        lock (Gate)
        {
            hasWorker = false;
        }
        try
        {
            if (Take(waits: false) is Action next)
            {
                Run(next);
            }
        }
        catch (Exception thrown)
        {
            System.Diagnostics.Trace.TraceError(thrown.ToString());
            failure ??= ExceptionDispatchInfo.Capture(thrown);
        }
    }

    /// <summary>Runs a continuation as its task completes, so that waiters are queued in order.</summary>
    private sealed class AtOnce : TaskScheduler
    {
        protected override IEnumerable<Task> GetScheduledTasks() => [];

        protected override void QueueTask(Task task) => TryExecuteTask(task);

        protected override bool TryExecuteTaskInline(Task task, bool taskWasPreviouslyQueued) => TryExecuteTask(task);
    }
}
