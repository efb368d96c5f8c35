//! A killer is a move that has just reached its goal in another position of the same ply. Those
//! positions are alike, so the move often works again, for reasons that the network cannot see.

use hatszog::future::Step;

/// The last three killers of one ply. The latest comes first.
#[derive(Clone, Copy)]
pub(super) struct Killers([Step; 3]);

impl Killers {
    pub(super) const NONE: Self = Self([Step::PASS; 3]);
    /// A killer's proof is taken to need this share of the nodes that the network guesses.
    pub(super) const SHARE_OF_NODES: f32 = 0.6;

    #[inline(always)]
    pub(super) fn contains(&self, step: Step) -> bool {
        self.0.contains(&step)
    }

    /// A move that is already a killer goes to the front, so that it does not take two places.
    #[inline(always)]
    pub(super) fn add(&mut self, step: Step) {
        let [latest, second, _] = self.0;
        if step == second {
            self.0.swap(0, 1);
        } else if step != latest {
            self.0 = [step, latest, second];
        }
    }

    #[inline(always)]
    pub(super) fn bring_to_front(&self, mut steps: &mut [Step]) {
        for killer in self.0 {
            if let Some(place) = steps.iter().position(|&step| step == killer) {
                steps[..=place].rotate_right(1);
                steps = &mut steps[1..];
            }
        }
    }
}
