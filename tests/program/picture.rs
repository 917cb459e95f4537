//! The README's picture, drawn from the screens of two real prompts.

use std::fmt::Write;

use vt100::{Cell, Color, Screen};

use crate::sandbox::{Sandbox, assert_golden};
use crate::terminal::Terminal;

const ROWS: u16 = 21;
const CELL: (usize, usize) = (9, 18);
const MARGIN: usize = 16;
const PAPER: &str = "#16181d";
const INK: &str = "#dde1e8";

#[test]
fn the_picture_shows_the_real_prompt() {
    let sandbox = Sandbox::new();
    let mut toki = Terminal::launch(&sandbox, (80, ROWS), "exec \"$0\" --sense --seed 529");
    toki.enter("E5")
        .enter("explore")
        .enter("hint")
        .press("go")
        .await_cursor_after("> go")
        .await_text("toki> goto");
    let mut onu = Terminal::launch(&sandbox, (46, ROWS), "exec \"$0\" onu --seed 16");
    onu.enter("Y3").enter("hint").press("play ").await_text("onu> play Y1");

    let (width, height) = (128 * CELL.0 + 2 * MARGIN, usize::from(ROWS) * CELL.1 + 2 * MARGIN);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' font-size='15' \
         font-family='DejaVu Sans Mono,Menlo,Consolas,monospace' xml:space='preserve'>\n\
         <rect width='{width}' height='{height}' rx='10' fill='{PAPER}'/>\n"
    );
    draw(&mut svg, toki.screen(), 0);
    draw(&mut svg, onu.screen(), 82);
    assert_golden(&(svg + "</svg>\n"), "docs/prompt.svg");
}

fn draw(svg: &mut String, screen: &Screen, first_column: usize) {
    for row in 0..ROWS {
        let cells: Vec<_> =
            (0..screen.size().1.get()).filter_map(|column| screen.cell(row, column)).collect();
        let (mut x, y) = (MARGIN + first_column * CELL.0, MARGIN + usize::from(row) * CELL.1);
        for run in cells.chunk_by(|a, b| style(a) == style(b)) {
            let ((ink, paper, attributes), width) = (style(run[0]), run.len() * CELL.0);
            if paper != PAPER {
                write!(
                    svg,
                    "<rect x='{x}' y='{y}' width='{width}' height='{}' fill='{paper}'/>",
                    CELL.1
                )
                .unwrap();
            }
            // Each letter is placed, so that the grid holds in any font.
            for (place, cell) in
                run.iter().enumerate().filter(|(_, cell)| !cell.contents().trim().is_empty())
            {
                let letter = cell.contents().replace('&', "&amp;").replace('<', "&lt;");
                write!(
                    svg,
                    "<text x='{}' y='{}' fill='{ink}'{attributes}>{letter}</text>",
                    x + place * CELL.0,
                    y + 14
                )
                .unwrap();
            }
            x += width;
        }
        svg.push('\n');
    }
}

fn style(cell: &Cell) -> (&'static str, &'static str, &'static str) {
    let (ink, paper) = (colour(cell.fgcolor(), INK), colour(cell.bgcolor(), PAPER));
    let attributes = match (cell.bold(), cell.dim()) {
        (true, _) => " font-weight='bold'",
        (_, true) => " opacity='.5'",
        _ => "",
    };
    if cell.inverse() { (paper, ink, attributes) } else { (ink, paper, attributes) }
}

fn colour(colour: Color, default: &'static str) -> &'static str {
    const THEME: [&str; 8] =
        ["#101216", "#d9453f", "#4fc26b", "#f2cf4a", "#3572e0", "#d073e0", "#4fc4d6", "#ffffff"];
    if let Color::Idx(index) = colour { THEME[usize::from(index) % THEME.len()] } else { default }
}
