// Arranges a hand, refuses an illegal move, and auto-plays a whole game. docs/c.md builds it.
package main

// #cgo LDFLAGS: -lddz_c
// #include "ddz.h"
import "C"

import (
	"errors"
	"fmt"
	"log"
	"unsafe"
)

// A Solver may be shared by goroutines. Each call has its own error, so none depends on a thread.
type Solver struct{ c *C.ddz_solver }

// The library keeps no pointer, so it can read Go's own memory.
func text(s string) *C.char { return (*C.char)(unsafe.Pointer(&[]byte(s + "\x00")[0])) }

func check(status C.ddz_status, failure *C.ddz_error) error {
	if status == C.DDZ_STATUS_OK {
		return nil
	}
	return errors.New(C.GoString(&failure.message[0]))
}

func Open(rules string) (Solver, error) {
	var made *C.ddz_solver
	var failure C.ddz_error
	err := check(C.ddz_solver_open(text(rules), &made, &failure), &failure)
	return Solver{made}, err
}

func (s Solver) Close() { C.ddz_solver_free(s.c) }

func Parse(cards string) (hand C.ddz_hand, err error) {
	var failure C.ddz_error
	err = check(C.ddz_hand_parse(text(cards), &hand, &failure), &failure)
	return
}

func (s Solver) Plan(hand C.ddz_hand, wild C.ddz_wild) ([]C.ddz_play, error) {
	var plays [54]C.ddz_play
	var count C.size_t
	var failure C.ddz_error
	status := C.ddz_plan(s.c, hand, wild, &plays[0], C.size_t(len(plays)), &count, &failure)
	return plays[:count], check(status, &failure)
}

func (s Solver) Hint(game *C.ddz_game) (C.ddz_play, error) {
	var hint C.ddz_hint
	var failure C.ddz_error
	err := check(C.ddz_game_hint(s.c, game, &hint, &failure), &failure)
	return hint.play, err
}

func (s Solver) Play(game *C.ddz_game, move C.ddz_play) error {
	var failure C.ddz_error
	return check(C.ddz_game_play(s.c, game, &move, &failure), &failure)
}

func (s Solver) Show(play C.ddz_play, wild C.ddz_wild) (string, error) {
	var record C.ddz_record
	var failure C.ddz_error
	err := check(C.ddz_play_record(s.c, &play, wild, &record, &failure), &failure)
	names := C.GoString(&record.name[0]) + " " + C.GoString(&record.name_zh[0])
	return names + " [" + C.GoString(&record.layout[0]) + "]", err
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	solver := must(Open("rlcard"))
	defer solver.Close()
	game := C.ddz_game{players: 3, wild: 1 << C.DDZ_RANK_SEVEN} // Player 0 is the landlord, and leads.
	game.hands[0] = must(Parse("3334445679TJQKAA22 小王 大王"))
	game.hands[1] = must(Parse("3455667788899TTJJ"))
	game.hands[2] = must(Parse("56789TJQQQKKKAA22"))

	for _, play := range must(solver.Plan(game.hands[0], game.wild)) {
		fmt.Println(must(solver.Show(play, game.wild)))
	}
	if err := solver.Play(&game, C.ddz_play{cards: must(Parse("9 10"))}); err != nil {
		fmt.Println("Refused:", err)
	}
	for game.over == 0 {
		hint := must(solver.Hint(&game))
		fmt.Printf("Player %d: %s\n", game.turn, must(solver.Show(hint, game.wild)))
		if err := solver.Play(&game, hint); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Printf("Player %d has gone out.\n", game.winner)
}
