//! Which move to try first.

use super::board::{Board, Child};

/// Higher is more promising.
#[inline(always)]
pub fn promise(board: Board, pit: usize, child: Child) -> i32 {
    let banked = board.total() - child.board.total();
    if child.again { 1000 + pit as i32 } else { 8 * banked + pit as i32 }
}
