//! Who wins from the opening, by the counts alone. `docs/games.md` has the proof.

use super::counts::Counts;

/// The four cases of the rule. The first word is the parity of the number of multiples of 3. The
/// second is about remainders 1 and 2: both there or one missing, and their counts far apart or close.
#[derive(Clone, Copy)]
pub(super) enum Branch {
    EvenBoth,
    EvenMissing,
    OddFar,
    OddClose,
}

impl Branch {
    pub fn of([zeros, ones, twos]: Counts) -> Self {
        match zeros % 2 {
            0 if ones > 0 && twos > 0 => Self::EvenBoth,
            0 => Self::EvenMissing,
            _ if ones.abs_diff(twos) > 2 => Self::OddFar,
            _ => Self::OddClose,
        }
    }

    pub fn alice_wins(self) -> bool {
        matches!(self, Self::EvenBoth | Self::OddFar)
    }
}
