//! A lesson's Markdown, as HTML in which all of its text is still text.

use pulldown_cmark::{Event, Parser, Tag, TagEnd, html};

/// `lines` each start with `//!`, or are empty.
pub(super) fn html(lines: &[&str]) -> String {
    let bare = lines
        .iter()
        .map(|line| line.strip_prefix("//! ").unwrap_or(line.trim_start_matches("//!")));
    let markdown = bare.collect::<Vec<_>>().join("\n");
    let events = Parser::new_with_broken_link_callback(
        &markdown,
        pulldown_cmark::Options::empty(),
        Some(as_link),
    );
    let events = events.filter_map(|event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Some(Event::Text(text)),
        // Links and images are dropped: they lead to rustdoc's pages or to a network, and we have neither.
        Event::Start(Tag::Link { .. } | Tag::Image { .. })
        | Event::End(TagEnd::Link | TagEnd::Image) => None,
        other => Some(other),
    });
    let mut text = String::new();
    html::push_html(&mut text, events);
    text
}

/// Rustdoc takes a name in brackets for a link, so its brackets should go too.
fn as_link(
    link: pulldown_cmark::BrokenLink<'_>,
) -> Option<(pulldown_cmark::CowStr<'_>, pulldown_cmark::CowStr<'_>)> {
    link.reference.starts_with('`').then(|| ("".into(), "".into()))
}

#[test]
fn markup_and_links_become_text() {
    let lines = ["//! # Idea", "//! <img src=x> [a](javascript:b) ![c](d) [`step`]"];
    assert_eq!(html(&lines), "<h1>Idea</h1>\n<p>&lt;img src=x&gt; a c <code>step</code></p>\n");
}
