//! The solver's network, which guesses whether the mover reaches a goal, and how many nodes it takes
//! to find out. Its guesses only order the work.

use hatszog::future::{Future, Groups, Sight};
use hatszog::{Dice, Hand};

use super::look::{Look, WIN, margin_of};
use crate::network::{Network, OUTPUT_SCALE};

static NETWORK: Network<FEATURES, 2> =
    Network::new(include_bytes!("../../networks/hatszog-solver.bin"));

/// The counts of a group's lines from which each grade but the first begins.
const GRADE_STARTS: [usize; 9] = [1, 2, 3, 4, 6, 9, 14, 22, 40];
const GRADES: usize = GRADE_STARTS.len() + 1;
/// Leads beyond this many pips are alike.
const FAR: i32 = 31;
const LEADS: usize = 2 * FAR as usize + 1;
const HAND_SIZES: usize = Hand::MAX_GROUPS + 1;
const SUMS: usize = 25;
/// The rough grade of each grade.
const ROUGH: [u8; GRADES] = [0, 1, 1, 2, 2, 3, 3, 3, 3, 3];
const ROUGH_GRADES: usize = 4;
/// A hand's moves and lines are told apart in four steps for each doubling.
const TOTALS: usize = 40;

const BY_LENGTH: usize = 0;
const BY_PIPS: usize = BY_LENGTH + 2 * Dice::MAX * GRADES * GRADES;
const BY_LEAD: usize = BY_PIPS + 2 * SUMS * ROUGH_GRADES;
const BY_HAND_SIZES: usize = BY_LEAD + 5 * LEADS;
const BY_TOTAL: usize = BY_HAND_SIZES + HAND_SIZES * HAND_SIZES;
/// How many features the network has.
pub const FEATURES: usize = BY_TOTAL + 4 * TOTALS;

/// How much the odds against a proof add to its cost.
const RISK: f32 = 0.5;

/// The nodes that the two proofs about a position would take, each weighted by the odds against it.
#[derive(Clone, Copy)]
pub(super) struct Costs {
    /// To prove that the mover reaches the goal.
    pub(super) reach: f32,
    /// To prove that the mover misses it.
    pub(super) miss: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Guess {
    /// That the mover reaches the goal.
    pub(super) odds: f32,
    pub(super) nodes: f32,
}

impl Guess {
    /// In place of a guess that is not needed.
    pub(super) const NONE: Self = Self { odds: 1.0, nodes: 1.0 };

    /// For the position in `sight`.
    #[inline(always)]
    pub(super) fn of(look: &Look, groups: &Groups, sight: &Sight, goal: i32) -> Self {
        let mut sum = NETWORK.begin();
        for_each_feature(
            look,
            groups,
            sight,
            goal,
            #[inline(always)]
            |feature| sum.add(feature),
        );
        let [odds, nodes] = sum.outputs();
        // The first output is a natural logarithm, which 369 / 256 turns into a binary one.
        Self { odds: power_of_two(odds * 369 / 256), nodes: power_of_two(nodes) }
    }

    #[inline(always)]
    pub(super) fn costs(self) -> Costs {
        let against = |odds: f32| {
            let factor = 1.0 + RISK * odds;
            self.nodes * factor * factor.sqrt()
        };
        Costs { reach: against(1.0 / self.odds), miss: against(self.odds) }
    }
}

/// About 2 to the power of `exponent / OUTPUT_SCALE`, and linear between whole powers. Unlike `exp2`,
/// it is the same on every machine.
#[inline(always)]
fn power_of_two(exponent: i32) -> f32 {
    const ONE: u32 = 1.0_f32.to_bits();
    const STEP: i32 = (2.0_f32.to_bits() - ONE) as i32 / OUTPUT_SCALE;
    let exponent = exponent.clamp(-16 * OUTPUT_SCALE, 40 * OUTPUT_SCALE);
    f32::from_bits(ONE.wrapping_add_signed(exponent * STEP))
}

#[inline(always)]
pub(super) fn for_each_feature(
    look: &Look,
    groups: &Groups,
    sight: &Sight,
    goal: i32,
    mut visit: impl FnMut(usize),
) {
    let Future { held, live, playable, .. } = look.future;
    let (me, them) = (look.mover, !look.mover);
    for (side, owner) in [me, them].into_iter().enumerate() {
        let (mut moves, mut room) = (0, 0);
        sight.for_each_group(
            live.of(owner),
            #[inline(always)]
            |number, lines| {
                let shape = groups.shape(number);
                let (usable, all) = (grade(lines.usable), grade(lines.all));
                let kind = side * Dice::MAX + usize::from(shape.length - 1);
                visit(BY_LENGTH + (kind * GRADES + usable) * GRADES + all);
                let pips = side * SUMS + usize::from(shape.pips);
                visit(BY_PIPS + pips * ROUGH_GRADES + usize::from(ROUGH[usable]));
                // A line that touches a die takes about a sixth of the other arrangements too.
                moves += lines.usable * usize::from(shape.arrangements + 5);
                room += lines.all;
            },
        );
        visit(BY_TOTAL + 2 * side * TOTALS + quarter_doublings(moves / 6).min(TOTALS - 1));
        visit(BY_TOTAL + (2 * side + 1) * TOTALS + quarter_doublings(room).min(TOTALS - 1));
    }

    // A win by the tie-breaks is too rare to count on.
    let needed = if goal == WIN { 1 } else { margin_of(goal) };
    let spare = look.head_start - needed;
    let (mine, theirs) = look.pips(groups);
    let stuck = |owner| groups.pips(held - playable, owner);
    let leads = [
        spare + theirs.dead - mine.dead,
        spare + stuck(them) - stuck(me),
        spare + (theirs.held - theirs.best) - (mine.held - mine.best),
        // These two keep one sign wherever a guess is needed, so they are shifted to use the whole range.
        spare + theirs.dead - (mine.held - mine.best) + FAR,
        spare + theirs.held - mine.dead - FAR,
    ];
    for (index, lead) in leads.into_iter().enumerate() {
        visit(BY_LEAD + index * LEADS + (lead.clamp(-FAR, FAR) + FAR) as usize);
    }
    visit(BY_HAND_SIZES + live.of(me).count() * HAND_SIZES + live.of(them).count());
}

#[inline(always)]
fn grade(count: usize) -> usize {
    static BY_COUNT: [u8; 256] = {
        let mut grades = [0; 256];
        let mut count = 1;
        while count < grades.len() {
            let below = grades[count - 1] as usize;
            let is_next = below < GRADE_STARTS.len() && count == GRADE_STARTS[below];
            grades[count] = below as u8 + is_next as u8;
            count += 1;
        }
        grades
    };
    // No board has 256 lines of one length.
    BY_COUNT[count % 256].into()
}

#[inline(always)]
fn quarter_doublings(count: usize) -> usize {
    let whole = (count + 1).ilog2() as usize;
    4 * whole + ((count + 1) << 2 >> whole) - 4
}
