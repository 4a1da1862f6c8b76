package loop

import (
	"context"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"sync"
)

// Board shows how the duties that are running fare. The zero Board is empty and ready for use.
type Board struct {
	mu     sync.Mutex
	duties map[*Duty]Standing
}

// Standing is a duty's line on a Board.
type Standing struct {
	Duty string
	// Failure is that of the last pass, or nil.
	Failure          error
	Passes, Failures int
}

type boardKey struct{}

// Attach returns a context whose duties appear on the board.
func (b *Board) Attach(ctx context.Context) context.Context {
	return context.WithValue(ctx, boardKey{}, b)
}

// Standings returns the lines, by name.
func (b *Board) Standings() []Standing {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.SortedFunc(maps.Values(b.duties), func(a, b Standing) int { return strings.Compare(a.Duty, b.Duty) })
}

// Duty tells the log and a Board how some lasting work fares.
type Duty struct {
	board    *Board
	log      *slog.Logger
	standing Standing
}

// Begin starts a duty, which is on the board of ctx from its first Report to its End.
func Begin(ctx context.Context, name string, log *slog.Logger) *Duty {
	board, ok := ctx.Value(boardKey{}).(*Board)
	if !ok {
		board = new(Board)
	}
	return &Duty{board: board, log: log, standing: Standing{Duty: name}}
}

// Report takes the result of a pass. Only a change is logged.
func (d *Duty) Report(err error) {
	s := &d.standing
	switch {
	case err != nil && (s.Failure == nil || err.Error() != s.Failure.Error()):
		d.log.Warn("failed, will retry", "duty", s.Duty, "cause", err)
	case err == nil && s.Failure != nil:
		d.log.Info("recovered", "duty", s.Duty)
	}
	if s.Failure, s.Passes = err, s.Passes+1; err != nil {
		s.Failures++
	}
	d.board.mu.Lock()
	defer d.board.mu.Unlock()
	if d.board.duties == nil {
		d.board.duties = map[*Duty]Standing{}
	}
	d.board.duties[d] = *s
}

// End takes the duty off the board.
func (d *Duty) End() {
	d.board.mu.Lock()
	defer d.board.mu.Unlock()
	delete(d.board.duties, d)
}
