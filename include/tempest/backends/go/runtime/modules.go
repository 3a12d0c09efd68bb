package temper

// The top levels that a program of Tempest's has yet to run, by name.
var topLevels = map[string]func() error{}

// Load runs a module's top level as Go initialises its package, and panics if that fails.
func Load(name string, topLevel func() error) {
	if isProgram {
		topLevels[name] = topLevel
	} else if err := topLevel(); err != nil {
		panic(err)
	}
}

// Check runs a Temper test, which gives the text of its failure or nil, for a *testing.T.
func Check(t interface {
	Helper()
	Error(...any)
}, test func() *string) {
	t.Helper()
	if failure := outcomeOf(test); failure != nil {
		t.Error(*failure)
	}
}

// outcomeOf runs code and then its async blocks. A panic is a failure, and abandons the blocks that are queued.
func outcomeOf(code func() *string) (failure *string) {
	defer func() {
		if recovered := recover(); recovered != nil {
			failure = Ptr(panicText(recovered))
			turns.Lock()
			defer turns.Unlock()
			turns.ready = Queue[block]{}
		}
	}()
	failure = code()
	Wait()
	return failure
}
