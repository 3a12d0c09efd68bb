// Uses the installed modules as a Go programmer would.
package client

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	temper "example.com/acme/runtime"
	"temper.local/depot"
	"temper.local/flags"
	"temper.local/hosted"
	"temper.local/orders"
	"temper.local/rollout"
)

func expect(t *testing.T, wanted string, found ...any) {
	t.Helper()
	if text := fmt.Sprintln(found...); text != wanted+"\n" {
		t.Errorf("wanted %s\nfound  %s", wanted, text)
	}
}

func TestValuesSortCompareAndPrint(t *testing.T) {
	versions := []*flags.Version{flags.NewVersion(2, 0, nil), flags.NewVersion(1, 9, temper.Ptr("-rc"))}
	slices.SortFunc(versions, (*flags.Version).Cmp)
	expect(t, `[1.9-rc 2.0] Version{Major: 2, Minor: 0, Label: ""}`, versions, fmt.Sprintf("%#v", versions[1]))
	ada, twin, bob := flags.NewUser("ada", nil, 0.75), flags.NewUser("ada", nil, 0.75), flags.NewUser("bob", nil, 0.75)
	expect(t, "true false true false", ada.Equal(twin), ada.Equal(bob), ada.Hash() == twin.Hash(), ada.Hash() == bob.Hash())
	expect(t, `User{Name: "ada", Team: nil, Score: 0.75, IsHigh: true}`, ada)
	flag := flags.NewFlag("dark", flags.NewEveryone(), nil)
	flag.SetReplacement(flag)
	expect(t, `Flag{Name: "dark", Rule: Everyone{}, Tags: [], Owners: [], Weight: 1, Replacement: Flag{...}}`, flag)
}

type notes []string

func (*notes) Prefix() string         { return "> " }
func (n *notes) Heard(message string) { *n = append(*n, message) }

func TestInterfacesClosuresAndErrors(t *testing.T) {
	var heard notes
	rule := flags.NewBoth(flags.NewPercent(100), flags.NewHasTrait("plan", "pro"))
	registry := flags.NewRegistry([]*flags.Flag{flags.NewFlag("dark", rule, nil)}, &heard)
	traits, ada := temper.MapOf(map[string]string{"plan": "pro", "land": "nl"}), flags.NewUser("ada", nil, 0)
	on, err := registry.IsOn("dark", ada, traits)
	expect(t, "true <nil> [> dark true] land,plan", on, err, heard, flags.KeysOf(traits))
	expect(t, "[dark]", registry.Names(func(flag *flags.Flag) bool { return flag.Weight() == 1 }))
	expect(t, "100", rule.Left().(*flags.Percent).Share())

	_, err = registry.IsOn("light", ada, traits)
	var unknown *flags.UnknownFlag
	if !errors.As(fmt.Errorf("asking: %w", err), &unknown) {
		t.Fatal(err)
	}
	expect(t, "light unknown flag (flag: light)", unknown.Flag(), err)
	expect(t, "7", flags.Attempt(func() (int32, error) { return 0, errors.New("no") }, 7))
}

func TestALibraryKeepsItsListsToItself(t *testing.T) {
	tags, owners := []string{"b", "a"}, []string{"ada"}
	flag := flags.NewFlag("dark", flags.NewEveryone(), &tags)
	flag.SetOwners(temper.MapOf(map[string][]string{"ui": owners}))
	tags[0], owners[0] = "changed", "changed"
	slices.Sort(flag.Tags())
	flag.Owners().GetOr("ui", nil)[0] = "changed"
	expect(t, "[b a] [[ada]]", flag.Tags(), flag.Owners().Values())
}

func TestTwoLibrariesShareStd(t *testing.T) {
	day, _ := flags.LaunchDay()
	step := rollout.Widen(flags.NewFlag("dark", flags.NewEveryone(), nil), []int32{5, 20}, day)
	settings, _ := flags.Settings(`{ "a": [1, 2] }`)
	text, err := rollout.Compact(settings)
	expect(t, `2024-02-29 Percent{Share: 25} {"a":[1,2]} <nil>`, step.Day(), step.Flag().Rule(), text, err)
}

func TestGoroutinesShareAModulesVariables(t *testing.T) {
	before := depot.Stocked.Load()
	var group sync.WaitGroup
	for range 8 {
		group.Add(1)
		go func() {
			defer group.Done()
			shelf := depot.NewShelf()
			for range 500 {
				shelf.Add(depot.NewItem("tea", 250, nil), nil)
			}
		}()
	}
	group.Wait()
	expect(t, "4000", orders.StockedSoFar()-before)
}

func TestAnotherGoroutineSettlesAPromise(t *testing.T) {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	kept, lost := depot.NewDelivery(), depot.NewDelivery()
	receipt, apology := orders.Receipt(kept), orders.Receipt(lost)
	go kept.Arrive(depot.NewItem("tea", 250, nil))
	go lost.Cancel()
	text, err := receipt.Await(ctx)
	expect(t, "250 cents <nil>", text, err)
	_, err = apology.Await(ctx)
	expect(t, "broken promise", err)
}

func TestHostCode(t *testing.T) {
	expect(t, "abab 103 5", hosted.Echo("ab", nil), hosted.TallyOf([]int32{1, 2}), hosted.NewTally(5).Total())
}

func TestAPanicIsGos(t *testing.T) {
	defer func() { expect(t, "runtime error: index out of range [0] with length 0", recover()) }()
	flags.First(nil)
}
