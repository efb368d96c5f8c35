//! The moves that last reached their goal at one ply. The positions of a ply are alike, so such a
//! move often does it again, for reasons that the network cannot see.

use hatszog::future::Step;

/// The latest comes first.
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
