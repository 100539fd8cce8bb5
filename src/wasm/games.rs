//! Where the games are listed, and the one face that they show to the exports.

use super::arguments::{describe, field, invalid, natural};
use super::to_js;
use crate::games::JudgeLimits;
use crate::testing::{self, Suite};
use crate::{Error, Note, ReviewedMove, Stones, Winner, iii, ix};
use wasm_bindgen::JsValue;

pub(super) struct Game {
    pub name: &'static str,
    pub judge_limits: JudgeLimits,
    /// The keys that a position may have.
    pub keys: &'static [&'static str],
    /// The opening, with the options that the position object gives.
    pub open: fn(Stones, &JsValue) -> Opened,
    pub suite: Suite,
    /// A result as the judge wants it returned.
    pub answer: fn(Winner) -> JsValue,
}

pub(super) type Opened = Result<Box<dyn AnyPosition>, JsValue>;

pub(super) const GAMES: [Game; 2] = [
    Game {
        name: "III",
        judge_limits: iii::JUDGE_LIMITS,
        keys: &["game", "stones", "moves", "maxTake"],
        open: |stones, position| Ok(Box::new(open_iii(stones, position)?)),
        suite: testing::iii::SUITE,
        answer: |winner| to_js(&winner),
    },
    Game {
        name: "IX",
        judge_limits: ix::JUDGE_LIMITS,
        keys: &["game", "stones", "moves"],
        open: |stones, _| Ok(Box::new(ix::Position::new(stones))),
        suite: testing::ix::SUITE,
        answer: |winner| (winner == Winner::Alice).into(),
    },
];

pub(super) fn find(name: &JsValue) -> Result<&'static Game, Error> {
    let text = name.as_string();
    GAMES.iter().find(|game| text.as_deref() == Some(game.name)).ok_or_else(|| {
        let names = GAMES.map(|game| game.name).join("\" or \"");
        invalid("game", &format!("expected \"{names}\", not {}", describe(name)))
    })
}

fn open_iii(stones: Stones, position: &JsValue) -> Result<iii::Position, JsValue> {
    let max_take = field(position, "maxTake")?;
    if max_take.is_undefined() {
        return Ok(iii::Position::new(stones));
    }
    let max_take = natural(&max_take).ok_or_else(|| iii::bad_max_take(&describe(&max_take)))?;
    Ok(iii::Position::with_max_take(stones, max_take as usize)?)
}

pub(super) trait AnyPosition {
    fn play(&mut self, next: usize) -> Result<(), Error>;
    fn solve(&self) -> JsValue;
    fn best_line(&self) -> Vec<usize>;
    fn review_from(&self, first: usize) -> Box<dyn Iterator<Item = ReviewedMove> + '_>;
    fn explain(&self) -> Vec<Note>;
    /// `None` in a game that keeps no scores.
    fn margin_table(&self) -> Option<Vec<i64>>;
}

macro_rules! any_position {
    ($position:ty, $margin_table:expr) => {
        impl AnyPosition for $position {
            fn play(&mut self, next: usize) -> Result<(), Error> {
                self.play(next)
            }
            fn solve(&self) -> JsValue {
                to_js(&self.solve())
            }
            fn best_line(&self) -> Vec<usize> {
                self.best_line()
            }
            fn review_from(&self, first: usize) -> Box<dyn Iterator<Item = ReviewedMove> + '_> {
                Box::new(self.review_from(first))
            }
            fn explain(&self) -> Vec<Note> {
                self.explain()
            }
            fn margin_table(&self) -> Option<Vec<i64>> {
                $margin_table(self)
            }
        }
    };
}

any_position!(iii::Position, |position: &Self| Some(position.margin_table()));
any_position!(ix::Position, |_| None);
