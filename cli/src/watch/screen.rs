//! The screen: where each part goes, and what gives way on a small terminal.

use headon_core::Answer;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::player::{Mode, Player};
use super::{panels, theme};

/// Below this many rows, the timeline and most keys give way to the picture.
const ROOMY: u16 = 16;

/// The columns that the picture keeps before the list of collisions gets any.
const LEAST_PICTURE: u16 = 46;

pub(super) fn draw(player: &mut Player<'_>, buffer: &mut Buffer) {
    let area = buffer.area;
    let is_roomy = area.height >= ROOMY;
    let keys = panels::keys(player.kind, area.width, if is_roomy { 2 } else { 1 });
    let rows = [Length(1), Fill(1), Length(is_roomy.into()), Length(1), Length(keys.len() as u16)];
    let [head, body, timeline, status, foot] = Layout::vertical(rows).areas(area);

    let list_width = panels::list_width(&player.story).min(area.width / 3 + 6);
    let list_width = if area.width >= LEAST_PICTURE + list_width { list_width } else { 0 };
    let [picture, list] = Layout::horizontal([Fill(1), Length(list_width)]).areas(body);

    draw_head(player, head, buffer);
    draw_picture(player, picture, buffer);
    panels::list(&player.story, list, buffer);
    panels::timeline(&player.story, timeline, buffer);
    panels::line(&status_line(player), status, buffer);
    Text::from(keys).render(foot, buffer);
    if let Mode::Help = player.mode {
        panels::help(player.kind, area, buffer);
    }
}

/// The puzzle and the file, as far as the answers leave room.
fn draw_head(player: &Player<'_>, area: Rect, buffer: &mut Buffer) {
    let answers: Line = (1..)
        .zip(player.story.values().into_iter().zip(player.story.answers()))
        .flat_map(|(part, (value, answer))| {
            let style = match answer {
                Ok(Answer::None(_)) => theme::NOTICE,
                Ok(_) => theme::ANSWER,
                Err(_) => theme::FRESH,
            };
            let value = Span::styled(value, style);
            [format!("{}Part {part}: ", if part == 1 { "" } else { "  " }).into(), value]
        })
        .collect();
    let [left, right] = Layout::horizontal([Fill(1), Length(answers.width() as u16)]).areas(area);
    panels::line(&answers, right, buffer);

    let title = Span::styled(format!("{}  ", player.story.title()), theme::STRONG);
    let Some(room) = left.width.checked_sub(title.width() as u16) else { return };
    let name = Line::styled(player.name.as_str(), theme::FAINT);
    let width = name.width().min(room.saturating_sub(2).into()) as u16;
    // Set to the right, a long path loses its start, which says the least.
    name.right_aligned().render(Rect { x: left.right() - room, width, ..left }, buffer);
    title.render(left, buffer);
}

fn draw_picture(player: &mut Player<'_>, area: Rect, buffer: &mut Buffer) {
    let frame = panels::frame();
    let captions = player.scene.draw(&mut player.story, frame.inner(area), buffer);
    let motion = if player.is_playing { "playing" } else { "paused" };
    let tick = Line::from_iter([
        Span::styled(format!(" tick {} ", player.story.moment().tick), theme::CAPTION.bold()),
        Span::styled(format!(" {motion}, {}/s ", player.speed()), theme::CAPTION),
    ]);
    let census = format!(" {} of {} ", captions.left, player.story.population());
    let census = Line::from(census).right_aligned();
    let fits = tick.width() + census.width() + 2 <= area.width.into();
    let frame = if fits { frame.title(census) } else { frame };
    frame.render(area, buffer);
    let edges = area.inner(Margin::new(1, 0));
    let lines = [tick, Span::styled(format!(" {} ", captions.view), theme::CAPTION).into()];
    let mut rows = edges.rows();
    for (line, row) in lines.iter().zip([rows.next(), rows.next_back()].into_iter().flatten()) {
        panels::line(line, row, buffer);
    }
}

/// The prompt, a notice, or what is happening.
fn status_line(Player { story, mode, .. }: &Player<'_>) -> Line<'static> {
    let moment = story.moment();
    match mode {
        Mode::Prompt(text) => Line::from_iter([
            Span::styled("Go to tick: ", theme::KEY),
            text.clone().into(),
            Span::styled(" ", theme::PLAIN.reversed()),
            Span::styled("  Enter goes, Esc cancels", theme::FAINT),
        ]),
        Mode::Notice(text) => Line::styled(text.clone(), theme::NOTICE),
        _ if story.derailing().is_some() => Line::styled(story.narration(), theme::FRESH),
        _ if moment.moves.is_some() || moment.fresh < moment.past => story.narration().into(),
        _ => Line::styled(story.narration(), theme::FAINT),
    }
}
