//! What an Automa did, and why.

use crate::engine::automa::Report;

/// The line for the public post, if the report needs one.
pub fn sentence(report: &Report) -> Option<String> {
    match *report {}
}
