//! A stack of *crowds*: buckets with too many members to try pair by pair, which wait for a sieve
//! of their own.

use crate::bounds::Bounded;
use crate::halt::{Abort, Sure};

use super::few::FEW;

/// Before its ids, a crowd has its residue and its length.
const HEADER: usize = 2;

/// The stack grows downward, as a bucket is walked from its last member to its first.
pub(super) struct Crowds<'a> {
    slots: &'a mut [u32],
    top: usize,
}

impl<'a> Crowds<'a> {
    /// The slots that the crowds of one residue can take, in a group of `count`.
    pub(super) const fn room_for(count: usize) -> usize {
        count.saturating_add(count / FEW * HEADER)
    }

    pub(super) fn new(slots: &'a mut [u32]) -> Self {
        Self { top: slots.len(), slots }
    }

    pub(super) fn used(&self) -> usize {
        self.slots.len().minus(self.top)
    }

    /// The slots that are not used. A bucket is written to their end.
    #[inline(always)]
    pub(super) fn free(&mut self) -> Result<&mut [u32], Abort> {
        self.slots.get_mut(..self.top).sure()
    }

    /// Keeps the last `length` of the free slots as a crowd.
    pub(super) fn keep(&mut self, residue: u8, length: usize) -> Result<(), Abort> {
        self.top = self.top.minus(length).minus(HEADER);
        let header = self.slots.get_mut(self.top..).and_then(<[u32]>::first_chunk_mut::<HEADER>);
        *header.sure()? = [residue.into(), length as u32];
        Ok(())
    }

    /// The crowds, and the slots that are left for theirs.
    pub(super) fn finish(self) -> Result<(Waiting<'a>, &'a mut [u32]), Abort> {
        let (free, used) = self.slots.split_at_mut_checked(self.top).sure()?;
        Ok((Waiting(used), free))
    }
}

pub(super) struct Waiting<'a>(&'a [u32]);

impl<'a> Waiting<'a> {
    /// The next crowd's residue and ids.
    pub(super) fn next(&mut self) -> Result<Option<(u8, &'a [u32])>, Abort> {
        let Some((&[residue, length], rest)) = self.0.split_first_chunk() else { return Ok(None) };
        let (ids, rest) = rest.split_at_checked(length as usize).sure()?;
        self.0 = rest;
        Ok(Some((residue as u8, ids)))
    }
}
