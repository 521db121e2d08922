//! How often digits appear among some cells.
//!
//! ```text
//!   12   12   345   123      Two 1s and a 2 are wanted, and just three cells can give either:
//!                            the last cell cannot be 3.
//! ```

use super::{Outcome, Workspace, ensure, keep};
use crate::grid::DigitSet;

/// With more quotas than this, they are tried alone and all together, but not in every combination.
const MOST_COMBINED: usize = 5;

/// How many cells hold one of these digits.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    pub digits: DigitSet,
    pub least: usize,
    pub most: usize,
}

/// Quotas that share no digit.
#[derive(Clone, Debug)]
pub struct Count(pub Vec<Quota>);

impl Count {
    pub(super) fn propagate(&self, digits: &mut [DigitSet], workspace: &mut Workspace) -> Outcome {
        let quotas = &self.0;
        for quota in quotas {
            let certain = digits.iter().filter(|own| own.is_subset(quota.digits)).count();
            ensure(certain <= quota.most)?;
            if certain == quota.most {
                digits
                    .iter_mut()
                    .filter(|own| !own.is_subset(quota.digits))
                    .for_each(|own| *own -= quota.digits);
            }
            if certain == 0 && quota.least > 0 {
                workspace.need(0..digits.len(), quota.digits.if_single());
            }
        }
        let all = (1_u32 << quotas.len()) - 1;
        workspace.work += digits.len() << quotas.len().min(MOST_COMBINED);
        if quotas.len() <= MOST_COMBINED {
            // For each choice of quotas, what they need and which of the first cells could give it. Most have plenty.
            let mut choices = [(0_u16, 0_u16); 1 << MOST_COMBINED];
            for (nth, quota) in quotas.iter().enumerate().filter(|(_, quota)| quota.least > 0) {
                let first = digits.iter().take(16);
                let able = first.fold(0, |able, own| able << 1 | u16::from(own.intersects(quota.digits)));
                for earlier in 0..1 << nth {
                    let (least, able) =
                        (choices[earlier].0 + quota.least.min(16) as u16, choices[earlier].1 | able);
                    choices[earlier | 1 << nth] = (least, able);
                    if able.count_ones() <= least.into() {
                        self.supply(earlier as u32 | 1 << nth, digits)?;
                    }
                }
            }
            Ok(())
        } else {
            (0..quotas.len())
                .map(|nth| 1 << nth)
                .chain([all])
                .try_for_each(|chosen| self.supply(chosen, digits))
        }
    }

    /// If one quota is broken by itself, blames the cells that break it and answers `true`.
    pub(super) fn blame(&self, failing: &[DigitSet], relaxed: &mut [DigitSet]) -> bool {
        self.0.iter().any(|quota| {
            // Too many cells are certain to be among these digits, or among the others.
            let sides = [
                (quota.digits, Some(quota.most)),
                (DigitSet::ALL - quota.digits, failing.len().checked_sub(quota.least)),
            ];
            sides.into_iter().any(|(digits, most)| {
                let (enough, is_within) =
                    (most.map_or(0, |most| most.saturating_add(1)), |own: &DigitSet| own.is_subset(digits));
                if failing.iter().filter(|own| is_within(own)).count() < enough {
                    return false;
                }
                let more = enough.saturating_sub(relaxed.iter().filter(|own| is_within(own)).count());
                let others = relaxed
                    .iter_mut()
                    .zip(failing)
                    .filter(|(relaxed, own)| is_within(own) && !is_within(relaxed));
                others.take(more).for_each(|(relaxed, _)| *relaxed &= digits);
                true
            })
        })
    }

    /// Hall's condition: the chosen quotas need enough cells between them, and if there are no more, all of those.
    fn supply(&self, chosen: u32, digits: &mut [DigitSet]) -> Outcome {
        let (mut wanted, mut least) = (DigitSet::EMPTY, 0);
        for (_, quota) in
            self.0.iter().enumerate().filter(|(nth, quota)| chosen >> nth & 1 == 1 && quota.least > 0)
        {
            (wanted, least) = (wanted | quota.digits, least + quota.least);
        }
        let able = digits.iter().filter(|own| own.intersects(wanted)).count();
        ensure(able >= least)?;
        digits
            .iter_mut()
            .filter(|own| able == least && own.intersects(wanted))
            .try_for_each(|own| keep(own, wanted))
    }
}
