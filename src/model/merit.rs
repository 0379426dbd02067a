//! How good a hand-in is, and how good the group's rules want it to be.

use serde::{Deserialize, Serialize};

/// How a file that holds code did, from the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Merit {
    /// It does not compile, or fails a published example.
    FailsExamples,
    /// It fails another case of the group's own problem.
    FailsOwnProblem,
    /// It fails another case of a site's problem, so the site itself may accept it.
    FailsBeyondSite,
    /// It passes, or nothing can judge it. A merit from a later release reads as this one.
    #[serde(other)]
    Sound,
}

/// The setting `fine_rejected`, which says what a rejected file costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FineRejected {
    /// On a site's problem, only a file that fails the examples is fined. On the group's own, any is.
    #[default]
    Examples,
    Always,
    Never,
}

impl FineRejected {
    /// [`Self::Always`], for serde to call.
    pub fn always() -> Self {
        Self::Always
    }

    /// Whether a file of this merit that came in time costs no fine.
    pub fn spares(self, merit: Merit) -> bool {
        match self {
            Self::Examples => merit >= Merit::FailsBeyondSite,
            Self::Always => merit == Merit::Sound,
            Self::Never => true,
        }
    }
}
