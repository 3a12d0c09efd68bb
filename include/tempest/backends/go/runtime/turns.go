package temper

import (
	"context"
	"sync"
)

const errBrokenPromise = Bubble("broken promise")

// A block runs up to its next pause, and says whether it has more to do.
type block func() bool

// The queue of async blocks. They run one turn at a time, on a goroutine that waits for them.
var turns struct {
	sync.Mutex // Guards the rest, and every promise.
	ready      Queue[block]
	isRunning  bool
	awaited    *settlement // What the running block will wait for.
	requests   int         // How many are in flight.
	changes    chan Empty  // Closed at the next change, if a goroutine is waiting for one.
}

func announceChange() {
	if turns.changes != nil {
		close(turns.changes)
		turns.changes = nil
	}
}

type settlement struct {
	isSettled, isBroken bool
	waiters             []block
}

// Promise is a value that may come later.
type Promise[T any] struct {
	settlement
	value T
}

// PromiseBuilder settles its promise once, from any goroutine. Its zero value is ready to use.
type PromiseBuilder[T any] struct{ promise Promise[T] }

func (b *PromiseBuilder[T]) Promise() *Promise[T] { return &b.promise }
func (b *PromiseBuilder[T]) Complete(value T)     { b.promise.settle(value, false) }
func (b *PromiseBuilder[T]) Break()               { b.promise.settle(*new(T), true) }

func (p *Promise[T]) settle(value T, isBroken bool) {
	turns.Lock()
	defer turns.Unlock()
	if p.isSettled {
		return
	}
	for _, waiter := range p.waiters {
		turns.ready.Add(waiter)
	}
	p.value, p.settlement = value, settlement{isSettled: true, isBroken: isBroken}
	announceChange()
}

// Await runs async blocks until the promise is settled or the context ends. Do not call it within a block.
func (p *Promise[T]) Await(ctx context.Context) (value T, err error) {
	if err := runUntil(ctx, func() bool { return p.isSettled && !turns.isRunning }); err != nil {
		return value, err
	}
	return PromiseResult(p)
}

// Wait runs async blocks until none is queued and no request is in flight. Do not call it within a block.
func Wait() {
	_ = runUntil(context.Background(), func() bool {
		return turns.ready.IsEmpty() && turns.requests == 0 && !turns.isRunning
	})
}

// AsyncDrain is Wait for Temper code, which may itself be in a block. It then leaves the rest to whoever runs that.
func AsyncDrain() {
	_ = runUntil(context.Background(), func() bool {
		return turns.isRunning || turns.ready.IsEmpty() && turns.requests == 0
	})
}

func runUntil(ctx context.Context, isOver func() bool) error {
	turns.Lock()
	defer turns.Unlock()
	for !isOver() {
		if err := ctx.Err(); err != nil {
			return err
		}
		if turns.isRunning || turns.ready.IsEmpty() {
			awaitChange(ctx)
		} else {
			runTurn(turns.ready.RemoveFirst())
		}
	}
	return nil
}

func awaitChange(ctx context.Context) {
	if turns.changes == nil {
		turns.changes = make(chan Empty)
	}
	changes := turns.changes
	turns.Unlock()
	defer turns.Lock()
	select {
	case <-changes:
	case <-ctx.Done():
	}
}

// runTurn takes the lock again even if the block panics.
func runTurn(running block) {
	hasMore := false
	turns.isRunning, turns.awaited = true, nil
	turns.Unlock()
	defer func() {
		turns.Lock()
		turns.isRunning = false
		if awaited := turns.awaited; hasMore && awaited != nil && !awaited.isSettled {
			awaited.waiters = append(awaited.waiters, running)
		} else if hasMore {
			turns.ready.Add(running)
		}
		announceChange()
	}()
	hasMore = running()
}

func AsyncStart(start func() *SafeGenerator[Empty]) {
	steps := sync.OnceValue(start)
	turns.Lock()
	defer turns.Unlock()
	turns.ready.Add(func() bool { return steps().NextSafe().Ok })
	announceChange()
}

func PromiseWait[T any](promise *Promise[T]) {
	turns.Lock()
	defer turns.Unlock()
	turns.awaited = &promise.settlement
}

func PromiseResult[T any](promise *Promise[T]) (T, error) {
	turns.Lock()
	defer turns.Unlock()
	if !promise.isSettled || promise.isBroken {
		return promise.value, errBrokenPromise
	}
	return promise.value, nil
}

// Go runs work on a goroutine of its own, which Wait waits for. The promise is broken if the work fails.
func Go[T any](work func() (T, error)) *Promise[T] {
	promise := new(Promise[T])
	countRequests(1)
	go func() {
		defer countRequests(-1)
		value, err := work()
		promise.settle(value, err != nil)
	}()
	return promise
}

func countRequests(change int) {
	turns.Lock()
	defer turns.Unlock()
	turns.requests += change
	announceChange()
}
