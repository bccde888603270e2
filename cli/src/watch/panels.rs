//! The parts around the picture: the list of collisions, the timeline, the keys and the help.

use headon_std::reply::Kind;
use headon_std::story::Story;
use headon_std::words::counted;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Clear, Paragraph, Widget};

use super::dots::put;
use super::keys::{Hint, hints};
use super::theme;

pub(super) fn frame() -> Block<'static> {
    Block::bordered().border_style(theme::FAINT).title_style(theme::CAPTION)
}

/// Draws a line, with an ellipsis if it is cut: half a number would read as another number.
pub(super) fn line(line: &Line<'_>, area: Rect, buffer: &mut Buffer) {
    line.render(area, buffer);
    if line.width() > area.width.into() {
        put(buffer, area, [i32::from(area.width) - 1, 0], '…', theme::PLAIN);
    }
}

fn list_title(story: &Story<'_>) -> String {
    format!(" {} ", counted(story.collisions().len(), "collision"))
}

fn tick_width(story: &Story<'_>) -> usize {
    story.end().to_string().len().max("tick".len())
}

/// The columns that the list needs to show everything.
pub(super) fn list_width(story: &Story<'_>) -> u16 {
    let place = story.events().iter().map(|it| it.place().len()).max().unwrap_or(0);
    (tick_width(story) + place + 4).max(list_title(story).len()) as u16 + 2
}

/// The events around the present one. Those still to come are faint.
pub(super) fn list(story: &Story<'_>, area: Rect, buffer: &mut Buffer) {
    let rows = usize::from(area.height.saturating_sub(3));
    let (events, moment) = (story.events(), story.moment());
    let pointed = moment.chosen.or(moment.past.checked_sub(1));
    let first =
        pointed.unwrap_or(0).saturating_sub(rows / 2).min(events.len().saturating_sub(rows));
    let width = tick_width(story);
    let entries = events.iter().enumerate().skip(first).take(rows).map(|(index, it)| {
        let style = match index {
            _ if moment.chosen == Some(index) => theme::SELECTED,
            _ if index >= moment.past => theme::FAINT,
            _ if index >= moment.fresh => theme::FRESH,
            _ => theme::PLAIN,
        };
        let pointer = if pointed == Some(index) { '>' } else { ' ' };
        let sign = if index < story.collisions().len() { ' ' } else { '!' };
        Line::styled(format!("{pointer}{:>width$} {sign}{} ", it.tick, it.place()), style)
    });
    let heading = Line::styled(format!(" {:>width$}  at", "tick"), theme::STRONG);
    for (text, row) in [heading].into_iter().chain(entries).zip(frame().inner(area).rows()) {
        line(&text, row, buffer);
    }
    frame().title(list_title(story)).render(area, buffer);
}

/// The run from tick 0 to its last event, or to the present if that is later.
pub(super) fn timeline(story: &Story<'_>, area: Rect, buffer: &mut Buffer) {
    let now = story.moment().tick;
    let end = story.end().max(now);
    let label = format!(" {end}");
    let Some(last) = area.width.checked_sub(label.len() as u16 + 1) else { return };
    let column = |tick| (u128::from(tick) * u128::from(last) / u128::from(end)) as i32;
    Line::styled(label, theme::FAINT).right_aligned().render(area, buffer);
    let present = column(now);
    let mut mark = |x, glyph, style| put(buffer, area, [x, 0], glyph, style);
    for x in 0..=last.into() {
        let (glyph, style) = if x < present { ('━', theme::KEY) } else { ('─', theme::FAINT) };
        mark(x, glyph, style);
    }
    for same_tick in story.collisions().chunk_by(|first, second| first.tick == second.tick) {
        mark(column(same_tick[0].tick), 'x', theme::PAST);
    }
    for tick in story.settled().into_iter().flatten() {
        mark(column(tick), '*', theme::ANSWER);
    }
    if story.derailment().is_some() {
        mark(column(story.limit()), '!', theme::FRESH);
    }
    mark(present, '█', theme::KEY);
}

/// The keys in brief. If they take more than `rows`, only those for help and for quitting.
pub(super) fn keys(puzzle: Kind, width: u16, rows: usize) -> Vec<Line<'static>> {
    let brief: Vec<_> = hints(puzzle).filter(|hint| !hint.brief.is_empty()).collect();
    let spans =
        |hint: &Hint| [Span::styled(hint.keys, theme::KEY), format!(" {}   ", hint.brief).into()];
    let mut lines: Vec<Line> = Vec::new();
    for hint in &brief {
        let needed = hint.keys.len() + 1 + hint.brief.len();
        match lines.last_mut() {
            Some(line) if line.width() + needed <= width.into() => line.extend(spans(hint)),
            _ => lines.push(spans(hint).into_iter().collect()),
        }
    }
    if lines.len() > rows {
        lines = vec![brief[brief.len() - 2..].iter().flat_map(spans).collect()];
    }
    lines
}

pub(super) fn help(puzzle: Kind, area: Rect, buffer: &mut Buffer) {
    let line = |hint: Hint| {
        let keys = Span::styled(format!(" {:<11}", hint.keys), theme::KEY);
        Line::from_iter([keys, hint.full.into()])
    };
    let lines: Vec<_> = hints(puzzle).map(line).collect();
    let width = lines.iter().map(Line::width).max().unwrap_or(0) + 3;
    let area = area.centered(Length(width as u16), Length(lines.len() as u16 + 2));
    Clear.render(area, buffer);
    Paragraph::new(lines).block(Block::bordered().title(" Keys and marks ")).render(area, buffer);
}
