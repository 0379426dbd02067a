//! Changes a plan until its input breaks none of the validator's checks.
//!
//! Nothing is known of a check but whether it holds. So each round tries every *move*, which is a
//! step or two that meet some common kind of check, and keeps the one that breaks the fewest checks.

use super::literals::Literals;
use super::survey::{FEW_VALUES, Survey, span};
use crate::grading::backwards::{Backwards, PlanReport, ReadSite};
use crate::model::error::Result;
use crate::problem::plan::{Plan, PlanStep, SiteRule};

/// A validator seldom has more separate checks that the first plan breaks.
const MOST_ROUNDS: usize = 8;
/// The moves are tried this many at a time, and no more once one is legal.
const MOVES_AT_ONCE: usize = 24;
/// A number in the upper half is even, odd or a multiple of something by luck, so it gets this many seeds.
const SEEDS: u64 = 6;
/// Any move changes the random numbers, and may help by luck. So it is tried under further seeds: as
/// many as this weight pays for, within these bounds.
const WEIGHT_OF_CONFIRMATIONS: u64 = 20_000;
const FEWEST_CONFIRMATIONS: u64 = 3;
const MOST_CONFIRMATIONS: u64 = 10;
/// How often a marked cell tends to occur: never, once, as a pair, or up to ten times.
pub const COUNTS: [u64; 4] = [1, 0, 2, 10];
/// A million values that are no greater than this have a sum that fits in 32 bits.
const SMALL: i64 = 1000;

/// The search for one problem's plan.
pub struct Repairer<'a> {
    pub validator: &'a Backwards<'a>,
    pub survey: &'a Survey,
    pub literals: &'a Literals,
    /// How much more weight may be drawn. It bounds the time, and keeps the result repeatable.
    pub effort: u64,
}

type Move = Vec<PlanStep>;

/// The plan that a round starts from, its report, and the limits on what the round may do to it.
struct RepairRound<'a> {
    plan: &'a Plan,
    report: &'a PlanReport,
    cap: u64,
    lightest: u64,
}

impl Repairer<'_> {
    /// A legal plan and its report, from a `plan` whose draw under `cap` gave `report`. No move may
    /// bring the weight below `lightest`, since the empty input meets nearly every check.
    pub fn repaired(
        &mut self,
        mut plan: Plan,
        mut report: PlanReport,
        cap: u64,
        lightest: u64,
    ) -> Result<Option<(Plan, PlanReport)>> {
        for _ in 0..MOST_ROUNDS {
            if report.is_legal() {
                break;
            }
            let round = RepairRound {
                plan: &plan,
                report: &report,
                cap,
                lightest,
            };
            // A list of one item meets several checks at once, so a size is lowered only if all else fails.
            let moves = self.sure_moves(&report).into_iter();
            let (lowering, keeping): (Vec<_>, Vec<_>) =
                moves.partition(|steps| self.lowers_a_size(steps));
            let confirmations = (WEIGHT_OF_CONFIRMATIONS / report.weight.max(1))
                .clamp(FEWEST_CONFIRMATIONS, MOST_CONFIRMATIONS);
            let mut best = self.best_move(&round, &keeping, confirmations)?;
            if best.is_none() {
                best = self.best_move(&round, &lowering, confirmations)?;
            }
            if best.is_none() {
                best = self.best_move(&round, &lucky_moves(&report), 0)?;
            }
            let Some((steps, new)) = best else {
                return Ok(None);
            };
            log::debug!(
                "the steps {steps:?} leave {} checks broken",
                new.failed_checks
            );
            plan = plan.with(steps);
            report = new;
        }
        Ok(report.is_legal().then_some((plan, report)))
    }

    /// The first of the `moves` that helps most. It must help under this many other seeds too.
    fn best_move(
        &mut self,
        round: &RepairRound,
        moves: &[Move],
        confirmations: u64,
    ) -> Result<Option<(Move, PlanReport)>> {
        let mut best: Option<(Move, PlanReport)> = None;
        for moves in moves.chunks(MOVES_AT_ONCE) {
            for (steps, new) in moves.iter().zip(self.try_moves(round, moves)?) {
                let rival = best.as_ref().map_or(round.report, |(_, rival)| rival);
                if new.weight < round.lightest || new.is_too_heavy || !is_better(&new, rival) {
                    continue;
                }
                let reseeded = |seed| [&steps[..], &[PlanStep::Seed(SEEDS + seed)]].concat();
                let again =
                    self.try_moves(round, &Vec::from_iter((1..=confirmations).map(reseeded)))?;
                if again.iter().all(|other| is_better(other, round.report)) {
                    best = Some((steps.clone(), new));
                }
            }
            if best.as_ref().is_some_and(|(_, new)| new.is_legal()) {
                break;
            }
        }
        Ok(best)
    }

    /// A report on each move, or on none once the effort is spent.
    fn try_moves(&mut self, round: &RepairRound, moves: &[Move]) -> Result<Vec<PlanReport>> {
        let weight = round.report.weight;
        self.effort = self.effort.saturating_sub(weight * moves.len() as u64);
        if self.effort == 0 || moves.is_empty() {
            return Ok(Vec::new());
        }
        // No move is meant to add weight, so one that adds much is given up early.
        let limits = [PlanStep::Cap(round.cap), PlanStep::Most(weight * 4 + 1000)];
        let changed = |steps: &Move| round.plan.with(steps.iter().chain(&limits).cloned());
        self.validator
            .probe(&Vec::from_iter(moves.iter().map(changed)))
    }

    fn lowers_a_size(&self, steps: &Move) -> bool {
        use SiteRule::{Low, Lower, Random, Small};
        let is_list_size = |site| !self.survey.is_scalars && self.survey.sizes.contains(site);
        matches!(&steps[..], [PlanStep::Values(site, Low | Lower | Random | Small(_))] if is_list_size(site))
    }

    /// The moves that keep the most size and variety come first, since the first of equals is taken.
    fn sure_moves(&self, report: &PlanReport) -> Vec<Move> {
        let sites = &report.sites;
        let mut moves = Vec::new();
        for site in sites {
            if site.is_word {
                moves.extend(self.word_moves(site, report));
            } else if self.survey.is_repeated(site) {
                moves.extend(self.pair_moves(site, report));
            }
        }
        // A few marked cells leave a grid free to take any shape, which a rule such as symmetry does not.
        for site in sites {
            for value in kinds_of_cell(site) {
                moves.push(vec![PlanStep::Ends(site.number, value)]);
                if site.is_grid() {
                    moves.push(vec![PlanStep::Border(site.number, value)]);
                }
            }
        }
        for site in sites
            .iter()
            .filter(|site| !site.is_word && self.survey.is_repeated(site))
        {
            let mut rules = vec![SiteRule::Distinct];
            // A sorted grid of a few kinds has one cell of each, and nothing else but walls.
            if !site.is_grid() || span(site) > FEW_VALUES {
                rules.extend([SiteRule::Rising, SiteRule::Falling]);
            }
            rules.extend([SiteRule::Symmetric, SiteRule::Edges]);
            moves.extend(rules.into_iter().map(|rule| vec![rule.at(site.number)]));
        }
        let mut steps = Vec::new();
        for site in sites {
            for value in kinds_of_cell(site) {
                steps.extend(COUNTS.map(|count| PlanStep::Few(site.number, value, count)));
            }
        }
        // A size is often tied to another. A goal that equals its start is a last resort, since it
        // makes the search trivial, and the site's tests seldom have one.
        let mut last_resorts = Vec::new();
        for (index, site) in sites.iter().enumerate() {
            if site.is_word {
                let lengths = self.literals.lengths.iter();
                steps.extend(lengths.map(|&length| PlanStep::Length(site.number, length)));
            } else if !self.survey.is_repeated(site) {
                for earlier in &sites[..index] {
                    let ties = [SiteRule::Same, SiteRule::OneLess];
                    let ties = ties.map(|tie| tie(earlier.number).at(site.number));
                    match self.survey.sizes.contains(&earlier.number) {
                        true => steps.extend(ties),
                        false => last_resorts.extend(ties),
                    }
                }
            }
        }
        if self.survey.has_open_list {
            steps.extend(self.literals.lengths.iter().copied().map(PlanStep::Rounds));
        }
        for rule in [
            SiteRule::Random,
            SiteRule::Lower,
            SiteRule::Small(SMALL),
            SiteRule::High,
            SiteRule::Low,
        ] {
            // The later sites are values, and the first ones sizes, which had better stay.
            steps.extend(sites.iter().rev().map(|site| rule.at(site.number)));
        }
        moves.extend(steps.into_iter().chain(last_resorts).map(|step| vec![step]));
        moves
    }

    fn word_moves(&self, site: &ReadSite, report: &PlanReport) -> Vec<Move> {
        let number = site.number;
        let mut moves = Vec::new();
        for other in report.sites.iter().filter(|other| !other.is_word) {
            let other = other.number;
            moves.push(vec![
                PlanStep::LengthOf(number, other),
                SiteRule::Size.at(other),
            ]);
        }
        // A query mostly names something that a list has named before.
        for other in sites_before(site, report).filter(|other| other.is_word) {
            moves.push(vec![SiteRule::Among(other.number).at(number)]);
        }
        // A pattern of the judge's would hide the validator's own, unless that allows any word.
        if site.letters.is_empty() && site.low < site.high {
            let patterns = self.literals.patterns(site.high).into_iter();
            moves.extend(patterns.map(|pattern| vec![PlanStep::Pattern(number, pattern)]));
        }
        moves
    }

    /// Moves for a site together with an earlier one, such as the ends of an edge or of an interval.
    fn pair_moves(&self, site: &ReadSite, report: &PlanReport) -> Vec<Move> {
        let number = site.number;
        let mut moves = Vec::new();
        if let Some(first) = self.survey.partner_of(site) {
            let first = first.number;
            moves.push(vec![SiteRule::Edges.at(first), SiteRule::Edges.at(number)]);
            moves.push(vec![
                SiteRule::Distinct.at(first),
                SiteRule::Beside.at(number),
            ]);
        }
        for earlier in sites_before(site, report) {
            if earlier.visits == site.visits && !earlier.is_word {
                let earlier = earlier.number;
                moves.push(vec![
                    SiteRule::Lower.at(earlier),
                    SiteRule::Upper.at(number),
                ]);
                moves.push(vec![
                    SiteRule::Upper.at(earlier),
                    SiteRule::Lower.at(number),
                ]);
            }
        }
        moves
    }
}

fn sites_before<'r>(site: &ReadSite, report: &'r PlanReport) -> impl Iterator<Item = &'r ReadSite> {
    report
        .sites
        .iter()
        .take_while(|other| other.number != site.number)
}

/// Moves that only draw again, for a check that some share of all inputs meets.
fn lucky_moves(report: &PlanReport) -> Vec<Move> {
    let seeds = || (1..=SEEDS).map(PlanStep::Seed);
    let mut moves: Vec<Move> = seeds().map(|seed| vec![seed]).collect();
    for site in report.sites.iter().rev().filter(|site| site.visits == 1) {
        moves.extend(seeds().map(|seed| vec![SiteRule::Upper.at(site.number), seed]));
    }
    moves
}

/// The values that may mark a site's cells as walls, a start or a goal.
pub fn kinds_of_cell(site: &ReadSite) -> Vec<i64> {
    if site.is_word {
        site.letters.clone()
    } else if site.visits > 1 && span(site) <= FEW_VALUES {
        (site.low..=site.high).collect()
    } else if site.visits > 1 {
        vec![site.low]
    } else {
        Vec::new()
    }
}

/// One check may be broken for two reasons, so far fewer failures are progress too. A run that
/// crashed or never ended counts as one more broken check.
fn is_better(new: &PlanReport, old: &PlanReport) -> bool {
    let broken = |report: &PlanReport| report.failed_checks + u64::from(!report.has_ended);
    let has_far_fewer = new.has_ended && new.failures * 3 < old.failures * 2;
    broken(new) < broken(old) || (broken(new) == broken(old) && has_far_fewer)
}
