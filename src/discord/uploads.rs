//! Doing without a message's files, which Discord refuses for reasons of many kinds.

use crate::present::parts::Screen;

/// Takes the files off a page, and says in words what they showed if that fits on it.
pub fn do_without(page: &mut Screen) {
    let picture = page.picture.take();
    let had_files = !std::mem::take(&mut page.files).is_empty();
    let mut told = page.clone();
    match picture {
        Some(picture) => told.blocks.extend(picture.instead),
        None if had_files => told.text += "\nDiscord would not take the file here.",
        None => return,
    }
    // The number of pages must not depend on the files, or a repeat could skip one.
    if let Ok([told]) = <[Screen; 1]>::try_from(told.pages()) {
        *page = told;
    }
}
