//! Filling a batch.

use std::collections::TryReserveError;
use std::iter::zip;

use multiversion::multiversion;

use super::stage::Stage;
use super::{MoveBatch, Turn};
use crate::cards::{Hand, Holding, Rank, RankSet};
use crate::rules::{Label, Play, Series, SeriesSink};
use crate::solver::{Known, Solver};
use crate::words::Error;

/// From this size a search takes far longer than remembering its answer.
const SLOW_CARDS: usize = 28;

/// Plays with wild cards go into the batch once there are about so many.
const WILD_PLAYS: usize = 256;

/// What a batch keeps between calls, so that filling it does not allocate.
#[derive(Clone, Default)]
pub(super) struct Scratch {
    stage: Stage,
    wild_plays: Vec<Play>,
    wild_rests: Vec<Hand>,
    /// The counts of what one turn's moves leave. With wild cards the same cards are left once for
    /// each reading, and what is left of a large hand is often the mirror image of another.
    known: Known,
}

impl Solver {
    /// Fills `batch` with the legal moves of each turn, and the fewest plays left after each move.
    /// It runs on the calling thread.
    ///
    /// ```
    /// use ddz::{Hand, MoveBatch, Preset, Solver, Turn};
    ///
    /// let [hand, nines] = ["34567QQ", "99"].map(|text| text.parse::<Hand>().unwrap());
    /// let turns = [Turn::new(hand, nines), Turn::new(nines, Hand::EMPTY)];
    /// let mut batch = MoveBatch::new();
    /// Solver::preset(Preset::DouZero).moves_batch(turns, &mut batch)?;
    /// assert_eq!(batch.offsets(), [0, 2, 4]);
    /// assert_eq!(batch.plays_left(), [1, 2, 1, 0]); // QQ, the pass; 9, 99
    /// # Ok::<(), ddz::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If cards on the table are no play. The error has the turn as its row, and `batch` keeps the
    /// turns before it. Or if memory runs out, which leaves `batch` empty.
    pub fn moves_batch(
        &self,
        turns: impl IntoIterator<Item = Turn>,
        batch: &mut MoveBatch,
    ) -> Result<(), Error> {
        if !batch.solver.as_ref().is_some_and(|solver| solver.is_clone_of(self)) {
            batch.solver = Some(self.clone());
        }
        batch.clear();
        self.add_turns(turns, batch).map_err(|error| batch.failed(error))
    }

    /// Adds to the turns that `batch` has.
    #[inline]
    pub(crate) fn add_turns(
        &self,
        turns: impl IntoIterator<Item = Turn>,
        batch: &mut MoveBatch,
    ) -> Result<(), Error> {
        let mut scratch = batch.scratch.take().unwrap_or_default();
        let (hand, floor, memory) = (Hand::EMPTY, 0, Ok(()));
        let mut filler = Filler { solver: self, batch, scratch: &mut scratch, hand, floor, memory };
        let added = turns.into_iter().try_for_each(|Turn { holding, against }| {
            let against = self.rules().play_to_beat(against, holding.wild_ranks())?;
            Ok(filler.add_turn(holding, against.as_ref())?)
        });
        filler.flush();
        let memory = filler.memory;
        batch.scratch = Some(scratch);
        memory?;
        added
    }
}

struct Filler<'a> {
    solver: &'a Solver,
    batch: &'a mut MoveBatch,
    scratch: &'a mut Scratch,
    /// The cards of the turn that is being added.
    hand: Hand,
    /// No move of a searched turn leaves fewer plays. A search that gets there can stop.
    floor: u8,
    /// An error once moves have been dropped for lack of room.
    memory: Result<(), TryReserveError>,
}

impl Filler<'_> {
    #[inline(always)]
    fn add_turn(
        &mut self,
        holding: Holding,
        against: Option<&Play>,
    ) -> Result<(), TryReserveError> {
        self.memory.clone()?;
        self.batch.reserve_turns(1)?;
        if holding.wild_ranks().is_empty() && self.solver.table_covers(holding.hand()) {
            self.stage_moves(holding.hand(), against);
        } else {
            self.add_searched_moves(holding, against);
        }
        self.batch.offsets.push(self.batch.cards.len() + self.scratch.stage.moves());
        self.batch.holdings.push(holding);
        Ok(())
    }

    #[inline(always)]
    fn stage_moves(&mut self, hand: Hand, against: Option<&Play>) {
        self.hand = hand;
        let Some(against) = against else { return self.stage_leads() };
        self.solver.rules().send_replies(hand, against, self);
        self.take(Series::PASS, RankSet::run(Rank::Three, 1));
    }

    #[inline(never)]
    fn stage_leads(&mut self) {
        send_leads(self);
    }

    #[inline(never)]
    fn add_searched_moves(&mut self, holding: Holding, against: Option<&Play>) {
        self.flush();
        self.floor = self.solver.min_plays(holding).saturating_sub(1);
        if holding.wild_ranks().is_empty() {
            self.stage_moves(holding.hand(), against);
            self.flush();
        } else {
            let mut plays = std::mem::take(&mut self.scratch.wild_plays);
            self.solver.rules().push_legal(holding, against, &mut plays, |plays| {
                if plays.len() >= WILD_PLAYS {
                    self.add_wild_plays(holding, plays);
                }
            });
            // The pass is a play of no cards, whose body means nothing.
            plays.extend(against.map(|against| Play { cards: Hand::EMPTY, ..*against }));
            self.add_wild_plays(holding, &mut plays);
            self.scratch.wild_plays = plays;
        }
        self.floor = 0;
        self.scratch.known.clear();
    }

    /// Moves `plays` into the batch.
    fn add_wild_plays(&mut self, holding: Holding, plays: &mut Vec<Play>) {
        if let Err(error) = self.try_add_wild_plays(holding, plays) {
            self.memory = Err(error);
        }
        plays.clear();
    }

    fn try_add_wild_plays(
        &mut self,
        holding: Holding,
        plays: &[Play],
    ) -> Result<(), TryReserveError> {
        let (batch, Scratch { wild_rests: rests, known, .. }) =
            (&mut *self.batch, &mut *self.scratch);
        batch.reserve_moves(plays.len())?;
        batch.reserve_meanings(plays.len())?;
        let (start, wild) = (batch.cards.len(), holding.wild_ranks().set());
        let label = |play: &Play| {
            let wilds = play.cards.only(wild).len_below_16();
            let top = play.kickers().cards().next_back().unwrap_or(play.rank());
            if play.cards.is_empty() {
                Label::PASS
            } else {
                Label::at_three(play.body, wilds).raised(top, Label::step(play.body))
            }
        };
        batch.cards.extend(plays.iter().map(Play::cards));
        batch.labels.extend(plays.iter().map(label));
        batch.meanings.extend(plays.iter().map(|play| (play.stands_for, play.wild)));
        batch.plays_left.resize(start + plays.len(), 0);

        // The table takes wild cards as their own ranks, which gives a ceiling, and the count itself
        // once they are spent.
        rests.clear();
        rests.extend(plays.iter().map(|play| holding.hand().minus(play.cards)));
        let counts = &mut batch.plays_left[start..];
        self.solver.look_up_all(rests, counts, |_| u8::MAX);
        for (&rest, count) in zip(&*rests, counts) {
            if *count == u8::MAX || *count > self.floor && !rest.only(wild).is_empty() {
                *count = self.solver.min_plays_known(
                    holding.part(rest),
                    self.floor,
                    *count,
                    Some(known),
                );
            }
        }
        Ok(())
    }

    /// Moves what is on the stage into the batch.
    #[inline]
    fn flush(&mut self) {
        if self.scratch.stage.moves() > 0
            && let Err(error) = self.try_flush()
        {
            self.memory = Err(error);
        }
    }

    #[inline(never)]
    fn try_flush(&mut self) -> Result<(), TryReserveError> {
        let Scratch { stage, known, .. } = self.scratch;
        let (spelt, moves) = stage.take();
        self.batch.reserve_moves(moves)?;
        let MoveBatch { cards, labels, plays_left, .. } = self.batch;
        let start = cards.len();
        cards.extend_from_slice(&spelt.cards[..moves]);
        labels.extend_from_slice(&spelt.labels[..moves]);
        plays_left.resize(start + moves, 0);
        let search = |rest: Hand| {
            let is_slow = rest.len() >= SLOW_CARDS;
            let rest = if is_slow { rest.mirror_images()[0] } else { rest };
            self.solver.min_plays_known(rest.into(), self.floor, u8::MAX, is_slow.then_some(known))
        };
        self.solver.look_up_all(&spelt.rests[..moves], &mut plays_left[start..], search);
        Ok(())
    }
}

/// The generator is mostly shifts and bit counts, which newer processors do in one step.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt+lzcnt"))]
fn send_leads(filler: &mut Filler) {
    filler.solver.rules().send_leads(filler.hand, filler);
}

impl SeriesSink for Filler<'_> {
    #[inline(always)]
    fn take(&mut self, series: Series, ranks: RankSet) {
        if self.scratch.stage.is_full() {
            self.flush();
        }
        self.scratch.stage.note(series, ranks, self.hand);
    }
}
