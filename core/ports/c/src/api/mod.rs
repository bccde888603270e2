//! All that C can call. The doc comments on public items become those of the header.

#![expect(non_camel_case_types, reason = "the names are those that C sees")]
#![expect(clippy::missing_safety_doc, reason = "the top of the header has one contract for all")]
#![allow(clippy::doc_markdown, reason = "the comments are for C")]

pub mod carts;
pub mod error;
pub mod host;
pub mod particles;
pub mod reader;

mod pointers;
